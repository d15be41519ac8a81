"""Finds the nearest place where a body can safely stand, and sets it down there."""

from collections.abc import Iterator

from monorail.rules import collision, rails
from monorail.rules.entities import Body, Car, Hero
from monorail.rules.events import EventKind
from monorail.rules.level.terrain import Box
from monorail.rules.state import WorldState
from monorail.rules.units import px

FROM_THE_EDGE = px(16)  # of a floor that is wide enough, and of the screen
STEP, STEPS = px(8), 12  # the places tried on each floor, either side of the nearest
NEAR = px(640)
LOOSE_CAR_PENALTY = px(10_000)  # so that a loose car is the last choice


def set_down(world: WorldState, body: Body, x: int, y: int) -> bool:
    """As near to x, y as there is room. False if there is none."""
    for _, middle, feet, car in sorted(_places(world, body, x, y), key=lambda place: place[:3]):
        box = Box(middle - body.half_width, feet - body.height, middle + body.half_width, feet)
        if feet < rails.fatal_depth(world, middle) and not collision.is_in_wall(world, box):
            place(world, body, middle, feet)
            car.take_aboard(body)
            return True
    return False


def place(world: WorldState, body: Body, middle: int, feet: int) -> None:
    """At rest, on a floor that is there."""
    body.middle, body.feet, body.vx, body.vy = middle, feet, 0, 0
    body.on_ground, body.climbing = True, False
    if isinstance(body, Hero):
        body.ride, body.drift, body.was_on_loose_car = None, 0, False
        world.emit_from(body, EventKind.SET_DOWN)


def _places(world: WorldState, body: Body, x: int, y: int) -> Iterator[tuple[int, int, int, Car]]:
    """Each with its distance first."""
    leftmost, rightmost = world.arena or (world.camera.left, x + NEAR)
    leftmost, rightmost = leftmost + FROM_THE_EDGE, rightmost - FROM_THE_EDGE
    for car in world.carriers:
        penalty = 0 if car.coupled else LOOSE_CAR_PENALTY
        for floor in car.terrain.solids + car.terrain.platforms:
            margin = min(FROM_THE_EDGE, (floor.right - floor.left) // 2)
            left = max(car.left + floor.left + margin, leftmost)
            right = min(car.left + floor.right - margin, rightmost)
            nearest, feet = min(max(x, left), right), car.top + floor.top
            for middle in range(nearest - STEPS * STEP, nearest + STEPS * STEP + 1, STEP):
                if left <= middle <= right:
                    yield abs(middle - x) + abs(feet - y) + penalty, middle, feet, car
