"""Wraps a train into rows for its picture, as words are wrapped into lines."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator

import pygame

from monorail.rules.level.plan import CarPlan, Level, Track
from monorail.rules.units import SUBPIXELS
from monorail.tiled import Train
from monorail.tiled.art import CarArt
from monorail.tiled.geometry import Point
from monorail.workshop.debug_draw import thing_box
from monorail.workshop.debug_marks import carriers_at_rest, reach_lines

ROW_WIDTH = 2048  # unless the train is so long that the picture would be taller than wide
MARGIN = 32
SKY = 96  # over the highest car or thing: room for a jump, and for the captions above that
CAPTIONS = 24  # the height that they take, at the top of a row
GROUND = 24
TRESTLE = 56  # under a car whose rails may be raised
FURTHEST = 1024  # a path, a trigger or a route is followed no further from its car


def wrap_into_rows(train: Train) -> list[pygame.Rect]:
    """The part of the map that each row shows. Only a car wider than a row is ever split."""
    level = train.level
    extents = [_extent(level, *car) for car in zip(level.cars, train.art.cars, strict=True)]
    if not level.classic:
        extents = _extents_that_move(train)
    area = sum(extent.width * extent.height for extent in extents)
    widest = max(ROW_WIDTH, math.isqrt(area))
    rows: list[pygame.Rect] = []
    for extent in extents:
        for part in _split(extent, widest):
            if rows and part.right - rows[-1].left <= widest:
                rows[-1].union_ip(part)
            else:
                rows.append(part)
    return rows if level.classic else [_as_tall_as_its_parts(row, extents) for row in rows]


def raised_over(rows: list[pygame.Rect], route: Iterable[Point]) -> list[pygame.Rect]:
    """A chain of down-shots can climb far above all that is on the train."""
    points, raised = sorted(route), []
    for row in rows:
        inside = points[bisect_left(points, (row.left,)) : bisect_left(points, (row.right,))]
        rise = max((row.top + CAPTIONS - round(y) for _, y in inside), default=0)
        raised.append(row.union(row.move(0, -min(max(rise, 0), FURTHEST))))
    return raised


def _extents_that_move(train: Train) -> list[pygame.Rect]:
    """Of every car, mover and tub rail, left to right. Each ends a little under its rails."""
    level, extents = train.level, []
    arts = [each for car in train.art.cars for each in (car, *car.movers)] + [*train.art.movers]
    for each, art in zip(carriers_at_rest(enumerate(level.cars), level.movers), arts, strict=True):
        plan = each.plan
        top = 0 if plan.track is Track.ABOVE else _top(level, plan, art)
        reaches = (line for thing in plan.spawns for line in reach_lines(thing, 0, 0))
        areas = (thing_box(t.kind, t.properties, t.x, t.y) for t in plan.spawns)
        tops = [top, *(y for line in reaches for _, y in line), *(area.top for area in areas)]
        top = max(min(tops), top - FURTHEST) - (SKY if min(tops) == top else SKY // 2)
        extent = pygame.Rect(each.x, each.y + top, plan.width, plan.height - top + TRESTLE)
        if plan.path and not plan.derails:
            ends = [min(max(end // SUBPIXELS, -FURTHEST), FURTHEST) for end in plan.path.bounds]
            extent = extent.move(ends[:2]).union(extent.move(ends[2:]))
        extents.append(extent.inflate(2 * MARGIN, 0))
    for rail in level.tramway.rails if level.tramway else ():
        for piece in rail.pieces:
            extent = pygame.Rect([each // SUBPIXELS for each in piece[:4]])
            extent.normalize()
            extents.append(extent.inflate(2 * MARGIN, 2 * SKY))
    return sorted(extents, key=lambda extent: extent.left)


def _as_tall_as_its_parts(row: pygame.Rect, extents: list[pygame.Rect]) -> pygame.Rect:
    """What began in another row may reach into this one."""
    inner = row.inflate(-4 * MARGIN, 0)
    whole = row.unionall([e for e in extents if e.left < inner.right and e.right > inner.left])
    return pygame.Rect(row.x, whole.y, row.width, whole.height)


def _extent(level: Level, car: CarPlan, art: CarArt) -> pygame.Rect:
    top = car.y + _top(level, car, art) - SKY
    return pygame.Rect(car.x - MARGIN, top, car.width + 2 * MARGIN, level.rails + GROUND - top)


def _top(level: Level, car: CarPlan, art: CarArt) -> int:
    """Of what is on the car, since its rectangle may hold any amount of sky."""
    tops = [car.height, *(thing.y for thing in car.spawns), *(sign.y for sign in art.signs)]
    tops += [tile.y for layer in art.layers for tile in layer.tiles]
    tops += [box.top // SUBPIXELS for boxes in car.terrain.boxes for box in boxes]
    if car is level.cars[level.start_car]:
        tops.append(level.start[1])
    return min(tops)


def _split(extent: pygame.Rect, widest: int) -> Iterator[pygame.Rect]:
    for left in range(extent.left, extent.right, widest):
        yield extent.clip(left, extent.top, widest, extent.height)
