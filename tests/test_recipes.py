"""Follows each recipe in docs/architecture.md on a copy of the project, and plays the result."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.scenes.sample_levels import flatcar, with_a

ROOT = Path(__file__).resolve().parent.parent
MANUAL = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"^### ([^\n]+)\n(.*?)(?=^##)", MANUAL, re.DOTALL | re.MULTILINE))
STEP = re.compile(r"(?:^`([^`\n]+)`\n)?^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "project"
    for name in ("monorail", "assets", "levels", "tools", "docs"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copytree(ROOT / "tests", folder / "tests", ignore=shutil.ignore_patterns("released"))
    return folder


def follow(recipe, project):
    for path, language, text in STEP.findall(RECIPES[recipe]):
        if language == "sh":
            for command, *flags, source, target in map(str.split, text.splitlines()):
                assert command == "cp"
                (shutil.copytree if flags else shutil.copy)(project / source, project / target)
        elif language == "diff":
            add_lines(project / path, text)
        else:
            (project / path).write_text(text, encoding="utf-8")


def add_lines(path, diff):
    lines = path.read_text(encoding="utf-8").splitlines()
    for line in diff.splitlines():
        if line.startswith(" "):
            at = lines.index(line[1:])
        else:
            at += 1
            lines.insert(at, line[1:])
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def python(project, *arguments):
    done = subprocess.run([sys.executable, *arguments], cwd=project, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def play(project, draft, *holds):
    """Each hold is keys and a number of ticks, such as "right+shoot:60"."""
    level = draft.save(project / "my-train")
    return json.loads(python(project, "-m", "tests.scenes.play_and_report", level, *holds))


def test_every_recipe_is_tried_here():
    assert list(RECIPES) == ["A bad guy", "A boss", "A gun", "A prop", "A scenery"]


def test_the_new_bad_guy_jumps_at_the_hero_and_can_be_shot(project):
    follow("A bad guy", project)
    level = with_a("jumper", 130, tiles=20, monorail_format=2)
    report = play(project, level, "up:75", "shoot:10", "left:1", "shoot:20", "right:1", "shoot:120")
    assert {"jumper/windup", "jumper/jump", "jumper/dead"} <= set(report["sprites"])
    assert (report["hearts"], report["score"]) == (2, 200)


def foremans_arena():
    level = with_a("foreman", 300, tiles=24, monorail_format=2)
    level.shape("arena", 16, 16, width=384, height=80)
    return level


def test_the_new_boss_can_be_beaten_through_both_phases(project):
    follow("A boss", project)
    dodge = "right+shoot:25", "shoot:60", "left:25", "right:1", "shoot:60"
    report = play(project, foremans_arena(), "right:20", *dodge * 4, "right:200")
    assert {"foreman/throw", "foreman/hurt", "foreman/kneel"} <= set(report["sprites"])
    assert report["outcome"] == "WON"


def test_the_new_boss_can_win_and_has_advice_for_the_loser(project):
    follow("A boss", project)
    report = play(project, foremans_arena(), "right:20", "down:600")
    assert report["outcome"] == "BLOWN_UP"
    assert "Shoot him while he fetches more dynamite." in report["card"]


def test_the_new_gun_is_picked_up_and_fires_with_its_own_shot_and_sound(project):
    follow("A gun", project)
    level = with_a("repeater", 80, tiles=30, monorail_format=2)
    report = play(project, level, "right:20", "shoot:60")
    assert {"repeater/ready", "shots/pellet", "gun_icons/rifle"} <= set(report["sprites"])
    assert report["sounds"].count("rifle") == 12


def test_the_new_prop_pays_once(project):
    follow("A prop", project)
    report = play(project, with_a("strongbox", 120, monorail_format=2), "shoot:60")
    assert "strongbox/cracked" in report["sprites"]
    assert report["score"] == 500


def test_the_new_scenery_is_darker_than_the_one_it_was_copied_from(project):
    follow("A scenery", project)
    night, day = (play(project, flatcar(scenery=name), "up:60") for name in ("monsoon", "desert"))
    assert night["brightness"] < 0.7 * day["brightness"]


def test_with_every_recipe_followed_the_code_is_clean_and_the_kit_offers_it_all(project):
    for recipe in RECIPES:
        follow(recipe, project)
    shutil.copy(ROOT / "pyproject.toml", project)
    python(project, "-m", "ruff", "check", "monorail/rules")
    python(project, "-m", "tools.kit")
    for name in ("levels/monorail.tiled-project", "docs/level-reference.md"):
        text = (project / name).read_text(encoding="utf-8")
        assert all(new in text for new in ("jumper", "foreman", "repeater", "strongbox"))
    assert "monsoon" in text


@pytest.mark.parametrize(
    "row", re.findall(r"^\| ([A-Z][\w -]+) \| (`\S+\.py`.*) \|$", MANUAL, re.M)
)
def test_each_technique_is_named_in_the_file_that_the_table_gives(row):
    technique, paths = row
    files = [ROOT / "monorail" / path for path in re.findall(r"`(.+?)`", paths)]
    assert technique.lower() in "".join(each.read_text(encoding="utf-8") for each in files).lower()


def test_every_source_file_that_the_page_names_exists():
    prose = MANUAL.partition("## Recipes")[0]
    paths = {path.removeprefix("monorail/") for path in re.findall(r"`([\w/]+\.py)`", prose)}
    assert len(paths) > 30
    assert [path for path in paths if not (ROOT / "monorail" / path).exists()] == []
