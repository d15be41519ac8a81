"""Sorts all that is on a map into cars, movers, things, terrain and art, in map pixels."""

import math
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from monorail.rules.level.classes import LAYER_PROPERTIES, MOVER_FORMAT, TILE_PROPERTIES
from monorail.rules.level.terrain import Tile
from monorail.rules.tubs.rolling import RAIL
from monorail.rules.units import TILE
from monorail.tiled import limits
from monorail.tiled.art import TileSprite
from monorail.tiled.build.tile_placement import place_in_cell, place_object
from monorail.tiled.geometry import MapRect, round_half_up
from monorail.tiled.parsed_map import (
    CAR,
    MOVER,
    TERRAIN_CLASSES,
    ParsedLayer,
    ParsedMap,
    ParsedObject,
    ParsedTile,
    RawProperties,
    TileGeometry,
)
from monorail.tiled.problems import Location, ProblemReport, quoted
from monorail.tiled.properties import PropertyParser, first_format_of, takes_property, thing_names
from monorail.tiled.read.attributes import normalize_name


class MapEntity(NamedTuple):
    """A car, a mover or a thing, as the designer placed it: an object, or a painted tile."""

    location: Location
    kind: str
    properties: RawProperties
    bounds: MapRect
    visible: bool
    text: str = ""
    number: int | None = None  # its index in `MapContents.objects`, unless it was painted


class TerrainSource(NamedTuple):
    """Where some terrain came from: a tile object, or else the cells of a layer."""

    layer: ParsedLayer
    fixed: bool  # no mover takes it
    object_location: Location | None = None


# These two are plain tuples for speed: there is one for every tile.
TerrainSquare = tuple[int, int, Tile, TerrainSource]  # by its top left corner
# The top left corner, the sprite, a point in its cell, and whether it is terrain.
DrawnTile = tuple[int, int, TileSprite, int, int, bool]


class DrawnLayer(NamedTuple):
    """What one visible layer draws."""

    layer: ParsedLayer
    facade: bool
    fixed: bool
    tiles: list[DrawnTile]


class _CellCoverage(NamedTuple):
    """What a painted tile covers, measured from the top left corner of its cell."""

    corner: tuple[int, int]
    size: tuple[int, int]
    terrain: Tile | None
    squares: list[tuple[int, int]]


