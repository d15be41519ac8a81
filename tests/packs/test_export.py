import json
import shutil
import subprocess
from zipfile import ZipFile

import pytest

from monorail import folders
from monorail.cli import main
from monorail.packs.archive import opened
from monorail.tiled import load_level, read_train
from monorail.workshop.new_project import new_train
from tests.packs.sample_packs import files_in, moon_pack, write_zip
from tests.scenes.sample_levels import flatcar, prove
from tests.tiled.maps import FLOOR


@pytest.fixture
def folder(tmp_path):
    return moon_pack(tmp_path / "work" / "moon")


def pack(folder, out):
    return main(["pack", str(folder), str(out)])


def zipped(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def levels_in(path):
    with opened(path) as sent:
        return [read_train(train, sent.scope).train.level for train in sent.trains]


def test_it_holds_what_is_used_with_proofs_and_a_licence_and_is_the_same_each_time(folder):
    prove(folder / "launch.tmx")
    (folder / "LICENSE.txt").write_text("Share it.")
    wanted = files_in(folder)
    for name in ("draft.tmx", "diary.txt"):
        (folder / name).write_text("private")
    assert pack(folder, folder / "moon.zip") == 0
    first = (folder / "moon.zip").read_bytes()
    assert zipped(folder / "moon.zip") == wanted
    assert pack(folder, folder / "moon.zip") == 0
    assert (folder / "moon.zip").read_bytes() == first


@pytest.mark.parametrize("form", ["relative", "absolute", "JSON"])
def test_files_from_outside_are_copied_in_with_those_that_they_name(folder, tmp_path, capsys, form):
    art = "../art" if form != "absolute" else (folder.parent / "art").as_posix()
    draft = flatcar(monorail_format=2, music=f"{art}/../tunes/moon.ogg")
    draft.externalise(draft.tileset, f"{art}/sets/moon.tsx")
    draft.tileset.find("image").set("source", "../tiles.png")
    draft.images = {f"{art}/tiles.png": draft.images["tiles.png"]}
    draft.template(f"{art}/gunman.tx", "gunman", {"aim": "low"})
    draft.shape(None, 100, FLOOR, template=f"{art}/gunman.tx")
    (folder.parent / "tunes").mkdir()
    shutil.copy(folders.ASSETS / "sounds" / "cut.flac", folder.parent / "tunes" / "moon.ogg")
    path = draft.save(folder, "launch.tmx")
    if form == "JSON":
        if not shutil.which("tiled"):
            pytest.skip("Tiled is not installed")
        export = ["tiled", "-platform", "offscreen", "--export-map", "json", path, path]
        subprocess.run(export, check=True, capture_output=True)
    before, level = files_in(folder.parent), load_level(path)

    assert pack(folder, tmp_path / "moon.zip") == 0
    assert capsys.readouterr().out.count("Copied in") == 4
    assert files_in(folder.parent) == before
    shutil.rmtree(folder.parent)
    assert levels_in(tmp_path / "moon.zip")[0] == level
    assert not any(
        tmp_path.name.encode() in each for each in zipped(tmp_path / "moon.zip").values()
    )


def test_the_stock_is_named_but_not_copied_and_the_designers_path_is_not_sent(folder, tmp_path):
    starter = (folders.LEVELS / "train.tmx").read_text(encoding="utf-8")
    absolute = starter.replace('"tilesets/', f'"{folders.LEVELS.as_posix()}/tilesets/')
    (folder / "craters" / "landing.tmx").write_text(absolute, encoding="utf-8")
    assert pack(folder, tmp_path / "moon.zip") == 0
    files = zipped(tmp_path / "moon.zip")
    assert files.keys() == {"pack.toml", "launch.tmx", "tiles.png", "craters/landing.tmx"}
    assert b'"../../tilesets/cars.tsx"' in files["craters/landing.tmx"]
    assert levels_in(tmp_path / "moon.zip")[1] == load_level(folders.LEVELS / "train.tmx")


def test_a_projects_class_defaults_go_with_it_but_not_its_commands(folder, tmp_path):
    gunman = {"type": "class", "name": "gunman", "members": [{"name": "aim", "value": "low"}]}
    project = {"propertyTypes": [gunman], "commands": [{"command": "/home/me/python"}]}
    draft = flatcar()
    draft.put("gunman", 100, FLOOR)
    plain = load_level(draft.save(folder, "launch.tmx"))
    (folder.parent / "all.tiled-project").write_text(json.dumps(project))
    assert pack(folder, tmp_path / "moon.zip") == 0
    assert levels_in(tmp_path / "moon.zip")[0] == load_level(folder / "launch.tmx") != plain
    assert b"python" not in zipped(tmp_path / "moon.zip")["all.tiled-project"]


def test_a_pack_with_an_error_is_not_written_over_the_last_good_one(folder, tmp_path, capsys):
    assert pack(folder, tmp_path / "moon.zip") == 0
    good = (tmp_path / "moon.zip").read_bytes()
    (folder / "craters" / "tiles.png").unlink()
    assert pack(folder, tmp_path / "moon.zip") == 1
    assert '"tiles.png" is missing' in capsys.readouterr().out
    assert (tmp_path / "moon.zip").read_bytes() == good


def test_a_file_that_would_not_be_unpacked_is_named(folder, tmp_path, capsys):
    (folder / "tiles.png").rename(folder / "tiles.art")
    (folder / "launch.tmx").write_text((folder / "launch.tmx").read_text().replace(".png", ".art"))
    assert pack(folder, tmp_path / "moon.zip") == 1
    assert "tiles.art: error: A file with this name" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["photos.zip", "launch.tmx", "moon", "nowhere/moon.zip"])
def test_it_replaces_nothing_but_a_pack(folder, capsys, name):
    write_zip(folder / "photos.zip", {"a.jpg": b"mine"})
    before = files_in(folder)
    assert pack(folder, folder / name) == 1
    assert "cannot be written" in capsys.readouterr().err
    assert files_in(folder) == before


def test_a_new_project_is_a_pack_as_it_stands(tmp_path):
    starter = new_train(tmp_path / "Zoë's first")
    assert pack(starter.parent, tmp_path / "first.zip") == 0
    assert levels_in(tmp_path / "first.zip") == [load_level(starter)]


def test_a_train_from_outside_is_copied_in_with_its_scenes_and_its_proof(folder, tmp_path):
    path = flatcar(20).save(tmp_path / "common", "far.tmx")
    prove(path)
    name = '"../../common/far.tmx"'
    (folder / "pack.toml").write_text(
        f'format = 1\ntitle = "A"\ntrains = [{name}]\nafter.{name} = "Hm."'
    )
    assert pack(folder, tmp_path / "out.zip") == 0
    assert levels_in(tmp_path / "out.zip") == [load_level(path)]
    with opened(tmp_path / "out.zip") as sent:
        assert sent.after == {sent.trains[0]: "Hm."}
        assert sent.trains[0].with_suffix(".replay").is_file()
