import json
import shutil
from dataclasses import replace
from xml.etree.ElementTree import parse

import pytest

from monorail import folders
from monorail.runs.replay import ReplayError
from monorail.runs.replay.level_lookup import find_level, safe_path
from monorail.runs.replay.storage import load_replay, save_replay
from monorail.tiled import load_level
from tests.runs.recordings import recorded, write_level
from tests.tiled.maps import Draft
from tests.tiled.save_forms import as_json


@pytest.fixture(autouse=True)
def _no_campaign(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "CAMPAIGN", tmp_path / "campaign")


def save_ride(level_path, replay_path):
    save_replay(recorded(level=load_level(level_path), path=level_path), replay_path)
    return replay_path


def found(replay_path):
    return find_level(load_replay(replay_path), replay_path)


def test_the_level_is_found_after_the_whole_folder_has_moved(tmp_path):
    save_ride(write_level(tmp_path / "old/maps/a.tmx"), tmp_path / "old/rides/a.replay")
    (tmp_path / "old").rename(tmp_path / "new")
    assert found(tmp_path / "new/rides/a.replay") == tmp_path / "new/maps/a.tmx"


def test_the_level_is_found_after_only_the_replay_has_moved(tmp_path):
    level = write_level(tmp_path / "maps/a.tmx")
    save_ride(level, tmp_path / "rides/deep/a.replay").rename(tmp_path / "a.replay")
    assert found(tmp_path / "a.replay") == level


@pytest.mark.parametrize("place", ["beside", "campaign", "home"])
def test_a_renamed_level_is_known_by_its_identity(tmp_path, home, place):
    folder = {"beside": tmp_path, "campaign": folders.CAMPAIGN, "home": home / "levels/pack"}[place]
    replay = save_ride(write_level(tmp_path / "maps/a.tmx"), tmp_path / "a.replay")
    shutil.rmtree(tmp_path / "maps")
    write_level(folder / "a.tmx", brake_x=100)
    (folder / "broken.tmx").write_text("<map")
    renamed = write_level(folder / "z.tmx", title="Retitled")
    assert found(replay) == renamed


def test_an_edited_level_is_preferred_to_an_untouched_copy_elsewhere(tmp_path):
    level = write_level(tmp_path / "mine/a.tmx")
    replay = save_ride(level, tmp_path / "mine/a.replay")
    write_level(folders.CAMPAIGN / "a.tmx")
    write_level(level, brake_x=100)
    assert found(replay) == level


def test_a_lost_level_is_named(tmp_path):
    level = write_level(tmp_path / "a.tmx")
    replay = save_ride(level, tmp_path / "ride.replay")
    level.unlink()
    with pytest.raises(ReplayError, match=r"ride\.replay.*Branch Line.*a\.tmx"):
        found(replay)


def test_a_replay_holds_no_absolute_path_when_it_can_do_without(tmp_path, home):
    for level in (tmp_path / "rides/a.tmx", folders.CAMPAIGN / "a.tmx", home / "levels/a.tmx"):
        replay = load_replay(save_ride(write_level(level), tmp_path / "rides/a.replay"))
        (location,) = replay.level_locations
        assert location == "a.tmx" or location.startswith("../")


@pytest.mark.parametrize(
    "location",
    [
        "//host.invalid/share/a.tmx",
        r"\\host.invalid\share\a.tmx",
        r"\\?\UNC\host.invalid\a.tmx",
        r"\??\UNC\host.invalid\a.tmx",
        "/net/host.invalid/a.tmx",
        "../" * 40 + "net/host.invalid/a.tmx",
        "/dev/a.tmx",
        "COM1.tmx",
        "nul/a.tmx",
        "a.tmx:stream.tmx",
        "a\0.tmx",
    ],
)
def test_an_untrusted_path_to_a_share_or_a_device_is_not_followed(tmp_path, location):
    assert safe_path(location, tmp_path) is None


def test_a_replay_with_invalid_locations_still_finds_its_level(tmp_path):
    level = write_level(tmp_path / "a.tmx")
    replay = recorded(level=load_level(level))
    replay = replace(replay, level_locations=("", "/", "x" * 5000 + ".tmx", "\ud800.tmx"))
    assert find_level(replay, tmp_path / "a.replay") == level


@pytest.mark.parametrize("name", ["a.tmj", "a.json", "A.TMJ", "a.xml", "a.level", "a"])
def test_a_map_is_found_whatever_its_name_and_form(tmp_path, name):
    level = Draft().save(tmp_path / "old", name)
    if "j" in name.lower():
        level.write_text(json.dumps(as_json(parse(level).getroot())))
    save_ride(level, tmp_path / "old/a.replay")
    (tmp_path / "old").rename(tmp_path / "new")
    assert found(tmp_path / "new/a.replay") == tmp_path / "new" / name


@pytest.mark.parametrize("name", ["z.tmj", "z.json"])
def test_a_map_that_was_saved_again_as_json_is_known_by_its_identity(tmp_path, name):
    level = Draft().save(tmp_path)
    replay = save_ride(level, tmp_path / "a.replay")
    (tmp_path / name).write_text(json.dumps(as_json(parse(level).getroot())))
    level.unlink()
    assert found(replay) == tmp_path / name


def test_a_recorded_file_that_is_no_map_is_not_taken_for_the_level(tmp_path):
    (tmp_path / "notes.txt").write_text("milk")
    with pytest.raises(ReplayError, match="cannot find its level"):
        find_level(replace(recorded(), level_locations=("notes.txt",)), tmp_path / "a.replay")


def test_a_level_is_found_in_a_folder_with_an_unusual_space_in_its_name(tmp_path):
    level = write_level(tmp_path / "my\N{IDEOGRAPHIC SPACE}trains/a.tmx")
    assert found(save_ride(level, tmp_path / "a.replay")) == level
