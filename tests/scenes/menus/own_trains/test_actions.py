import shutil
from pathlib import Path

import pygame
import pytest

from monorail import folders
from monorail.packs import load_pack
from monorail.packs.installation import install, installed_folder
from monorail.scenes.menus.own_trains import OwnTrainsScene
from monorail.scenes.menus.own_trains.projects import make_project
from monorail.shell import file_manager
from tests.packs.sample_packs import files_in, moon_pack, moon_zip
from tests.scenes.menus.own_trains.driver import (
    choose_below,
    open_wall,
    selected,
    stat,
    titles,
)
from tests.scenes.sample_levels import flatcar


def type_text(player, text):
    player.wait(2)
    player.devices.tap(pygame.KSCAN_X)  # which is Shoot, when no text is being typed
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
    player.wait()


def test_a_new_train_needs_no_typing_and_can_be_ridden_at_once(any_player, shown, opened_urls):
    folder = folders.own_levels() / "my-train"
    open_wall(any_player)
    any_player.tap("confirm", "confirm")
    assert "Tiled" in any_player.scene.text
    assert str(folder) in any_player.scene.text
    any_player.choose("Open folder")
    assert opened_urls == [folder.as_uri()]
    any_player.tap("confirm")
    assert any_player.world.level.title == "My Train"
    open_wall(any_player)
    choose_below(any_player, "New train")
    assert "My Train 2" in shown()
    any_player.tap("back")
    assert titles(any_player) == ["My Train"]


def test_typing_replaces_the_suggestion_and_backspace_only_erases(player):
    flatcar().save(folders.own_levels(), "a.tmx")
    open_wall(player)
    choose_below(player, "New train")
    type_text(player, "Zoë's <Express>!")
    player.devices.tap(pygame.KSCAN_BACKSPACE)
    player.wait(2)
    player.tap("confirm", "back")
    assert selected(player) == "Zoë's <Express>"


def test_a_blank_name_takes_the_suggestion(player):
    open_wall(player)
    player.tap("confirm")
    type_text(player, "   ")
    player.tap("confirm", "back")
    assert titles(player) == ["My Train"]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Taken", "taken-2"),
        ("Installed", "installed-2"),
        ("../a/b\\c:", "a-b-c"),
        ("CON", "con-train"),
        ("com1.", "com1-train"),
        ('..."', "train"),
        ("Cafe\N{COMBINING ACUTE ACCENT} 月", "café-月"),
    ],
)
def test_an_awkward_name_gets_a_safe_new_folder_and_stays_the_title(title, name):
    (folders.own_levels() / "TAKEN").mkdir(parents=True)
    assert make_project(title) == folders.own_levels() / name
    assert load_pack(folders.own_levels() / name).title == title


def test_a_train_that_cannot_be_saved_says_why(player):
    folders.own_levels().write_text("a file where the folder should be")
    open_wall(player)
    player.tap("confirm", "confirm")
    assert "is not a folder" in player.scene.messages[0]


def test_open_folder_shows_the_selected_one_or_else_the_levels_folder(player, opened_urls):
    open_wall(player)
    player.click_on("Open folder")
    pack = moon_pack(folders.own_levels() / "50% #1 é")
    open_wall(player)
    player.click_on("Open folder")
    assert opened_urls == [folders.own_levels().as_uri(), pack.as_uri()]
    assert isinstance(player.scene, OwnTrainsScene)


def test_the_path_is_shown_if_no_file_manager_opens(player, monkeypatch):
    monkeypatch.setattr(file_manager, "open_url", lambda url: False)
    open_wall(player)
    choose_below(player, "Open folder")
    assert str(folders.own_levels()) in player.scene.text


def test_an_installed_pack_is_removed_only_when_confirmed_and_keeps_its_records(
    any_player, shown, tmp_path
):
    folder = install(zip_path := moon_zip(tmp_path)).pack.folder
    shutil.copytree(folder, f"{folder}.new")  # as a killed install leaves it
    any_player.play(folder / "launch.tmx")
    any_player.ride_to_the_end()
    open_wall(any_player)
    assert stat(shown(), "Medals") == "3/5"
    choose_below(any_player, "Remove")
    any_player.tap("confirm")
    assert titles(any_player) == ["To the Moon"]
    choose_below(any_player, "Remove")
    any_player.choose("Remove it")
    assert titles(any_player) == []
    assert set(files_in(installed_folder())) <= {".lock"}
    install(zip_path)
    any_player.restart_game()
    open_wall(any_player)
    assert stat(shown(), "Medals") == "3/5"


def test_a_pack_that_cannot_be_removed_is_left_whole(player, tmp_path, monkeypatch):
    def refuse(*_paths):
        raise PermissionError(13, "It is in use")

    folder = install(moon_zip(tmp_path)).pack.folder
    before = files_in(folder)
    open_wall(player)
    monkeypatch.setattr(Path, "rename", refuse)
    choose_below(player, "Remove")
    player.choose("Remove it")
    assert (player.scene.messages, files_in(folder)) == (["It is in use"], before)


@pytest.mark.parametrize("name", ["moon", "installed/moon", "installed/moon-20240101"])
def test_the_players_own_project_cannot_be_removed(player, name):
    moon_pack(folders.own_levels() / name)
    open_wall(player)
    assert player.choices == ["New train", "Open folder"]
