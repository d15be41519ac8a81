"""Has pytmx parse a tileset, embedded or external, and looks tiles up by gid."""

from bisect import bisect_right
from dataclasses import replace
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import pytmx
from pytmx.pytmx import decode_gid, empty_flags

from monorail.tiled import limits
from monorail.tiled.art import ImageRegion, TileFrame
from monorail.tiled.parsed_map import ParsedTile, TileGeometry, TilesetStyle
from monorail.tiled.problems import Location, ReadError, quoted
from monorail.tiled.read import repairs
from monorail.tiled.read.attributes import get_float, get_int, get_keyword
from monorail.tiled.read.context import ReadContext

_HEXAGON_FLAG = 1 << 28  # turns hexagons, can be left set on any map, and is unknown to pytmx
# Tiled's own tiles for automapping, which draw nothing. Tiled 1.8 saves "../../" before the name.
_AUTOMAP_TILESET = ":/automap-tiles.tsx"
# Replaces an image that has been reported, so that the classes of its tiles can still be checked.
_MISSING_IMAGE = ImageRegion(Path(), 0, 0, 1, 1)
_ERASE_IT = "Erase or replace it."


class TilesetList:
    """The tilesets of one map or template."""

    def __init__(
        self, owner: Element, file: Path, context: ReadContext, cache: "TilesetCache"
    ) -> None:
        self._by_first_gid: dict[int, Tileset | None] = {}
        for element in owner.iterfind("tileset"):
            with context.report.catching(Location(file)):
                context.counter.add(limits.TILESETS)
                first_gid = get_int(element, "firstgid", 1, low=1)
                self._by_first_gid[first_gid] = None  # if it is broken, its tiles are not reported
                self._by_first_gid[first_gid] = _load_tileset(element, file, context, cache)
        self._first_gids = sorted(self._by_first_gid)

    def tile(self, gid: int) -> ParsedTile | None:
        """None if there is nothing to draw."""
        number, flips = decode_gid(gid & ~_HEXAGON_FLAG)
        if not number:
            return None
        index = bisect_right(self._first_gids, number) - 1
        if index < 0:
            raise ReadError(f"Tile number {number} is in no tileset.", _ERASE_IT)
        first_gid = self._first_gids[index]
        tileset = self._by_first_gid[first_gid]
        return tileset.tile(number - first_gid, flips) if tileset else None


