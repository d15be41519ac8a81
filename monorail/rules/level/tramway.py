"""The tramway: the rails that tubs run on, with their corners rounded, in a spatial hash."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from math import isqrt
from typing import NamedTuple

from monorail.rules.units import px

Point = tuple[int, int]

ROUNDED_WITHIN = px(96)  # of a corner, or half of the way to the next if that is less
CURVE_STEPS = 6  # straight pieces to a corner
JOINS_WITHIN = px(8)
COLUMN = px(64)  # of the spatial hash
DEPTH_COLUMNS = 5  # to either side: a rail this near could still be landed on
BELOW_THE_RAILS = px(176)


class RailEnd(StrEnum):
    OPEN = auto()
    BROKEN = auto()  # the same, with a warning to jump
    BUFFER = auto()


class Piece(NamedTuple):
    """A straight part of a rail, in subpixels on the map."""

    x: int
    y: int
    across: int
    down: int
    length: int
    start: int  # how far along its rail it begins

    def height_at(self, x: int) -> int:
        return self.y + self.down * (x - self.x) // self.across


@dataclass(frozen=True)
class Rail:
    """Tubs run from its first point to its last, and keep to its left side, as in a loop."""

    points: tuple[Point, ...]  # map pixels: at least two, and none twice in a row
    end: RailEnd = RailEnd.OPEN
    boost: int = 0  # subpixels a tick; above 0, the speed of every tub on it

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        corners = [corner for corner, _ in groupby(_rounded(self.points))]
        sides = [(x, y, u - x, v - y) for (x, y), (u, v) in pairwise(corners)]
        lengths = [isqrt(across**2 + down**2) for _, _, across, down in sides]
        starts = accumulate(lengths, initial=0)
        return tuple(
            Piece(*side, length, next(starts)) for side, length in zip(sides, lengths, strict=True)
        )

    @cached_property
    def length(self) -> int:
        return self.pieces[-1].start + self.pieces[-1].length

    @cached_property
    def last_point(self) -> Point:
        """In subpixels."""
        return self.point_at(self.length)

    def piece_at(self, along: int) -> Piece:
        return self.pieces[bisect_right(self._starts, along) - 1]

    def point_at(self, along: int) -> Point:
        """Past its end, it goes straight on."""
        x, y, across, down, length, start = self.piece_at(along)
        return x + across * (along - start) // length, y + down * (along - start) // length

    def leftmost_from(self, along: int) -> int:
        """The least x of the rest of it. Only before the far side of a loop is that behind."""
        return min(self.point_at(along)[0], self._leftmost[bisect_right(self._starts, along) - 1])

    @cached_property
    def _starts(self) -> list[int]:
        return [piece.start for piece in self.pieces]

    @cached_property
    def _leftmost(self) -> list[int]:
        return list(accumulate((each.x + each.across for each in reversed(self.pieces)), min))[::-1]


@dataclass(frozen=True)
class Tramway:
    """A rail's number is its index."""

    rails: tuple[Rail, ...]

    def pieces_at(self, x: int) -> Iterator[tuple[int, Piece]]:
        """Those that could be landed on there, since they lead forward, each with its rail."""
        for number, piece in self._columns.get(x // COLUMN, ()):
            if piece.x <= x < piece.x + piece.across:
                yield number, piece

    def nearest(self, x: int, y: int) -> tuple[int, Piece] | None:
        """Of `pieces_at`."""
        return min(self.pieces_at(x), key=lambda it: abs(it[1].height_at(x) - y), default=None)

    def depth_at(self, x: int) -> int | None:
        """Below which no rail could catch a fall; None if there is none near."""
        return self._depths.get(x // COLUMN)

    def ends_between(self, left: int, right: int) -> Sequence[tuple[int, int]]:
        """The x and the number of each rail that ends after `left`, up to `right`."""
        first, last = (bisect_right(self._ends, x, key=lambda end: end[0]) for x in (left, right))
        return self._ends[first:last]

    @cached_property
    def onward(self) -> dict[int, int]:
        """For each rail that ends where another begins, that other."""
        starts = [rail.point_at(0) for rail in self.rails]
        return {
            number: other
            for number, rail in enumerate(self.rails)
            for other, (x, y) in enumerate(starts)
            if other != number and rail.end is not RailEnd.BUFFER
            if max(abs(x - rail.last_point[0]), abs(y - rail.last_point[1])) <= JOINS_WITHIN
        }

    @cached_property
    def _ends(self) -> list[tuple[int, int]]:
        return sorted((rail.last_point[0], number) for number, rail in enumerate(self.rails))

    @cached_property
    def _columns(self) -> dict[int, list[tuple[int, Piece]]]:
        columns = defaultdict(list)
        for number, rail in enumerate(self.rails):
            for piece in rail.pieces:
                left, right = sorted((piece.x, piece.x + piece.across))
                for column in range(left // COLUMN, right // COLUMN + 1):
                    columns[column].append((number, piece))
        return columns

    @cached_property
    def _depths(self) -> dict[int, int]:
        depths: dict[int, int] = {}
        for column, pieces in self._columns.items():
            depth = max(each.y + max(each.down, 0) for _, each in pieces) + BELOW_THE_RAILS
            for near in range(column - DEPTH_COLUMNS, column + DEPTH_COLUMNS + 1):
                depths[near] = max(depths.get(near, depth), depth)
        return depths


def _rounded(points: Sequence[Point]) -> Iterator[Point]:
    """In subpixels. Each corner becomes a quadratic Bezier curve, so an octagon makes a loop."""
    corners = [(px(x), px(y)) for x, y in points]
    yield corners[0]
    for before, (x, y), after in zip(corners, corners[1:], corners[2:], strict=False):
        (x0, y0), (x1, y1) = _towards((x, y), before), _towards((x, y), after)
        for step in range(CURVE_STEPS + 1):
            a, b, c = (CURVE_STEPS - step) ** 2, 2 * step * (CURVE_STEPS - step), step**2
            whole = CURVE_STEPS**2
            yield (a * x0 + b * x + c * x1) // whole, (a * y0 + b * y + c * y1) // whole
    yield corners[-1]


def _towards(corner: Point, other: Point) -> Point:
    """Where the corner's curve begins, on the way to its neighbour."""
    across, down = other[0] - corner[0], other[1] - corner[1]
    length = isqrt(across**2 + down**2)
    if length <= 2 * ROUNDED_WITHIN:
        return corner[0] + across // 2, corner[1] + down // 2
    return (
        corner[0] + across * ROUNDED_WITHIN // length,
        corner[1] + down * ROUNDED_WITHIN // length,
    )
