"""Sorts the cars, snaps each to the grid of its own tiles, and gives it its terrain."""

from bisect import bisect_right
from collections import Counter
from itertools import pairwise

from monorail.rules.level.path import Repeat
from monorail.rules.level.plan import Blast
from monorail.rules.level.terrain import Cell, Terrain
from monorail.rules.units import TILE
from monorail.tiled.build.map_car import HALF_TILE, MapCar, commonest_grid
from monorail.tiled.build.map_contents import TerrainSource, TerrainSquare
from monorail.tiled.build.movers import MoverLayout
from monorail.tiled.geometry import MapRect
from monorail.tiled.problems import Location, ProblemReport


class CarLayout:
    """The cars of a train, rear to front, and its movers."""

    def __init__(
        self,
        cars: list[MapCar],
        movers: list[MapCar],
        terrain: list[TerrainSquare],
        report: ProblemReport,
    ) -> None:
        """Both lists are in the order of their rectangles."""
        self.cars, self.movers = cars, MoverLayout(movers, report)
        self._report = report
        terrain = self.movers.take_terrain(terrain)
        self._snap_cars(terrain)
        self._resolve_overlaps()
        self._lefts = [car.left for car in self.cars]
        for mover in self.movers.all:
            is_thrown = mover.blast is not Blast.NONE  # it outlasts the car that it stood on
            is_a_train = mover.repeat in (Repeat.RACE, Repeat.PASS)
            mover.car = None if is_thrown or is_a_train else self.car_at(*mover.drawn.centre)
        self._assign_terrain(terrain)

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
        """For what may well be over a gap."""
        after = bisect_right(self._lefts, x)
        either_side = self.cars[max(after - 2, 0) : after + 1]
        return min(either_side, key=lambda car: max(car.left - x, x - car.right), default=None)

    def index_of(self, car: MapCar) -> int:
        return bisect_right(self._lefts, car.left) - 1

    def neighbours_of(self, carrier: MapCar, area: MapRect) -> list[MapCar]:
        """The others whose terrain could be in an area. No car is the neighbour of a car."""
        first, last = (bisect_right(self._lefts, x) for x in (area.left, area.right))
        cars = self.cars[max(first - 1, 0) : last] if carrier.is_mover else []
        return cars + [mover for mover in self.movers.near(area) if mover is not carrier]

    def _snap_cars(self, terrain: list[TerrainSquare]) -> None:
        """Layers can be offset, so a car's grid is the one that most of its terrain lies on."""
        lefts = [car.drawn.left for car in self.cars]
        grids: list[list[tuple[int, int]]] = [[] for _ in self.cars]
        for x, y, _, source in terrain:
            index = bisect_right(lefts, x + HALF_TILE) - 1
            if index >= 0 and source.object_location is None:
                drawn = self.cars[index].drawn
                if x + HALF_TILE < drawn.right and drawn.top <= y + HALF_TILE < drawn.bottom:
                    grids[index].append((x % TILE, y % TILE))
        for car, seen in zip(self.cars, grids, strict=True):
            car.snap_to_grid(*commonest_grid(seen))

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
            if car := self.car_at(x + HALF_TILE, y + HALF_TILE):
                cells[car].append(Cell(x - car.left, y - car.top, tile))
            else:
                location = source.object_location or source.layer.location
                outside.setdefault(location, []).append(square)
        for car in self.cars:
            car.terrain = Terrain(cells[car], car.right - car.left)
        if self._report.failed:
            return  # the warnings below would only repeat an error in a tileset or car
        floored = {mover.car for mover in self.movers.all if any(mover.terrain.boxes)}
        for car in self.cars:
            if not (cells[car] or car in floored):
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

    def check_one_rail(self, underside: int) -> None:
        """For a train with an `underside`."""
        for car in self.cars:
            if car.bottom != self.cars[0].bottom or car.bottom - car.top <= underside:
                cause = f"The map's underside puts one rail {underside} px above every car's foot."
                cure = "Line this car's bottom edge up with the first's, and let it span the rail."
                self._report.error(car.location, cause, cure)

    def warn_of_uneven_rails(self) -> None:
        for rails, _ in Counter(car.bottom for car in self.cars).most_common(1):
            for car in self.cars:
                if car.bottom != rails:
                    cause = (
                        f"This car's bottom edge is at y={car.bottom}, and the others' at {rails}."
                    )
                    cure = "Line them up: the rails run along the cars' bottom edge."
                    self._report.warn(car.location, cause, cure)


def _location_of(source: TerrainSource, x: int, y: int) -> Location:
    left, top = source.layer.pixel_offset
    column, row = (x - left) // TILE, (y - top) // TILE
    return source.object_location or source.layer.location.at_tile(column, row)