class Tileset:
    def __init__(self, element: Element, file: Path, context: ReadContext) -> None:
        self._location = Location(file)
        self._context = context
        self._style = _read_style(element)
        self._unparsed = repairs.repair_tileset(element)
        self._parent = repairs.GidKeepingMap()
        self._parsed = pytmx.TiledTileset(self._parent, element)
        self._details: dict[int, dict[str, Any]] = self._parent.tile_properties
        self._animation_errors: dict[int, ReadError | None] = {}
        if self._parsed.source is None:  # each tile has an image of its own, to be checked
            for tile_id in list(self._unparsed):
                self._parse_tile(tile_id)
        self._regions: dict[int, ImageRegion] = {}
        self._tiles: dict[tuple[int, pytmx.TileFlags], ParsedTile] = {}
        self._sheet = None if self._parsed.source is None else self._measure_sheet()
        self._collection = {
            tile_id: self._measure_single_image(details)
            for tile_id, details in self._details.items()
            if "source" in details
        }

    def tile(self, tile_id: int, flips: pytmx.TileFlags) -> ParsedTile:
        if (tile_id, flips) not in self._tiles:
            flipped = any(flips)
            tile = _flip(self.tile(tile_id, empty_flags), flips) if flipped else self._copy(tile_id)
            self._tiles[tile_id, flips] = tile
        return self._tiles[tile_id, flips]

    def _parse_tile(self, tile_id: int) -> None:
        """Into `_details`, by way of a tileset that holds only this tile."""
        tile, alone = self._unparsed.pop(tile_id), Element("tileset")
        is_in_sheet, project = self._parsed.source is not None, self._context.project
        self._animation_errors[tile_id] = repairs.repair_tile(tile, is_in_sheet, project)
        alone.append(tile)
        pytmx.TiledTileset(self._parent, alone)

    def _copy(self, tile_id: int) -> ParsedTile:
        if tile_id in self._unparsed:
            self._parse_tile(tile_id)
        region, details = self._region(tile_id), self._details.get(tile_id, {})
        kind, own = details.get("type", ""), self._context.copy_properties(details)
        properties = self._context.merge_properties(self._context.project.defaults(kind), own)
        frames = self._frames(tile_id, details.get("frames")) or (TileFrame(region, 1),)
        geometry = TileGeometry((region.width, region.height), False, self._style)
        return ParsedTile(kind, own, properties, frames, geometry)

    def _frames(self, tile_id: int, frames: list[tuple[int, int]] | None) -> tuple[TileFrame, ...]:
        """Every frame lasts at least a millisecond, so that an animation has a length."""
        if error := self._animation_errors.get(tile_id):
            self._context.report.error(self._location, error.cause, error.cure)
        elif frames:
            with self._context.report.catching(self._location):
                self._context.counter.add(limits.FRAMES, len(frames))
                return tuple(TileFrame(self._region(shown), max(1, ms)) for shown, ms in frames)
        return ()

    def _region(self, tile_id: int) -> ImageRegion:
        if tile_id not in self._regions:
            self._context.counter.add(limits.TILES)
            sheet = self._sheet
            region = self._cut(sheet, tile_id) if sheet else self._collection.get(tile_id)
            if region is None:
                cause = f"The tileset {quoted(self._parsed.name)} has no tile {tile_id}."
                raise ReadError(cause, _ERASE_IT)
            self._regions[tile_id] = region
        return self._regions[tile_id]

    def _cut(self, sheet: ImageRegion, tile_id: int) -> ImageRegion | None:
        """By the size that the image has now, as Tiled does. pytmx goes by the saved size."""
        parsed = self._parsed
        width, height = parsed.tilewidth, parsed.tileheight
        if sheet is _MISSING_IMAGE:
            return sheet._replace(width=width, height=height)
        columns = self._count_tiles(sheet.width, width)
        if tile_id >= columns * self._count_tiles(sheet.height, height):
            return None
        row, column = divmod(tile_id, columns)
        x = parsed.margin + column * (width + parsed.spacing)
        y = parsed.margin + row * (height + parsed.spacing)
        return ImageRegion(sheet.image, x, y, width, height, sheet.transparent)

    def _count_tiles(self, length: int, tile_length: int) -> int:
        spacing: int = self._parsed.spacing
        margin: int = self._parsed.margin
        return max(0, (length - margin + spacing) // (tile_length + spacing))

    def _measure_sheet(self) -> ImageRegion:
        parsed = self._parsed
        sheet = self._context.images.measure(parsed.source, parsed.trans, self._location)
        if sheet is None:
            return _MISSING_IMAGE
        saved = self._count_tiles(parsed.width, parsed.tilewidth)
        columns = self._count_tiles(sheet.width, parsed.tilewidth)
        if saved not in (0, columns):
            self._context.report.warn(
                self._location,
                f"The image of the tileset {quoted(parsed.name)} had {saved} columns when it was "
                f"saved and has {columns} now, so its tiles may be mixed up.",
                "Open the map in Tiled, let it adjust the tiles, and save.",
            )
        return sheet

    def _measure_single_image(self, details: dict[str, Any]) -> ImageRegion:
        """Since Tiled 1.9, a tile of a collection may show only a rectangle of its image."""
        image = self._context.images.measure(details["source"], details["trans"], self._location)
        image = image or _MISSING_IMAGE
        x, y = min(int(details["x"]), image.width - 1), min(int(details["y"]), image.height - 1)
        width = min(int(details["width"]) or image.width, image.width - x)
        height = min(int(details["height"]) or image.height, image.height - y)
        return image._replace(x=x, y=y, width=width, height=height)


TilesetCache = dict[Path, Tileset | None]  # the external tilesets; None for a broken one


def _load_tileset(
    element: Element, file: Path, context: ReadContext, cache: TilesetCache
) -> Tileset | None:
    """pytmx could open an external one itself, but only a .tsx file, and with no bounds."""
    source = element.get("source")
    if not source:
        return Tileset(element, file, context)
    if source.endswith(_AUTOMAP_TILESET):
        return None
    path = context.files.resolve(source, file)
    if path not in cache:
        cache[path] = None
        root = context.documents.read_tree(path, "tileset")
        with context.report.catching(Location(path)):
            cache[path] = Tileset(root, path, context)
    return cache[path]


def _flip(tile: ParsedTile, flips: pytmx.TileFlags) -> ParsedTile:
    flip_x, flip_y, flip_diagonal = flips
    geometry = tile.geometry._replace(flip_diagonal=flip_diagonal)
    return replace(tile, flip_x=flip_x, flip_y=flip_y, geometry=geometry)


def _read_style(element: Element) -> TilesetStyle:
    offset = element.find("tileoffset")
    x, y = (0 if offset is None else round(get_float(offset, axis)) for axis in "xy")
    return TilesetStyle(
        offset=(x, y),
        alignment=get_keyword(element, "objectalignment"),
        fits_grid=get_keyword(element, "tilerendersize") == "grid",
        keeps_aspect=get_keyword(element, "fillmode") == "preserve-aspect-fit",
    )
