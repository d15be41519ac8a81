"""The further standards for a campaign train that has the down-shot."""

from itertools import pairwise

import pytest

from monorail.profile.level_catalog import campaign
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.props.passenger import passengers_of
from monorail.rules.units import RUN_SPEED, seconds
from monorail.runs.prover.route_smoothing import is_humanly_possible
from tests.campaign.proof_rides import level_at, proof_ride
from tools import reflex
from tools.difficulty.proof_measures import saving_over_running, ticks_to_run

TRAINS = [path for path in campaign() if 'name="down_shot"' in path.read_text("utf-8")]


@pytest.fixture(scope="module", params=TRAINS, ids=lambda path: path.stem)
def path(request):
    return request.param


@pytest.fixture(scope="module")
def level(path):
    return level_at(path)


def test_the_second_train_is_the_first_to_have_it():
    assert TRAINS[0] == campaign()[1]


def test_its_ace_proof_is_unhurt_and_a_fifth_faster_than_running(path, level):
    ride = proof_ride(path, ace=True)
    ride.assert_in_sync()
    replay = ride.proof
    assert (replay.outcome, replay.car) == (Outcome.WON, None)
    assert not ride.ticks_of(EventKind.HERO_HIT)
    assert is_humanly_possible([held for (held,) in replay.inputs])
    assert saving_over_running(level, replay, ride.fights) >= 0.2


def test_its_ace_time_needs_steam_and_its_par_leaves_a_margin(path, level):
    ace = proof_ride(path, ace=True)
    fighting = sum(fight.ticks - fight.advance // RUN_SPEED for fight in ace.fights)
    assert ace.proof.ticks < level.ace < ticks_to_run(level) + fighting
    assert level.par >= 1.15 * proof_ride(path).proof.ticks


def test_on_foot_its_checkpoints_are_close_and_its_passengers_are_off_the_way(path, level):
    ride = proof_ride(path)
    world, taken = ride.end, [0, *ride.ticks_of(EventKind.CHECKPOINT, EventKind.ARENA_ENTERED)]
    taken.append(world.tick - world.arena_ticks)
    assert max(end - start for start, end in pairwise(taken)) <= seconds(40)
    assert world.rescued < len(passengers_of(level)) == 3


def test_reflexes_alone_beat_no_boss_and_no_train_after_the_second_unhurt(path, level):
    starts = [fight.start for fight in proof_ride(path).fights]
    for start in starts if path == campaign()[1] else [level, *starts]:
        best = reflex.best_ride(start, unhurt=True)
        assert best.end or best.hits, best.report
