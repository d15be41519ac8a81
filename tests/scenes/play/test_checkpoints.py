import pytest

from monorail.runs.replay.storage import load_replay
from monorail.runs.replay.verification import verify
from monorail.tiled import load_level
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
