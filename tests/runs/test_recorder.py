import tracemalloc

import pytest

from monorail.rules.outcome import Outcome
from monorail.rules.world import World
from monorail.runs import recorder
from monorail.runs.recorder import Recorder
from monorail.runs.replay import Stance
from monorail.runs.replay.verification import verify
from tests.rules.text_trains import LEFT, NONE, RIGHT, UP, train
from tests.runs.puzzle_levels import LADDER
from tests.runs.recordings import LEVEL, WIN, recorded


def test_a_recording_holds_the_ride_up_to_its_end_and_no_further():
    replay, world = recorded(), World(LEVEL)
    for tick, buttons in enumerate(replay.inputs, 1):
        world.step(*buttons)
        assert replay.track[0][tick][:2] == (world.heroes[0].x // 1, world.heroes[0].y // 1)
    assert (replay.outcome, replay.ticks, replay.score) == (Outcome.WON, world.tick, world.score)
    assert replay.ticks < len(WIN)


def test_the_track_shows_how_the_hero_stood():
    assert {step.stance for step in recorded().track[0]} == {
        Stance.ON_GROUND,
        Stance.DUCKING,
        Stance.IN_AIR,
    }
    assert recorded([RIGHT] * 27 + [UP] * 9, LADDER).track[0][-1].stance is Stance.CLIMBING
    assert recorded([LEFT] * 99).track[0][-1][2:] == (-1, Stance.FALLEN)


def test_the_aftermath_is_not_recorded():
    recording = Recorder(World(LEVEL), "line.tmx", 0)
    for buttons in WIN:
        recording.step(buttons)
        if recording.world.outcome:
            recording.world.step_aftermath()
    assert recording.replay() == recorded()


def test_a_ride_too_long_to_keep_goes_on_and_its_start_verifies(monkeypatch):
    monkeypatch.setattr(recorder, "MAX_TICKS", 100)
    replay = recorded()
    assert (replay.ticks, replay.outcome) == (100, None)
    assert verify(replay, LEVEL).ok


def test_a_recording_grows_by_only_a_few_bytes_a_tick():
    recording, ticks = Recorder(World(train("@      B\n########", time=60)), "line.tmx", 0), 1200
    tracemalloc.start()
    for _ in range(ticks):
        recording.step(NONE)
    grown, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert recording.replay().ticks == ticks
    assert grown < 30 * ticks


def test_a_ride_under_way_cannot_be_recorded():
    world = World(LEVEL)
    world.step(NONE)
    with pytest.raises(ValueError, match="tick 0"):
        Recorder(world, "line.tmx", 0)
