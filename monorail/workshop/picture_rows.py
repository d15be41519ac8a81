"""Wraps a train into rows for its picture, as words are wrapped into lines."""

import math
from collections.abc import Iterator

import pygame

from monorail.rules.level.plan import CarPlan, Level
from monorail.rules.units import SUBPIXELS
from monorail.tiled import Train
from monorail.tiled.art import CarArt

ROW_WIDTH = 2048  # unless the train is so long that the picture would be taller than wide
MARGIN = 32
SKY = 96  # over the highest car or thing: room for a jump, and for the captions above that
GROUND = 24


def wrap_into_rows(train: Train) -> list[pygame.Rect]:
    """The part of the map that each row shows. Only a car wider than a row is ever split."""
    level = train.level
    extents = [_extent(level, *car) for car in zip(level.cars, train.art.cars, strict=True)]
    area = sum(extent.width * extent.height for extent in extents)
    widest = max(ROW_WIDTH, math.isqrt(area))
    rows: list[pygame.Rect] = []
    for extent in extents:
        for part in _split(extent, widest):
            if rows and part.right - rows[-1].left <= widest:
                rows[-1].union_ip(part)
            else:
                rows.append(part)
    return rows


def _extent(level: Level, car: CarPlan, art: CarArt) -> pygame.Rect:
    """From what is on the car, since its rectangle may hold any amount of sky."""
    tops = [car.height, *(thing.y for thing in car.spawns), *(sign.y for sign in art.signs)]
    tops += [tile.y for layer in art.layers for tile in layer.tiles]
    tops += [box.top // SUBPIXELS for boxes in car.terrain.boxes for box in boxes]
    if car is level.cars[level.start_car]:
        tops.append(level.start[1])
    top = car.y + min(tops) - SKY
    return pygame.Rect(car.x - MARGIN, top, car.width + 2 * MARGIN, level.rails + GROUND - top)


def _split(extent: pygame.Rect, widest: int) -> Iterator[pygame.Rect]:
    for left in range(extent.left, extent.right, widest):
        yield extent.clip(left, extent.top, widest, extent.height)
