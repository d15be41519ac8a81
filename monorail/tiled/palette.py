"""Gathers the tiles that a level uses, from all its tilesets, into one image collection.

Numbering them afresh lets a template bring tilesets of its own, and unused tiles cost nothing.
"""

from bisect import bisect_right
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from monorail.tiled import limits
from monorail.tiled.art import Clip
from monorail.tiled.attributes import class_of, whole
from monorail.tiled.problems import FlawError, Place, quoted
from monorail.tiled.project import Properties
from monorail.tiled.sources import Sources, attach
from monorail.tiled.tilesets import Tileset

_FLIPS = 0b111 << 29
_NUMBER = (1 << 28) - 1  # bit 28 turns hexagons, and can be left set on any map
_BUILT_IN = (":/", "qrc:/")  # Tiled's own marks for automapping, which draw nothing
_PLAIN_TILE = Element("tile")


class Roster(NamedTuple):
    """The tilesets of one map or template, by first gid. None is one with nothing to draw."""

    first_gids: list[int]
    tilesets: list[Tileset | None]


class UsedTile(NamedTuple):
    tileset: Tileset
    tile_id: int
    clip: Clip
    kind: str
    properties: Properties


class Palette:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._external: dict[Path, Tileset | None] = {}
        self._gids: dict[tuple[Tileset, int], int] = {}
        self._used: list[UsedTile] = []

    def __getitem__(self, gid: int) -> UsedTile:
        return self._used[(gid & _NUMBER) - 1]

    def roster(self, owner: Element, file: Path) -> Roster:
        found: dict[int, Tileset | None] = {}
        for element in owner.iterfind("tileset"):
            with self._sources.report.checking(Place(file)):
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
            raise FlawError(f"Tile number {number} is in no tileset.", "Erase or replace it.")
        if tileset := roster.tilesets[index]:
            return self._gid(tileset, number - roster.first_gids[index]) | gid & _FLIPS
        return 0

    def as_tileset(self) -> Element:
        collection = Element("tileset", firstgid="1")
        # The list grows on the way, as animations bring in their frames.
        for index, used in enumerate(self._used):
            with self._sources.report.checking(Place(used.tileset.file)):
                self._write(used, SubElement(collection, "tile", id=str(index)))
        return collection

    def _tileset(self, element: Element, file: Path) -> Tileset | None:
        source = element.get("source")
        if not source:
            return Tileset(element, file, self._sources)
        if source.startswith(_BUILT_IN):
            return None
        path = self._sources.files.locate(source, file)
        if path not in self._external:
            self._external[path] = None
            root = self._sources.documents.tree(path, "tileset")
            with self._sources.report.checking(Place(path)):
                self._external[path] = Tileset(root, path, self._sources)
        return self._external[path]

    def _gid(self, tileset: Tileset, tile_id: int) -> int:
        if (tileset, tile_id) not in self._gids:
            self._sources.tally.add(limits.TILES)
            clip = tileset.clip(tile_id)
            if clip is None:
                cause = f"The tileset {quoted(tileset.name)} has no tile {tile_id}."
                raise FlawError(cause, "Erase or replace it.")
            tile = tileset.tiles.get(tile_id, _PLAIN_TILE)
            properties = self._sources.properties_of(tile)
            self._used.append(UsedTile(tileset, tile_id, clip, class_of(tile), properties))
            self._gids[tileset, tile_id] = len(self._used)
        return self._gids[tileset, tile_id]

    def _write(self, used: UsedTile, tile: Element) -> None:
        tileset, tile_id, clip, kind, properties = used
        tile.attrib |= tileset.drawing
        tile.attrib |= {"type": kind, "x": str(clip.x), "y": str(clip.y)}
        tile.append(image_element(clip))
        attach(self._sources.inherit(self._sources.project.defaults(kind), properties), tile)
        animation = SubElement(tile, "animation")
        for saved in tileset.tiles.get(tile_id, _PLAIN_TILE).findall("animation"):
            self._sources.tally.add(limits.FRAMES, len(saved))
            for frame in saved:
                shown = self._gid(tileset, whole(frame, "tileid")) - 1
                duration = whole(frame, "duration", 0)
                SubElement(animation, "frame", tileid=str(shown), duration=str(duration))


def image_element(clip: Clip) -> Element:
    size = {"width": str(clip.width), "height": str(clip.height)}
    return Element("image", size, source=str(clip.image), trans=bytes(clip.transparent or ()).hex())
