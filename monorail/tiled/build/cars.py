"""Sorts the cars, snaps each to the grid of its own tiles, and gives it its terrain."""

import math
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from monorail.rules.level.classes import CAR_PROPERTIES
from monorail.rules.level.terrain import Cell, Terrain
from monorail.rules.units import TILE
from monorail.tiled.build.map_contents import MapEntity, TerrainSource, TerrainSquare
from monorail.tiled.geometry import MapRect
from monorail.tiled.problems import Location, ProblemReport, ReadError
from monorail.tiled.properties import PropertyParser, to_ticks

_HALF_TILE = TILE // 2


@dataclass(slots=True, eq=False)
class MapCar:
    """A car's rectangle, in map pixels."""

    location: Location
    drawn: MapRect  # as the designer drew it; the four edges below are on the grid of its tiles
    fuse: int
    tier: int
    left: int = 0
    top: int = 0
    right: int = 0
    bottom: int = 0
    terrain: Terrain = field(init=False)

    def snap_to_grid(self, grid_x: int, grid_y: int) -> None:
        """Each edge goes to the nearest grid line, so it holds just the tiles that it held."""
        left, top, right, bottom = self.drawn
        self.left, self.top = _snap(left, grid_x), _snap(top, grid_y)
        self.right = max(_snap(right, grid_x), self.left + TILE)
        self.bottom = max(_snap(bottom, grid_y), self.top + TILE)


class CarLayout:
    """The cars of a train, rear to front."""

    def __init__(
        self,
        entities: list[MapEntity],
        terrain: list[TerrainSquare],
        properties: PropertyParser,
        report: ProblemReport,
    ) -> None:
        self.cars: list[MapCar] = []
        self._report = report
        for entity in sorted(entities, key=lambda entity: entity.bounds):
            with report.catching(entity.location):
                self.cars.append(_parse_car(entity, properties))
        self._snap_cars(terrain)
        self._resolve_overlaps()
        self._lefts = [car.left for car in self.cars]
        self._assign_terrain(terrain)
        self._check_rails()

    def car_at(self, x: float, y: float) -> MapCar | None:
        index = bisect_right(self._lefts, x) - 1
        if index >= 0 and x < (car := self.cars[index]).right and car.top <= y < car.bottom:
            return car
        return None

    def car_under(self, x: int, y: int) -> MapCar | None:
        """For a thing's feet: edges count, as drawn or as snapped, and so does the sky above."""
        index = bisect_right(self._lefts, x) - 1
        for car in self.cars[max(0, index) : index + 2]:
            left, right = min(car.left, car.drawn.left), max(car.right, car.drawn.right)
            if left <= x <= right and y <= max(car.bottom, car.drawn.bottom):
                return car
        return None

    def nearest_car(self, x: int) -> MapCar | None:
        """For an area, whose middle may well be over a gap."""
        return min(self.cars, key=lambda car: max(car.left - x, x - car.right), default=None)

    def _snap_cars(self, terrain: list[TerrainSquare]) -> None:
        """Layers can be offset, so a car's grid is the one that most of its terrain lies on."""
        lefts = [car.drawn.left for car in self.cars]
        grids: list[list[tuple[int, int]]] = [[] for _ in self.cars]
        for x, y, _, source in terrain:
            index = bisect_right(lefts, x + _HALF_TILE) - 1
            if index >= 0 and source.object_location is None:
                drawn = self.cars[index].drawn
                if x + _HALF_TILE < drawn.right and drawn.top <= y + _HALF_TILE < drawn.bottom:
                    grids[index].append((x % TILE, y % TILE))
        for car, seen in zip(self.cars, grids, strict=True):
            votes = Counter(seen)
            car.snap_to_grid(*max(sorted(votes), key=votes.__getitem__, default=(0, 0)))

    def _resolve_overlaps(self) -> None:
        self.cars.sort(key=lambda car: car.left)
        for rear, front in pairwise(self.cars):
            if rear.right - front.left >= TILE or front.left - rear.left < TILE:
                cause = f"This car overlaps the car that is object {rear.location.object_id}."
                cure = "Move or resize one, so that each has its own stretch of the rails."
                self._report.error(front.location, cause, cure)
            else:
                rear.right = min(rear.right, front.left)  # their grids may differ

    def _assign_terrain(self, terrain: list[TerrainSquare]) -> None:
        cells: dict[MapCar, list[Cell]] = {car: [] for car in self.cars}
        outside: dict[Location, list[TerrainSquare]] = {}
        for square in terrain:
            x, y, tile, source = square
            if car := self.car_at(x + _HALF_TILE, y + _HALF_TILE):
                cells[car].append(Cell(x - car.left, y - car.top, tile))
            else:
                location = source.object_location or source.layer.location
                outside.setdefault(location, []).append(square)
        for car in self.cars:
            car.terrain = Terrain(cells[car], car.right - car.left)
        if self._report.failed:
            return  # the warnings below would only repeat an error in a tileset or car
        for car in self.cars:
            if not cells[car]:
                cure = "Paint it with tiles whose class is solid or platform."
                self._report.warn(car.location, "This car has nothing to stand on.", cure)
        if self.cars:
            for squares in outside.values():
                self._warn_of_terrain_outside(squares)

    def _warn_of_terrain_outside(self, squares: list[TerrainSquare]) -> None:
        x, y, tile, source = squares[0]
        others = 0 if source.object_location else len(squares) - 1
        more = f" So are {others:,} more in this layer." if others else ""
        self._report.warn(
            _location_of(source, x, y),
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
                    self._report.warn(car.location, cause, cure)


def _parse_car(entity: MapEntity, properties: PropertyParser) -> MapCar:
    values = properties.parse(entity.properties, CAR_PROPERTIES, entity.location, entity.kind)
    if min(entity.bounds.width, entity.bounds.height) < _HALF_TILE:
        cure = "Draw it with the rectangle tool, dragging round the car's tiles."
        raise ReadError("This car is too small to hold a tile.", cure)
    return MapCar(entity.location, entity.bounds, to_ticks(values["fuse"]), int(values["tier"]))


def _snap(edge: float, grid: int) -> int:
    return math.ceil((round(edge, 6) - _HALF_TILE - grid) / TILE) * TILE + grid


def _location_of(source: TerrainSource, x: int, y: int) -> Location:
    left, top = source.layer.pixel_offset
    column, row = (x - left) // TILE, (y - top) // TILE
    return source.object_location or source.layer.location.at_tile(column, row)
