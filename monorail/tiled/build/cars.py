"""Lines the cars up, squares each with its own tiles, and hands it its terrain."""

import math
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from monorail.rules.level.classes import CAR_PROPERTIES
from monorail.rules.level.terrain import Cell, Terrain
from monorail.rules.units import TILE
from monorail.tiled.build.map_contents import Ground, Marker, Source
from monorail.tiled.geometry import Rect
from monorail.tiled.problems import Location, ProblemReport, ReadError
from monorail.tiled.properties import parse_properties, to_ticks

_HALF = TILE // 2


@dataclass(slots=True, eq=False)
class Car:
    """In map pixels."""

    place: Location
    drawn: Rect  # by the designer's hand; the four edges below are on the grid of its tiles
    fuse: int
    tier: int
    left: int = 0
    top: int = 0
    right: int = 0
    bottom: int = 0
    terrain: Terrain = field(init=False)

    def square_up(self, grid_x: int, grid_y: int) -> None:
        """Each edge goes to the nearest grid line, so it holds just the tiles that it held."""
        left, top, right, bottom = self.drawn
        self.left, self.top = _snapped(left, grid_x), _snapped(top, grid_y)
        self.right = max(_snapped(right, grid_x), self.left + TILE)
        self.bottom = max(_snapped(bottom, grid_y), self.top + TILE)


class Consist:
    """The cars of a train, rear to front."""

    def __init__(self, markers: list[Marker], ground: list[Ground], report: ProblemReport) -> None:
        self.cars: list[Car] = []
        self._report = report
        for marker in sorted(markers, key=lambda marker: marker.bounds):
            with report.catching(marker.place):
                self.cars.append(_car(marker, report))
        self._square_up(ground)
        self._part_neighbours()
        self._lefts = [car.left for car in self.cars]
        self._lay(ground)
        self._check_rails()

    def holding(self, x: float, y: float) -> Car | None:
        index = bisect_right(self._lefts, x) - 1
        if index >= 0 and x < (car := self.cars[index]).right and car.top <= y < car.bottom:
            return car
        return None

    def carrying(self, x: int, y: int) -> Car | None:
        """For a thing's feet: edges count, as drawn or as squared, and so does the sky above."""
        index = bisect_right(self._lefts, x) - 1
        for car in self.cars[max(0, index) : index + 2]:
            left, right = min(car.left, car.drawn.left), max(car.right, car.drawn.right)
            if left <= x <= right and y <= max(car.bottom, car.drawn.bottom):
                return car
        return None

    def nearest(self, x: int) -> Car | None:
        """For an area, whose middle may well be over a gap."""
        return min(self.cars, key=lambda car: max(car.left - x, x - car.right), default=None)

    def _square_up(self, ground: list[Ground]) -> None:
        """Layers can be offset, so a car's grid is the one that most of its terrain lies on."""
        lefts = [car.drawn.left for car in self.cars]
        grids: list[list[tuple[int, int]]] = [[] for _ in self.cars]
        for x, y, _, source in ground:
            index = bisect_right(lefts, x + _HALF) - 1
            if index >= 0 and source.place is None:
                drawn = self.cars[index].drawn
                if x + _HALF < drawn.right and drawn.top <= y + _HALF < drawn.bottom:
                    grids[index].append((x % TILE, y % TILE))
        for car, seen in zip(self.cars, grids, strict=True):
            votes = Counter(seen)
            car.square_up(*max(sorted(votes), key=votes.__getitem__, default=(0, 0)))

    def _part_neighbours(self) -> None:
        self.cars.sort(key=lambda car: car.left)
        for rear, front in pairwise(self.cars):
            if rear.right - front.left >= TILE or front.left - rear.left < TILE:
                cause = f"This car overlaps the car that is object {rear.place.object_id}."
                cure = "Move or resize one, so that each has its own stretch of the rails."
                self._report.error(front.place, cause, cure)
            else:
                rear.right = min(rear.right, front.left)  # their grids may differ

    def _lay(self, ground: list[Ground]) -> None:
        cells: dict[Car, list[Cell]] = {car: [] for car in self.cars}
        strays: dict[Location, list[Ground]] = {}
        for square in ground:
            x, y, tile, source = square
            if car := self.holding(x + _HALF, y + _HALF):
                cells[car].append(Cell(x - car.left, y - car.top, tile))
            else:
                strays.setdefault(source.place or source.layer.place, []).append(square)
        for car in self.cars:
            car.terrain = Terrain(cells[car], car.right - car.left)
        if self._report.failed:
            return  # the warnings below would only echo a broken tileset or car
        for car in self.cars:
            if not cells[car]:
                cure = "Paint it with tiles whose class is solid or platform."
                self._report.warn(car.place, "This car has nothing to stand on.", cure)
        for squares in strays.values() if self.cars else ():
            self._warn_of_strays(squares)

    def _warn_of_strays(self, squares: list[Ground]) -> None:
        x, y, tile, source = squares[0]
        others = len(squares) - 1
        more = f" So are {others:,} more in this layer." if others and not source.place else ""
        self._report.warn(
            _place_of(source, x, y),
            f"This {tile.value} tile is outside every car, so it is only a picture.{more}",
            "Stretch a car's rectangle over it, or use a tile with no class.",
        )

    def _check_rails(self) -> None:
        for rails, _ in Counter(car.bottom for car in self.cars).most_common(1):
            for car in self.cars:
                if car.bottom != rails:
                    cause = (
                        f"This car's bottom edge is at y={car.bottom}, and the others' at {rails}."
                    )
                    cure = "Line them up: the rails run along the cars' bottom edge."
                    self._report.warn(car.place, cause, cure)


def _car(marker: Marker, report: ProblemReport) -> Car:
    values = parse_properties(marker.properties, CAR_PROPERTIES, marker.place, report)
    if min(marker.bounds.width, marker.bounds.height) < _HALF:
        cure = "Draw it with the rectangle tool, dragging round the car's tiles."
        raise ReadError("This car is too small to hold a tile.", cure)
    return Car(marker.place, marker.bounds, to_ticks(values["fuse"]), int(values["tier"]))


def _snapped(edge: float, grid: int) -> int:
    return math.ceil((round(edge, 6) - _HALF - grid) / TILE) * TILE + grid


def _place_of(source: Source, x: int, y: int) -> Location:
    left, top = source.layer.corner
    return source.place or source.layer.place.at_tile((x - left) // TILE, (y - top) // TILE)
