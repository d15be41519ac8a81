"""The height of the rails, and the depth at which a fall is fatal. Each car has its own."""

from monorail.rules.entities import Car
from monorail.rules.state import WorldState
from monorail.rules.units import SUBPIXELS, px

MOVER_REACH = px(128)  # a mover this near to either side could still be landed on
BELOW_MOVER = px(32)
CAR_REACH = px(256)  # the same for a car, in a gap that a tramway crosses


def rails_of(car: Car) -> int:
    """They sink with a car's path, unless it derails. They never rise with it."""
    sunk = car.path_y if car.path_y > 0 and not car.plan.derails else 0
    return (car.plan.y + car.plan.height) * SUBPIXELS + sunk


def rails_at(world: WorldState, x: int) -> int:
    """The lowest of those of the cars at x, or in a gap, of the cars either side or a tramway."""
    if world.level.classic:
        return world.level.rails * SUBPIXELS
    lowest = None
    for car in world.live_cars:
        if car.left <= x <= car.right:  # there may be several: a car on a path can pass under one
            lowest = rails_of(car) if lowest is None else max(lowest, rails_of(car))
    if lowest is not None:
        return lowest
    if world.level.tramway and (depth := world.level.tramway.depth_at(x)) is not None:
        near = (car for car in world.live_cars if car.left - CAR_REACH < x < car.right + CAR_REACH)
        return max([depth, *map(rails_of, near)])
    behind = world.live_cars[0]
    for car in world.live_cars:
        if x < car.left:
            return max(rails_of(behind), rails_of(car))
        behind = car
    return rails_of(behind)


def one_rail(world: WorldState) -> int:
    """Of a train with an `underside`, whose `rails` are only the depth that is fatal."""
    return (world.level.rails - world.level.underside) * SUBPIXELS


def fatal_depth(world: WorldState, x: int) -> int:
    """The rails, or further down where there is a mover to land on."""
    if world.level.underside:
        return world.level.rails * SUBPIXELS
    depth = rails_at(world, x)
    for mover in world.live_movers:
        if mover.left - MOVER_REACH < x < mover.right + MOVER_REACH:
            depth = max(depth, _depth_under(world, mover))
    return depth


def _depth_under(world: WorldState, mover: Car) -> int:
    """A mover that derails, or whose car does, takes no safe depth down with it."""
    if mover.plan.races or mover.plan.passes:  # it has rails of its own
        return mover.bottom
    depth = mover.bottom + BELOW_MOVER
    for each in (mover, world.car(mover.index)):
        if each and each.plan.derails:
            depth -= max(each.path_y, 0)
    return depth
