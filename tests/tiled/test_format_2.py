"""What level format 2 adds, and that none of it acts in a map of format 1."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from monorail import folders
from monorail.rules.level.classes import THINGS
from monorail.rules.level.declarations import Property, ThingClass
from monorail.tiled import load_level, load_train, read_train
from tests.tiled.maps import FLOOR, SPARE, Draft, child, give

SAMPLES = Path(__file__).parent / "samples"  # never edited: a new format gets a new one
FORMAT_2 = {"monorail_format": 2}


def test_the_sample_is_the_format_1_sample_with_a_tune():
    first, second = (read_train(SAMPLES / f"format-{n}" / "train.tmx") for n in (1, 2))
    assert second.problems == ()
    assert (first.train.music, second.train.music) == ("", "chase")
    assert second.train.level.title == "The Second Format"
    assert second.train.level.identity == first.train.level.identity


def test_the_sample_of_set_pieces_reads_as_it_always_has():
    """Tiled 1.8.2 saved it. Replays and records hold a level's identity."""
    result = read_train(SAMPLES / "format-2" / "set-pieces.tmx")
    level = result.train.level
    assert (result.problems, level.identity) == ((), "be23f87ff52fd498cf3cc899")
    (door,), (_trigger, ferry, _bouncer) = level.cars[0].movers, level.movers
    assert door.path.points == ((0, 0), (0, -48))
    assert (ferry.spawns[0]["look"], ferry.track) == ("gent", "above")
    assert [spawn.tags for spawn in level.cars[1].spawns] == [ferry.tags, ferry.tags, ()]


@pytest.mark.parametrize(("written", "tune"), [(" Boss ", "boss"), ("", "")])
def test_music_names_a_stock_tune_or_is_empty(written, tune, draft, load):
    give(draft.root, FORMAT_2 | {"Music": written})
    assert load().music == tune


@pytest.mark.parametrize("stated", [{}, {"monorail_format": 1}, {"monorail_format": ""}])
@pytest.mark.parametrize("note", ["chase", "something with banjos", 7, False, "x" * 2000])
def test_in_format_1_music_is_a_private_note(stated, note, draft, tmp_path):
    give(draft.root, stated | {"music": note})
    result = read_train(draft.save(tmp_path))
    (problem,) = result.problems
    assert (problem.severity, result.train.music) == ("warning", "")
    assert problem.cause.startswith("The property music is ignored: it came with level format 2")
    assert "set the map's monorail_format to 2" in problem.cure


def test_a_name_close_to_a_later_formats_is_questioned_only_in_that_format(draft, problems):
    give(draft.root, {"musik": "loud"})
    assert problems() == ()
    give(draft.root, FORMAT_2)
    assert "did you mean music?" in problems()[0].cause


def test_the_kits_map_class_leaves_a_format_1_map_alone(draft, load, tmp_path):
    project = json.loads((folders.LEVELS / "monorail.tiled-project").read_bytes())
    (tmp_path / "kit.tiled-project").write_text(json.dumps(project | {"objectTypesFile": ""}))
    draft.root.set("class", "train")
    assert load().music == ""
    give(draft.root, {"music": "chase"})
    assert load_train(draft.save(tmp_path)).music == ""


def test_a_later_class_is_a_thing_only_in_its_format(draft, monkeypatch, tmp_path):
    child(draft.tileset, "tile", id=SPARE - 1, kind="mule")
    draft.paint(SPARE, 3, 5)
    draft.put("mule", 80, FLOOR)
    before = load_train(draft.save(tmp_path))
    monkeypatch.setitem(THINGS, "mule", ThingClass("mule", "", 10, 10, since_format=2))

    result = read_train(draft.save(tmp_path))
    assert (result.train.level, repr(result.train.art)) == (before.level, repr(before.art))
    assert [problem.cause.partition(":")[0] for problem in result.problems] == [
        "The tile class mule is ignored",
        "The class mule is ignored",
    ]
    give(draft.root, FORMAT_2)
    assert [one.kind for one in load_level(draft.save(tmp_path)).cars[0].spawns] == ["mule"] * 2


def test_a_later_property_changes_an_identity_only_where_it_is_set(monkeypatch, tmp_path):
    def identity(level_format, **properties):
        draft = Draft()
        give(draft.root, {"monorail_format": level_format})
        draft.put("loot", 80, FLOOR, properties)
        return load_level(draft.save(tmp_path)).identity

    before = identity(1)
    worth = Property("worth", 1, "", 1, 9, since_format=2)
    monkeypatch.setitem(THINGS, "loot", replace(THINGS["loot"], properties=(worth,)))
    assert {identity(1), identity(1, worth=5), identity(2), identity(2, worth=1)} == {before}
    assert identity(2, worth=5) != before


def test_a_scenery_and_a_tune_need_only_their_assets(draft, load, monkeypatch, tmp_path):
    assets = tmp_path / "assets"
    for folder in ("scenery/moon", "music"):
        (assets / folder).mkdir(parents=True)
    (assets / "music" / "waltz.ogg").touch()
    monkeypatch.setattr(folders, "ASSETS", assets)
    give(draft.root, FORMAT_2 | {"scenery": "moon", "music": "waltz"})
    train = load()
    assert (train.art.scenery, train.music) == ("moon", "waltz")


def test_the_campaigns_first_ten_trains_name_their_tunes():
    tunes = [load_train(path).music for path in sorted(folders.CAMPAIGN.glob("*.tmx"))[:10]]
    assert tunes == [
        *("ride", "jailbreak", "sleeper", "chase", "powder"),
        *("circus", "timber", "twister", "trestle", "monorail"),
    ]
