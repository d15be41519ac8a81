"""The trestle's collapse under a car that derails.

The track runs on into the break, so it is torn up there for as long as the break shows. It keeps
no state: each timber's place follows from the time since it broke, and a rewind mends it.
"""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from monorail.gfx import images
from monorail.gfx.noise import hash_noise, hash_noise_array
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import NEVER, Car
from monorail.rules.level.plan import Track
from monorail.view.draw_context import DrawContext
from monorail.view.effects.smoke import Billows, draw_billows
from monorail.view.scenery.scrolling import FULL_SPEED
from monorail.view.track.layout import live_stretch, lowest
from monorail.view.track.trestle import BAY, DECK_DEPTH, STOREY, Trestle

MARGIN = 16  # pixels of track that go beyond each end of the car
BRIDGED = 128  # no shorter length of trestle stands between two breaks
GRAVITY = 0.2
FLIGHT_TICKS = 84
DRAG = 0.06  # the train's draught carries a timber along, so that it can be seen to fall
THROW, FURY_TICKS = 6.5, 150  # timbers are thrown up this fast at first, and less as time goes on
TURN_STEP = 6  # degrees
DUST_TICKS, DUST_EVERY = 54, 3


class Break(NamedTuple):
    """On the canvas."""

    car: Car
    left: int
    right: int
    y: int  # where the rails were
    age: float  # ticks


def has_broken_track(car: Car) -> bool:
    plan = car.plan
    sinks = plan.derails and lowest(plan) > plan.y + plan.height
    return sinks and plan.track is Track.BELOW and car.travelled != NEVER


def find_breaks(ctx: DrawContext, cars: list[Car]) -> list[Break]:
    """From left to right, among cars or movers that share a track."""
    breaks: list[Break] = []
    for car in sorted(filter(has_broken_track, cars), key=lambda car: car.left):
        left, right, y = live_stretch(ctx, car)
        if breaks and left - breaks[-1].right < BRIDGED:
            left = breaks[-1].right + MARGIN
        moving = car.plan.path and not car.plan.path.is_finished(car.travelled)
        age = car.travelled + (ctx.interpolation - 1 if moving else FURY_TICKS + FLIGHT_TICKS)
        breaks.append(Break(car, left - MARGIN, right + MARGIN, y, max(age, 0)))
    return breaks


def standing_parts(area: pygame.Rect, breaks: list[Break]) -> Iterator[pygame.Rect]:
    edges = [area.left, *(x for each in breaks for x in (each.left, each.right)), area.right]
    for left, right in zip(edges[::2], edges[1::2], strict=True):
        if right > left and (part := area.clip(left, area.top, right - left, area.height)):
            yield part


