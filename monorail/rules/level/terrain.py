"""A car's walls, floors and ladders, merged from tiles into a few boxes.

Boxes rather than a grid, because a body can be swept against a box exactly at any speed, and
because Tiled lets each layer sit off the grid by its own offset.
"""

from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from enum import Enum
from typing import NamedTuple

from monorail.rules.units import TILE, px


class Tile(Enum):
    """The tile classes. A tile with no class is decoration."""

    SOLID = "solid"
    PLATFORM = "platform"
    LADDER = "ladder"


class Cell(NamedTuple):
    """One tile, by its top left corner in pixels from the car's top left corner."""

    x: int
    y: int
    tile: Tile


class Box(NamedTuple):
    """In subpixels; in a `Terrain`, from the car's top left corner."""

    left: int
    top: int
    right: int
    bottom: int

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Bucket(NamedTuple):
    """A spatial hash bucket: the boxes in one part of a car.

    `floors` is all that can be landed on, solids too.
    """

    solids: tuple[Box, ...] = ()
    floors: tuple[Box, ...] = ()
    ladders: tuple[Box, ...] = ()


_BUCKET_WIDTH = px(128)
_EMPTY = Bucket()


class Terrain:
    """Never changes once built. The same cells in any order give an equal terrain."""

    __slots__ = ("_buckets", "ladders", "platforms", "solids")

    def __init__(self, cells: Iterable[Cell], width: int) -> None:
        """Tiles are trimmed to the car's `width`, so no two cars' boxes ever overlap."""
        corners: dict[Tile, set[tuple[int, int]]] = {tile: set() for tile in Tile}
        for x, y, tile in cells:
            if -TILE < x < width:
                corners[tile].add((x, y))
        self.solids = _stacked(_rows(corners[Tile.SOLID], width))
        self.platforms = tuple(_rows(corners[Tile.PLATFORM], width))
        self.ladders = _stacked(_trimmed(x, y, x + TILE, width) for x, y in corners[Tile.LADDER])
        self._buckets = _build_buckets(self.solids, self.platforms, self.ladders)

    def with_solids(self, extra: tuple[Box, ...]) -> "Terrain":
        terrain = copy(self)
        terrain.solids += extra
        terrain._buckets = _build_buckets(terrain.solids, self.platforms, self.ladders)
        return terrain

    def without_solid(self, box: Box) -> "Terrain":
        """Only the buckets that held the box are rebuilt."""
        terrain = copy(self)
        terrain.solids, terrain._buckets = _without(self.solids, box), dict(self._buckets)
        for n in _bucket_numbers(box):
            solids, floors, ladders = self._buckets[n]
            terrain._buckets[n] = Bucket(_without(solids, box), _without(floors, box), ladders)
        return terrain

    @property
    def boxes(self) -> tuple[tuple[Box, ...], ...]:
        return self.solids, self.platforms, self.ladders

    def near(self, left: int, right: int) -> Bucket:
        """At least every box between two x, at a cost that ignores the car's length."""
        if right - left <= _BUCKET_WIDTH:
            return self._buckets.get(left // _BUCKET_WIDTH, _EMPTY)
        return Bucket(self.solids, self.solids + self.platforms + self.ladders, self.ladders)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Terrain) and self.boxes == other.boxes

    def __hash__(self) -> int:
        return hash(self.boxes)

    def __repr__(self) -> str:
        return f"Terrain{self.boxes}"


def _trimmed(left: int, top: int, right: int, width: int) -> Box:
    return Box(px(max(left, 0)), px(top), px(min(right, width)), px(top + TILE))


def _rows(corners: set[tuple[int, int]], width: int) -> list[Box]:
    """Join tiles that touch side by side."""
    rows = []
    for left, y in sorted(corners):
        if (left - TILE, y) not in corners:
            right = left + TILE
            while (right, y) in corners:
                right += TILE
            rows.append(_trimmed(left, y, right, width))
    return rows


def _stacked(rows: Iterable[Box]) -> tuple[Box, ...]:
    """Join boxes of one width that sit on each other."""
    stacks: list[Box] = []
    for row in sorted(rows, key=lambda box: (box.left, box.right, box.top)):
        last = stacks[-1] if stacks else None
        if last and (last.left, last.right) == (row.left, row.right) and last.bottom >= row.top:
            stacks[-1] = last._replace(bottom=row.bottom)
        else:
            stacks.append(row)
    return tuple(stacks)


def _without(boxes: tuple[Box, ...], box: Box) -> tuple[Box, ...]:
    at = boxes.index(box)
    return boxes[:at] + boxes[at + 1 :]


def _bucket_numbers(box: Box) -> range:
    return range(box.left // _BUCKET_WIDTH - 1, box.right // _BUCKET_WIDTH + 1)


def _build_buckets(
    solids: tuple[Box, ...], platforms: tuple[Box, ...], ladders: tuple[Box, ...]
) -> dict[int, Bucket]:
    """Bucket n covers two widths from n, so any span up to one width long lies in one bucket."""

    def by_bucket(boxes: tuple[Box, ...]) -> dict[int, list[Box]]:
        buckets = defaultdict(list)
        for box in boxes:
            for n in _bucket_numbers(box):
                buckets[n].append(box)
        return buckets

    walls, floors, rungs = (
        by_bucket(solids),
        by_bucket(solids + platforms + ladders),
        by_bucket(ladders),
    )
    return {n: Bucket(tuple(walls[n]), tuple(floors[n]), tuple(rungs[n])) for n in floors}
