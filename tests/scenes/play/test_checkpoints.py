from itertools import count

import pytest

from monorail.profile.best_runs import load_best_run
from monorail.profile.progress import Medal
from monorail.rules.assists import ASSIST_VALUES, Assists
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.runs.replay.storage import load_replay
from monorail.runs.replay.verification import verify
from monorail.tiled import load_level
from monorail.view.hud import dialogue
from monorail.workshop.hot_reload import LevelWatcher
from tests.scenes import sample_levels


@pytest.fixture
def level(tmp_path):
    return sample_levels.with_a_boss().save(tmp_path)


def enter_the_arena(player):
    player.hold_until("right", lambda: player.world.arena)
    return player.world.copy()


def lose_the_fight(player):
    player.press("up")
    player.wait_until(lambda: player.world.outcome, 3000)
    player.release("up")
    player.wait_until(lambda: player.scene.card.age > 0)


def test_there_is_no_fight_to_go_back_to_before_the_arena(player, level):
    player.play(level)
    player.ride_to_the_end("left")
    assert player.choices == ["Try again", "Leave"]


def test_going_back_restores_the_world_every_time_and_waits_for_a_press(any_player, level):
    any_player.play(level)
    entered = enter_the_arena(any_player)
    for button in ("confirm", "retry"):
        lose_the_fight(any_player)
        assert any_player.choices[0] == "Back to the fight"
        any_player.tap(button)
        any_player.wait(30)
        assert any_player.world.digest() == entered.digest()
        assert not any_player.scene.attempt.ride.hurt
        any_player.tap("jump")
        assert any_player.world.tick == entered.tick + 2


def test_the_recording_of_a_second_try_is_whole_and_verifies(player, level, tmp_path):
    player.play(level, record=tmp_path / "run.replay")
    entered = enter_the_arena(player)
    lose_the_fight(player)
    first = load_replay(tmp_path / "run.replay")
    player.choose("Back to the fight")
    player.tap("jump", "shoot")
    lose_the_fight(player)
    second = load_replay(tmp_path / "run.replay")
    assert second.inputs[: entered.tick] == first.inputs[: entered.tick]
    assert second.inputs[entered.tick] != first.inputs[entered.tick]
    assert second.outcome
    assert verify(second, load_level(level)).ok


def test_starting_over_gives_the_checkpoint_up(player, level):
    player.play(level)
    enter_the_arena(player)
    player.tap("pause")
    player.choose("Start over")
    player.tap("retry")
    assert player.world.tick == 0


def test_the_boss_has_his_own_music_and_advice(player, level):
    player.play(level)
    assert player.mixer.tune == "ride"
    enter_the_arena(player)
    assert player.mixer.tune == "boss"
    lose_the_fight(player)
    assert player.mixer.tune is None
    assert player.scene.card.lines[0] == "Shots glance off him, except as he reloads or lands."
    player.tap("retry")
    assert player.mixer.tune == "boss"


def signalled(tmp_path, *things, **properties):
    return sample_levels.with_things(("checkpoint", 120), *things, **properties).save(tmp_path)


def pass_a_checkpoint(player):
    def taken():
        return any(event.what is EventKind.CHECKPOINT for event in player.world.events)

    player.hold_until("right", taken)
    return player.world.copy()


def test_a_death_offers_the_latest_checkpoint_first(player, shown, tmp_path):
    player.play(signalled(tmp_path, ("checkpoint", 200)))
    pass_a_checkpoint(player)
    player.wait(2)
    latest = pass_a_checkpoint(player)
    player.ride_to_the_end("left")
    assert player.choices == ["From the checkpoint", "Start over", "Leave"]
    player.tap("confirm")
    player.wait(30)
    assert player.world.digest() == latest.digest()
    assert "Back on the train" in shown()


