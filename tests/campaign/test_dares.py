"""The standards of the dares. `tools.press_windows` measures their margins."""

import pytest

from monorail.profile.level_catalog import campaign, dares
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.units import seconds
from monorail.runs.prover.route import is_humanly_possible
from monorail.workshop.check import check_level
from tests.campaign.proof_rides import level_at, proof_ride

each_dare = pytest.mark.parametrize("path", dares(), ids=lambda path: path.stem)


def test_each_has_the_number_of_its_train():
    assert [path.name[:3] for path in dares()] == [
        path.name[:3] for path in campaign()[: len(dares())]
    ]


@each_dare
def test_it_passes_check_and_has_no_checkpoint(path):
    assert check_level(path) == []
    assert not proof_ride(path).ticks_of(EventKind.CHECKPOINT)


@each_dare
def test_its_proofs_win_unhurt_and_earn_its_medals(path):
    level = level_at(path)
    for ace in (False, True) if level.down_shot else (False,):
        ride = proof_ride(path, ace) if ace else proof_ride(path)
        ride.assert_in_sync()
        assert ride.proof.outcome is Outcome.WON
        assert not ride.ticks_of(EventKind.HERO_HIT)
        assert is_humanly_possible([held for (held,) in ride.proof.inputs])
        assert ride.proof.ticks < (level.ace if ace else level.par / 1.15)
    assert level.ace < proof_ride(path).proof.ticks


@each_dare
def test_it_lasts_twenty_to_forty_seconds(path):
    assert seconds(20) <= proof_ride(path).proof.ticks <= seconds(40)


def test_most_are_won_by_the_down_shot():
    hits = [len(proof_ride(path).ticks_of(EventKind.DOWN_SHOT_HIT)) for path in dares()]
    assert sum(count >= 5 for count in hits) > len(hits) / 2
