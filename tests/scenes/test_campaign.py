import shutil

import pytest

from monorail import folders
from monorail.profile.best_runs import load_best_run
from monorail.profile.progress import Medal, Progress, TrainRecord
from monorail.profile.progress_store import ProgressStore
from monorail.scenes.menus.campaign_map import CampaignMapScene
from monorail.scenes.menus.error_notice import ErrorNoticeScene
from monorail.scenes.menus.title import TitleScene
from monorail.scenes.play.records import UNSAVED
from monorail.scenes.play.scene import PlayScene
from monorail.scenes.play.scenery_and_music import initial_scroll
from monorail.scenes.story.credits import CreditsScene
from monorail.scenes.story.cutscene import CutsceneScene
from monorail.tiled import load_train
from tests.scenes import depot

FINISH, UNHURT, PAR = Medal


def open_the_map(player, won=()):
    record = TrainRecord(frozenset({FINISH}), 600, 100)
    player.game.progress_store.add(Progress(dict.fromkeys(won, record)))
    player.open_title()
    player.choose("Ride")


def test_the_campaign_runs_from_the_title_through_every_train_to_the_credits(anyone):
    open_the_map(anyone)
    anyone.tap("confirm")
    ridden = []
    for onward in ("Next train", "Next train", "Journey's end"):
        anyone.wait_for(PlayScene)
        anyone.wait()
        ridden.append((anyone.world.level.title, anyone.ears.tune))
        anyone.ride_to_the_end()
        anyone.sit_through_the_medals()
        assert anyone.choices[0] == onward
        anyone.tap("confirm")
    assert ridden == [("First", "ride"), ("Second", "chase"), ("Third", "ride")]
    assert (anyone.ears.sounds.count("card"), anyone.ears.sounds.count("medal")) == (3 + 1, 9)
    anyone.wait_for(CreditsScene, 4000)
    assert anyone.ears.tune == "ending"
    anyone.tap("back", "back")
    assert isinstance(anyone.scene, TitleScene)


def test_the_map_opens_at_the_newest_train_and_goes_no_further(anyone):
    open_the_map(anyone, won=["1"])
    stations = [anyone.scene.at]
    for way in ("right", "left", "left", "up"):
        anyone.tap(way)
        stations.append(anyone.scene.at)
    assert stations == [1, 1, 0, 0, 1]


def test_the_map_names_its_trains_without_loading_them(player, campaign):
    campaign[1].write_bytes(campaign[1].read_bytes()[:700])
    open_the_map(player, won=["1"])
    assert player.scene.billings == [("First", 120), ("Second", 120), ("Third", 120)]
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
    assert player.scene.at == length - 1
    player.wait(30)
    pictures = set()
    for _ in names:
        pictures.add(player.picture())
        player.tap("left")
    player.tap("confirm", "confirm")
    assert (len(pictures), player.world.level.title) == (length, "00")


def test_with_no_campaign_the_title_does_not_offer_one(player, campaign):
    for path in campaign:
        path.unlink()
    player.open_title()
    player.look()
    assert player.choices == ["Endless", "Two players"]


@pytest.mark.parametrize("button", ["shoot", "jump", "left", "pause"])
def test_a_fresh_press_skips_the_title_card_and_a_retry_has_none(anyone, button):
    open_the_map(anyone)
    anyone.press("right", "confirm")
    anyone.wait(60)
    assert isinstance(anyone.scene, CutsceneScene)
    anyone.release("right", "confirm")
    anyone.wait()
    anyone.tap(button)
    assert anyone.world.tick == 0
    anyone.tap("retry")
    assert isinstance(anyone.scene, PlayScene)


def test_medals_are_earned_ride_by_ride_and_kept(player):
    path = depot.with_a("gunman", 150, par=60).save(folders.CAMPAIGN, "1.tmx")
    player.play(path)
    player.hold_until("up", lambda: player.world.heroes[0].hearts < 3)
    player.ride_to_the_end()
    assert ProgressStore().progress.trains["1"].medals == {FINISH, PAR}
    player.play(depot.flatcar(par=0.1).save(folders.CAMPAIGN, "1.tmx"))
    player.ride_to_the_end()
    player.sit_through_the_medals()
    assert player.ears.sounds.count("medal") == 2
    assert ProgressStore().progress.trains["1"].medals == {FINISH, UNHURT, PAR}


def test_the_first_press_hurries_the_count_and_only_the_second_chooses(anyone, campaign):
    anyone.play(campaign[0])
    anyone.ride_to_the_end()
    anyone.tap("confirm")
    assert anyone.world.outcome
    assert "medal" in anyone.ears.sounds
    anyone.tap("confirm")
    assert anyone.world.tick == 0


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
    assert player.scene.card.lines == [UNSAVED]
    assert "progress.json: cannot be saved" in player.game.save_errors[0]
    player.sit_through_the_medals()
    player.choose("Next train")
    player.wait_for(PlayScene)
    assert player.world.level.title == "Second"


def test_each_train_has_its_own_stretch_of_land(campaign):
    assert len({initial_scroll(load_train(path), 0) for path in campaign}) == len(campaign)
