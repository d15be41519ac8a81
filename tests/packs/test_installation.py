import itertools
import shutil
from pathlib import Path

import pytest

from monorail import folders
from monorail.packs import load_pack
from monorail.packs.installation import install, installed_folder
from monorail.tiled import LevelError
from tests.packs.sample_packs import MANIFEST, files_in, moon_pack, moon_zip, write_zip


class Killed(BaseException):
    pass


@pytest.fixture
def old(tmp_path):
    path = moon_zip(tmp_path, "old")
    install(path)
    return files_in(tmp_path / "old")


def in_sight():
    return [files_in(folder) for folder in sorted(installed_folder().glob("[!.]*"))]


def test_a_newer_version_replaces_the_older_whatever_its_zip_is_called(tmp_path, old):
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / "README.txt").write_text("New")
    assert install(moon_zip(tmp_path, "new", tiles=20)).replaced
    assert in_sight() == [files_in(tmp_path / "new")]
    assert install(tmp_path / "old.zip").replaced
    assert in_sight() == [old]


def test_a_pack_with_an_id_can_change_its_title(tmp_path):
    install(moon_zip(tmp_path, "a", manifest=MANIFEST + 'id = "x"'))
    install(moon_zip(tmp_path, "b", manifest=MANIFEST.replace("Moon", "../..") + 'id = "x"'))
    assert in_sight() == [files_in(tmp_path / "b")]


def test_another_authors_pack_of_that_title_is_installed_beside_it(tmp_path, old):
    assert not install(moon_zip(tmp_path, manifest=MANIFEST + 'author = "Zoë"')).replaced
    assert len(in_sight()) == 2


def test_it_leaves_the_designers_own_project_alone_and_writes_nowhere_else(tmp_path, home):
    project = moon_pack(folders.own_levels() / "to-the-moon", tiles=30)
    before = files_in(home)
    installed = install(moon_zip(tmp_path)).pack
    assert installed.key == load_pack(project).key
    after = files_in(home)
    assert {name: after[name] for name in after if "installed/" not in name} == before


@pytest.mark.parametrize("name", ["launch.tmx", "craters/tiles.png"])
def test_a_broken_version_is_refused_by_its_own_name(tmp_path, old, name):
    with pytest.raises(LevelError, match=r"new\.zip") as caught:
        install(write_zip(tmp_path / "new.zip", old | {name: b"?"}))
    assert str(installed_folder()) not in str(caught.value)
    assert in_sight() == [old]
    assert [path.name for path in installed_folder().glob(".*") if path.is_dir()] == []


def stop_at(monkeypatch, step, error):
    """Counts each write and rename. Nothing after it runs, as in a process that is killed."""
    steps = itertools.count()

    def guarded(real):
        def run(*arguments, **options):
            number = next(steps)
            if number == step or (number > step and error is Killed):
                raise error
            return real(*arguments, **options)

        return run

    for owner, name in ((Path, "write_bytes"), (Path, "rename"), (shutil, "rmtree")):
        monkeypatch.setattr(owner, name, guarded(getattr(owner, name)))


def test_killed_at_any_step_a_whole_version_is_in_sight_and_the_next_install_tidies_up(
    tmp_path, old, monkeypatch
):
    path, new = moon_zip(tmp_path, "new", tiles=20), files_in(tmp_path / "new")
    for step in itertools.count():
        install(tmp_path / "old.zip")
        assert in_sight() == [old]
        with monkeypatch.context() as patch:
            stop_at(patch, step, Killed)
            try:
                install(path)
                break
            except Killed:
                assert in_sight() in ([old], [old, new], [new])
    assert step > len(new)


def test_if_a_write_or_a_rename_fails_the_old_version_stays(tmp_path, old, monkeypatch):
    path = moon_zip(tmp_path, "new", tiles=20)
    for step in range(2, 2 + len(old) + 3):  # after clearing up: each file, and the three renames
        with monkeypatch.context() as patch:
            stop_at(patch, step, PermissionError)
            with pytest.raises(PermissionError):
                install(path)
        assert in_sight() == [old]
