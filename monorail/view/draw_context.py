"""Where things are on screen at an instant between two ticks."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property

import pygame

from monorail.rules.entities import BadGuy, Bomb, Car, Hero
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World

Point = tuple[int, int]
_TELEPORT = 48  # a longer step than this is a jump cut, not a movement
RAIL_LENGTH = 256
OVERHANG = 64  # how far a car's picture may stick out of its rectangle
LONGEST_COUPLING = 160


class Interpolator:
    """The last two places of everything that moves, in whole map pixels."""

    def __init__(self, world: World) -> None:
        self._before = self._now = _places(world)

    def update(self, world: World) -> None:
        self._before, self._now = self._now, _places(world)

    def position(self, key: Hashable, interpolation: float) -> Point:
        x, y = now = self._now[key]
        if interpolation == 1:  # as it always is at 60 Hz
            return now
        old_x, old_y = self._before.get(key, now)
        if abs(x - old_x) > _TELEPORT:
            return now
        return old_x + round((x - old_x) * interpolation), old_y + round(
            (y - old_y) * interpolation
        )


@dataclass
class DrawContext:
    """All that a part of the picture needs in order to draw itself."""

    canvas: pygame.Surface
    world: World
    interpolator: Interpolator
    interpolation: float
    clock: int  # ticks shown so far; it runs on while the world waits
    left: int  # the canvas's place on the map
    top: int
    travelled: float
    reduced_flashing: bool = False  # the player has asked that nothing flash

    @property
    def ms(self) -> int:
        return self.clock * 50 // 3

    @cached_property
    def cars(self) -> list[tuple[Car, int, int]]:
        """Those in view, each with its top left corner."""
        placed = [(car, *self.car_position(car)) for car in self.world.live_cars]
        right = self.canvas.width + OVERHANG
        return [
            (car, x, y) for car, x, y in placed if -car.plan.width - LONGEST_COUPLING < x < right
        ]

    def car_position(self, car: Car) -> Point:
        x, y = self.interpolator.position(("car", car.index), self.interpolation)
        return x - self.left, y - self.top

    def body_position(self, body: Hero | BadGuy | Bomb) -> Point:
        x, y = self.interpolator.position(_key(body), self.interpolation)
        car = self.world.car(body.car) if body.on_ground else None
        return x - self.left, y - self.top + (self.sway(car) if car else 0)

    def rolled(self, car: Car) -> float:
        """How far along the track a car has come."""
        return self.travelled + car.x

    def sway(self, car: Car) -> int:
        """A car dips a pixel at each joint in the rails."""
        return int(self.rolled(car) % RAIL_LENGTH < 48)


def _key(body: Hero | BadGuy | Bomb) -> Hashable:
    return ("hero", body.player) if isinstance(body, Hero) else ("id", body.id)


def _places(world: World) -> dict[Hashable, Point]:
    bodies: list[Hero | BadGuy | Bomb] = [*world.heroes, *world.live_bad_guys, *world.bombs]
    places: dict[Hashable, Point] = {_key(body): (body.middle, body.feet) for body in bodies}
    places |= {("car", car.index): (car.left, car.top) for car in world.live_cars}
    places |= {id(shot): (shot.x, shot.y) for shot in world.shots}
    places["camera"] = world.camera.left, world.camera.top
    return {key: (x // SUBPIXELS, y // SUBPIXELS) for key, (x, y) in places.items()}
