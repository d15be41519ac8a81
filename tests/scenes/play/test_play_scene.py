from dataclasses import replace

import pygame
import pytest

from monorail.profile.best_runs import load_best_run
from monorail.rules.outcome import Outcome
from monorail.rules.units import seconds
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.scenes.play.defeat_text import DEFEAT_TEXTS
from monorail.scenes.play.replay_viewer import ReplayScene
from monorail.view.hud.time_format import format_time
from monorail.view.ride_view import RideView
from tests.scenes import sample_levels
from tests.tiled.maps import FLOOR, Draft, give


def test_nothing_happens_until_the_first_press(any_player, campaign):
    any_player.play(campaign[0])
    any_player.wait(100)
    assert any_player.world.tick == 0
    any_player.tap("jump")
    assert (any_player.world.tick, any_player.world.heroes[0].on_ground) == (2, False)


def test_pausing_stops_the_world_and_resuming_is_no_jump(any_player, campaign):
    any_player.play(campaign[0])
    any_player.tap("right", "pause")
    any_player.wait(30)
    assert (any_player.world.tick, any_player.choices) == (
        2,
        ["Resume", "Retry", "Options", "Add a player", "Leave"],
    )
    any_player.press("jump")
    any_player.wait(5)
    assert (any_player.world.tick, any_player.world.heroes[0].on_ground) == (6, True)


def test_losing_the_focus_pauses(player, campaign):
    player.play(campaign[0])
    player.tap("right")
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    player.wait(10)
    assert (player.scene.paused, player.world.tick) == (True, 2)


def test_unplugging_a_pad_pauses(player, campaign):
    player.plug_in_pad()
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
    assert player.screenshot() == player.screenshot()
    assert len(drawn) == 1
    player.tap("pause")
    player.draw()
    assert len(drawn) == 2


def short_fused():
    draft = Draft(cars=2)
    give(draft.cars[0], {"fuse": 0.1})
    return draft


def under_beams():
    draft = sample_levels.flatcar()
    for _ in range(3):
        draft.put("beam", 30, FLOOR)
    return draft


@pytest.mark.parametrize(
    ("outcome", "draft", "button", "heading"),
    [
        (Outcome.SHOT, lambda: sample_levels.with_a("gunman"), "up", "Shot down"),
        (Outcome.BEATEN, lambda: sample_levels.with_a("brawler"), "up", "Beaten senseless"),
        (Outcome.BLOWN_UP, lambda: sample_levels.with_a("dynamiter", 170), "up", "Blown sky-high"),
        (Outcome.STRUCK, under_beams, "up", "Struck from the roof"),
        (Outcome.FELL, sample_levels.flatcar, "left", "Fell off the train"),
        (Outcome.SWEPT, short_fused, "up", "Swept away"),
        (Outcome.CRASHED, lambda: sample_levels.flatcar(time=1), "up", "Crashed"),
    ],
)
def test_the_cause_of_death_is_named(player, tmp_path, outcome, draft, button, heading):
    player.play(draft().save(tmp_path))
    player.world.heroes[0].hearts = 1
    player.ride_to_the_end(button)
    assert (player.world.outcome, player.scene.card.heading) == (outcome, heading)


def test_every_way_to_lose_has_a_cause_and_advice():
    assert set(DEFEAT_TEXTS) == set(Outcome) - {Outcome.WON}


@pytest.mark.parametrize("button", ["jump", "retry"])
def test_one_button_has_the_hero_running_again_within_a_second(any_player, campaign, button):
    any_player.play(campaign[0])
    any_player.hold_until("left", lambda: any_player.world.outcome)
    lost = any_player.world
    any_player.press("right")
    any_player.wait(seconds(0.5))
    any_player.tap(button)
    any_player.wait(seconds(0.1))
    assert any_player.world is not lost
    assert any_player.world.heroes[0].vx > 0


