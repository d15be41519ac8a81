"""Rewrites any map as the one plain form that pytmx reads correctly.

That form has a single tileset and needs no other file. Each layer of the designer's becomes a
<group> with the offset, parallax, visibility and properties that it ends up with. Its contents
carry the group's id: a <layer> for each chunk, an <objectgroup>, or an <imagelayer>.
"""

import base64
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from monorail.rules.level.classes import THINGS
from monorail.rules.units import TILE
from monorail.tiled import limits
from monorail.tiled.problems import Location, ReadError, quoted
from monorail.tiled.properties import check_format
from monorail.tiled.read.attributes import (
    TERRAIN_CLASSES,
    bounded,
    class_of,
    flag,
    number,
    whole,
    word,
)
from monorail.tiled.read.context import Sources, attach
from monorail.tiled.read.layer_data import GID_BYTES, Block, blocks_of
from monorail.tiled.read.objects import Objects
from monorail.tiled.read.palette import Palette, UsedTile
from monorail.tiled.read.project import Properties, find_project

_LAYER_TAGS = ("group", "layer", "objectgroup", "imagelayer")


class _Setting(NamedTuple):
    """What a group hands down to the layers inside it."""

    properties: Properties
    x: float = 0
    y: float = 0
    parallaxx: float = 1
    parallaxy: float = 1
    visible: bool = True
    depth: int = 0


def normalise(sources: Sources, grid: int = TILE) -> tuple[Element, list[UsedTile]]:
    """The tree, and the tiles that its tileset stands for."""
    saved = sources.documents.tree(sources.path, "map")
    sources.tally.add(limits.OBJECTS, sum(1 for _ in saved.iterfind(".//objectgroup/object")))
    if project := find_project(sources.path, sources.files):
        with sources.report.catching(Location(project)):
            sources.project.read(project, sources.files, sources.documents)
    palette = Palette(sources)
    return _Rewrite(saved, sources, palette, grid).plain, palette.used


