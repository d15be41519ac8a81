"""The trestle's collapse under a car that derails.

The track runs on into the break, so it is torn up there for as long as the break shows. No
timber is kept: each one's place follows from the age of the break, and so a rewind mends it.
"""

import math
from collections.abc import Hashable, Iterator
from operator import itemgetter
from typing import NamedTuple

import numpy as np
import pygame

from monorail.gfx import images
from monorail.gfx.noise import hash_noise, hash_noise_array
from monorail.gfx.sprites import sprite_sheet
from monorail.own_assets import cache_per_assets
from monorail.rules.entities import NEVER, Car
from monorail.rules.level.plan import Track
from monorail.rules.systems.motion.paths import is_under_way
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext
from monorail.view.effects.smoke import Billows, draw_billows
from monorail.view.interpolation import Point, car_key
from monorail.view.scenery.scrolling import FULL_SPEED
from monorail.view.track.layout import live_stretch, lowest
from monorail.view.track.trestle import BAY, DECK_DEPTH, STOREY, Trestle

MARGIN = 16  # pixels of track that go beyond each end of the car
BRIDGED = 128  # no shorter length of trestle stands between two breaks
FALLEN_LENGTH = 76  # from one piece of a fallen deck to the next: they overlap
HANGING_REACH = 14  # from a broken end to the middle of the piece that hangs from it
GRAVITY = 0.2
FLIGHT_TICKS = 96
DRAG = 0.2  # the train's draught carries a timber along, so that it can be seen to fall
THROW, FURY_TICKS = 7.0, 130  # timbers are thrown up this fast at first, and less as time goes on
TIMBERS, THROWN_KINDS, THROWN_PER_BAY = 4, 5, 5  # more would be over the limit on flashes
SPIN, TURN_STEP = 9, 6  # degrees
BLOOM_TICKS, BLOOM_SPACING = 90, 9
DUST_TICKS, DUST_EVERY = 54, 3


class Break(NamedTuple):
    """On the canvas."""

    car: Car
    left: int
    right: int
    y: int  # where the rails were
    age: float  # ticks


class Toss(NamedTuple):
    age: float  # ticks
    throw: float  # upward, at most, in pixels a tick
    seed: float


def has_broken_track(car: Car) -> bool:
    plan = car.plan
    sinks = plan.derails and lowest(plan) > plan.y + plan.height
    return sinks and plan.track is Track.BELOW and car.travelled != NEVER


def has_plunged(car: Car) -> bool:
    return car.travelled != NEVER and car.plan.plunges


class Breaks:
    """Knows the age of each: a car's own count stops at the end of its path."""

    def __init__(self, world: World) -> None:
        self._ages: dict[Hashable, int] = {}
        self.update(world)

    def update(self, world: World) -> None:
        self._ages = {
            car_key(car): car.travelled if is_under_way(car) else self._age_of(car) + 1
            for car in world.carriers
            if has_broken_track(car) or has_plunged(car)
        }

    def among(self, ctx: DrawContext, cars: list[Car]) -> list[Break]:
        """From left to right, under cars or movers that share a track."""
        breaks: list[Break] = []
        for car in sorted(filter(has_broken_track, cars), key=lambda car: car.left):
            left, right, y = live_stretch(ctx, car)
            if breaks and left - breaks[-1].right < BRIDGED:
                left = breaks[-1].right + MARGIN
            age = self._age_of(car) + ctx.interpolation
            breaks.append(Break(car, left - MARGIN, right + MARGIN, y, age))
        return breaks

    def plunges(self, ctx: DrawContext, cars: list[Car]) -> list[Break]:
        found = []
        for car in filter(has_plunged, cars):
            x, y = ctx.car_position(car)[0], (car.bottom - car.path_y) // SUBPIXELS - ctx.top
            found.append(Break(car, x, x + car.width, y, self._age_of(car) + ctx.interpolation))
        return found

    def _age_of(self, car: Car) -> int:
        return self._ages.get(car_key(car), car.travelled + FURY_TICKS + FLIGHT_TICKS)