def test_a_direction_held_at_death_does_not_move_the_menu_until_pressed_again(any_player, campaign):
    any_player.play(campaign[0])
    any_player.press("left")
    any_player.wait(200)
    assert "menu_move" not in any_player.mixer.sounds
    any_player.release("left")
    any_player.wait()
    any_player.tap("left")
    assert any_player.menu.choice.text == "Leave"


def test_a_jump_tapped_during_a_freeze_is_not_lost(any_player, tmp_path):
    any_player.play(sample_levels.with_a("gunman").save(tmp_path))
    any_player.hold_until("up", lambda: any_player.world.heroes[0].hearts < 3)
    hit_at = any_player.world.tick
    any_player.tap("jump")
    assert any_player.world.tick == hit_at
    any_player.wait_until(lambda: any_player.world.tick > hit_at)
    assert any_player.world.heroes[0].vy < 0


def wait_and_win(player, ticks):
    player.tap("shoot")
    player.wait(ticks)
    player.ride_to_the_end()
    return player.scene.attempt.ride.recorder.replay()


def test_only_the_quickest_win_is_kept(player, campaign):
    player.play(campaign[0])
    runs = []
    for delay in (20, 5, 40):
        runs.append(wait_and_win(player, delay))
        player.tap("retry")
    assert load_best_run(campaign[0]) == runs[1]
    assert player.game.progress_store.progress.trains["1"].ticks == runs[1].ticks


def test_the_best_run_is_raced_as_a_ghost(player, campaign):
    def picture_of_standing_still():
        player.play(campaign[0])
        player.tap("up")
        player.wait(40)
        return player.screenshot()

    alone = picture_of_standing_still()
    assert picture_of_standing_still() == alone
    player.tap("retry")
    player.ride_to_the_end()
    assert picture_of_standing_still() != alone


def test_a_win_offers_a_race_with_the_ace_even_if_ghosts_are_off(player, campaign, shown):
    def win_and_choose(text):
        player.ride_to_the_end()
        player.wait_for_medals()
        player.choose(text)
        briefing = shown()
        player.tap("up")
        player.wait(40)
        return briefing, player.screenshot()

    ace, settings = sample_levels.prove(campaign[0]), player.game.settings
    proof_path(campaign[0]).rename(proof_path(campaign[0], ace=True))
    settings.accessibility = replace(settings.accessibility, ghost=False)
    player.play(campaign[0])
    _, alone = win_and_choose("Ride again")
    briefing, with_the_ace = win_and_choose("Race the ace")
    assert f"The ace did it in {format_time(ace.ticks)}." in briefing
    assert with_the_ace != alone
    assert win_and_choose("Race your best")[1] == alone


@pytest.mark.parametrize("proved", [True, False])
def test_a_stored_solution_is_offered_after_three_deaths(any_player, campaign, proved):
    proof = sample_levels.prove(campaign[0] if proved else campaign[1])
    any_player.play(campaign[0])
    offered = []
    for _ in range(3):
        any_player.tap("retry")
        any_player.ride_to_the_end("left")
        offered.append("Watch a solution" in any_player.choices)
    assert offered == [False, False, proved]
    if proved:
        any_player.choose("Watch a solution")
        assert isinstance(any_player.scene, ReplayScene)
        assert any_player.scene.playback.replay == proof
        any_player.tap("back")
        assert any_player.choices[0] == "Try again"


def test_an_attempt_that_never_began_does_not_replace_the_recording(player, campaign, tmp_path):
    player.play(campaign[0], record=tmp_path / "run.replay")
    player.ride_to_the_end("left")
    player.tap("retry")
    player.scenes.clear()
    assert load_replay(tmp_path / "run.replay").outcome is Outcome.FELL


def test_a_storm_thunders(player, tmp_path):
    player.play(sample_levels.flatcar(scenery="storm").save(tmp_path))
    player.wait_until(lambda: "thunder" in player.mixer.sounds)
    assert player.world.tick == 0
