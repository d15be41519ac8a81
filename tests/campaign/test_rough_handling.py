"""No way of playing the real trains may raise, least of all the tick in which a hero dies."""

from random import Random

import pytest

from monorail.profile.level_catalog import campaign
from monorail.rules.world import World
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.tiled import load_level


@pytest.mark.parametrize("path", campaign(), ids=lambda path: path.stem)
def test_a_hero_on_his_last_heart_can_lose_his_head_at_any_point_of_the_proof(path):
    proof, dice, endings = load_replay(proof_path(path)), Random(0), set()
    world = World(load_level(path), proof.seed)
    for buttons in proof.inputs:
        world.step(*buttons)
        if world.tick % (60 if world.arena else 150) == 0:
            stray = world.copy()
            stray.heroes[0].hearts = 1
            for _ in range(6):
                held = dice.randrange(64)
                for _ in range(30):
                    stray.coast() if stray.outcome else stray.step(held)
            endings.add(stray.outcome)
    assert len(endings) > 2
