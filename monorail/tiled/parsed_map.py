"""A Tiled map as plain data: what read/ makes of the files, and what build/ makes a train of."""

from dataclasses import dataclass, field
from typing import NamedTuple

from monorail.rules.level.terrain import Tile
from monorail.tiled.art import ImageRegion, TileFrame
from monorail.tiled.geometry import MapRect, Point, round_half_up
from monorail.tiled.problems import Location

RawProperties = dict[str, str]  # as text, by normalized name

CAR, MOVER = "car", "mover"
REFERENCE = "\ufffc"  # before an object's id in a property's text, to tell it from a name
TERRAIN_CLASSES = {tile.value: tile for tile in Tile}


class TilesetStyle(NamedTuple):
    """How a tileset has all its tiles drawn."""

    offset: tuple[int, int]
    alignment: str
    fits_grid: bool
    keeps_aspect: bool


class TileGeometry(NamedTuple):
    """All that decides where a tile is drawn. Most tiles of a tileset share one."""

    size: tuple[int, int]
    flip_diagonal: bool
    style: TilesetStyle


@dataclass(slots=True, eq=False)
class ParsedTile:
    """A tile of a tileset, flipped one way. Every cell and object that shows it shares one."""

    kind: str  # its class
    own_properties: RawProperties
    properties: RawProperties  # with the defaults of its class
    frames: tuple[TileFrame, ...]
    geometry: TileGeometry
    flip_x: bool = False
    flip_y: bool = False


class ParsedObject(NamedTuple):
    """An object, in map pixels, with all that it takes from its template, tile and class."""

    location: Location
    kind: str  # its class
    name: str
    properties: RawProperties
    text: str  # what a text object shows
    visible: bool
    origin: Point
    size: tuple[float, float]
    rotation: float
    bounds: MapRect  # not of a tile object, whose bounds depend on how its tile is drawn
    tile: ParsedTile | None
    # The corners of a polyline or polygon, before rotation, as "x y x y". They stay as text until
    # a path needs them, since one template can give thousands of objects thousands each.
    outline: str = ""
    is_polygon: bool = False


@dataclass(slots=True)
class ParsedLayer:
    """A tile, object or image layer, with all that it takes from the groups round it."""

    location: Location
    properties: RawProperties
    visible: bool
    offset: Point
    parallax: tuple[float, float]
    # Both lists are in drawing order. A cell is its column, its row and its tile.
    cells: list[tuple[int, int, ParsedTile]] = field(default_factory=list)
    objects: list[ParsedObject] = field(default_factory=list)
    image: ImageRegion | None = None
    repeat: tuple[bool, bool] = (False, False)

    @property
    def pixel_offset(self) -> tuple[int, int]:
        return round_half_up(self.offset[0]), round_half_up(self.offset[1])


class ParsedMap(NamedTuple):
    level_format: int
    properties: RawProperties
    layers: list[ParsedLayer]  # back to front, without the groups
    parallax_origin: Point
    has_unreadable_objects: bool  # so what seems to be missing may not be