class _Rewrite:
    def __init__(self, saved: Element, sources: Sources, palette: Palette, grid: int) -> None:
        self._sources = sources
        self._layer_count = 0
        self._is_infinite = flag(saved, "infinite")
        self.plain = Element("map", renderorder=word(saved, "renderorder", "right-down"))
        properties = self._properties(saved, {})
        check_format(properties)
        attach(properties, self.plain)
        self._has_our_grid = self._check_grid(saved, grid)
        with sources.report.catching(Location(sources.path)):
            for key in ("parallaxoriginx", "parallaxoriginy"):
                self.plain.set(key, str(number(saved, key)))
        self._palette = palette
        self._roster = self._palette.roster(saved, sources.path)
        self._renumbered: dict[int, int] = {}
        self._objects = Objects(sources, self._palette, self._roster)
        self._write_layers(saved, _Setting({}))
        self.plain.append(self._palette.as_tileset())
        self.plain.set("lostobjects", "yes" if self._objects.some_are_lost else "")

    def _properties(self, owner: Element, handed_down: Properties) -> Properties:
        sources = self._sources
        from_class = sources.project.defaults(class_of(owner))
        return sources.inherit(from_class, handed_down, sources.properties_of(owner))

    def _check_grid(self, saved: Element, grid: int) -> bool:
        report, place = self._sources.report, Location(self._sources.path)
        orientation = word(saved, "orientation", "orthogonal")
        if orientation != "orthogonal":
            cause = f"The map's orientation is {quoted(orientation)}."
            report.error(place, cause, "Set Orientation to Orthogonal in Map Properties.")
        with report.catching(place):
            width, height = whole(saved, "tilewidth"), whole(saved, "tileheight")
            if (width, height) != (grid, grid):
                cure = f"Use {grid}x{grid}: set Tile Width and Tile Height in Map Properties."
                raise ReadError(f"The map's tile size is {width}x{height}.", cure)
            return orientation == "orthogonal"
        return False

    def _write_layers(self, parent: Element, outer: _Setting) -> None:
        for layer in parent:
            if layer.tag in _LAYER_TAGS:
                place = Location(self._sources.path, layer.get("name", "")[: limits.LONGEST_NAME])
                with self._sources.report.catching(place):
                    self._sources.tally.add(limits.LAYERS)
                    setting = self._setting(layer, outer)
                    if layer.tag == "group":
                        limits.NESTING.check(setting.depth)
                        self._write_layers(layer, setting)
                    else:
                        self._write_layer(layer, setting, place)

    def _setting(self, layer: Element, outer: _Setting) -> _Setting:
        return _Setting(
            self._properties(layer, outer.properties),
            outer.x + number(layer, "offsetx"),
            outer.y + number(layer, "offsety"),
            bounded("parallax", str(outer.parallaxx * number(layer, "parallaxx", 1))),
            bounded("parallax", str(outer.parallaxy * number(layer, "parallaxy", 1))),
            outer.visible and flag(layer, "visible", True) and number(layer, "opacity", 1) > 0,
            outer.depth + 1,
        )

    def _write_layer(self, layer: Element, setting: _Setting, place: Location) -> None:
        self._layer_count += 1
        shared = {"id": str(self._layer_count), "name": place.layer or ""}
        group = SubElement(self.plain, "group", shared)
        for key in ("x", "y", "parallaxx", "parallaxy", "visible"):
            group.set(key, str(getattr(setting, key)))
        attach(setting.properties, group)
        if layer.tag == "objectgroup":
            order = word(layer, "draworder", "topdown")
            objects = SubElement(group, "objectgroup", shared, draworder=order)
            self._objects.write(layer, place, objects)
        elif layer.tag == "imagelayer":
            if setting.visible:
                self._write_image(layer, place, group)
        elif self._has_our_grid:  # on any other grid, every finding about tiles would mislead
            for block in blocks_of(layer, self._is_infinite, self._sources.tally):
                self._write_block(block, place, group)

    def _write_image(self, layer: Element, place: Location, group: Element) -> None:
        image = layer.find("image")
        if image is None or not (image.get("source") or len(image)):
            return
        if clip := self._sources.images.measure(image, place):
            written = SubElement(group, "imagelayer", id=group.attrib["id"])
            written.attrib |= {"width": str(clip.width), "height": str(clip.height)}
            for key in ("repeatx", "repeaty"):
                written.set(key, "yes" if flag(layer, key) else "")
            trans = bytes(clip.transparent or ()).hex()
            SubElement(written, "image", source=str(clip.image), trans=trans)

    def _write_block(self, block: Block, place: Location, group: Element) -> None:
        painted = np.flatnonzero(block.gids)
        saved, firsts, uses, counts = np.unique(
            block.gids[painted], return_index=True, return_inverse=True, return_counts=True
        )
        ours = []
        for gid, first, count in zip(
            *(each.tolist() for each in (saved, firsts, counts)), strict=True
        ):
            if gid not in self._renumbered:
                row, column = divmod(int(painted[first]), block.width)
                self._renumber(gid, place.at_tile(block.column + column, block.row + row))
            ours.append(self._renumbered[gid])
            if ours[-1]:
                self._count(self._palette[ours[-1]], count)
        gids = np.zeros(len(block.gids), GID_BYTES)
        gids[painted] = np.array(ours, GID_BYTES)[uses]
        layer = SubElement(group, "layer", id=group.attrib["id"], width=str(block.width))
        layer.attrib |= {"x": str(block.column), "y": str(block.row)}
        SubElement(layer, "data", encoding="base64").text = base64.b64encode(gids.data).decode()

    def _count(self, tile: UsedTile, copies: int) -> None:
        if tile.kind in THINGS:
            self._sources.tally.add(limits.OBJECTS, copies)
        elif tile.kind in TERRAIN_CLASSES:
            fits_grid = tile.tileset.style.fits_grid
            width, height = (TILE, TILE) if fits_grid else (tile.clip.width, tile.clip.height)
            self._sources.tally.add_terrain(width, height, copies)

    def _renumber(self, gid: int, place: Location) -> None:
        self._renumbered[gid] = 0
        with self._sources.report.catching(place):
            self._sources.tally.add(limits.BRUSHES)
            self._renumbered[gid] = self._palette.renumber(gid, self._roster)
