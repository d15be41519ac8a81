import pytest

from monorail.profile import level_catalog
from monorail.profile.best_runs import load_best_run
from monorail.profile.progress import EndlessRecord
from monorail.profile.progress_store import ProgressStore
from monorail.rules.assists import Assists
from monorail.rules.outcome import Outcome
from monorail.runs.replay.verification import verify
from monorail.scenes.play.rewind import BUFFER_TICKS
from monorail.tiled import load_level
from monorail.view.accessibility import AccessibilitySettings
from tests.scenes import sample_levels


@pytest.mark.parametrize("speed", [50, 70, 90, 100])
def test_the_game_runs_at_the_chosen_speed(player, campaign, speed):
    player.game.settings.assists = Assists(speed=speed)
    player.play(campaign[0])
    player.press("up")
    player.wait(200)
    assert player.world.tick == pytest.approx(2 * speed, abs=1)


def test_an_assist_chosen_in_a_pause_works_at_once_and_the_win_verifies(player, campaign):
    player.play(campaign[0])
    player.tap("right")
    player.open_options("Assists", "Hearts")
    player.tap("right", "back", "back", "pause")
    player.ride_to_the_end()
    assert player.world.heroes[0].hearts == 4
    assert (
        verify(load_best_run(campaign[0], assisted=True), load_level(campaign[0])).departs_at
        is None
    )


def test_an_assisted_win_opens_the_next_train_and_is_marked(player, campaign):
    player.game.settings.assists = Assists(auto_fire=True)
    player.play(campaign[0])
    player.ride_to_the_end()
    progress = ProgressStore().progress
    assert (set(progress.trains), set(progress.assisted_trains)) == (set(), {"1"})
    assert progress.unlocked_count(["1", "2", "3"]) == 2


def test_a_quicker_assisted_win_never_displaces_an_unassisted_best(player, campaign):
    player.play(campaign[0])
    player.tap("up")
    player.wait(30)
    player.ride_to_the_end()
    run, record = load_best_run(campaign[0]), ProgressStore().progress.trains["1"]
    player.game.settings.assists = Assists(hearts=9)
    player.tap("retry")
    player.ride_to_the_end()
    assert load_best_run(campaign[0], assisted=True).ticks < run.ticks
    assert (load_best_run(campaign[0]), ProgressStore().progress.trains["1"]) == (run, record)


def test_an_assisted_endless_record_is_kept_apart(player):
    player.game.settings.assists = Assists(keep_hearts=True)
    player.play(level_catalog.endless_library())
    player.ride_to_the_end("left")
    progress = ProgressStore().progress
    assert (progress.endless, progress.assisted_endless.cars) == (EndlessRecord(), 1)
    assert "Assisted" in player.scene.card.lines[0]


def test_a_death_is_rewound_and_the_win_that_follows_verifies(any_player, campaign):
    any_player.game.settings.assists = Assists(rewind=True)
    any_player.play(campaign[0])
    any_player.tap("up")
    any_player.wait(70)
    any_player.ride_to_the_end("left")
    any_player.hold_until("rewind", lambda: any_player.draw() and any_player.world.tick < 50)
    any_player.wait(30)
    assert (any_player.scene.card, any_player.world.outcome) == (None, None)
    assert 45 < any_player.world.tick < 50  # it waits for a press
    any_player.ride_to_the_end()
    verdict = verify(load_best_run(campaign[0], assisted=True), load_level(campaign[0]))
    assert (verdict.ending.outcome, verdict.departs_at) == (Outcome.WON, None)


@pytest.mark.parametrize(
    ("assists", "undone"), [(Assists(rewind=True), BUFFER_TICKS), (Assists(), -400)]
)
def test_rewinding_reaches_back_ten_seconds_and_only_when_it_is_on(
    player, campaign, assists, undone
):
    player.game.settings.assists = assists
    player.play(campaign[0])
    player.tap("up")
    player.wait(700)
    before = player.world.tick
    player.press("rewind")
    player.wait(400)
    assert before - player.world.tick == undone


def test_rewinding_out_of_an_arena_gives_up_its_checkpoint(player, tmp_path):
    player.game.settings.assists = Assists(rewind=True)
    player.play(sample_levels.with_a_boss().save(tmp_path))
    player.hold_until("right", lambda: player.world.arena)
    player.hold_until("rewind", lambda: player.draw() and not player.world.arena)
    assert player.scene.attempt.checkpoint is None


def test_assists_are_offered_after_three_deaths(player, campaign):
    player.play(campaign[0])
    for _ in range(3):
        player.tap("retry")
        player.ride_to_the_end("left")
    player.choose("Assists")
    assert player.scene.page.title() == "Assists"


def test_the_ghost_can_be_turned_off(player, campaign):
    player.play(campaign[0])
    player.ride_to_the_end()
    player.tap("retry", "up")
    player.wait(30)
    with_ghost = player.screenshot()
    player.game.settings.accessibility = AccessibilitySettings(ghost=False)
    assert player.screenshot() != with_ghost


def test_the_timer_stands_still_while_the_window_is_unfocused(player, campaign):
    player.game.settings.accessibility = AccessibilitySettings(timer=True)
    player.play(campaign[0])
    player.tap("right")
    player.scene.on_interrupt()
    tick = player.world.tick
    player.wait(100)
    assert player.world.tick == tick


def test_soft_falls_and_the_stopped_clock_are_chosen_saved_and_replayed(player, tmp_path):
    level = sample_levels.flatcar(time=1).save(tmp_path)
    player.play(level)
    player.open_options("Assists", "Soft falls")
    player.tap("right")
    player.select_row("Stop the clock")
    player.tap("right", "back", "back", "pause")
    player.hold_until("left", lambda: player.world.heroes[0].hearts == 2)
    player.wait(90)
    player.ride_to_the_end()
    run = load_best_run(level, assisted=True)
    assert run.assists == {"soft_falls": True, "stop_clock": True}
    assert verify(run, load_level(level)).departs_at is None
    player.restart_game()
    assert player.game.settings.assists == Assists(soft_falls=True, stop_clock=True)
