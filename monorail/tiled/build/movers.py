"""Gives each mover the terrain inside it, and finds the mover at a place."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise, product

from monorail.rules.level.path import Repeat
from monorail.rules.level.terrain import Cell, Terrain
from monorail.rules.units import SUBPIXELS, TILE, VIEW_WIDTH, px
from monorail.tiled import limits
from monorail.tiled.build.map_car import HALF_TILE, MapCar, commonest_grid
from monorail.tiled.build.map_contents import TerrainSquare
from monorail.tiled.geometry import MapRect, round_half_up
from monorail.tiled.problems import ProblemReport

_SQUARE = 256  # pixels, in the spatial hash
_STANDS_WITHIN = 8  # pixels above a mover's top edge


class MoverLayout:
    """Where movers overlap, the smaller has what lies in both."""

    def __init__(self, movers: list[MapCar], report: ProblemReport) -> None:
        self.all = movers  # those that were drawn
        self.holders: list[MapCar] = []  # those made for things that hang outside every car
        for mover in movers:
            mover.left, mover.top, mover.right, mover.bottom = map(round_half_up, mover.drawn)
        check_traffic(movers, report)
        for first, second in pairwise(movers):
            if first.drawn == second.drawn:
                cause = f"This mover lies exactly on object {first.location.object_id}, another."
                report.error(second.location, cause, "Remove one of the two, or move it.")
        self._squares: dict[tuple[int, int], list[MapCar]] = defaultdict(list)
        for mover in sorted(movers, key=lambda mover: mover.drawn.width * mover.drawn.height):
            for square in _squares_round(mover.drawn, margin=TILE):
                self._squares[square].append(mover)

    def at(self, x: float, y: float) -> MapCar | None:
        """For the middle of a tile."""
        for mover in self._squares.get((int(x // _SQUARE), int(y // _SQUARE)), ()):
            left, top, right, bottom = mover.drawn
            if left <= x < right and top <= y < bottom:
                return mover
        return None

    def under(self, x: int, y: int) -> MapCar | None:
        """For a thing's feet, which are inside it or just over a floor along its top."""
        for mover in self._squares.get((x // _SQUARE, y // _SQUARE), ()):
            is_inside = mover.top < y <= max(mover.bottom, mover.drawn.bottom)
            if mover.repeat is Repeat.PASS:  # it is drawn across the cars, and their things
                if _has_floor_at(mover, x, y):
                    return mover
            elif (is_inside and mover.left < x < mover.right) or _stands_on(mover, x, y):
                return mover
        return None

    def near(self, area: MapRect) -> list[MapCar]:
        """At least all that touch it."""
        squares = _squares_round(area, margin=0) if self.all else ()
        return list(dict.fromkeys(one for each in squares for one in self._squares.get(each, ())))

    def take_terrain(self, terrain: list[TerrainSquare]) -> list[TerrainSquare]:
        """Returns what no mover takes."""
        if not self.all:
            return terrain
        taken: dict[MapCar | None, list[TerrainSquare]] = defaultdict(list)
        for square in terrain:
            x, y, _, source = square
            taken[None if source.fixed else self.at(x + HALF_TILE, y + HALF_TILE)].append(square)
        for mover in self.all:
            if mover in taken:
                _fit_to_terrain(mover, taken[mover])
        return taken[None]


def check_traffic(carriers: list[MapCar], report: ProblemReport) -> None:
    """Counts the movers and moving cars that could be on one screen, by a sweep along the train."""
    changes = []
    for each in carriers:
        if each.is_mover or each.path:
            paths = [one.path.bounds for one in (each, each.car) if one and one.path]
            left = each.left + sum(bounds.left for bounds in paths) // SUBPIXELS
            right = each.right + sum(bounds.right for bounds in paths) // SUBPIXELS
            changes += [(left, 1, each), (right + VIEW_WIDTH, -1, each)]
    in_view = 0
    for _, change, each in sorted(changes, key=lambda entry: entry[:2]):
        in_view += change
        with report.catching(each.location):
            limits.TRAFFIC.check(in_view)


def _fit_to_terrain(mover: MapCar, squares: list[TerrainSquare]) -> None:
    """Snaps it as a car is snapped, then stretches it over any tile that is off that grid."""
    mover.snap_to_grid(*commonest_grid((x % TILE, y % TILE) for x, y, _, _ in squares))
    xs, ys = [x for x, _, _, _ in squares], [y for _, y, _, _ in squares]
    mover.left, mover.right = min(mover.left, *xs), max(mover.right, max(xs) + TILE)
    mover.top, mover.bottom = min(mover.top, *ys), max(mover.bottom, max(ys) + TILE)
    cells = (Cell(x - mover.left, y - mover.top, tile) for x, y, tile, _ in squares)
    mover.terrain = Terrain(cells, mover.width)


def _has_floor_at(mover: MapCar, x: int, y: int) -> bool:
    along, down = px(x - mover.left), px(y - mover.top)
    return any(
        0 <= floor.top - down <= px(_STANDS_WITHIN) and floor.left <= along <= floor.right
        for floor in mover.terrain.near(along, along).floors
    )


def _stands_on(mover: MapCar, x: int, y: int) -> bool:
    along = px(x - mover.left)
    return 0 <= mover.top - y <= _STANDS_WITHIN and any(
        floor.top <= px(TILE) and floor.left <= along <= floor.right
        for floor in mover.terrain.near(along, along).floors
    )


def _squares_round(area: MapRect, margin: int) -> Iterable[tuple[int, int]]:
    columns, rows = (
        range(int((start - margin) // _SQUARE), int((end + margin) // _SQUARE) + 1)
        for start, end in ((area.left, area.right), (area.top, area.bottom))
    )
    return product(columns, rows)
