"""Warnings of gantries and pylons that cannot be escaped."""

import pytest

from tests.rules.moves.set_pieces import level_of, thing
from tests.rules.two_sided import LOWER, RAIL, UPPER, two_decker
from tests.workshop.design_levels import causes_of


def causes(floor, *things, ahead=()):
    brake = thing("brake", 1500, floor)
    cars = two_decker(0, 1600, brake, *things, floors=[floor]), *ahead
    return causes_of(level_of(*cars, start=(40, floor)))


@pytest.mark.parametrize(
    ("kind", "swept", "safe"), [("gantry", UPPER, LOWER), ("pylon", LOWER, UPPER)]
)
def test_a_sweeper_needs_a_floor_on_the_other_side_within_a_run(kind, swept, safe):
    refuge = [two_decker(1600, 160, floors=[safe])]
    assert causes(safe, thing(kind, 100, RAIL)) == []
    assert causes(swept, thing(kind, 1400, RAIL), ahead=refuge) == []
    (cause,) = causes(swept, thing(kind, 100, RAIL), ahead=refuge)
    assert cause.startswith(f"This {kind} cannot be escaped")


def test_a_hook_is_a_refuge():
    assert causes(UPPER, thing("gantry", 100, RAIL), thing("hook", 300, LOWER)) == []


def test_the_leader_needs_floors_on_both_sides():
    leader = thing("leader", 1400, UPPER)
    assert causes(UPPER, leader, ahead=[two_decker(1600, 160)]) == []
    assert causes(UPPER, leader) == [
        "This leader will call for a gantry, but has no floor below the rail."
    ]