class MapContents:
    def __init__(
        self, parsed: ParsedMap, properties: PropertyParser, report: ProblemReport
    ) -> None:
        self.cars: list[MapEntity] = []
        self.movers: list[MapEntity] = []
        self.things: list[MapEntity] = []
        self.tub_rails: list[ParsedObject] = []
        self.objects = [one for layer in parsed.layers for one in layer.objects]
        self.terrain: list[TerrainSquare] = []
        self.drawn_layers: list[DrawnLayer] = []
        self._properties = properties
        self._report = report
        self._thing_names = dict.fromkeys(thing_names(parsed.level_format))  # an ordered set
        self._has_movers = parsed.level_format >= MOVER_FORMAT
        rectangles = (CAR, MOVER) if self._has_movers else (CAR,)
        self._object_classes = (*rectangles, *self._thing_names)
        self._class_names = (*self._object_classes, *TERRAIN_CLASSES, *[RAIL] * self._has_movers)
        self._sprites: dict[tuple[object, ...], TileSprite] = {}
        self._cell_tiles: dict[ParsedTile, tuple[TileSprite, _CellCoverage]] = {}
        numbers = count()
        for layer in parsed.layers:
            values = properties.parse(layer.properties, LAYER_PROPERTIES, layer.location, "layer")
            drawn = DrawnLayer(layer, bool(values["facade"]), bool(values["fixed"]), [])
            self._add_cells(layer, drawn.fixed, drawn.tiles)
            for one in layer.objects:
                self._add_object(one, next(numbers), drawn)
            if layer.visible:
                self.drawn_layers.append(drawn)

    def _add_cells(self, layer: ParsedLayer, fixed: bool, drawn: list[DrawnTile]) -> None:
        left, top = layer.pixel_offset
        source = TerrainSource(layer, fixed)
        for column, row, tile in layer.cells:
            x, y = left + column * TILE, top + row * TILE
            if tile.kind in self._thing_names:
                self.things.append(_painted_entity(tile, layer, column, row))
                continue
            if tile.kind == MOVER and self._has_movers:
                self.movers.append(_painted_entity(tile, layer, column, row))
                limits.MOVERS.check(len(self.movers))
            if tile not in self._cell_tiles:
                location = layer.location.at_tile(column, row)
                self._cell_tiles[tile] = self._prepare_cell_tile(tile, location)
            sprite, ((right, down), _, terrain, squares) = self._cell_tiles[tile]
            is_terrain = terrain is not None
            drawn.append((x + right, y + down, sprite, x + TILE // 2, y + TILE // 2, is_terrain))
            if terrain is not None:
                for right, down in squares:
                    self.terrain.append((x + right, y + down, terrain, source))

    def _prepare_cell_tile(
        self, tile: ParsedTile, location: Location
    ) -> tuple[TileSprite, _CellCoverage]:
        self._check_class("tile class", tile.kind, location)
        coverage = _cell_coverage(tile.geometry, TERRAIN_CLASSES.get(tile.kind))
        return self._sprite(tile, coverage.size, 0, tile, location), coverage

    def _add_object(self, one: ParsedObject, number: int, drawn: DrawnLayer) -> None:
        if one.kind == RAIL and self._has_movers:
            self.tub_rails.append(one)
            return
        placement = one.tile and place_object(one, one.tile.geometry)
        if one.kind in self._object_classes:
            box = placement.bounds if placement else one.bounds
            properties = _without_leftovers(one)
            entity = MapEntity(
                one.location, one.kind, properties, box, one.visible, one.text, number
            )
            {CAR: self.cars, MOVER: self.movers}.get(one.kind, self.things).append(entity)
            if one.kind != MOVER:  # a tile object that is a mover carries its own tile
                return
        else:
            self._warn_if_ineffective(one)
        if not (one.tile and placement):
            return
        terrain = TERRAIN_CLASSES.get(one.kind) or TERRAIN_CLASSES.get(one.tile.kind)
        if terrain:
            squares = _covering_squares(placement.bounds, terrain)
            source = TerrainSource(drawn.layer, drawn.fixed and one.kind != MOVER, one.location)
            self.terrain += [(x, y, terrain, source) for x, y in squares]
        if one.visible:
            size, rotation = placement.size, placement.rotation
            sprite = self._sprite(one.tile, size, rotation, one, one.location)
            x, y = map(round_half_up, placement.centre)
            drawn.tiles.append((*placement.corner, sprite, x, y, terrain is not None))

    def _warn_if_ineffective(self, one: ParsedObject) -> None:
        """For an object that does nothing, but seems meant to do something."""
        self._check_class("class", one.kind, one.location)
        may_be_path = self._has_movers and one.outline
        if one.kind in TERRAIN_CLASSES and not one.tile:
            cause = f"Only tiles can be {one.kind}, so this object does nothing."
            self._report.warn(one.location, cause, "Paint tiles of that class in its place.")
        elif not (one.kind or may_be_path) and normalize_name(one.name) in self._object_classes:
            cause = f"This object is named {quoted(one.name)} but has no class."
            self._report.warn(one.location, cause, "Put that word in its Class (or Type) field.")

    def _check_class(self, what: str, kind: str, location: Location) -> None:
        """For a class that is not one of the things of this level's format."""
        if (needed := first_format_of(kind) or 0) > self._properties.level_format:
            self._properties.warn_of_later_format(what, kind, needed, location)
        else:
            self._properties.warn_if_misspelt(what, kind, self._class_names, location)

    def _sprite(
        self,
        tile: ParsedTile,
        size: tuple[int, int],
        rotation: float,
        owner: ParsedTile | ParsedObject,
        location: Location,
    ) -> TileSprite:
        key = tile, size, rotation, tuple(owner.properties.items())
        if key not in self._sprites:
            # A class of the designer's own may have any properties.
            is_ours = {owner.kind, tile.kind} <= {"", *TERRAIN_CLASSES}
            name = "tile" if is_ours else None
            values = self._properties.parse(owner.properties, TILE_PROPERTIES, location, name)
            self._sprites[key] = TileSprite(
                tile.frames,
                *size,
                tile.geometry.flip_diagonal,
                tile.flip_x,
                tile.flip_y,
                rotation,
                rolling=bool(values["rolling"]),
                smoke=bool(values["smoke"]),
            )
        return self._sprites[key]


def _painted_entity(tile: ParsedTile, layer: ParsedLayer, column: int, row: int) -> MapEntity:
    left, top = layer.pixel_offset
    box = place_in_cell(tile.geometry).bounds.moved(left + column * TILE, top + row * TILE)
    location = layer.location.at_tile(column, row)
    return MapEntity(location, tile.kind, tile.properties, box, layer.visible)


def _without_leftovers(one: ParsedObject) -> RawProperties:
    """A tile object whose class was changed inherits properties that only its tile's class uses."""
    if one.tile is None or one.tile.kind == one.kind:
        return one.properties
    return {
        name: value
        for name, value in one.properties.items()
        if one.tile.properties.get(name) != value or takes_property(one.kind, name)
    }


@lru_cache(maxsize=32)
def _cell_coverage(geometry: TileGeometry, terrain: Tile | None) -> _CellCoverage:
    placement, squares = place_in_cell(geometry), []
    if terrain:
        # Terrain keeps to the grid: an overhang of up to half a cell is drawn, but is not terrain.
        across, up = (max(1, math.ceil(side / TILE - 0.5)) for side in placement.size)
        squares = _covering_squares(MapRect(0, (1 - up) * TILE, across * TILE, TILE), terrain)
    return _CellCoverage(placement.corner, placement.size, terrain, squares)


def _covering_squares(box: MapRect, terrain: Tile) -> list[tuple[int, int]]:
    """The corners of the fewest cells that cover a box. A platform is only its top row."""
    left, top, right, bottom = map(round_half_up, box)
    ys = [top] if terrain is Tile.PLATFORM else _cell_starts(top, bottom)
    xs = _cell_starts(left, right)
    return [(x, y) for y in ys for x in xs]


def _cell_starts(start: int, end: int) -> list[int]:
    """The last cell overlaps the one before it, so that it does not stick out past `end`."""
    return [*range(start, end - TILE, TILE), max(start, end - TILE)]
