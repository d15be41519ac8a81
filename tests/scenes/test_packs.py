"""A designer's pack, played through the real screens."""

import pygame
import pytest

from monorail import folders
from monorail.packs import load_pack
from monorail.packs.installation import install, installed_folder
from monorail.profile.best_runs import load_best_run
from monorail.scenes.menus.campaign_map import CampaignMapScene
from monorail.scenes.menus.error_notice import ErrorNoticeScene
from monorail.scenes.play.scene import PlayScene
from monorail.workshop.add_train import add_train
from tests.packs.assets.sample_assets import beep
from tests.packs.sample_packs import MANIFEST, files_in, moon_pack, moon_zip, write_zip
from tests.scenes.sample_levels import flatcar

ALL_THREE = {"finish": True, "unhurt": True, "par": True}


def open_map(player, folder):
    """In a game that has just been started, so that only what was saved counts."""
    player.scenes.clear()
    player.restart_game()
    player.scenes.push(CampaignMapScene(player.game, load_pack(folder)))
    player.wait()
    return player.scene


def board(player):
    player.tap("confirm")
    player.wait_for(PlayScene)


@pytest.fixture
def won(player, tmp_path):
    """A pack whose first train has been won."""
    folder = moon_pack(tmp_path / "moon")
    assert open_map(player, folder).unlocked_count == 1
    board(player)
    player.ride_to_the_end()
    return folder


def assert_kept(player, folder, unlocked=2, first=0):
    scene = open_map(player, folder)
    assert (scene.unlocked_count, scene.stations.medals(first)) == (unlocked, ALL_THREE)
    assert load_best_run(scene.pack.trains[first]).level_title == "Launch"


def test_a_win_opens_the_next_train_and_leaves_medals_and_a_ghost(player, won):
    assert_kept(player, won)
    assert open_map(player, folders.CAMPAIGN).unlocked_count == 1
    open_map(player, won).jump_to(0)
    board(player)
    assert player.scene._ghost


def test_its_records_survive_moving_it_and_installing_it(player, won, tmp_path):
    moved = won.rename(tmp_path / "Mond")
    assert_kept(player, moved)
    assert_kept(player, install(write_zip(tmp_path / "a.zip", files_in(moved))).pack.folder)


def test_its_records_survive_a_version_with_a_new_first_train(player, won, tmp_path):
    install(write_zip(tmp_path / "a.zip", files_in(won)))
    flatcar(20).save(tmp_path / "next", "prologue.tmx")
    manifest = MANIFEST.replace("[", '["prologue.tmx", ') + 'version = "2"'
    updated = install(moon_zip(tmp_path, "next", manifest=manifest))
    assert updated.is_update
    assert_kept(player, updated.pack.folder, unlocked=3, first=1)


def test_another_pack_with_the_same_maps_has_records_of_its_own(player, won, tmp_path):
    other = moon_pack(tmp_path / "mars", MANIFEST.replace("Moon", "Mars"))
    assert open_map(player, other).unlocked_count == 1


def test_a_project_from_before_packs_brings_its_records_into_its_pack(player, tmp_path):
    folder = tmp_path / "old"
    player.play(flatcar(title="Launch", par=9).save(folder))
    player.ride_to_the_end()
    add_train(folder, "second")
    assert_kept(player, folder)


def test_two_players_ride_it(player, tmp_path):
    scene = open_map(player, moon_pack(tmp_path / "moon"))
    player.game.controls.seats.set_players(2)
    board(player)
    assert (len(player.world.heroes), player.world.level.title) == (2, "Launch")
    assert scene.pack.title == "To the Moon"


def test_a_zip_that_is_dropped_on_the_window_is_installed_and_opened(player, tmp_path):
    player.open_title()
    player.scene.on_file_drop(moon_zip(tmp_path))
    player.wait_for_install()
    assert player.scene.pack.folder.parent == installed_folder()
    board(player)
    assert player.world.level.title == "Launch"


def test_a_bad_zip_that_is_dropped_says_why_and_installs_nothing(player, tmp_path, shown):
    player.open_title()
    player.scene.on_file_drop(write_zip(tmp_path / "photos.zip", {"a.png": b""}))
    player.wait_for_install()
    assert isinstance(player.scene, ErrorNoticeScene)
    assert "There is no pack.toml" in " ".join(shown())
    assert not list(installed_folder().glob("[!.]*"))


def test_an_update_that_is_dropped_on_its_own_map_closes_its_tune_first(player, tmp_path):
    beep(tmp_path / "moon" / "waltz.wav")
    path = moon_zip(tmp_path, manifest=MANIFEST + 'music = "waltz.wav"')
    open_map(player, install(path).pack.folder)
    assert pygame.mixer.music.get_busy()
    player.scene.on_file_drop(path)
    assert not pygame.mixer.music.get_busy()
    player.wait_for_install()
    assert (pygame.mixer.music.get_busy(), player.mixer.tune.name) == (True, "waltz.wav")
