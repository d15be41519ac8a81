"""Reading scene files, checking them and packing them."""

import re
from dataclasses import fields
from pathlib import Path
from zipfile import ZipFile

import pytest

from monorail.dispatch import run_command
from monorail.packs import limits, load_pack
from monorail.packs.story.reader import read_script, read_story_part
from monorail.packs.story.schema import Actor, Cue, Shot
from monorail.workshop.check import check_pack
from tests.packs.sample_scenes import SAMPLE, save_picture, story_pack, write_scene
from tests.scenes.sample_levels import flatcar

MANUAL = Path(__file__).parents[2] / "docs" / "scenes.md"
KEYS = {each.name for table in (Shot, Actor, Cue) for each in fields(table)}


@pytest.fixture
def folder(tmp_path):
    return story_pack(tmp_path / "moon")


def hero(*cues):
    return f"actor.hero.cues = [{', '.join(f'{{ {cue} }}' for cue in cues)}]"


def errors_of(path):
    reading = read_script(path)
    assert reading.script is None
    return [str(problem) for problem in reading.problems if problem.severity == "error"]


def test_the_sample_of_format_1_reads_whole(folder):
    problems, script, _files, _references = read_script(folder / "scene.toml")
    card, acted, _last = script.shots
    assert problems == ()
    assert (card.words, card.seconds) == (
        ["Reel one", "To the Moon", "It was a long way,\nand all uphill."],
        3,
    )
    assert list(acted.actor) == ["flatcar", "nag", "hero", "partner"]
    assert acted.actor["hero"].cues[1] == Cue(
        on="nag", to=(0, 32), jump=30, turn=360, seconds=0.5, sound="jump"
    )
    assert (acted.ticks(1), script.tunes) == (210, {"chase": "chase", "": None})
    assert {key for key in KEYS if not re.search(rf"\b{key}( =|\.)", SAMPLE.read_text())} == set()


def test_the_manual_has_every_key():
    manual = MANUAL.read_text(encoding="utf-8")
    assert {key for key in KEYS if not re.search(rf"`{key}\b", manual)} == set()


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("format = 1", 'format = "1"').encode(),
        lambda text: re.sub(r'"(.*?)"', r"“\1”", text).encode(),
        lambda text: re.sub(r"\b\w+ =", lambda key: key[0].title(), text).encode(),
    ],
)
def test_a_scene_reads_the_same_however_it_was_typed(folder, retype):
    clean = read_script(folder / "scene.toml").script.shots
    (folder / "scene.toml").write_bytes(retype(SAMPLE.read_text()))
    assert read_script(folder / "scene.toml").script.shots == clean


@pytest.mark.parametrize(
    ("shot", "message"),
    [
        ('txet = "Hello"', "shot[1].txet: unknown key; the keys here are label,"),
        ('text = "Hello', "line 3"),
        ('text = "Hello"\nscenery = "city"', "shot[1].scenery: A shot with words is a title card"),
        ("seconds = 2", "shot[1]: It shows nothing."),
        ('scenery = "mars"', 'shot[1].scenery: The property scenery is "mars".'),
        ('scenery = "city"\nseconds = 0', "shot[1].seconds: it must be from 0.5 to 60"),
        ('scenery = "city"\nspeed = nan', "shot[1].speed: it must be a number"),
        ('text = "A"\nsound = "bong"', "shot[1].sound: There is no sound called"),
        ('text = "A"\nmusic = "polka"', 'shot[1].music: The property music is "polka".'),
        ('picture = "lost.png"', 'shot[1].picture: The image "lost.png" is missing'),
        ('actor.bob.cues = [{ pose = "run" }]', 'actor.bob: There is no sheet called "bob".'),
        ('actor.a = { train = "launch.tmx", cars = [1, 9] }', "shot[1].actor.a: Its `cars` are"),
        ('actor.a = { train = "launch.tmx", cues = [{ turn = 9 }] }', "turn: A train cannot"),
        ('scenery = "city"\ncamera = [{ say = "Hi" }]', "camera[1].say: The camera cannot"),
        (hero("", 'pose = "jig"'), 'shot[1].actor.hero.cues[2].pose: "hero" has no row "jig".'),
        (hero('effect = "fog"'), 'cues[1].effect: There is no effect called "fog".'),
        (hero("to = [1, 2, 3]"), "cues[1].to: it must be one number, or a list of two"),
        (hero("to = 1e9"), "cues[1].to[1]: it must be from -50,000 to 50,000"),
        (hero("to = 1, by = 2"), "cues[1]: It has both `to` and `by`."),
        (hero('on = "horse"'), 'cues[1].on: There is no actor called "horse"'),
        (hero('on = "hero"'), 'Its riders go round in a ring: "hero" on "hero".'),
        (hero("seconds = 40", "seconds = 40"), "past the limit of 60 seconds"),
        (hero(*[""] * 401), "past the limit of 400 cues"),
        ("".join(f'actor.a{n}.sheet = "hero"\n' for n in range(33)), "limit of 32 actors"),
        ("".join(f'actor.a{n}.train = "launch.tmx"\n' for n in range(7)), "limit of 6 actors"),
        ('text = "A"\n[[shot]]\n' * 50, "past the limit of 50 shots"),
        ("#" * limits.SCENE_BYTES.maximum, "past the limit of 200,000 bytes"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_one_error_that_names_its_file_and_key(folder, shot, message):
    (error,) = errors_of(write_scene(folder, shot))
    assert error.startswith(f"{folder / 'scene.toml'}: error: ")
    assert message in error


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "It has no format."),
        ("format = 2\n[[reel]]", "It is a scene of another format. This Monorail reads format 1."),
        ("format = 0x" + "9" * 9000, "It is a scene of another format."),
        ("a . 'b'.\"c\"." * 500 + "d = 1", "a key is past the limit of 32 dots"),
        ("“a”." * 500 + "d = 1", "a key is past the limit of 32 dots"),
        ('format = 1\n[shot]\ntext = "A"', "It has no [[shot]], in double brackets."),
        ('format = 1\ntext = "A"', 'The key "text" is outside any [[shot]].'),
    ],
    ids=lambda text: text[:20],
)
def test_a_file_that_is_no_scene_is_refused(folder, text, message):
    (folder / "scene.toml").write_text(text)
    assert message in errors_of(folder / "scene.toml")[0]


