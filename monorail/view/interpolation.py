"""Interpolation: positions between two ticks, so that motion is smooth at any refresh rate."""

from collections.abc import Hashable

from monorail.rules.entities import BadGuy, Bomb, Car, Hero
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World

Point = tuple[int, int]
_TELEPORT_DISTANCE = 48  # pixels; a longer step in one tick is not interpolated


class Interpolator:
    """The last two positions of everything that moves, in whole map pixels."""

    def __init__(self, world: World) -> None:
        self._previous = self._current = _positions(world)

    def update(self, world: World) -> None:
        self._previous, self._current = self._current, _positions(world)

    def position(self, key: Hashable, interpolation: float) -> Point:
        """`interpolation` runs from 0, the previous position, to 1, the current one."""
        x, y = current = self._current[key]
        if interpolation == 1:  # as it always is at 60 Hz
            return current
        old_x, old_y = self._previous.get(key, current)
        dx, dy = x - old_x, y - old_y
        if abs(dx) > _TELEPORT_DISTANCE:
            return current
        return old_x + round(dx * interpolation), old_y + round(dy * interpolation)


def body_key(body: Hero | BadGuy | Bomb) -> Hashable:
    return ("hero", body.player) if isinstance(body, Hero) else ("id", body.id)


def car_key(car: Car) -> Hashable:
    return "car", car.index, car.number


def _positions(world: World) -> dict[Hashable, Point]:
    bodies: list[Hero | BadGuy | Bomb] = [*world.heroes, *world.live_bad_guys, *world.bombs]
    points: dict[Hashable, Point] = {body_key(body): (body.middle, body.feet) for body in bodies}
    points |= {car_key(car): (car.left, car.top) for car in world.carriers}
    points |= {id(shot): (shot.x, shot.y) for shot in world.shots}
    points["camera"] = world.camera.left, world.camera.top
    return {key: (x // SUBPIXELS, y // SUBPIXELS) for key, (x, y) in points.items()}
