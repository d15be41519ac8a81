"""A designer's pack, played through the real screens."""

import json

import pygame
import pytest

from monorail import folders
from monorail.gfx.palette import WHITE
from monorail.packs import load_pack
from monorail.packs.installation import install, installed_folder
from monorail.profile.best_runs import load_best_run
from monorail.scenes.menus.campaign_map import CampaignMapScene
from monorail.scenes.menus.error_notice import ErrorNoticeScene
from monorail.scenes.menus.practice import PracticeOfferScene, first_scene_of_ride
from monorail.scenes.play.attempt import RideOptions
from monorail.scenes.play.scene import PlayScene
from monorail.scenes.story.title_card import TitleCard
from monorail.workshop.add_train import add_train
from tests.packs.assets.sample_assets import beep, sheet, train_of, write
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
    assert updated.replaced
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


def test_a_win_counts_though_the_pack_is_moved_during_the_ride(player, tmp_path):
    open_map(player, moon_pack(tmp_path / "moon"))
    board(player)
    moved = (tmp_path / "moon").rename(tmp_path / "Mond")
    player.ride_to_the_end()
    assert_kept(player, moved)


def test_an_update_says_what_it_replaces_and_closes_the_old_version(player, tmp_path, shown):
    old = install(moon_zip(tmp_path, "old", manifest=MANIFEST + 'id = "x"\nauthor = "Ann"')).pack
    open_map(player, old.folder)
    board(player)
    manifest = MANIFEST.replace("Moon", "Stars") + 'id = "x"\nversion = 2'
    player.scene.on_file_drop(moon_zip(tmp_path, "new", manifest=manifest))
    player.scene.outcome.result(timeout=60)
    assert {'"To the Stars" (2)', 'in place of "To the Moon" (Ann)'} < set(shown())
    player.wait_for_install()
    assert (player.scene.pack.title, player.scene.pack.folder) == ("To the Stars", old.folder)
    player.tap("back")
    assert not player.scenes.running


def test_words_that_overfill_a_card_go_on_over_more_in_the_packs_own_frame(player, tmp_path):
    words = [f"word{number}" for number in range(100)]
    folder = moon_pack(tmp_path / "moon", MANIFEST + f'opening = "{" ".join(words)}"')
    sheet(folder / "assets" / "sprites" / "film_frame.png", {"frame": 1}, (640, 360))
    index = folder / "assets" / "sprites" / "film_frame.json"
    write(index, json.loads(index.read_text()) | {"origin": [0, 0]})
    cutscene = open_map(player, folder)
    player.wait(30)
    assert player.draw().get_at((5, 5))[:3] == WHITE
    pages = TitleCard(" ".join(words)).pages()
    assert " ".join(page.text for page in pages).split() == words
    assert len(cutscene.shots) == len(pages) > 2


@pytest.mark.parametrize(
    ("has_own_hero", "first"), [(False, PracticeOfferScene), (True, PlayScene)]
)
def test_the_practice_yard_is_not_offered_to_another_hero(player, tmp_path, has_own_hero, first):
    flatcar().save(folders.LEVELS / "practice", "practice-yard.tmx")
    if has_own_hero:
        sheet(tmp_path / "moon" / "assets" / "sprites" / "hero.png", {"idle": 1})
    options = RideOptions(train_of(tmp_path / "moon", down_shot=True))
    assert isinstance(first_scene_of_ride(player.game, options), first)
