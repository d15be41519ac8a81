"""The draw context: the canvas, the camera and the clocks for one frame."""

import math
from dataclasses import dataclass, field
from functools import cached_property

import pygame

from monorail.rules.entities import NEVER, BadGuy, Bomb, Car, Hero
from monorail.rules.level.plan import Track
from monorail.rules.race.wrecking import is_doomed
from monorail.rules.state import Place
from monorail.rules.systems.couplings import LONGEST_COUPLING
from monorail.rules.systems.motion.paths import WARNING_TICKS
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.view.interpolation import Interpolator, Point, body_key, car_key
from monorail.view.junction.pitching import pitch_at
from monorail.view.train.rolling import dip_at

RAIL_LENGTH = 256  # pixels from one joint in the rails to the next
ART_OVERHANG = 64  # how far a car's picture may stick out of its rectangle
SHUDDER = (-1, -1, 1, 1)  # pixels down, tick by tick, before a floor moves

# For one that is airborne: pixels, and ticks to a radian. The tilt is at its ends.
BOB, BOB_TICKS = 2, 17
TILT, TILT_TICKS, STEEPEST_TILT = 4, 29, 0.08
ROCK, ROCK_TICKS, STEEPEST_FLOAT = 2, 11, 0.5  # likewise, for one that is afloat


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
    rescued_before: frozenset[Place] = frozenset()  # passengers, in earlier rides

    @property
    def ms(self) -> int:
        return self.clock * 50 // 3

    @cached_property
    def visible_cars(self) -> list[tuple[Car, int, int]]:
        """Each with its top left corner."""
        return self._visible(self.world.live_cars)

    @cached_property
    def visible_carriers(self) -> list[tuple[Car, int, int]]:
        """The cars and the movers, back to front. A second train is behind the first."""
        if not self.world.live_movers:
            return self.visible_cars
        placed = self.visible_cars + self._visible(self.world.live_movers)
        return sorted(placed, key=lambda each: _draw_order(each[0]))

    @cached_property
    def hero_boxes(self) -> list[pygame.Rect]:
        """The hit box of each living hero."""
        return [self.hitbox(hero) for hero in self.world.living_heroes]

    def hitbox(self, body: Hero | BadGuy) -> pygame.Rect:
        box = pygame.Rect(0, 0, 2 * body.half_width // SUBPIXELS, body.height // SUBPIXELS)
        return box.move_to(midbottom=self.body_position(body))

    def is_behind_hero(self, box: pygame.Rect) -> bool:
        return box.collidelist(self.hero_boxes) >= 0

    def car_position(self, car: Car) -> Point:
        x, y = self.interpolator.position(car_key(car), self.interpolation)
        return x - self.left, y - self.top

    def body_position(self, body: Hero | BadGuy | Bomb) -> Point:
        x, y = self.interpolator.position(body_key(body), self.interpolation)
        car = self.world.carrier_of(body) if body.on_ground else None
        if self.world.signals and not car and (under := self.world.carrier_of(body)):
            y += pitch_at(under, x - round(under.x))
        if car and car.number and car.plan.rolls:
            y += dip_at(car, body.middle)
        return x - self.left, y - self.top + (self.sway_at(car, x - round(car.x)) if car else 0)

    def distance_rolled(self, car: Car) -> float:
        """How far along the track a car has come."""
        return self.travelled + car.x

    def sway(self, car: Car) -> int:
        """How far down to draw a car: it dips a pixel at each joint in the rails, and may hop."""
        shudder = SHUDDER[self.clock % len(SHUDDER)] if is_shuddering(self.world, car) else 0
        if is_afloat(self.world, car):
            return shudder + round(math.sin(self.clock / ROCK_TICKS + car.plan.x))
        if car.number > 0 and (under := self.world.car(car.index)):
            return self.sway(under) + shudder
        if is_airborne(self.world, car):
            return shudder + round(BOB * math.sin(self.clock / BOB_TICKS + car.plan.x))
        if car.number and not car.plan.track.is_rails:
            return shudder
        return dip_at_joints(self.distance_rolled(car)) + shudder + self.hops.get(car.index, 0)

    def sway_at(self, car: Car, along: int) -> int:
        """As `sway`, at a distance from its left end: it may also tilt, or be on a grade."""
        tilted = round(self.tilt(car) * (along - car.width / 2))
        return self.sway(car) + tilted + pitch_at(car, along)

    def tilt(self, car: Car) -> float:
        """Pixels down for each pixel along."""
        if is_afloat(self.world, car) and (flood := self.world.flood):
            drop = (flood.surface_at(car.right) - flood.surface_at(car.left)) / SUBPIXELS
            drop += 2 * ROCK * math.cos(self.clock / ROCK_TICKS + car.plan.x)
            return min(max(drop / car.width, -STEEPEST_FLOAT), STEEPEST_FLOAT)
        if not is_airborne(self.world, car):
            return 0
        steepest = min(STEEPEST_TILT, 2 * TILT / car.width)
        return steepest * math.cos(self.clock / TILT_TICKS + car.plan.x)

    def _visible(self, cars: list[Car]) -> list[tuple[Car, int, int]]:
        placed = [(car, *self.car_position(car)) for car in cars if not car.exploded]
        right = self.canvas.width + ART_OVERHANG
        return [
            (car, x, y) for car, x, y in placed if -car.plan.width - LONGEST_COUPLING < x < right
        ]


def dip_at_joints(distance_rolled: float) -> int:
    return int(distance_rolled % RAIL_LENGTH < 48)


def is_airborne(world: World, car: Car) -> bool:
    """Whether a tornado has left it in the air, with no track."""
    if not world.tornado or car.plan.track is not Track.NONE or car.number > 0:
        return False
    return car.bottom < world.level.rails * SUBPIXELS


def is_afloat(world: World, car: Car) -> bool:
    """Whether it is riding on a flood, rather than aground or jammed under a ceiling."""
    return bool(car.buoyed and world.flood and car.top < world.flood.level)


def is_shuddering(world: World, car: Car) -> bool:
    """Whether it has given its sign, and has yet to move."""
    if world.tick < car.falls_at or is_doomed(car):
        return True
    if car.warned_at == NEVER or car.vx or car.vy:
        return False
    return world.tick - car.warned_at <= WARNING_TICKS


def _draw_order(car: Car) -> tuple[int, int]:
    """It never depends on when a mover was loaded."""
    on_own_line = car.number < 0 and car.plan.track.is_rails
    return -1 if on_own_line else 2 if car.number < 0 else int(car.number > 0), abs(car.number)
