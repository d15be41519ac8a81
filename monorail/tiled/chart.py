"""Has pytmx parse the normalised tree, and copies what it found into plain data of our own."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import pytmx

from monorail.tiled.art import Clip, Frame
from monorail.tiled.geometry import Rect, bounds, rounded
from monorail.tiled.images import colour
from monorail.tiled.problems import Place
from monorail.tiled.project import Properties
from monorail.tiled.sources import PROPERTY_PREFIX


@dataclass(frozen=True, slots=True, eq=False)
class Brush:
    """A tile, flipped one way."""

    kind: str
    properties: Properties
    frames: tuple[Frame, ...]
    size: tuple[int, int]
    flip_x: bool
    flip_y: bool
    flip_diagonal: bool
    offset: tuple[int, int]
    alignment: str
    fits_grid: bool
    keeps_aspect: bool


class Shape(NamedTuple):
    """An object, in map pixels."""

    place: Place
    kind: str
    name: str
    properties: Properties
    words: str  # what a text object shows
    visible: bool
    origin: tuple[float, float]
    size: tuple[float, float]
    rotation: float
    bounds: Rect  # of any object but a tile object, which depends on how its tile is drawn
    brush: Brush | None


@dataclass(slots=True)
class Layer:
    place: Place
    properties: Properties
    visible: bool
    offset: tuple[float, float]
    parallax: tuple[float, float]
    # Each in the order of drawing. A cell is its column, its row and what is painted there.
    cells: list[tuple[int, int, Brush]] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    image: Clip | None = None
    repeat: tuple[bool, bool] = (False, False)

    @property
    def corner(self) -> tuple[int, int]:
        return rounded(self.offset[0]), rounded(self.offset[1])


class Chart(NamedTuple):
    properties: Properties
    layers: list[Layer]  # back to front
    parallax_origin: tuple[float, float]
    lost_objects: bool  # some could not be read, so what seems absent may not be


def chart_of(plain: Element, path: Path) -> Chart:
    parsed = pytmx.TiledMap(invert_y=False)
    parsed.filename = ""  # every path in the tree is complete already
    parsed.parse_xml(plain)
    brushes = _Brushes(parsed)
    layers: dict[int, Layer] = {}
    for part in parsed.layers:  # pytmx lists all the groups first
        if isinstance(part, pytmx.TiledTileLayer):
            layers[part.id].cells += _cells(part, brushes)
        elif isinstance(part, pytmx.TiledObjectGroup):
            ordered = part if part.draworder == "index" else sorted(part, key=lambda one: one.y)
            layers[part.id].shapes = [_shape(one, layers[part.id], brushes) for one in ordered]
        elif isinstance(part, pytmx.TiledImageLayer):
            layers[part.id].image = _clip(vars(part))
            layers[part.id].repeat = bool(part.repeatx), bool(part.repeaty)
        else:
            layers[part.id] = _layer(part, path)
    across = -1 if parsed.renderorder.startswith("left") else 1
    down = -1 if parsed.renderorder.endswith("up") else 1
    for layer in layers.values():
        layer.cells.sort(key=lambda cell: (cell[1] * down, cell[0] * across))
    origin = float(plain.get("parallaxoriginx", 0)), float(plain.get("parallaxoriginy", 0))
    properties = _properties(parsed.properties)
    return Chart(properties, list(layers.values()), origin, bool(parsed.lostobjects))


class _Brushes(dict[int, Brush]):
    """By pytmx's gids, which number each flip of a tile apart."""

    def __init__(self, parsed: pytmx.TiledMap) -> None:
        self._numbers = parsed.tiledgidmap
        self._flips = {gid: flips for gids in parsed.gidmap.values() for gid, flips in gids}
        self._tiles = {self._numbers[gid]: tile for gid, tile in parsed.tile_properties.items()}

    def __missing__(self, gid: int) -> Brush:
        tile, flips = self._tile(gid), self._flips[gid]
        self[gid] = Brush(
            kind=tile["type"],
            properties=_properties(tile),
            frames=self._frames(tile),
            size=(int(tile["width"]), int(tile["height"])),
            flip_x=bool(flips.flipped_horizontally),
            flip_y=bool(flips.flipped_vertically),
            flip_diagonal=bool(flips.flipped_diagonally),
            offset=(tile["offsetx"], tile["offsety"]),
            alignment=tile["objectalignment"],
            fits_grid=tile["tilerendersize"] == "grid",
            keeps_aspect=tile["fillmode"] == "preserve-aspect-fit",
        )
        return self[gid]

    def _tile(self, gid: int) -> Any:
        return self._tiles[self._numbers[gid]]

    def _frames(self, tile: Any) -> tuple[Frame, ...]:
        """Every frame lasts a millisecond at least, so that an animation has a length."""
        frames = (Frame(_clip(self._tile(gid)), max(1, lasts)) for gid, lasts in tile["frames"])
        return tuple(frames) or (Frame(_clip(tile), 1),)


def _properties(parsed: dict[str, Any]) -> Properties:
    return {
        name.removeprefix(PROPERTY_PREFIX): value or ""
        for name, value in parsed.items()
        if name.startswith(PROPERTY_PREFIX)
    }


def _clip(parsed: dict[str, Any]) -> Clip:
    x, y, width, height = (int(parsed.get(key, 0)) for key in ("x", "y", "width", "height"))
    return Clip(Path(parsed["source"]), x, y, width, height, colour(parsed["trans"]))


def _layer(group: Any, path: Path) -> Layer:
    parallax = float(group.parallaxx), float(group.parallaxy)
    properties = _properties(group.properties)
    return Layer(Place(path, group.name), properties, group.visible, (group.x, group.y), parallax)


def _cells(block: pytmx.TiledTileLayer, brushes: _Brushes) -> list[tuple[int, int, Brush]]:
    return [
        (column, row, brushes[gid])
        for row, gids in enumerate(block.data, int(block.y))
        for column, gid in enumerate(gids, int(block.x))
        if gid
    ]


def _shape(parsed: pytmx.TiledObject, layer: Layer, brushes: _Brushes) -> Shape:
    right, down = layer.offset
    return Shape(
        place=layer.place._replace(object_id=parsed.id or None),
        kind=parsed.type,
        name=parsed.name,
        properties=_properties(parsed.properties),
        words=parsed.words,
        visible=layer.visible and bool(parsed.visible),
        origin=(parsed.x + right, parsed.y + down),
        size=(parsed.width, parsed.height),
        rotation=parsed.rotation,
        bounds=bounds([(x + right, y + down) for x, y in parsed.apply_transformations()]),
        brush=brushes[parsed.gid] if parsed.gid else None,
    )
