"""A pack reaches no file outside itself and the game's stock."""

import shutil
import sys

import pytest

from monorail import folders
from monorail.packs import load_pack
from monorail.packs.contents import read_contents
from monorail.tiled import load_level, read_train
from tests.packs.sample_packs import MANIFEST, moon_pack
from tests.tiled.maps import write_image


@pytest.fixture
def folder(tmp_path):
    write_image(tmp_path / "secret" / "tiles.png", 128, 16)
    return moon_pack(tmp_path / "moon")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def assert_refused(folder):
    contents = read_contents(load_pack(folder))
    causes = [problem.cause for found in contents.problems.values() for problem in found]
    assert any("is outside the pack" in cause for cause in causes), causes
    assert all(path.resolve().is_relative_to(folder.resolve()) for path in contents.files)


@pytest.mark.parametrize(
    "path", ["../secret", "..\\secret", "craters/../../secret", "{tmp}/secret", "../nothing"]
)
def test_an_image_outside_is_refused_whether_or_not_it_is_there(folder, path):
    edit(folder / "launch.tmx", "tiles.png", path.format(tmp=folder.parent) + "/tiles.png")
    assert_refused(folder)


def test_the_same_map_opened_by_itself_may_name_it(folder):
    edit(folder / "launch.tmx", "tiles.png", "../secret/tiles.png")
    assert load_level(folder / "launch.tmx").title == "Launch"


@pytest.mark.parametrize("key", ["picture", "music"])
def test_the_manifest_is_held_to_the_same_bounds(folder, key):
    (folder / "pack.toml").write_text(f'{MANIFEST}{key} = "../secret/tiles.png"')
    assert_refused(folder)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
@pytest.mark.parametrize("name", ["tiles.png", "art"])
def test_a_link_leads_no_further(folder, name):
    (folder / "tiles.png").unlink()
    if name == "art":
        edit(folder / "launch.tmx", "tiles.png", "art/tiles.png")
    (folder / name).symlink_to(folder.parent / "secret" / name.removeprefix("art"))
    assert_refused(folder)


def test_a_tiled_project_above_the_pack_is_not_read(folder):
    (folder.parent / "broken.tiled-project").write_text("not JSON")
    read_contents(load_pack(folder)).raise_errors()
    assert read_train(folder / "launch.tmx").train is None


@pytest.mark.parametrize("prefix", ["", "../", "../../levels/", "C:/Monorail/levels/", "/gone/"])
def test_a_stock_tileset_is_found_by_any_path_that_its_designer_had(folder, prefix):
    shutil.copy(folders.LEVELS / "train.tmx", folder / "launch.tmx")
    edit(folder / "launch.tmx", '"tilesets/', f'"{prefix}tilesets/')
    starter = load_level(folders.LEVELS / "train.tmx")
    assert read_train(folder / "launch.tmx", load_pack(folder).scope).train.level == starter
    assert load_level(folder / "launch.tmx") == starter


def test_its_own_copy_of_a_stock_tileset_comes_first(folder):
    shutil.copy(folders.LEVELS / "train.tmx", folder / "launch.tmx")
    (folder / "tilesets").mkdir()
    (folder / "tilesets" / "cars.tsx").write_text("mine")
    assert read_train(folder / "launch.tmx", load_pack(folder).scope).train is None
