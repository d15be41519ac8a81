"""The draw context: the canvas, the camera and the clocks for one frame."""

from dataclasses import dataclass, field
from functools import cached_property

import pygame

from monorail.rules.entities import BadGuy, Bomb, Car, Hero
from monorail.rules.world import World
from monorail.view.interpolation import Interpolator, Point, body_key

RAIL_LENGTH = 256  # pixels from one joint in the rails to the next
ART_OVERHANG = 64  # how far a car's picture may stick out of its rectangle
LONGEST_COUPLING = 160  # none is drawn across a wider gap


@dataclass
class DrawContext:
    """Passed to everything that draws a ride. Its positions are in canvas pixels."""

    canvas: pygame.Surface
    world: World
    interpolator: Interpolator
    interpolation: float  # from 0, the tick before last, to 1, the last tick
    clock: int  # ticks shown so far; it runs on while the world waits
    left: int  # the canvas's position on the map
    top: int
    travelled: float  # pixels by which the track has scrolled left
    reduced_flashing: bool = False
    hops: dict[int, int] = field(default_factory=dict)  # by index: pixels down, for a jolted car

    @property
    def ms(self) -> int:
        return self.clock * 50 // 3

    @cached_property
    def visible_cars(self) -> list[tuple[Car, int, int]]:
        """Each with its top left corner."""
        placed = [(car, *self.car_position(car)) for car in self.world.live_cars]
        right = self.canvas.width + ART_OVERHANG
        return [
            (car, x, y) for car, x, y in placed if -car.plan.width - LONGEST_COUPLING < x < right
        ]

    def car_position(self, car: Car) -> Point:
        x, y = self.interpolator.position(("car", car.index), self.interpolation)
        return x - self.left, y - self.top

    def body_position(self, body: Hero | BadGuy | Bomb) -> Point:
        x, y = self.interpolator.position(body_key(body), self.interpolation)
        car = self.world.car(body.car) if body.on_ground else None
        return x - self.left, y - self.top + (self.sway(car) if car else 0)

    def distance_rolled(self, car: Car) -> float:
        """How far along the track a car has come."""
        return self.travelled + car.x

    def sway(self, car: Car) -> int:
        """How far down to draw a car: it dips a pixel at each joint in the rails, and may hop."""
        return int(self.distance_rolled(car) % RAIL_LENGTH < 48) + self.hops.get(car.index, 0)
