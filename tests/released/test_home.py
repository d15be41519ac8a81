"""A per-user folder from the first release opens whole."""

import hashlib
import json
import shutil
from configparser import ConfigParser

import pytest

from monorail import Buttons, load_replay
from tests.released import internals
from tests.released.commands import ROOT, in_a_window, monorail
from tests.released.maps import SAMPLES, Map

FROZEN = SAMPLES / "home"
PROGRESS = json.loads((FROZEN / "progress.json").read_bytes())
CAMPAIGN = sorted(name for name in PROGRESS["trains"] if name[0].isdigit())


@pytest.fixture(autouse=True)
def _used_home(home):
    shutil.copytree(FROZEN, home, dirs_exist_ok=True)


def settings_in(folder):
    parser = ConfigParser(inline_comment_prefixes="#")
    parser.read(folder / "settings.ini", "utf-8")
    return {
        (section, name): parser[section][name] for section in parser for name in parser[section]
    }


def leaves(fields, path=()):
    if not isinstance(fields, dict):
        return {path: fields}
    return {k: v for name, each in fields.items() for k, v in leaves(each, (*path, name)).items()}


def test_the_game_starts_with_no_complaint_and_every_setting_outlives_a_save(home):
    assert in_a_window(steps=[("tap", "F11")]).stderr == ""
    expected = settings_in(FROZEN) | {("screen", "fullscreen"): "off"}
    del expected["monorail", "format"]
    assert settings_in(home).items() >= expected.items()
    assert not [*home.rglob("*.damaged-*"), *home.rglob("*-older.*")]


def test_the_keys_and_assists_are_in_force_and_every_record_outlives_a_save(home):
    train = Map(par=1000)
    train.car(0, 10)
    train.put("hero", 40)
    train.put("brake", 70)
    level, progress = train.save(home / "levels" / "short.tmx"), home / "progress.json"
    steps = [("tap", "V"), ("tap", "LSHIFT"), ("tap until written", "RIGHT", progress, "short-")]
    assert in_a_window("play", level, steps=steps).stderr == ""

    name = f"short-{hashlib.sha256(bytes(level.resolve())).hexdigest()[:8]}"
    saved, best = json.loads(progress.read_bytes()), home / "best" / f"{name}-1p-assisted.replay"
    kept = leaves(saved)
    assert kept | leaves(PROGRESS | {"format": saved["format"]}) == kept
    assert saved["assisted_trains"][name]["medals"] == ["finish", "unhurt", "par"]
    pressed = {button for (held,) in load_replay(best).inputs for button in held}
    assert pressed == {Buttons.SHOOT, Buttons.JUMP, Buttons.RIGHT}
    assert json.loads(best.read_bytes())["assists"] == {
        "speed": 70,
        "hearts": 5,
        "keep_hearts": True,
        "fuses": 150,
        "auto_fire": True,
        "rewind": True,
    }
    for old in (FROZEN / "best").glob("*.replay"):
        assert (home / "best" / old.name).read_bytes() == old.read_bytes()


def test_every_medal_record_and_unlock_is_kept():
    assert len(CAMPAIGN) == 10
    assert set(internals.open_trains()) >= set(CAMPAIGN)
    assert internals.records() == {
        name: (set(record["medals"]), record["ticks"], record["score"])
        for name, record in PROGRESS["trains"].items()
    }


def test_whoever_won_the_released_ten_finds_the_eleventh_open_and_no_more():
    assert set(internals.open_trains()) - set(CAMPAIGN) == {"11-the-early-departure"}


@pytest.mark.parametrize("file", sorted(FROZEN.glob("best/[0-9]*.replay")), ids=lambda f: f.stem)
def test_a_best_run_is_found_for_its_train(file):
    name, _, players = file.stem.removesuffix("-assisted").rpartition("-")
    level = ROOT / "levels" / "campaign" / f"{name}.tmx"
    run = internals.best_run(level, int(players[0]), file.stem.endswith("-assisted"))
    assert len(run.inputs) == json.loads(file.read_bytes())["ticks"]


def test_the_players_own_train_checks_and_its_best_run_verifies(home):
    assert monorail("check", home / "levels" / "my-train" / "train.tmx").code == 0
    (best,) = home.glob("best/train-*.replay")
    assert monorail("replay", best, "--verify").code == 0
