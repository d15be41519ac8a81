"""Replays of rides whose assists change, or that are rewound."""

import random
from dataclasses import replace

import pytest

from monorail.rules.assists import ASSIST_VALUES, Assists
from monorail.rules.world import World
from monorail.runs.recorder import Recorder
from monorail.runs.replay.json_format import parse_replay, serialize_replay
from monorail.runs.replay.playback import Playback
from monorail.runs.replay.verification import verify
from tests.rules.text_trains import NONE
from tests.runs.recordings import LEVEL, WIN, recorded


@pytest.mark.parametrize("seed", range(6))
def test_a_ride_verifies_however_its_assists_change_and_it_is_rewound(seed):
    rng, recorder = random.Random(seed), Recorder(World(LEVEL), "line.tmx", 0)
    past = []
    for _ in range(500):
        world = recorder.world
        if past and rng.random() < (0.5 if world.outcome else 0.01):
            del past[-rng.randint(1, 40) :]
            recorder.rewind_to(past[-1].copy() if past else World(LEVEL))
        elif not world.outcome:
            if rng.random() < 0.05:
                world.assists = Assists(**{k: rng.choice(v) for k, v in ASSIST_VALUES.items()})
            past.append(world.copy())
            recorder.step(WIN[min(world.tick, len(WIN) - 1)])
    replay = parse_replay(serialize_replay(recorder.replay()))
    verification = verify(replay, LEVEL)
    assert (verification.ok, verification.departs_at) == (True, None)
    assert "It was ridden with assists" in verification.report
    playback = Playback(replay, LEVEL)
    for tick in (replay.ticks, 3, replay.ticks):
        playback.seek(tick)
    assert playback.world.heroes[0].hearts == recorder.world.heroes[0].hearts


def test_an_assist_that_was_turned_off_again_still_marks_the_ride():
    recorder = Recorder(World(LEVEL), "line.tmx", 0)
    for speed in (100, 100, 50, 100):
        recorder.world.assists = Assists(speed=speed)
        recorder.step(NONE)
    assert recorder.replay().assists == {"speed@2": 50, "speed@3": 100}


@pytest.mark.parametrize("entry", [{"fuses": 0}, {"hearts": "many"}, {"hearts@soon": 5}])
def test_an_impossible_assist_is_named_and_ignored(entry):
    verification = verify(replace(recorded(), assists=entry), LEVEL)
    assert verification.ok
    assert f"lacks: {next(iter(entry))}" in verification.report