def standing_parts(area: pygame.Rect, breaks: list[Break]) -> Iterator[pygame.Rect]:
    edges = [area.left, *(x for each in breaks for x in (each.left, each.right)), area.right]
    for left, right in zip(edges[::2], edges[1::2], strict=True):
        if right > left and (part := area.clip(left, area.top, right - left, area.height)):
            yield part


def draw_collapse(ctx: DrawContext, trestle: Trestle, breaks: list[Break]) -> None:
    lefts, rights = {each.left for each in breaks}, {each.right for each in breaks}
    shown = [each for each in breaks if each.right > -BAY and each.left < ctx.canvas.width + BAY]
    for each in shown:
        draw_bloom(ctx.canvas, each)
        if each.right not in lefts:
            _draw_dust(ctx, each, each.right)
    if shown:
        _draw_timbers(trestle, breaks)
    for each in shown:
        draw_fallen_deck(ctx, trestle, each)
        if each.right not in lefts:
            _draw_hanging_end(ctx, trestle.sheet, each, 1)
        if each.left not in rights:
            _draw_hanging_end(ctx, trestle.sheet, each, -1)


def _draw_timbers(trestle: Trestle, breaks: list[Break]) -> None:
    canvas = trestle.canvas
    bottom = min(canvas.height, trestle.ground) if trestle.has_footings else canvas.height
    first = (trestle.scroll - round(FULL_SPEED * FLIGHT_TICKS)) // BAY
    for bay in range(first, (trestle.scroll + canvas.width) // BAY + 2):
        x = bay * BAY - trestle.scroll
        age, gap = max(
            ((_ticks_in(each, x + BAY // 2), each) for each in breaks), key=itemgetter(0)
        )
        if not 0 <= age < FLIGHT_TICKS:
            continue
        seed, fury = bay % 1000, _fury(gap.age - age)
        is_distant = gap.car.number < 0  # it falls behind the fight, so it is paler and sparser
        top = gap.y + (trestle.ground - gap.y) % STOREY
        for y in range(max(top, top % STOREY - STOREY), bottom, STOREY):
            for number in range(TIMBERS // 2 if is_distant else TIMBERS):
                toss = Toss(age, THROW / 4, seed + number / 7 + (y - top) / 997)
                draw_piece(trestle, ("thrown" if is_distant else "timbers", number), (x, y), toss)
        for number in range(0 if is_distant else 2):
            toss = Toss(age, 1, seed + number / 3)
            draw_piece(trestle, ("broken_deck", 1), (x + number * BAY // 2, gap.y), toss)
        for number in range(round(THROWN_PER_BAY * fury)):
            toss = Toss(age, THROW * (0.3 + 0.7 * fury), seed + number / 11)
            corner = x + number * BAY // THROWN_PER_BAY, gap.y
            draw_piece(trestle, ("thrown", (bay + number) % THROWN_KINDS), corner, toss)


def _fury(age: float) -> float:
    """From 1 as the track breaks, down to a rumble."""
    return max(1 - age / FURY_TICKS, 0.2)


def _ticks_in(gap: Break, x: int) -> float:
    """Since the track that is now at x was broken by it; negative if it never was."""
    if x + FULL_SPEED * gap.age < gap.left:
        return -1
    return min((gap.right - x) / FULL_SPEED, gap.age)


def draw_piece(trestle: Trestle, sprite: tuple[str, int], corner: Point, toss: Toss) -> None:
    """`corner` is where its frame would be, had it not broken."""
    (age, throw, seed), canvas = toss, trestle.canvas
    x, y = _piece(trestle.sheet, *sprite)[1].move(corner).center
    carried = FULL_SPEED * (0.72 + 0.36 * hash_noise(seed + 0.1))
    x += round(carried * (age - (1 - math.exp(-DRAG * age)) / DRAG))
    y += round(GRAVITY * age * age / 2 - throw * (0.72 + 0.28 * hash_noise(seed)) * age)
    if -BAY < x < canvas.width + BAY and y < canvas.height + BAY // 2:
        image = _turned(trestle.sheet, *sprite, _rounded(SPIN * hash_noise(seed + 0.2) * age))
        canvas.blit(image, image.get_rect(center=(x, y)))


def draw_fallen_deck(ctx: DrawContext, trestle: Trestle, gap: Break) -> None:
    """The length that the car takes down with it, which buckles under its wheels."""
    x, top = ctx.car_position(gap.car)
    y, buckle = max(top + gap.car.plan.height, gap.y), min(gap.age / 20, 1)
    for number, left in enumerate(range(x, x + gap.car.width - FALLEN_LENGTH // 2, FALLEN_LENGTH)):
        tilt = buckle * (9 + 5 * math.sin(gap.age / 5 + number)) * (-1) ** number
        image = _turned(trestle.sheet, "broken_deck", 0, _rounded(tilt))
        centre = left + FALLEN_LENGTH // 2, y + DECK_DEPTH // 2 + 6 * buckle
        ctx.canvas.blit(image, image.get_rect(center=centre))


def _draw_hanging_end(ctx: DrawContext, sheet: str, gap: Break, side: int) -> None:
    """It droops into the break from the trestle on that side, and flaps."""
    droop = min(gap.age * 3, 52) + 7 * math.sin((ctx.clock + ctx.interpolation) / 4 + side)
    image = _turned(sheet, "broken_deck", 1, _rounded(side * droop))
    hinge = pygame.Vector2(gap.right if side > 0 else gap.left, gap.y + DECK_DEPTH // 2)
    arm = pygame.Vector2(-side * HANGING_REACH, 0).rotate(-side * droop)
    ctx.canvas.blit(image, image.get_rect(center=hinge + arm))


def draw_bloom(canvas: pygame.Surface, gap: Break) -> None:
    """The cloud that goes up along the whole break as it gives way."""
    if gap.age >= BLOOM_TICKS:
        return
    first = max(-BAY - gap.left, 0) // BLOOM_SPACING
    last = (min(gap.right, canvas.width + 3 * BAY) - gap.left) // BLOOM_SPACING
    number, life = np.arange(first, last), gap.age / BLOOM_TICKS
    height = (hash_noise_array(number + gap.car.index / 7) + 1) / 2
    radius = (34 - 16 * height) * min(life * 7, 1) * (1 - life**2) ** 1.5
    x = gap.left + number * BLOOM_SPACING - gap.age * life * (1 + 2.5 * height)
    y = gap.y + 24 - 170 * height * (1 - math.exp(-4 * life))
    stretch, shade = np.full_like(y, 1.1 + 2 * life**2), np.full_like(number, 3 + (life > 0.7))
    draw_billows(canvas, Billows(x, y, radius, stretch, shade), palest=5)


def _draw_dust(ctx: DrawContext, gap: Break, x: int) -> None:
    now = (ctx.clock + ctx.interpolation) / DUST_EVERY
    number = np.arange(math.ceil(now - min(gap.age, DUST_TICKS) / DUST_EVERY), math.floor(now) + 1)
    age, noise = (now - number) * DUST_EVERY, hash_noise_array(number + gap.car.index / 7)
    fury = np.maximum(1 - (gap.age - age) / FURY_TICKS, 0.35)
    life = age / DUST_TICKS
    radius = (15 + 13 * fury + 4 * noise) * np.minimum(life * 6 + 0.3, 1) * (1 - life**2)
    rise = (50 + 60 * hash_noise_array(number + 0.5)) * fury * life**0.6
    across, shade = x - age * (2.6 + noise), np.full_like(number, 3)
    draw_billows(ctx.canvas, Billows(across, gap.y + 30 - rise, radius, 1 + life, shade), palest=5)


def _rounded(degrees: float) -> int:
    return round(degrees / TURN_STEP) * TURN_STEP % 360


@cache_per_assets()
def _piece(sheet: str, row: str, frame: int) -> tuple[pygame.Surface, pygame.Rect]:
    """Cropped, with its place in the frame."""
    whole = images.transparent_surface((BAY, STOREY))
    whole.blit(sprite_sheet(sheet).frame(row, frame))
    area = whole.get_bounding_rect()
    return whole.subsurface(area).copy(), area


@cache_per_assets(12 * 360 // TURN_STEP)
def _turned(sheet: str, row: str, frame: int, degrees: int) -> pygame.Surface:
    return images.rle_encode(pygame.transform.rotate(_piece(sheet, row, frame)[0], degrees))
