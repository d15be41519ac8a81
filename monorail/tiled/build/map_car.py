"""A car or a mover while its level is built: its rectangle, its properties and its terrain."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from monorail.rules.level.classes import CAR_PROPERTIES, MOVER_PROPERTIES
from monorail.rules.level.path import Path, Repeat
from monorail.rules.level.plan import Blast, Tags, Track
from monorail.rules.level.terrain import Box, Bucket, Terrain
from monorail.rules.units import TILE, px, px_per_second
from monorail.tiled import limits
from monorail.tiled.build.map_contents import MapEntity
from monorail.tiled.build.paths import PathBuilder
from monorail.tiled.geometry import MapRect
from monorail.tiled.parsed_map import MOVER
from monorail.tiled.problems import Location, ProblemReport, ReadError
from monorail.tiled.properties import PropertyParser, to_ticks

HALF_TILE = TILE // 2
_NO_TERRAIN = Terrain((), 0)


@dataclass(slots=True, eq=False)
class MapCar:
    """In map pixels."""

    location: Location
    kind: str
    drawn: MapRect  # as the designer drew it; the four edges below are on the grid of its tiles
    left: int = 0
    top: int = 0
    right: int = 0
    bottom: int = 0
    terrain: Terrain = _NO_TERRAIN
    number: int | None = None  # as for a MapEntity
    fuse: int = 0
    tier: int = 1
    path: Path | None = None
    derails: bool = False
    track: Track = Track.NONE
    blast: Blast = Blast.NONE
    rope: int = 0
    hoisted: bool = False
    floats: int = 0
    sinks: int = 0
    tags: Tags = ()
    car: "MapCar | None" = None  # the one that a mover is on

    @property
    def is_mover(self) -> bool:
        return self.kind == MOVER

    @property
    def repeat(self) -> Repeat | None:
        return self.path.repeat if self.path else None

    @property
    def train_car(self) -> "MapCar | None":
        """Itself, or the car that it is on. None for a mover of the line."""
        return self.car if self.is_mover else self

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def edges(self) -> MapRect:
        return MapRect(self.left, self.top, self.right, self.bottom)

    def spans(self, left: float, right: float) -> bool:
        """Its ends count, as drawn or as snapped."""
        start, end = min(self.left, self.drawn.left), max(self.right, self.drawn.right)
        return start <= left and right <= end

    def snap_to_grid(self, grid_x: int, grid_y: int) -> None:
        """Each edge goes to the nearest grid line, so it holds just the tiles that it held."""
        left, top, right, bottom = self.drawn
        self.left, self.top = _snap(left, grid_x), _snap(top, grid_y)
        self.right = max(_snap(right, grid_x), self.left + TILE)
        self.bottom = max(_snap(bottom, grid_y), self.top + TILE)

    def terrain_near(self, left: int, right: int, seen_from: "MapCar") -> Bucket:
        """Between two x. They and the boxes are measured from another's corner."""
        dx, dy = px(self.left - seen_from.left), px(self.top - seen_from.top)
        start, end = px(left) - dx, px(right) - dx
        return Bucket(
            *(
                tuple(
                    Box(box.left + dx, box.top + dy, box.right + dx, box.bottom + dy)
                    for box in boxes
                    if box.left <= end and box.right >= start
                )
                for boxes in self.terrain.near(start, end)
            )
        )


def parse_cars(
    entities: list[MapEntity], properties: PropertyParser, paths: PathBuilder, report: ProblemReport
) -> list[MapCar]:
    """Those that are valid, in the order of their rectangles."""
    cars = []
    for entity in sorted(entities, key=lambda entity: entity.bounds):
        with report.catching(entity.location):
            cars.append(_parse_car(entity, properties, paths))
    return cars


def holder_at(location: Location, left: int, top: int, right: int, bottom: int) -> MapCar:
    """A fixed mover with no terrain."""
    return MapCar(location, MOVER, MapRect(left, top, right, bottom), left, top, right, bottom)


def commonest_grid(grids: Iterable[tuple[int, int]]) -> tuple[int, int]:
    votes = Counter(grids)
    return max(sorted(votes), key=votes.__getitem__, default=(0, 0))


def _parse_car(entity: MapEntity, properties: PropertyParser, paths: PathBuilder) -> MapCar:
    kind, bounds = entity.kind, entity.bounds
    declared = MOVER_PROPERTIES if kind == MOVER else CAR_PROPERTIES
    values = properties.parse(entity.properties, declared, entity.location, kind)
    if kind == MOVER:  # a car's size is checked as it is read
        limits.check_image_size(bounds.width, bounds.height)
    if min(bounds.width, bounds.height) < HALF_TILE:
        cure = f"Draw it with the rectangle tool, dragging round the {kind}'s tiles."
        raise ReadError(f"This {kind} is too small to hold a tile.", cure)
    return MapCar(
        entity.location,
        kind,
        bounds,
        number=entity.number,
        fuse=to_ticks(values.get("fuse", 0)),
        tier=int(values.get("tier", 1)),
        path=paths.build(entity, values),
        derails=bool(values["derails"]),
        track=Track(str(values["track"])),
        blast=Blast(str(values["blast"])),
        rope=int(values.get("rope", 0)),
        hoisted=bool(values.get("hoisted")),
        floats=int(values.get("floats", 0)),
        sinks=px_per_second(float(values.get("sinks", 0))),
    )


def _snap(edge: float, grid: int) -> int:
    return math.ceil((round(edge, 6) - HALF_TILE - grid) / TILE) * TILE + grid
