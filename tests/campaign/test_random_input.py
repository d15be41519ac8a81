"""Fuzzing: random buttons on the campaign's trains never raise, even on the tick of a death."""

from random import Random

import pytest

from monorail.profile.level_catalog import campaign
from tests.campaign.proof_rides import proof_ride


@pytest.mark.parametrize("path", campaign(), ids=lambda path: path.stem)
def test_a_hero_on_his_last_heart_can_press_anything_at_any_point_of_the_proof(path):
    rng, endings = Random(0), set()
    for world in proof_ride(path).samples:
        branch = world.copy()
        branch.heroes[0].hearts = 1
        for _ in range(6):
            held = rng.randrange(64)
            for _ in range(30):
                branch.step_aftermath() if branch.outcome else branch.step(held)
        endings.add(branch.outcome)
    assert len(endings) > 2
