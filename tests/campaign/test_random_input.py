"""Fuzzing: random buttons on the campaign's trains never raise, even on the tick of a death."""

from random import Random

import pytest

from monorail.profile.level_catalog import campaign
from monorail.rules.world import World
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.tiled import load_level


@pytest.mark.parametrize("path", campaign(), ids=lambda path: path.stem)
def test_a_hero_on_his_last_heart_can_press_anything_at_any_point_of_the_proof(path):
    proof, rng, endings = load_replay(proof_path(path)), Random(0), set()
    world = World(load_level(path), proof.seed)
    for buttons in proof.inputs:
        world.step(*buttons)
        if world.tick % (60 if world.arena else 150) == 0:
            branch = world.copy()
            branch.heroes[0].hearts = 1
            for _ in range(6):
                held = rng.randrange(64)
                for _ in range(30):
                    branch.step_aftermath() if branch.outcome else branch.step(held)
            endings.add(branch.outcome)
    assert len(endings) > 2
