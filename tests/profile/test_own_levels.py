import json
import shutil
import sys

import pytest

from monorail import folders
from monorail.packs.installation import install
from monorail.profile.own_levels import MAX_DEPTH, scan_own_levels
from tests.packs.sample_packs import MANIFEST, moon_pack, moon_zip

MAP = '<map><properties><property name="Title" value="{}"/></properties></map>'
JSON_MAP = {"type": "map", "layers": [], "properties": [{"name": "title", "value": "In JSON"}]}


@pytest.fixture(autouse=True)
def _no_samples(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "LEVELS", tmp_path / "game")


@pytest.fixture
def put(home):
    def write(name, text="<map/>", encoding="utf-8"):
        path = home / "levels" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding)
        return path

    return write


def listed(field="location", dropped=()):
    return [getattr(level, field) for batch in scan_own_levels(dropped) for level in batch]


def test_maps_are_found_at_any_depth_and_in_natural_order(put):
    names = ["1.tmx", "gift/gift/train.tmx", "level.tmx", "Level2.TMX", "level10.tmx"]
    names += ["part 9/z.tmx", "part 10/a.tmx", "z/" * MAX_DEPTH + "deep.tmx", "²③.tmx"]
    for name in [*names, "z/" * (MAX_DEPTH + 1) + "too-deep.tmx"]:
        put(name)
    assert listed() == names


def test_a_title_is_read_however_the_map_was_saved(put):
    put("1.tmx", MAP.format("Größe"), "utf-16")
    put("2.tmx", MAP.format("Café&#10;Car"), "cp1252")
    put("3.tmj", json.dumps(JSON_MAP), "utf-8-sig")
    put("4.json", json.dumps(JSON_MAP))
    put("5-untitled.tmx", f"<map>{MAP.format('A tile').replace('map>', 'tileset>')}</map>")
    put("6-broken.tmx", "<map><prop")
    assert listed("title") == ["Größe", "Café Car", "In JSON", "In JSON", "5 Untitled", "6 Broken"]


def test_junk_is_left_out(put):
    for name in ("._a.tmx", "__MACOSX/a.tmx", ".git/a.tmx", "a.autosave.tmx", "a.tmx.autosave"):
        put(name)
    for name in (
        "a.tmx~",
        "a.tmx.Xq3bTz",
        "p/yard/yard.tmx",
        "p/yard/circus.tmx",
        "folder.tmx/notes.txt",
    ):
        put(name)
    put("p/monorail.tiled-project", "{}")
    for suffix in ("json", "tmj"):
        put(f"tiles.{suffix}", '{"type": "tileset", "tiles": []}')
        put(f"project.{suffix}", '{"folders": ["."]}')
    put("broken.json", "{")
    put("tiles.tmx", "<tileset/>")
    put("yard/yard.tmx")
    assert listed() == ["yard/yard.tmx"]


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege")
def test_links_are_followed_but_list_nothing_twice(put, home, tmp_path):
    train, levels = put("a/train.tmx"), home / "levels"
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside" / "far.tmx").write_text("<map/>")
    links = {"a/up": levels, "b": levels / "a", "c": tmp_path / "outside", "d.tmx": train}
    for name, target in (links | {"loop.tmx": "loop.tmx", "dead.tmx": "gone"}).items():
        (levels / name).symlink_to(target)
    assert listed(dropped=[train]) == ["a/train.tmx", "c/far.tmx"]


def test_a_long_list_is_read_a_little_at_a_time(put):
    for number in range(60):
        put(f"{number}.tmx")
    sizes = [len(batch) for batch in scan_own_levels()]
    assert sum(sizes) == 60
    assert max(sizes) <= 15


def test_a_pack_stands_for_its_trains_but_not_for_its_other_maps(put, home):
    moon_pack(home / "levels" / "moon")
    put("moon/draft.tmx")
    put("moon/old.zip")
    put("moon/page.tmx", "<map><imagelayer/></map>")
    dropped = [home / "levels" / "moon" / name for name in ("", "pack.toml", "launch.tmx")]
    assert listed(dropped=dropped) == ["moon", "moon/draft.tmx", "moon/old.zip"]


def test_the_levels_folder_may_itself_be_a_pack(home):
    moon_pack(home / "levels")
    assert listed("title") == ["To the Moon"]


def test_the_samples_come_last_and_only_their_packs(put):
    moon_pack(folders.LEVELS / "samples" / "moon", MANIFEST.replace('"launch.tmx", ', ""))
    put("z.tmx")
    assert list(zip(listed("title"), listed("is_sample"), strict=True)) == [
        ("Z", False),
        ("To the Moon", True),
    ]


@pytest.mark.parametrize("spare", ["to-the-moon-{}.new", "a-new-title-{}.new"])
def test_the_two_copies_that_a_killed_install_leaves_are_listed_once(tmp_path, spare):
    pack = install(moon_zip(tmp_path, manifest=MANIFEST.replace('"launch.tmx", ', ""))).pack
    shutil.copytree(pack.folder, pack.folder.with_name(spare.format(pack.key)))
    assert listed("title") == ["To the Moon", "Launch"]
