"""Sorts all that is on the chart into cars, things, terrain and pictures, in map pixels."""

import math
from functools import lru_cache
from typing import NamedTuple

from monorail.rules.level.classes import LAYER_PROPERTIES, THINGS, TILE_PROPERTIES
from monorail.rules.level.terrain import Tile
from monorail.rules.units import TILE
from monorail.tiled.art import TileSprite
from monorail.tiled.build.tile_placement import pose_in_cell, pose_of_object
from monorail.tiled.geometry import Rect, rounded
from monorail.tiled.problems import Location, ProblemReport, quoted
from monorail.tiled.properties import parse_properties, suggest
from monorail.tiled.read.attributes import CAR, TERRAIN_CLASSES, normalize_name
from monorail.tiled.read.parser import Brush, Chart, Drawing, Layer, Shape
from monorail.tiled.read.project import Properties

_CLASSES = (CAR, *THINGS, *TERRAIN_CLASSES)


class Marker(NamedTuple):
    """A car or a thing, as the designer placed it."""

    place: Location
    kind: str
    properties: Properties
    bounds: Rect
    visible: bool
    words: str = ""


class Source(NamedTuple):
    """What laid some terrain: an object, or else the cells of a layer."""

    layer: Layer
    place: Location | None = None


# These two are plain tuples because there is one for every tile.
Ground = tuple[int, int, Tile, Source]  # a square of terrain by its top left corner
Picture = tuple[
    int, int, TileSprite, int, int, bool
]  # corner, look, a spot in its cell, is terrain


class Canvas(NamedTuple):
    """What one visible layer draws."""

    layer: Layer
    facade: bool
    pictures: list[Picture]


class _Footprint(NamedTuple):
    """Where a tile lies, measured from the top left corner of its cell."""

    corner: tuple[int, int]
    size: tuple[int, int]
    terrain: Tile | None
    squares: list[tuple[int, int]]


class Survey:
    def __init__(self, chart: Chart, report: ProblemReport) -> None:
        self.cars: list[Marker] = []
        self.things: list[Marker] = []
        self.ground: list[Ground] = []
        self.canvases: list[Canvas] = []
        self._report = report
        self._looks: dict[tuple[object, ...], TileSprite] = {}
        self._painted: dict[Brush, tuple[TileSprite, _Footprint]] = {}
        for layer in chart.layers:
            values = parse_properties(layer.properties, LAYER_PROPERTIES, layer.place, report)
            canvas = Canvas(layer, bool(values["facade"]), [])
            self._sort_cells(layer, canvas.pictures)
            for shape in layer.shapes:
                self._sort_shape(shape, canvas)
            if layer.visible:
                self.canvases.append(canvas)

    def _sort_cells(self, layer: Layer, pictures: list[Picture]) -> None:
        left, top = layer.corner
        source = Source(layer)
        for column, row, brush in layer.cells:
            x, y = left + column * TILE, top + row * TILE
            if brush.kind in THINGS:
                place = layer.place.at_tile(column, row)
                box = pose_in_cell(brush.drawing).bounds.moved(x, y)
                self.things.append(Marker(place, brush.kind, brush.properties, box, layer.visible))
                continue
            if brush not in self._painted:
                self._painted[brush] = self._paint(brush, layer.place.at_tile(column, row))
            look, ((right, down), _, terrain, squares) = self._painted[brush]
            is_terrain = terrain is not None
            pictures.append((x + right, y + down, look, x + TILE // 2, y + TILE // 2, is_terrain))
            if terrain is not None:
                for right, down in squares:
                    self.ground.append((x + right, y + down, terrain, source))

    def _paint(self, brush: Brush, place: Location) -> tuple[TileSprite, _Footprint]:
        suggest("tile class", brush.kind, _CLASSES, place, self._report)
        footprint = _footprint(brush.drawing, TERRAIN_CLASSES.get(brush.kind))
        return self._look(brush, footprint.size, 0, brush.properties, place), footprint

    def _sort_shape(self, shape: Shape, canvas: Canvas) -> None:
        pose = shape.brush and pose_of_object(shape, shape.brush.drawing)
        if shape.kind == CAR or shape.kind in THINGS:
            box = pose.bounds if pose else shape.bounds
            marker = Marker(
                shape.place, shape.kind, shape.properties, box, shape.visible, shape.words
            )
            (self.cars if shape.kind == CAR else self.things).append(marker)
            return
        self._question(shape)
        if not (shape.brush and pose):
            return
        terrain = TERRAIN_CLASSES.get(shape.kind) or TERRAIN_CLASSES.get(shape.brush.kind)
        if terrain:
            squares = _squares(pose.bounds, terrain)
            source = Source(canvas.layer, shape.place)
            self.ground += [(x, y, terrain, source) for x, y in squares]
        if shape.visible:
            look = self._look(shape.brush, pose.size, pose.rotation, shape.properties, shape.place)
            x, y = map(rounded, pose.centre)
            canvas.pictures.append((*pose.corner, look, x, y, terrain is not None))

    def _question(self, shape: Shape) -> None:
        """Speak up about an object that does nothing, if it seems meant to do something."""
        suggest("class", shape.kind, _CLASSES, shape.place, self._report)
        if shape.kind in TERRAIN_CLASSES and not shape.brush:
            cause = f"Only tiles can be {shape.kind}, so this object does nothing."
            self._report.warn(shape.place, cause, "Paint tiles of that class in its place.")
        elif not shape.kind and normalize_name(shape.name) in (CAR, *THINGS):
            cause = f"This object is named {quoted(shape.name)} but has no class."
            self._report.warn(shape.place, cause, "Put that word in its Class (or Type) field.")

    def _look(
        self,
        brush: Brush,
        size: tuple[int, int],
        rotation: float,
        properties: Properties,
        place: Location,
    ) -> TileSprite:
        key = brush, size, rotation, tuple(properties.items())
        if key not in self._looks:
            values = parse_properties(properties, TILE_PROPERTIES, place, self._report)
            self._looks[key] = TileSprite(
                brush.frames,
                *size,
                brush.drawing.flip_diagonal,
                brush.flip_x,
                brush.flip_y,
                rotation,
                rolling=bool(values["rolling"]),
                smoke=bool(values["smoke"]),
            )
        return self._looks[key]


@lru_cache(maxsize=32)
def _footprint(drawing: Drawing, terrain: Tile | None) -> _Footprint:
    pose, squares = pose_in_cell(drawing), []
    if terrain:
        # Terrain keeps to the grid: an overhang of up to half a cell is only paint.
        across, up = (max(1, math.ceil(side / TILE - 0.5)) for side in pose.size)
        squares = _squares(Rect(0, (1 - up) * TILE, across * TILE, TILE), terrain)
    return _Footprint(pose.corner, pose.size, terrain, squares)


def _squares(box: Rect, terrain: Tile) -> list[tuple[int, int]]:
    """The corners of the fewest cells that cover a box. A platform is only its top."""
    left, top, right, bottom = map(rounded, box)
    ys = [top] if terrain is Tile.PLATFORM else _steps(top, bottom)
    xs = _steps(left, right)
    return [(x, y) for y in ys for x in xs]


def _steps(start: int, end: int) -> list[int]:
    """The last cell overlaps the one before it, rather than jutting out."""
    return [*range(start, end - TILE, TILE), max(start, end - TILE)]
