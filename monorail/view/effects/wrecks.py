"""The distant wreck of a car that was cut loose in view: it tumbles in a cloud of dust."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import pygame

from monorail.gfx import images
from monorail.gfx.palette import TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.own_assets import cache_per_assets
from monorail.rules.events import Event, EventKind
from monorail.rules.rails import one_rail, rails_at
from monorail.rules.systems.camera import LEAD
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext
from monorail.view.train.level_graphics import LevelGraphics

SCALE_DOWN = 3
HAZE = (2, 2, 3, 4, 4, 5)  # what the darker tones become
LIFETIME = 220
HORIZON = 100  # above the rails, so that it shows over the roofs
TIPS_AT, LANDS_AT = 22, 78  # the ages at which it leaves the rails, and comes to rest
LARGEST_PUFF = 11
# The bank of dust that it rides on: how far ahead of the car each heap is, and how far below.
DUST = ((-128, 30), (-100, 12), (-72, 4), (-44, 12), (-16, 16), (12, 14), (40, 16), (64, 38))
PLANK_SPEEDS = ((-1.5, 2.6), (-0.8, 3.4), (-0.2, 2.9), (0.5, 3.7), (1.0, 2.7), (1.6, 3.1))
GRAVITY, SKY_GRAVITY = 0.09, 0.035

Puff = tuple[pygame.Surface, int, int]  # with its top left corner, from the foot of the wreck


class WreckPiece(NamedTuple):
    """A car or half of one, placed by its lowest corner from the foot of the wreck."""

    image: pygame.Surface
    degrees: float
    right: float = 0
    down: float = 0


Tumble = Callable[[pygame.Surface, float], list[WreckPiece]]  # given its progress, 0 to 1


def _overturn(car: pygame.Surface, progress: float) -> list[WreckPiece]:
    """It tips up, pauses on one end and lands upside down."""
    degrees = -180 * progress - 16 * math.sin(progress * math.tau)
    return [WreckPiece(car, degrees, down=8 * progress)]


def _break_in_two(car: pygame.Surface, progress: float) -> list[WreckPiece]:
    """It folds up into a peak, and the halves topple away from each other."""
    rear, front = _halves(car)
    degrees = 62 * math.sin(min(progress * 2, 1) * math.pi / 2) + 88 * max(progress * 2 - 1, 0) ** 2
    apart = (
        rear.width / 2 * (math.cos(math.radians(min(degrees, 62))) + 1.1 * progress**3)
        + 6 * progress
    )
    return [
        WreckPiece(rear, degrees, -apart, 6 * progress),
        WreckPiece(front, -degrees * 0.8, apart, 6 * progress),
    ]


def _somersault(car: pygame.Surface, progress: float) -> list[WreckPiece]:
    """It is thrown into the air, turns over backwards and lands on one end."""
    down = 22 * progress - 230 * progress * (1 - progress)
    return [WreckPiece(car, 292 * progress, 26 * progress, down)]


TUMBLES: tuple[Tumble, ...] = (_somersault, _overturn, _break_in_two)


@dataclass(slots=True)
class Wreck:
    image: pygame.Surface
    tumble: Tumble
    age: int = 0


class Wrecks:
    def __init__(self, graphics: LevelGraphics) -> None:
        self._graphics = graphics
        self._cut_in_view: set[int] = set()
        self._wrecks: list[Wreck] = []

    def update(self, world: World, events: list[Event]) -> None:
        for wreck in self._wrecks:
            wreck.age += 1
        self._wrecks = [wreck for wreck in self._wrecks if wreck.age < LIFETIME]
        for event in events:
            if event.what is EventKind.CUT_LOOSE and event.x > world.camera.left // SUBPIXELS:
                self._cut_in_view.add(event.car)
            elif event.what is EventKind.BLEW_UP:
                self._cut_in_view.discard(event.car)
            elif event.what is EventKind.WRECKED and event.car in self._cut_in_view:
                self._cut_in_view.remove(event.car)
                image = _distant_image(self._graphics.render_car(world.level, event.car, True))
                self._wrecks.append(Wreck(image, TUMBLES[event.car % len(TUMBLES)]))

    def draw(self, ctx: DrawContext) -> None:
        ground = rails_at(ctx.world, ctx.world.camera.left) // SUBPIXELS - ctx.top - HORIZON
        back = 0
        if ctx.world.level.down_shot:  # steam takes the hero over to this side of the screen
            back = max(LEAD[1] - ctx.world.camera.lead, 0) // SUBPIXELS * 3 // 4
        for wreck in self._wrecks:
            age = wreck.age + ctx.interpolation
            x = _screen_x(age) - back
            if ctx.world.level.underside:  # there is nothing to land on
                rail = one_rail(ctx.world) // SUBPIXELS - ctx.top
                _draw_car(ctx.canvas, wreck, x, rail + round(SKY_GRAVITY * age * age / 2), age)
                continue
            _draw_car(ctx.canvas, wreck, x, ground, age)
            _draw_puffs(ctx.canvas, _smoke(age - LANDS_AT), x, ground)
            _draw_planks(ctx.canvas, x, ground, age - LANDS_AT)
            _draw_puffs(ctx.canvas, _dust(age), x, ground)


def _screen_x(age: float) -> int:
    """In from the left edge and out again, as the land it is on falls behind."""
    return round(-132 + 296 * (1 - math.exp(-age / 20)) - 0.0065 * age * age)


def _draw_car(canvas: pygame.Surface, wreck: Wreck, x: int, ground: int, age: float) -> None:
    progress = pygame.math.clamp((age - TIPS_AT) / (LANDS_AT - TIPS_AT), 0, 1)
    for image, degrees, right, down in wreck.tumble(wreck.image, progress):
        rotated = _rotate(image, degrees)
        canvas.blit(rotated, rotated.get_rect(midbottom=(x + round(right), ground + round(down))))


@lru_cache(maxsize=2)
def _halves(car: pygame.Surface) -> tuple[pygame.Surface, pygame.Surface]:
    half = car.width // 2
    return car.subsurface(0, 0, half, car.height), car.subsurface(half, 0, half, car.height)


_rotate = lru_cache(maxsize=4)(pygame.transform.rotate)  # it lies still for most of its life


def _draw_puffs(canvas: pygame.Surface, puffs: list[Puff], x: int, ground: int) -> None:
    canvas.fblits([(image, (x + right, ground + down)) for image, right, down in puffs])


def _draw_planks(canvas: pygame.Surface, x: int, ground: int, since: float) -> None:
    for across, up in PLANK_SPEEDS:
        lift = up * since - GRAVITY * since * since / 2
        if lift > 0:
            middle = pygame.Vector2(x + across * since, ground - lift)
            half = pygame.Vector2(5, 0).rotate(since * across * 9 + up * 90)
            pygame.draw.line(canvas, TONES[HAZE[2]], middle - half, middle + half, 2)


# Every wreck raises the same smoke and dust, so each age's is cached.


@cache_per_assets(LIFETIME)
def _smoke(since: float) -> list[Puff]:
    """A column that leans with the wind."""
    puffs = []
    for number in range(7):
        risen = since - number * 7
        if risen > 0:
            lift = (96 - number * 13) * (1 - math.exp(-risen / 26))
            size = round(min(4 + risen / 4, LARGEST_PUFF - number / 2))
            puffs.append(_puff(size, round(number % 3 * 9 - 9 - lift * 0.3), round(-lift)))
    return puffs


@cache_per_assets(LIFETIME)
def _dust(age: float) -> list[Puff]:
    """It reaches down behind the train, so that the wreck is never seen to hang in the air."""
    puffs = []
    for depth in range(0, HORIZON, 26):
        for ahead, below in DUST:
            churn = age / 9 + ahead + depth
            right = ahead + depth // 2 + round(4 * math.cos(churn))
            down = below + depth + round(3 * math.sin(churn))
            if down < HORIZON - 16:
                puffs.append(_puff(LARGEST_PUFF, right, down))
    return puffs


def _puff(size: int, right: int, down: int) -> Puff:
    puffs = sprite_sheet("puffs")
    return puffs.frame("mid", size), *puffs.top_left(right, down)


def _distant_image(car_image: pygame.Surface) -> pygame.Surface:
    """Small, and paled by the distance into the tones of the near land."""
    size = max(car_image.width // SCALE_DOWN, 1), max(car_image.height // SCALE_DOWN, 1)
    small = pygame.transform.scale(car_image, size)
    with pygame.PixelArray(small) as pixels:
        for tone in reversed(range(len(HAZE))):
            pixels.replace(TONES[tone], TONES[HAZE[tone]])
    return _add_wheels(small)


def _add_wheels(body: pygame.Surface) -> pygame.Surface:
    """Out of scale: at this size they are all that tells a car from a plank."""
    car = images.transparent_surface((body.width, body.height + 2))
    car.blit(body)
    for x in (8, 18, car.width - 18, car.width - 8):
        pygame.draw.circle(car, TONES[HAZE[0]], (x, car.height - 5), 5)
        pygame.draw.circle(car, TONES[HAZE[-1]], (x, car.height - 5), 2)
    return car
