"""Finds the nearest place where a body can safely stand, and sets it down there."""

from collections.abc import Iterator

from monorail.rules import collision, rails
from monorail.rules.entities import NEVER, Body, Car, Hero
from monorail.rules.events import EventKind
from monorail.rules.level.terrain import Box
from monorail.rules.state import WorldState
from monorail.rules.systems import couplings
from monorail.rules.units import px

FROM_THE_EDGE = px(16)  # of a floor that is wide enough, and of the screen
STEP, STEPS = px(8), 12  # the places tried on each floor, either side of the nearest
NEAR = px(640)
# Penalties are added to a place's distance. None rules a place out, since it may be the only one.
LOOSE_CAR_PENALTY = px(10_000)
CUT_OFF_PENALTY = px(4000)  # behind a car that has fallen out of the train
LEAVING_PENALTY = px(2000)  # on a floor that derails, or is about to be cut loose
THREAT_PENALTY = px(200)
THREAT_REACH = px(48)  # from a bad guy or a lit stick


def set_down(world: WorldState, body: Body, x: int, y: int) -> bool:
    """As near to x, y as there is room, and out of danger if it can be. False if there is none."""
    for _, middle, feet, car in sorted(_places(world, body, x, y), key=lambda place: place[:3]):
        box = _box_at(body, middle, feet)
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
    threats, last_break = list(_threats(world, body)), _last_break(world, body, leftmost)
    for car in world.carriers:
        penalty = _penalty_of(world, car)
        for floor in car.terrain.solids + car.terrain.platforms:
            margin = min(FROM_THE_EDGE, (floor.right - floor.left) // 2)
            left = max(car.left + floor.left + margin, leftmost)
            right = min(car.left + floor.right - margin, rightmost)
            nearest, feet = min(max(x, left), right), car.top + floor.top
            for middle in range(nearest - STEPS * STEP, nearest + STEPS * STEP + 1, STEP):
                if left <= middle <= right:
                    cost = abs(middle - x) + abs(feet - y) + penalty
                    box = _box_at(body, middle, feet)
                    if any(area.overlaps(box) for area, source in threats if source is not car):
                        cost += THREAT_PENALTY
                    yield cost + CUT_OFF_PENALTY * (middle < last_break), middle, feet, car


def _box_at(body: Body, middle: int, feet: int) -> Box:
    return Box(middle - body.half_width, feet - body.height, middle + body.half_width, feet)


def _penalty_of(world: WorldState, carrier: Car) -> int:
    if not carrier.coupled:
        return LOOSE_CAR_PENALTY
    car = world.car(carrier.index)
    derails = any(each and each.plan.derails and each.plan.path for each in (carrier, car))
    sparks = car is not None and any(
        couplings.is_sparking(world, each) for each in world.live_cars if each.index >= car.index
    )
    return LEAVING_PENALTY * (derails or sparks or carrier.falls_at != NEVER)


def _last_break(world: WorldState, body: Body, default: int) -> int:
    """The x of the foremost car that has begun to derail, of those that the body has come to."""
    fallen = (car for car in world.live_cars if car.plan.derails and car.travelled != NEVER)
    return max((car.left for car in fallen if car.left < body.middle), default=default)


def _threats(world: WorldState, body: Body) -> Iterator[tuple[Box, Body | Car]]:
    """The room round each bad guy and lit stick, and all that each moving solid sweeps."""
    for other in (*world.live_bad_guys, *world.bombs):
        if other is not body:
            left, top, right, bottom = collision.hitbox_of(other)
            yield Box(left - THREAT_REACH, top, right + THREAT_REACH, bottom), other
    for mover in world.live_movers:
        if (path := mover.plan.path) and not path.is_finished(mover.travelled):
            x, y = mover.left - mover.path_x, mover.top - mover.path_y
            for solid in mover.terrain.solids:
                edges = zip(solid, path.bounds, (x, y, x, y), strict=True)
                yield Box(*map(sum, edges)), mover