@pytest.mark.parametrize("cue", ["fps = 5", "jump = 20", "at = 3"])
def test_a_cue_that_cannot_be_seen_is_a_warning(folder, cue):
    reading = read_script(write_scene(folder, "seconds = 2\n" + hero(cue)))
    assert reading.script
    assert [problem.severity for problem in reading.problems] == ["warning"]


@pytest.mark.parametrize("shot", ['picture = "../out.png"', 'actor.a.train = "../out.tmx"'])
def test_a_scene_names_nothing_outside_its_pack_until_pack_copies_it_in(folder, shot):
    save_picture(folder.parent / "out.png", (8, 8))
    flatcar().save(folder.parent, "out.tmx")
    path = write_scene(folder, shot)
    assert "is outside the pack" in str(check_pack(folder)[path][0])
    assert read_story_part(load_pack(folder), "scene.toml").script is None
    assert run_command(["pack", str(folder), str(folder.parent / "moon.zip")]) == 0
    assert run_command(["check", str(folder.parent / "moon.zip")]) == 0


def test_the_games_own_names_may_be_in_any_case(folder):
    script = read_script(
        write_scene(folder, 'scenery = "City"\nsound = "CUT"\nactor.Hero = {}')
    ).script
    assert (script.sceneries, script.sounds, script.sheets) == (
        {"City": "city"},
        {"CUT": "cut"},
        {"Hero": "hero"},
    )


def test_a_pack_names_no_scene_outside_itself(tmp_path):
    write_scene(tmp_path, 'text = "A"')
    folder = story_pack(tmp_path / "moon", 'ending = "../scene.toml"')
    assert "is outside the pack" in str(check_pack(folder)[folder / "pack.toml"][0])
    assert read_story_part(load_pack(folder), "../scene.toml").script is None


def test_check_reports_a_scene_by_itself_or_in_its_pack(folder, capsys):
    assert (
        run_command(["check", str(folder / "scene.toml")])
        == run_command(["check", str(folder)])
        == 0
    )
    write_scene(folder, hero('pose = "jig"'))
    for path in (folder / "scene.toml", folder):
        capsys.readouterr()
        assert run_command(["check", str(path)]) == 1
        assert "scene.toml: error: shot[1].actor.hero.cues[1].pose" in capsys.readouterr().out


def test_play_refuses_a_scene_with_errors_before_it_opens_a_window(folder, capsys):
    assert run_command(["play", str(write_scene(folder, 'scenery = "mars"')), "--watch"]) == 1
    assert "scene.toml: error: shot[1].scenery" in capsys.readouterr().err


def test_pack_carries_a_scene_and_all_that_it_names(folder, tmp_path):
    (folder / "set.tmx").write_bytes((folder / "launch.tmx").read_bytes())
    write_scene(folder, 'picture = "MOON.png"\nactor.a.train = "set.tmx"')
    write_scene(folder, 'text = "Unused"', name="draft.toml")
    assert run_command(["pack", str(folder), str(tmp_path / "moon.zip")]) == 0
    with ZipFile(tmp_path / "moon.zip") as archive:
        names = set(archive.namelist())
    assert names & {"scene.toml", "moon.png", "set.tmx", "draft.toml"} == {
        "scene.toml",
        "moon.png",
        "set.tmx",
    }
    assert run_command(["check", str(tmp_path / "moon.zip")]) == 0
