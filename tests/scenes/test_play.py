import pygame
import pytest

from monorail.profile.best_runs import load_best_run
from monorail.rules.outcome import Outcome
from monorail.rules.units import seconds
from monorail.runs.replay.storage import load_replay
from monorail.scenes.play.defeat_card import EPITAPHS
from monorail.scenes.play.replay_viewer import ReplayScene
from monorail.view.ride_view import RideView
from tests.scenes import depot
from tests.tiled.maps import FLOOR, Draft, give


def test_nothing_happens_until_the_first_press(anyone, campaign):
    anyone.play(campaign[0])
    anyone.wait(100)
    assert anyone.world.tick == 0
    anyone.tap("jump")
    assert (anyone.world.tick, anyone.world.heroes[0].on_ground) == (2, False)


def test_pausing_stops_the_world_and_resuming_is_no_jump(anyone, campaign):
    anyone.play(campaign[0])
    anyone.tap("right", "pause")
    anyone.wait(30)
    assert (anyone.world.tick, anyone.choices) == (2, ["Resume", "Retry", "Options", "Leave"])
    anyone.press("jump")
    anyone.wait(5)
    assert (anyone.world.tick, anyone.world.heroes[0].on_ground) == (6, True)


def test_losing_the_focus_pauses(player, campaign):
    player.play(campaign[0])
    player.tap("right")
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    player.wait(10)
    assert (player.scene.paused, player.world.tick) == (True, 2)


def test_unplugging_a_pad_pauses(player, campaign):
    player.take_a_pad()
    player.play(campaign[0])
    player.tap("right")
    player.pad.unplug()
    player.wait(10)
    assert (player.scene.paused, player.world.tick) == (True, 2)


def test_a_paused_ride_is_drawn_only_once(player, campaign, monkeypatch):
    drawn, draw = [], RideView.draw
    monkeypatch.setattr(RideView, "draw", lambda *given: drawn.append(1) or draw(*given))
    player.play(campaign[0])
    player.tap("right", "pause")
    assert player.picture() == player.picture()
    assert len(drawn) == 1
    player.tap("pause")
    player.look()
    assert len(drawn) == 2


def short_fused():
    draft = Draft(cars=2)
    give(draft.cars[0], {"fuse": 0.1})
    return draft


def under_beams():
    draft = depot.flatcar()
    for _ in range(3):
        draft.put("beam", 30, FLOOR)
    return draft


@pytest.mark.parametrize(
    ("outcome", "draft", "button", "heading"),
    [
        (Outcome.SHOT, lambda: depot.with_a("gunman"), "up", "Shot down"),
        (Outcome.BEATEN, lambda: depot.with_a("brawler"), "up", "Beaten senseless"),
        (Outcome.BLOWN_UP, lambda: depot.with_a("dynamiter", 170), "up", "Blown sky-high"),
        (Outcome.STRUCK, under_beams, "up", "Struck from the roof"),
        (Outcome.FELL, depot.flatcar, "left", "Fell off the train"),
        (Outcome.SWEPT, short_fused, "up", "Swept away"),
        (Outcome.CRASHED, lambda: depot.flatcar(time=1), "up", "Crashed"),
    ],
)
def test_the_cause_of_death_is_named(player, tmp_path, outcome, draft, button, heading):
    player.play(draft().save(tmp_path))
    player.world.heroes[0].hearts = 1
    player.ride_to_the_end(button)
    assert (player.world.outcome, player.scene.card.heading) == (outcome, heading)


def test_every_way_to_lose_has_an_epitaph():
    assert set(EPITAPHS) == set(Outcome) - {Outcome.WON}


@pytest.mark.parametrize("button", ["jump", "retry"])
def test_one_button_has_the_hero_running_again_within_a_second(anyone, campaign, button):
    anyone.play(campaign[0])
    anyone.hold_until("left", lambda: anyone.world.outcome)
    lost = anyone.world
    anyone.press("right")
    for _ in range(seconds(0.7) // 6):
        if anyone.world is lost:
            anyone.tap(button)
        anyone.wait(4)
    assert anyone.world is not lost
    assert anyone.world.heroes[0].vx > 0


def test_a_direction_held_at_death_does_not_move_the_menu_until_pressed_again(anyone, campaign):
    anyone.play(campaign[0])
    anyone.press("left")
    anyone.wait(200)
    assert "menu_move" not in anyone.ears.sounds
    anyone.release("left")
    anyone.wait()
    anyone.tap("left")
    assert anyone.menu.choice.text == "Leave"


def test_a_jump_tapped_during_a_freeze_is_not_lost(anyone, tmp_path):
    anyone.play(depot.with_a("gunman").save(tmp_path))
    anyone.hold_until("up", lambda: anyone.world.heroes[0].hearts < 3)
    hit_at = anyone.world.tick
    anyone.tap("jump")
    assert anyone.world.tick == hit_at
    anyone.wait_until(lambda: anyone.world.tick > hit_at)
    assert anyone.world.heroes[0].vy < 0


def dawdle_and_win(player, ticks):
    player.tap("shoot")
    player.wait(ticks)
    player.ride_to_the_end()
    return player.scene.attempt.ride.recorder.replay()


def test_only_the_quickest_win_is_kept(player, campaign):
    player.play(campaign[0])
    runs = []
    for dawdle in (20, 5, 40):
        runs.append(dawdle_and_win(player, dawdle))
        player.tap("retry")
    assert load_best_run(campaign[0]) == runs[1]
    assert player.game.progress_store.progress.trains["1"].ticks == runs[1].ticks


def test_the_best_run_is_raced_as_a_ghost(player, campaign):
    def picture_of_standing_still():
        player.play(campaign[0])
        player.tap("up")
        player.wait(40)
        return player.picture()

    alone = picture_of_standing_still()
    assert picture_of_standing_still() == alone
    player.tap("retry")
    player.ride_to_the_end()
    assert picture_of_standing_still() != alone


@pytest.mark.parametrize("proved", [True, False])
def test_a_stored_solution_is_offered_after_three_deaths(anyone, campaign, proved):
    proof = depot.prove(campaign[0] if proved else campaign[1])
    anyone.play(campaign[0])
    offered = []
    for _ in range(3):
        anyone.tap("retry")
        anyone.ride_to_the_end("left")
        offered.append("Watch a solution" in anyone.choices)
    assert offered == [False, False, proved]
    if proved:
        anyone.choose("Watch a solution")
        assert isinstance(anyone.scene, ReplayScene)
        assert anyone.scene.playback.replay == proof
        anyone.tap("back")
        assert anyone.choices[0] == "Try again"


def test_an_attempt_that_never_began_does_not_replace_the_recording(player, campaign, tmp_path):
    player.play(campaign[0], record=tmp_path / "run.replay")
    player.ride_to_the_end("left")
    player.tap("retry")
    player.stage.clear()
    assert load_replay(tmp_path / "run.replay").outcome is Outcome.FELL


def test_a_storm_thunders(player, tmp_path):
    player.play(depot.flatcar(scenery="storm").save(tmp_path))
    player.wait_until(lambda: "thunder" in player.ears.sounds)
    assert player.world.tick == 0
