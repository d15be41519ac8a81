"""The pilot's journeys on a train that a boss cuts into legs."""

import pytest

from monorail.rules.props.brake import POINTS_PER_SECOND
from monorail.rules.units import seconds
from monorail.rules.world import World
from monorail.runs.pilot.agent import Pilot
from tests.rules.moves.set_pieces import flatcar, level_of, thing
from tests.rules.text_trains import NONE, RIGHT, hold_until
from tools.difficulty.legs import journeys
from tools.difficulty.proof_measures import Fight


class LateStarter(Pilot):
    def update(self, world):
        buttons = super().update(world)
        return NONE if world.tick < 120 else buttons


def test_time_lost_before_a_boss_is_missing_from_the_score():
    arena = thing("arena", 400, width=320, height=200)
    level = level_of(flatcar(0, 720, arena, thing("balloon", 500), thing("brake", 640)), time=90)
    world = World(level)
    hold_until(world, RIGHT, lambda: world.arena)
    start = world.copy()
    world.boss.health = 0
    hold_until(world, NONE, lambda: not world.arena)
    prompt, late = (
        journeys(level, [Fight(start, world)], [0], pilot)[0] for pilot in (Pilot, LateStarter)
    )
    assert prompt.finished
    assert late.finished
    lost = (late.ticks - prompt.ticks) / seconds(1)
    assert lost > 1
    assert prompt.score - late.score == pytest.approx(lost * POINTS_PER_SECOND, abs=1)
