"""What a player sees of a branch line."""

from functools import partial

import pytest

from monorail.rules.units import SUBPIXELS
from monorail.view.junction.branches import Branches
from monorail.view.junction.pitching import WHEELS_INSET
from tests.rules.moves.test_junction import on_a_branch
from tests.rules.text_trains import NONE
from tests.view.test_down_shot import drawn_by
from tests.view.test_ride import is_in_our_greys, picture, view_of


def watched(ticks):
    world = on_a_branch("////___|")
    view = view_of(world)
    for _ in range(ticks):
        view.update(world, world.step(NONE))
    return world, view


@pytest.mark.parametrize("ticks", [45, 60, 80])
def test_the_wheels_of_a_car_that_climbs_are_on_the_track_that_is_drawn(ticks):
    world, view = watched(ticks)
    car, (_, ctx) = (
        world.live_cars[0],
        drawn_by(partial(Branches(world.level).draw, taken=True), view),
    )
    assert car.path_y < -SUBPIXELS
    (x, y), along = ctx.car_position(car), car.width - WHEELS_INSET
    rail = ctx.canvas.subsurface(x + along, 0, 1, ctx.canvas.height).get_bounding_rect().top
    assert y + car.plan.wheels + ctx.sway_at(car, along) == pytest.approx(rail, abs=3)


def test_a_wreck_at_the_buffers_is_drawn_in_our_greys():
    world, view = watched(140)
    assert world.live_cars[0].exploded
    assert is_in_our_greys(picture(view))