@pytest.mark.parametrize("assist", [None, *ASSIST_VALUES])
def test_a_win_from_a_checkpoint_is_one_replay_that_verifies(player, tmp_path, assist):
    level = signalled(tmp_path, tiles=12, time=60)
    chosen = {assist: ASSIST_VALUES[assist][1]} if assist else {}
    player.game.settings.assists = Assists(**chosen)
    player.play(level)
    pass_a_checkpoint(player)
    player.ride_to_the_end("left")
    player.choose("From the checkpoint")
    player.hold_until("right", lambda: player.world.outcome)
    run = load_best_run(level, assisted=bool(assist))
    assert (run.ticks < 100, run.outcome) == (True, Outcome.WON)
    assert verify(run, load_level(level)).departs_at is None


@pytest.mark.parametrize("hit_before", [False, True])
def test_going_back_takes_back_only_the_hits_since(player, tmp_path, hit_before):
    player.play(signalled(tmp_path, *[("barrel", 100)] * hit_before))
    if hit_before:
        player.hold_until("up", lambda: player.world.heroes[0].hearts < 3)
    assert pass_a_checkpoint(player).heroes[0].hearts == 3
    player.ride_to_the_end("left")
    player.tap("retry")
    player.ride_to_the_end()
    (record,) = player.game.progress_store.progress.trains.values()
    assert (Medal.UNHURT in record.medals) is not hit_before


def test_rewinding_past_a_checkpoint_leaves_the_one_before(player, tmp_path):
    player.game.settings.assists = Assists(rewind=True)
    player.play(signalled(tmp_path, ("checkpoint", 200)))
    first = pass_a_checkpoint(player)
    player.wait(2)
    second = pass_a_checkpoint(player)
    player.hold_until("rewind", lambda: player.world.tick < second.tick)
    player.tap("retry")
    assert player.world.digest() == first.digest()


def test_two_players_both_come_back_and_the_replay_verifies(player, tmp_path):
    level = signalled(tmp_path)
    player.play(level, players=2, record=tmp_path / "run.replay")
    pass_a_checkpoint(player)
    player.hold_until("left", lambda: player.world.heroes[0].death)
    player.tap("retry")
    assert [hero.hearts for hero in player.world.living_heroes] == [3, 3]
    player.tap("jump", "retry")
    assert verify(load_replay(tmp_path / "run.replay"), load_level(level)).departs_at is None


def test_a_reload_drops_the_checkpoint_of_the_old_level(player, tmp_path):
    level, ticks = signalled(tmp_path), count()
    player.play(level, LevelWatcher(level, lambda: next(ticks) / 60))
    pass_a_checkpoint(player)
    signalled(tmp_path, tiles=31)
    player.wait_until(lambda: player.world.tick == 0)
    player.tap("retry")
    assert (player.world.tick, player.world.level.identity) == (0, load_level(level).identity)


def test_an_endless_ride_never_goes_back(player, tmp_path):
    draft = sample_levels.library()
    sample_levels.give(draft.root, {"monorail_format": 2})
    draft.put("checkpoint", 60, sample_levels.FLOOR)
    player.play(draft.save(tmp_path))
    pass_a_checkpoint(player)
    player.tap("retry")
    assert player.world.tick == 0


@pytest.mark.parametrize("read_already", [False, True])
def test_a_restart_has_its_tune_and_any_unread_line(player, tmp_path, monkeypatch, read_already):
    draft = sample_levels.with_things(("checkpoint", 160))
    draft.shape("trigger", 60, 16, {"text": "Jump!", "music": "boss"}, width=16, height=80)
    player.play(draft.save(tmp_path))
    player.hold_until("right", lambda: player.world.dialogue)
    player.wait(200 * read_already)
    pass_a_checkpoint(player)
    player.ride_to_the_end("left")
    drawn, render = set(), dialogue.render_prompt
    monkeypatch.setattr(
        dialogue, "render_prompt", lambda text, *a, **k: drawn.add(text) or render(text, *a, **k)
    )
    player.tap("retry")
    assert player.mixer.tune == "boss"
    player.wait(200)  # the line waits with the ride
    player.tap("up", "up")
    player.draw()
    assert ("Jump!" in drawn) is not read_already
