"""Draws a tramway: a deck that bends, on timber bents. It is baked in squares as they are seen."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

import pygame
from pygame import Vector2

from monorail.gfx import images
from monorail.gfx.palette import TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.level.tramway import Rail, RailEnd, Tramway
from monorail.rules.tubs.rolling import RAIL
from monorail.rules.units import SUBPIXELS, px

SQUARE, SQUARES_KEPT = 192, 40
STRIDE = 12  # pixels of rail to a polygon; every other one has a sleeper
BAY, STOREY = 112, 88  # thin and far apart, or they would flicker at a tub's speed
PAST_THE_DEPTH = 320  # so that the foot of a post is never seen
LONGEST_POST = 1200
CHAIN, LINK = 360, 8  # a loop hangs by one
BRACES, POSTS, OUTLINE, DECK, TREAD = range(5)  # the order of drawing
# Bands along the deck: the pixels below the rail's top at which each starts and ends, and a tone.
BANDS = (1, 2, 4), (10, 13, 2)
DECK_DEPTH = 14


class Shape(NamedTuple):
    order: int
    tone: int
    corners: Sequence[Vector2]  # of a polygon, or of a line if it has a width
    width: int = 0


class RailRenderer:
    def __init__(self, tramway: Tramway) -> None:
        self._tramway = tramway
        self._shapes: dict[int, list[Shape]] = defaultdict(list)  # by column of squares
        for rail in tramway.rails:
            for shape in (*_bents(tramway, rail), *_deck(rail)):
                xs = [corner.x for corner in shape.corners]
                for column in _squares(min(xs) - shape.width, max(xs) + shape.width):
                    self._shapes[column].append(shape)
        self._square = lru_cache(SQUARES_KEPT)(self._bake)

    def draw(self, canvas: pygame.Surface, left: int, top: int) -> None:
        """`left` and `top` are the canvas's place on the map."""
        columns = (each for each in _squares(left, left + canvas.width) if each in self._shapes)
        for column, row in product(columns, _squares(top, top + canvas.height)):
            canvas.blit(self._square(column, row), (column * SQUARE - left, row * SQUARE - top))
        for rail in self._tramway.rails:
            for row_name, (x, y) in _fittings(rail):
                if -SQUARE < (x := x // SUBPIXELS - left) < canvas.width + SQUARE:
                    sprite_sheet(RAIL).draw(canvas, x, y // SUBPIXELS - top, row_name)

    def _bake(self, column: int, row: int) -> pygame.Surface:
        """With a margin, since a line that is clipped may take other pixels."""
        margin, corner = STOREY, Vector2(column, row) * SQUARE
        wide = images.transparent_surface((SQUARE + 2 * margin, SQUARE + 2 * margin))
        for _, tone, corners, width in sorted(self._shapes[column], key=lambda each: each.order):
            points = [round(each) - corner + (margin, margin) for each in corners]
            if width:
                pygame.draw.lines(wide, TONES[tone], False, points, width)
            else:
                pygame.draw.polygon(wide, TONES[tone], points)
        return images.rle_encode(wide.subsurface(margin, margin, SQUARE, SQUARE).copy())


def _squares(start: float, end: float) -> range:
    return range(math.floor(start / SQUARE), math.floor(end / SQUARE) + 1)


def _fittings(rail: Rail) -> Iterator[tuple[str, tuple[int, int]]]:
    if rail.end is not RailEnd.OPEN:
        yield rail.end, rail.last_point
    if rail.boost:
        yield "boost", rail.point_at(0)


def _stations(rail: Rail) -> list[tuple[Vector2, Vector2]]:
    """Points along it, each with the unit vector from there down through the deck."""
    distances = (*range(0, rail.length - px(2), px(STRIDE)), rail.length)
    points = [Vector2(rail.point_at(along)) / SUBPIXELS for along in (0, *distances, rail.length)]
    ways = (after - before for before, after in zip(points, points[2:], strict=False))
    downs = (Vector2(0, 1).rotate(way.as_polar()[1]) for way in ways)
    return list(zip(points[1:], downs, strict=False))


def _deck(rail: Rail) -> Iterator[Shape]:
    for number, ((start, down), (end, end_down)) in enumerate(pairwise(_stations(rail))):
        bands = [(OUTLINE, -1, DECK_DEPTH, 0), *((DECK, *band) for band in BANDS)]
        for order, top, bottom, tone in bands + [(DECK, 5, 8, 3)] * (number % 2):
            upper = start + down * top, end + end_down * top
            yield Shape(order, tone, (*upper, end + end_down * bottom, start + down * bottom))
        yield Shape(TREAD, 7, (start, end), 1)


def _bents(tramway: Tramway, rail: Rail) -> Iterator[Shape]:
    """Posts under what is the right way up, braced to each other, and a chain over each loop."""
    stations, tops = _stations(rail), list[Vector2]()
    for point, down in stations[1:-1]:
        if down.y > 0.25 and (not tops or point.x >= tops[-1].x + BAY):
            tops.append(point + down * DECK_DEPTH / 2)
    for (_, before), (point, down) in pairwise(stations):
        if down.y < 0 and before.x > 0 >= down.x:
            for link in range(DECK_DEPTH, CHAIN, LINK):
                ends = point - (0, link), point - (0, link + LINK)
                yield Shape(POSTS, 1, ends, 4 if link // LINK % 2 else 2)
    depths = [(tramway.depth_at(px(top.x)) or 0) // SUBPIXELS + PAST_THE_DEPTH for top in tops]
    feet = [
        min(depth, round(top.y) + LONGEST_POST) for top, depth in zip(tops, depths, strict=True)
    ]
    for top, foot in zip(tops, feet, strict=True):
        yield Shape(POSTS, 1, (top, Vector2(top.x, foot)), 6)
        yield Shape(POSTS, 2, (top, Vector2(top.x, foot)), 1)
    for bay, ((rear, front), foot) in enumerate(zip(pairwise(tops), feet, strict=False)):
        for storey in range(math.ceil((max(rear.y, front.y) + STRIDE) / STOREY), foot // STOREY):
            ends = Vector2(rear.x, storey * STOREY), Vector2(front.x, storey * STOREY)
            yield Shape(BRACES, 1, ends, 3)
            low = (bay + storey) % 2
            yield Shape(BRACES, 2, (ends[1 - low], ends[low] + (0, STOREY)), 3)
