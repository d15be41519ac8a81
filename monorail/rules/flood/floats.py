"""A mover that floats: the water lifts it from where it was drawn, as far as a ceiling allows."""

from monorail.rules import collision
from monorail.rules.entities import Car
from monorail.rules.state import WorldState
from monorail.rules.units import SUBPIXELS, px

DIP = tuple(map(px, (0, 2, 4, 5, 6, 7, 7, 7, 6, 6, 5, 4, 3, 2, 2, 1, 1, 1, 2, 2)))  # by tick
MOST_STEP = px(8)  # in a tick, either way
RECOVERY = 2  # how many times faster it comes up than it went down


def ride_the_water(world: WorldState, load: Car) -> int:
    """How far it goes down in this tick."""
    if (flood := world.flood) is None:
        return 0
    _weigh(world, load)
    sunk = DIP[min(load.laden, len(DIP) - 1)] + load.laden * load.plan.sinks
    waterline = flood.surface_at((load.left + load.right) // 2)
    wanted = (waterline + px(load.plan.floats) + sunk - load.bottom) // SUBPIXELS * SUBPIXELS
    dy, cars = min(max(wanted, -MOST_STEP), MOST_STEP, load.buoyed), collision.Only(world.live_cars)
    if dy < 0:
        dy = -collision.room_above(cars, load.left, load.right, load.top, -dy)
    elif dy and (floor := collision.floor_below(cars, load.left, load.right, load.bottom, dy)):
        dy = floor.distance
    load.buoyed -= dy
    is_rising = flood.goal < flood.level and load.buoyed and dy == wanted
    load.vy = -flood.speed if is_rising else 0  # which adds to a jump
    return dy


def _weigh(world: WorldState, load: Car) -> None:
    """One that is aground has no give in it."""
    if load.buoyed and any(hero.on_ground and load.carries(hero) for hero in world.living_heroes):
        load.laden = load.laden + 1 if load.plan.sinks else min(load.laden + 1, len(DIP))
    elif load.laden:
        load.laden = max(load.laden - RECOVERY, 0)
