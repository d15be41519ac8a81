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
    """In subpixels from the car's top left corner."""

    left: int
    top: int
    right: int
    bottom: int


class Patch(NamedTuple):
    """The boxes of one stretch of a car. `floors` is all that can be landed on, solids too."""

    solids: tuple[Box, ...] = ()
    floors: tuple[Box, ...] = ()
    ladders: tuple[Box, ...] = ()


_STRETCH = px(128)
_NOTHING = Patch()


class Terrain:
    """Never changes once built. The same cells in any order give an equal terrain."""

    __slots__ = ("_patches", "ladders", "platforms", "solids")

    def __init__(self, cells: Iterable[Cell], width: int) -> None:
        """Tiles are trimmed to the car's `width`, so no two cars' boxes ever overlap."""
        corners: dict[Tile, set[tuple[int, int]]] = {tile: set() for tile in Tile}
        for x, y, tile in cells:
            if -TILE < x < width:
                corners[tile].add((x, y))
        self.solids = _stacked(_rows(corners[Tile.SOLID], width))
        self.platforms = tuple(_rows(corners[Tile.PLATFORM], width))
        self.ladders = _stacked(_trimmed(x, y, x + TILE, width) for x, y in corners[Tile.LADDER])
        self._patches = _patches(self.solids, self.platforms, self.ladders)

    def with_solids(self, extra: tuple[Box, ...]) -> "Terrain":
        terrain = copy(self)
        terrain.solids += extra
        terrain._patches = _patches(terrain.solids, self.platforms, self.ladders)
        return terrain

    @property
    def boxes(self) -> tuple[tuple[Box, ...], ...]:
        return self.solids, self.platforms, self.ladders

    def near(self, left: int, right: int) -> Patch:
        """At least every box between two x, at a cost that ignores the car's length."""
        if right - left <= _STRETCH:
            return self._patches.get(left // _STRETCH, _NOTHING)
        return Patch(self.solids, self.solids + self.platforms + self.ladders, self.ladders)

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


def _patches(
    solids: tuple[Box, ...], platforms: tuple[Box, ...], ladders: tuple[Box, ...]
) -> dict[int, Patch]:
    """Patch n covers stretches n and n + 1, so any span up to a stretch long lies in one patch."""

    def filed(boxes: tuple[Box, ...]) -> dict[int, list[Box]]:
        stretches = defaultdict(list)
        for box in boxes:
            for n in range(box.left // _STRETCH - 1, box.right // _STRETCH + 1):
                stretches[n].append(box)
        return stretches

    walls, floors, rungs = filed(solids), filed(solids + platforms + ladders), filed(ladders)
    return {n: Patch(tuple(walls[n]), tuple(floors[n]), tuple(rungs[n])) for n in floors}