def draw_collapse(ctx: DrawContext, trestle: Trestle, breaks: list[Break]) -> None:
    lefts, rights = {each.left for each in breaks}, {each.right for each in breaks}
    shown = [each for each in breaks if each.right > -BAY and each.left < ctx.canvas.width + BAY]
    for each in shown:
        if each.right not in lefts:
            _draw_dust(ctx, each, each.right)
        if each.left not in rights:
            _draw_dust(ctx, each, each.left + BAY // 3)
    if shown:
        _draw_timbers(trestle, breaks, {each.y for each in shown})
    for each in shown:
        _draw_fallen_deck(ctx, trestle, each)
        if each.right not in lefts:
            _draw_hanging_end(ctx, trestle.sheet, each, 1)
        if each.left not in rights:
            _draw_hanging_end(ctx, trestle.sheet, each, -1)


def _draw_timbers(trestle: Trestle, breaks: list[Break], heights: set[int]) -> None:
    canvas, reach = trestle.canvas, round(FULL_SPEED * FLIGHT_TICKS)
    bottom = min(canvas.height, trestle.ground) if trestle.has_footings else canvas.height
    for bay in range((trestle.scroll - reach) // BAY, (trestle.scroll + canvas.width) // BAY + 2):
        x = bay * BAY - trestle.scroll
        age, broken_by = max(
            ((_ticks_in(each, x + BAY // 2), each) for each in breaks), key=lambda pair: pair[0]
        )
        if 0 <= age < FLIGHT_TICKS and broken_by.y in heights:
            fury = max(1 - (broken_by.age - age) / FURY_TICKS, 0.3)
            top = broken_by.y + (trestle.ground - broken_by.y) % STOREY
            pieces = [("broken_deck", 1, broken_by.y)] * 2
            pieces += [("timbers", n, y) for y in range(top, bottom, STOREY) for n in range(4)]
            for number, (row, frame, y) in enumerate(pieces):
                throw = THROW * fury * STOREY / (STOREY + y - broken_by.y)
                seed = bay % 1000 + number / 37
                _draw_timber(
                    trestle, (row, frame), (x + BAY // 2 * (number % 2), y), age, throw, seed
                )


def _ticks_in(gap: Break, x: int) -> float:
    """Since the track that is now at x was broken by it; negative if it never was."""
    if x + FULL_SPEED * gap.age < gap.left:
        return -1
    return min((gap.right - x) / FULL_SPEED, gap.age)


def _draw_timber(
    trestle: Trestle,
    sprite: tuple[str, int],
    corner: tuple[int, int],
    age: float,
    throw: float,
    seed: float,
) -> None:
    """`corner` is where its frame would be, had it not broken."""
    x, y = _piece(trestle.sheet, *sprite)[1].move(corner).center
    carried = FULL_SPEED * (0.7 + 0.25 * hash_noise(seed + 0.1))
    across = carried * (age - (1 - math.exp(-DRAG * 4 * age)) / (DRAG * 4))
    down = GRAVITY * age * age / 2 - throw * (0.65 + 0.45 * hash_noise(seed)) * age
    if y + down < trestle.canvas.height + BAY // 2:
        image = _turned(trestle.sheet, *sprite, _rounded(7 * hash_noise(seed + 0.2) * age))
        trestle.canvas.blit(image, image.get_rect(center=(x + across, y + down)))


def _draw_fallen_deck(ctx: DrawContext, trestle: Trestle, gap: Break) -> None:
    """The length that the car takes down with it, which buckles under its wheels."""
    x, top = ctx.car_position(gap.car)
    y, buckle = max(top + gap.car.plan.height, gap.y), min(gap.age / 20, 1)
    for number, left in enumerate(range(x, x + gap.car.width - BAY // 3, BAY - DECK_DEPTH)):
        tilt = buckle * (9 + 5 * math.sin(gap.age / 5 + number)) * (-1) ** number
        image = _turned(trestle.sheet, "broken_deck", 0, _rounded(tilt))
        centre = left + BAY // 2 - MARGIN // 2, y + DECK_DEPTH // 2 + 6 * buckle
        ctx.canvas.blit(image, image.get_rect(center=centre))


def _draw_hanging_end(ctx: DrawContext, sheet: str, gap: Break, side: int) -> None:
    """It droops into the break from the trestle on that side, and flaps."""
    droop = min(gap.age * 3, 52) + 7 * math.sin((ctx.clock + ctx.interpolation) / 4 + side)
    image = _turned(sheet, "broken_deck", 1, _rounded(side * droop))
    hinge = pygame.Vector2(gap.right if side > 0 else gap.left, gap.y + DECK_DEPTH // 2)
    arm = pygame.Vector2(-side * BAY // 7, 0).rotate(-side * droop)
    ctx.canvas.blit(image, image.get_rect(center=hinge + arm))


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


@cache
def _piece(sheet: str, row: str, frame: int) -> tuple[pygame.Surface, pygame.Rect]:
    """Cropped, with its place in the frame."""
    whole = images.transparent_surface((BAY, STOREY))
    whole.blit(sprite_sheet(sheet).frame(row, frame))
    area = whole.get_bounding_rect()
    return whole.subsurface(area).copy(), area


@lru_cache(maxsize=6 * 360 // TURN_STEP)
def _turned(sheet: str, row: str, frame: int, degrees: int) -> pygame.Surface:
    return images.rle_encode(pygame.transform.rotate(_piece(sheet, row, frame)[0], degrees))
