import shutil

import pytest

from monorail import folders
from monorail.profile.best_runs import load_best_run
from monorail.profile.progress import Medal, Progress, TrainRecord
from monorail.profile.progress_store import ProgressStore
from monorail.scenes.menus.campaign_map import CampaignMapScene
from monorail.scenes.menus.error_notice import ErrorNoticeScene
from monorail.scenes.menus.title import TitleScene
from monorail.scenes.play.records import NOT_SAVED
from monorail.scenes.play.scene import PlayScene
from monorail.scenes.play.scenery_and_music import initial_scroll
from monorail.scenes.story.credits import CreditsScene
from monorail.scenes.story.cutscene import CutsceneScene
from monorail.tiled import load_train
from tests.scenes import sample_levels

FINISH, UNHURT, PAR = Medal.FINISH, Medal.UNHURT, Medal.PAR


def open_the_map(player, won=()):
    record = TrainRecord(frozenset({FINISH}), 600, 100)
    player.game.progress_store.add(Progress(dict.fromkeys(won, record)))
    player.open_title()
    player.choose("Ride")


def test_the_campaign_runs_from_the_title_through_every_train_to_the_credits(any_player):
    open_the_map(any_player)
    any_player.tap("confirm")
    ridden = []
    for onward in ("Next train", "Next train", "Journey's end"):
        any_player.wait_for(PlayScene)
        any_player.wait()
        ridden.append((any_player.world.level.title, any_player.mixer.tune))
        any_player.ride_to_the_end()
        any_player.wait_for_medals()
        assert any_player.choices[0] == onward
        any_player.tap("confirm")
    assert ridden == [("First", "ride"), ("Second", "chase"), ("Third", "ride")]
    assert (any_player.mixer.sounds.count("card"), any_player.mixer.sounds.count("medal")) == (
        3 + 1,
        9,
    )
    any_player.wait_for(CreditsScene, 4000)
    assert any_player.mixer.tune == "ending"
    any_player.wait(40)
    any_player.tap("back", "back")
    assert isinstance(any_player.scene, TitleScene)


def test_the_map_opens_at_the_newest_train_and_goes_no_further(any_player):
    open_the_map(any_player, won=["1"])
    stations = [any_player.scene.cursor.index]
    for way in ("right", "left", "left", "up"):
        any_player.tap(way)
        stations.append(any_player.scene.cursor.index)
    assert stations == [1, 1, 0, 0, 1]


def test_the_map_names_its_trains_without_loading_them(player, campaign):
    campaign[1].write_bytes(campaign[1].read_bytes()[:700])
    open_the_map(player, won=["1"])
    summaries = [player.scene.stations.summary(station)[:2] for station in range(3)]
    assert summaries == [("First", 120), ("Second", 120), ("Third", 120)]
    player.tap("confirm")
    assert isinstance(player.scene, ErrorNoticeScene)
    player.tap("back")
    assert isinstance(player.scene, CampaignMapScene)


@pytest.mark.parametrize("length", [1, 10, 23])
def test_every_train_of_a_campaign_of_any_length_can_be_reached(player, campaign, length):
    names, text = [f"{n:02}" for n in range(length)], campaign[0].read_text()
    for path in campaign:
        path.unlink()
    for name in names:
        (folders.CAMPAIGN / f"{name}.tmx").write_text(text.replace("First", name))
    open_the_map(player, won=names)
    assert player.scene.cursor.index == length - 1
    player.wait(30)
    pictures = set()
    for _ in names:
        pictures.add(player.screenshot())
        player.tap("left")
    player.tap("confirm", "confirm")
    assert (len(pictures), player.world.level.title) == (length, "00")


def test_with_no_campaign_the_title_does_not_offer_one(player, campaign):
    for path in campaign:
        path.unlink()
    player.open_title()
    player.draw()
    assert player.choices == ["Endless", "Two players"]


@pytest.mark.parametrize("button", ["shoot", "jump", "left", "pause"])
def test_a_fresh_press_skips_the_title_card_and_a_retry_has_none(any_player, button):
    open_the_map(any_player)
    any_player.press("right", "confirm")
    any_player.wait(60)
    assert isinstance(any_player.scene, CutsceneScene)
    any_player.release("right", "confirm")
    any_player.wait()
    any_player.tap(button)
    assert any_player.world.tick == 0
    any_player.tap("retry")
    assert isinstance(any_player.scene, PlayScene)


def test_medals_are_earned_ride_by_ride_and_kept(player):
    path = sample_levels.with_a("gunman", 150, par=60).save(folders.CAMPAIGN, "1.tmx")
    player.play(path)
    player.hold_until("up", lambda: player.world.heroes[0].hearts < 3)
    player.ride_to_the_end()
    assert ProgressStore().progress.trains["1"].medals == {FINISH, PAR}
    player.play(sample_levels.flatcar(par=0.1).save(folders.CAMPAIGN, "1.tmx"))
    player.ride_to_the_end()
    player.wait_for_medals()
    assert player.mixer.sounds.count("medal") == 2
    assert ProgressStore().progress.trains["1"].medals == {FINISH, UNHURT, PAR}


def test_the_first_press_skips_the_count_and_only_the_second_chooses(any_player, campaign):
    any_player.play(campaign[0])
    any_player.ride_to_the_end()
    any_player.tap("confirm")
    assert any_player.world.outcome
    assert "medal" in any_player.mixer.sounds
    any_player.tap("confirm")
    assert any_player.world.tick == 0


def test_a_win_with_a_moment_of_slow_motion_opens_nothing(player, campaign):
    open_the_map(player)
    player.tap("confirm", "confirm", "right", "f4", "f4")
    player.ride_to_the_end()
    assert "Next train" not in player.choices
    assert (ProgressStore().progress, load_best_run(campaign[0])) == (Progress(), None)


def test_a_win_from_a_chosen_car_earns_nothing(player, campaign):
    player.play(campaign[0], car=0)
    player.ride_to_the_end()
    assert player.scene.card.heading == "The train is saved!"
    assert (ProgressStore().progress, load_best_run(campaign[0])) == (Progress(), None)


def test_a_win_that_cannot_be_saved_says_so_and_still_opens_the_next_train(player, home):
    open_the_map(player)
    shutil.rmtree(home)
    home.write_text("a file where the folder should be")
    player.tap("confirm", "confirm")
    player.ride_to_the_end()
    assert player.scene.card.lines == [NOT_SAVED]
    assert "progress.json: cannot be saved" in player.game.save_errors[0]
    player.wait_for_medals()
    player.choose("Next train")
    player.wait_for(PlayScene)
    assert player.world.level.title == "Second"


def test_each_train_has_its_own_initial_scroll(campaign):
    assert len({initial_scroll(load_train(path), 0) for path in campaign}) == len(campaign)
