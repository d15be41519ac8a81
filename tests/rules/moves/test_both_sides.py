"""Cars on both sides of one rail, and the gantries and pylons that sweep one side."""

import pytest

from monorail.rules.entities import CAMERA_HEIGHT
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.systems.couplings import COUPLING_HEIGHT, coupling_ahead
from monorail.rules.units import px, seconds
from tests.rules.moves.set_pieces import RAILS, ride, thing
from tests.rules.text_trains import DOWN, JUMP, NONE, RIGHT, hold, hold_until, only
from tests.rules.two_sided import LOWER, RAIL, UPPER, two_decker


@pytest.mark.parametrize("floor", [UPPER, LOWER], ids=["above", "below"])
@pytest.mark.parametrize(("kind", "swept"), [("gantry", UPPER), ("pylon", LOWER)])
def test_each_sweeps_its_own_side_of_hero_and_gang_alike(kind, swept, floor):
    gang = thing("gunman", 300, UPPER + LOWER - floor)
    world = ride(two_decker(0, 640, thing(kind, 48, RAIL), gang), start=(40, floor))
    events = hold(world, RIGHT, 10) + hold(world, NONE, seconds(4))
    assert len(only(EventKind.HERO_HIT, events)) == (floor == swept)
    assert len(world.live_bad_guys) == (floor == swept)


def test_no_jump_clears_a_gantry_but_a_drop_through_the_deck_does():
    for buttons, hits in ((JUMP, 1), (DOWN | JUMP, 0)):
        world = ride(two_decker(0, 640, thing("gantry", 48, RAIL)), start=(40, UPPER))
        hold(world, RIGHT, 10)
        (gantry,), hero = world.hazards, world.heroes[0]
        while gantry.left > hero.middle + px(300):
            world.step(NONE)
        assert len(only(EventKind.HERO_HIT, hold(world, buttons, seconds(1)))) == hits


def test_a_fall_is_fatal_only_below_the_underside():
    world = ride(two_decker(0, 96, floors=[UPPER]), start=(40, UPPER))
    hold_until(world, RIGHT, lambda: world.outcome)
    assert world.outcome is Outcome.FELL
    assert world.heroes[0].feet >= px(RAILS)


def test_couplings_are_at_the_rail():
    world = ride(two_decker(0, 160), two_decker(192, 160))
    assert coupling_ahead(world, world.car(0)) == (px(176), px(RAIL) - COUPLING_HEIGHT)


def test_the_camera_shows_both_sides_and_holds_still_as_he_changes():
    world = ride(two_decker(0, 640), start=(40, UPPER))
    top = world.camera.top
    hold(world, NONE, 5)
    hold(world, DOWN | JUMP, seconds(1))
    assert world.heroes[0].feet == px(LOWER)
    assert world.camera.top == top < px(UPPER - 64) < px(LOWER) < top + CAMERA_HEIGHT
