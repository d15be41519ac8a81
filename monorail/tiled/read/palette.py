"""Gathers the tiles that a level uses, from all its tilesets, into one.

Numbering them afresh lets a template bring tilesets of its own, and unused tiles cost nothing.
"""

from bisect import bisect_right
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from monorail.tiled import limits
from monorail.tiled.art import ImageRegion
from monorail.tiled.problems import Location, ReadError, quoted
from monorail.tiled.read.attributes import class_of, whole
from monorail.tiled.read.context import Sources, attach
from monorail.tiled.read.project import Properties
from monorail.tiled.read.tilesets import Tileset

_FLIPS = 0b111 << 29
_NUMBER = (1 << 28) - 1  # bit 28 turns hexagons, and can be left set on any map
# Tiled's own marks for automapping, which draw nothing. Tiled 1.8 saves "../../" before the name.
_BUILT_IN = ":/automap-tiles.tsx"
_PLAIN_TILE = Element("tile")


class Roster(NamedTuple):
    """The tilesets of one map or template, by first gid. None is one with nothing to draw."""

    first_gids: list[int]
    tilesets: list[Tileset | None]


class UsedTile(NamedTuple):
    tileset: Tileset
    saved: Element
    clip: ImageRegion
    kind: str
    properties: Properties


class Palette:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._external: dict[Path, Tileset | None] = {}
        self._gids: dict[tuple[Tileset, int], int] = {}
        self.used: list[UsedTile] = []

    def __getitem__(self, gid: int) -> UsedTile:
        return self.used[(gid & _NUMBER) - 1]

    def roster(self, owner: Element, file: Path) -> Roster:
        found: dict[int, Tileset | None] = {}
        for element in owner.iterfind("tileset"):
            with self._sources.report.catching(Location(file)):
                self._sources.tally.add(limits.TILESETS)
                first_gid = whole(element, "firstgid", 1, low=1)
                found[first_gid] = None  # if it is broken, its tiles need no errors of their own
                found[first_gid] = self._tileset(element, file)
        first_gids = sorted(found)
        return Roster(first_gids, [found[gid] for gid in first_gids])

    def renumber(self, gid: int, roster: Roster) -> int:
        """A file's gid as ours, with its flips; 0 if there is nothing to draw."""
        number = gid & _NUMBER
        if not number:
            return 0
        index = bisect_right(roster.first_gids, number) - 1
        if index < 0:
            raise ReadError(f"Tile number {number} is in no tileset.", "Erase or replace it.")
        if tileset := roster.tilesets[index]:
            return self._gid(tileset, number - roster.first_gids[index]) | gid & _FLIPS
        return 0

    def as_tileset(self) -> Element:
        """A sheet of one row, where the tile at x is `used[x]`."""
        sheet = Element("tileset", firstgid="1", tilewidth="1", tileheight="1")
        # The list grows on the way, as animations bring in their frames.
        for index, used in enumerate(self.used):
            animation = used.saved.find("animation")
            if used.kind or used.properties or animation is not None:
                tile = SubElement(sheet, "tile", id=str(index), type=used.kind)
                with self._sources.report.catching(Location(used.tileset.file)):
                    from_class = self._sources.project.defaults(used.kind)
                    attach(self._sources.inherit(from_class, used.properties), tile)
                    if animation is not None:
                        tile.append(self._renumbered(animation, used.tileset))
        SubElement(sheet, "image", source="palette", width=str(len(self.used)), height="1")
        return sheet

    def _tileset(self, element: Element, file: Path) -> Tileset | None:
        source = element.get("source")
        if not source:
            return Tileset(element, file, self._sources)
        if source.endswith(_BUILT_IN):
            return None
        path = self._sources.files.locate(source, file)
        if path not in self._external:
            self._external[path] = None
            root = self._sources.documents.tree(path, "tileset")
            with self._sources.report.catching(Location(path)):
                self._external[path] = Tileset(root, path, self._sources)
        return self._external[path]

    def _gid(self, tileset: Tileset, tile_id: int) -> int:
        if (tileset, tile_id) not in self._gids:
            self._sources.tally.add(limits.TILES)
            clip = tileset.clip(tile_id)
            if clip is None:
                cause = f"The tileset {quoted(tileset.name)} has no tile {tile_id}."
                raise ReadError(cause, "Erase or replace it.")
            tile = tileset.tiles.get(tile_id, _PLAIN_TILE)
            properties = self._sources.properties_of(tile)
            self.used.append(UsedTile(tileset, tile, clip, class_of(tile), properties))
            self._gids[tileset, tile_id] = len(self.used)
        return self._gids[tileset, tile_id]

    def _renumbered(self, animation: Element, tileset: Tileset) -> Element:
        self._sources.tally.add(limits.FRAMES, len(animation))
        written = Element("animation")
        for frame in animation:
            shown = self._gid(tileset, whole(frame, "tileid")) - 1
            duration = whole(frame, "duration", 0)
            SubElement(written, "frame", tileid=str(shown), duration=str(duration))
        return written
