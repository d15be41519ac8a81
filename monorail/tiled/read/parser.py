"""Has pytmx parse the normalised tree, and copies what it found into plain data of our own."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import pytmx

from monorail.tiled.art import ImageRegion, TileFrame
from monorail.tiled.geometry import Rect, bounds, rounded
from monorail.tiled.problems import Location
from monorail.tiled.read.context import PROPERTY_PREFIX
from monorail.tiled.read.images import colour
from monorail.tiled.read.palette import UsedTile
from monorail.tiled.read.project import Properties
from monorail.tiled.read.tilesets import Style


class Drawing(NamedTuple):
    """All that decides where a tile is drawn. Most tiles of a tileset share one."""

    size: tuple[int, int]
    flip_diagonal: bool
    style: Style


@dataclass(slots=True, eq=False)
class Brush:
    """A tile, flipped one way."""

    kind: str
    properties: Properties
    frames: tuple[TileFrame, ...]
    flip_x: bool
    flip_y: bool
    drawing: Drawing


class Shape(NamedTuple):
    """An object, in map pixels."""

    place: Location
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
    place: Location
    properties: Properties
    visible: bool
    offset: tuple[float, float]
    parallax: tuple[float, float]
    # Each in the order of drawing. A cell is its column, its row and what is painted there.
    cells: list[tuple[int, int, Brush]] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    image: ImageRegion | None = None
    repeat: tuple[bool, bool] = (False, False)

    @property
    def corner(self) -> tuple[int, int]:
        return rounded(self.offset[0]), rounded(self.offset[1])


class Chart(NamedTuple):
    properties: Properties
    layers: list[Layer]  # back to front
    parallax_origin: tuple[float, float]
    lost_objects: bool  # some could not be read, so what seems absent may not be


def chart_of(plain: Element, tiles: list[UsedTile], path: Path) -> Chart:
    def cut(rect: tuple[int, ...] | None = None, flips: pytmx.TileFlags | None = None) -> object:
        """pytmx keeps whatever it is given as a tile's image. Image layers ask with no rect."""
        return rect and (tiles[rect[0]], flips)

    parsed = pytmx.TiledMap(image_loader=lambda *_, **__: cut, invert_y=False)
    parsed.filename = str(path)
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
            layers[part.id].image = _image(part)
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
        self._images = parsed.images
        self._details = parsed.tile_properties

    def __missing__(self, gid: int) -> Brush:
        tile, flips = self._images[gid]
        flip_x, flip_y, flip_diagonal = map(bool, flips)
        details = self._details.get(gid, {})
        # Every frame lasts a millisecond at least, so that an animation has a length.
        frames = [
            TileFrame(self._images[shown][0].clip, max(1, milliseconds))
            for shown, milliseconds in details.get("frames", ())
        ]
        self[gid] = Brush(
            details.get("type", ""),
            _properties(details),
            tuple(frames or [TileFrame(tile.clip, 1)]),
            flip_x,
            flip_y,
            Drawing((tile.clip.width, tile.clip.height), flip_diagonal, tile.tileset.style),
        )
        return self[gid]


def _properties(parsed: dict[str, Any]) -> Properties:
    return {
        name.removeprefix(PROPERTY_PREFIX): value or ""
        for name, value in parsed.items()
        if PROPERTY_PREFIX in name
    }


def _image(layer: pytmx.TiledImageLayer) -> ImageRegion:
    return ImageRegion(
        Path(layer.source), 0, 0, int(layer.width), int(layer.height), colour(layer.trans)
    )


def _layer(group: Any, path: Path) -> Layer:
    parallax = float(group.parallaxx), float(group.parallaxy)
    properties = _properties(group.properties)
    return Layer(
        Location(path, group.name), properties, group.visible, (group.x, group.y), parallax
    )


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
