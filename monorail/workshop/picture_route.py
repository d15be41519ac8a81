"""The route and the deaths that are drawn over a train's picture."""

from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

import pygame

from monorail.gfx.palette import BLACK, WHITE
from monorail.runs.replay import ReplayError
from monorail.runs.replay.storage import load_replay
from monorail.tiled.geometry import Point

# In pixels, from the map's origin. The far corner of a map and an hour's ride come to less.
MAX_ROUTE_LENGTH = 5_000_000
_LONGEST_UNCLIPPED = 4096  # clipping can move a line by a pixel, which shows where chunks meet

_Line = tuple[tuple[int, int], tuple[int, int]]


def load_route(path: Path) -> list[Point]:
    """The first player's track in a replay. Raises ReplayError."""
    route: list[Point] = [(step.x, step.y) for step in load_replay(path).track[0]]
    steps = pairwise([(0, 0), *route])
    if sum(max(abs(x2 - x1), abs(y2 - y1)) for (x1, y1), (x2, y2) in steps) > MAX_ROUTE_LENGTH:
        raise ReplayError(f"{path}: its route is past the limit of {MAX_ROUTE_LENGTH:,} pixels")
    return route


class RouteOverlay:
    def __init__(self, route: Iterable[Point], deaths: Iterable[Point]) -> None:
        self._strokes = _Lines(pairwise(_rounded(route)))
        self._crosses = _Lines(
            ((x - 5, y - slant), (x + 5, y + slant))
            for x, y in _rounded(deaths)
            for slant in (5, -5)
        )

    def draw(self, canvas: pygame.Surface, chunk: pygame.Rect) -> None:
        """`chunk` is the part of the map that the canvas shows."""
        # Each has the other's tone as a border, to tell them apart where they meet.
        self._strokes.draw(canvas, chunk, BLACK, 5)
        self._strokes.draw(canvas, chunk, WHITE, 2)
        self._crosses.draw(canvas, chunk, WHITE, 5)
        self._crosses.draw(canvas, chunk, BLACK, 3)


class _Lines:
    def __init__(self, lines: Iterable[_Line]) -> None:
        self._lines = list(set(lines))
        self._bounds = [pygame.Rect(start, (1, 1)).union(end, (1, 1)) for start, end in self._lines]

    def draw(
        self, canvas: pygame.Surface, chunk: pygame.Rect, tone: tuple[int, int, int], width: int
    ) -> None:
        near = chunk.inflate(16, 16)
        for index in near.collidelistall(self._bounds):
            is_long = max(self._bounds[index].size) > _LONGEST_UNCLIPPED
            if ends := near.clipline(self._lines[index]) if is_long else self._lines[index]:
                start, end = ((x - chunk.x, y - chunk.y) for x, y in ends)
                pygame.draw.line(canvas, tone, start, end, width)


def _rounded(points: Iterable[Point]) -> list[tuple[int, int]]:
    return [(round(x), round(y)) for x, y in points]
