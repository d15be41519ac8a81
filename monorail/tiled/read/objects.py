"""Writes each object out in full, with all that it takes from its template, tile and class."""

from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from monorail.tiled import limits
from monorail.tiled.geometry import around
from monorail.tiled.problems import Location, ReadError
from monorail.tiled.read.attributes import (
    CAR,
    TERRAIN_CLASSES,
    bounded,
    class_of,
    flag,
    number,
    whole,
)
from monorail.tiled.read.context import Sources, attach
from monorail.tiled.read.palette import Palette, Roster
from monorail.tiled.read.project import Properties


class _Traits(NamedTuple):
    """Only what an object or a template states for itself, checked."""

    attributes: dict[str, str]
    properties: Properties


class Objects:
    def __init__(self, sources: Sources, palette: Palette, roster: Roster) -> None:
        self.some_are_lost = False
        self._sources = sources
        self._palette = palette
        self._roster = roster
        self._templates: dict[Path, _Traits | None] = {}

    def write(self, layer: Element, place: Location, group: Element) -> None:
        for saved in layer.iterfind("object"):
            written = None
            with self._sources.report.catching(place):
                object_id = whole(saved, "id", 0)
                with self._sources.report.catching(place._replace(object_id=object_id or None)):
                    written = self._in_full(saved)
            if written is not None:
                written.set("id", str(object_id))
                group.append(written)
            elif self._sources.report.failed:
                self.some_are_lost = True

    def _in_full(self, saved: Element) -> Element | None:
        template = self._template(saved.get("template"))
        if template is None:
            return None
        own = self._traits(saved, self._roster)
        attributes = template.attributes | own.attributes
        attributes |= {axis: str(number(saved, axis)) for axis in "xy"}
        from_tile: Properties = {}
        if attributes.get("gid") == "0":
            return None
        if "gid" in attributes:
            tile = self._palette[int(attributes["gid"])]
            size = {"width": str(tile.clip.width), "height": str(tile.clip.height)}
            attributes = {"type": tile.kind} | size | attributes
            from_tile = tile.properties
        points = attributes.pop("points", None)
        written = Element("object", {"type": "", "name": "", "words": ""} | attributes)
        if points:
            SubElement(written, "polygon", points=points)
        from_class = self._sources.project.defaults(written.attrib["type"])
        ranks = from_class, from_tile, template.properties, own.properties
        attach(self._sources.inherit(*ranks), written)
        self._check_size(written)
        return written

    def _check_size(self, written: Element) -> None:
        kind, gid = written.attrib["type"], whole(written, "gid", 0)
        if gid or kind == CAR:
            width, height = abs(number(written, "width")), abs(number(written, "height"))
            box = around((0, 0), width, height, number(written, "rotation"))
            limits.check_picture(box.width, box.height)
            if gid and TERRAIN_CLASSES.keys() & {kind, self._palette[gid].kind}:
                self._sources.tally.add_terrain(max(1, box.width), max(1, box.height))

    def _template(self, reference: str | None) -> _Traits | None:
        """None if it is broken, which is reported for the first object that uses it."""
        if not reference:
            return _Traits({}, {})
        path = self._sources.files.locate(reference, self._sources.path)
        if path not in self._templates:
            self._templates[path] = None
            root = self._sources.documents.tree(path, "template")
            with self._sources.report.catching(Location(path)):
                saved = root.find("object")
                if saved is None:
                    raise ReadError("This template holds no object.")
                self._templates[path] = self._traits(saved, self._palette.roster(root, path))
        return self._templates[path]

    def _traits(self, saved: Element, roster: Roster) -> _Traits:
        stated = {key: str(size) for key in ("width", "height") if (size := number(saved, key))}
        if kind := class_of(saved):
            stated["type"] = kind
        if name := saved.get("name"):
            stated["name"] = name[: limits.LONGEST_NAME]
        if "rotation" in saved.attrib:
            stated["rotation"] = str(number(saved, "rotation"))
        if "visible" in saved.attrib:
            stated["visible"] = str(flag(saved, "visible", default=True))
        if gid := whole(saved, "gid", 0):
            stated["gid"] = str(self._palette.renumber(gid, roster))
        for shape in saved:
            stated |= self._shape(shape)
        return _Traits(stated, self._sources.properties_of(saved))

    def _shape(self, shape: Element) -> dict[str, str]:
        """Only a shape's bounds matter, so ellipses and capsules stay rectangles."""
        if shape.tag == "point":
            return {"points": "0,0"}
        if shape.tag == "text":
            return {"words": (shape.text or "").strip()[: limits.LONGEST_TEXT + 1]}
        if shape.tag not in ("polygon", "polyline"):
            return {}
        points = shape.get("points", "").replace(",", " ").split(maxsplit=2 * limits.CORNERS.most)
        self._sources.tally.add(limits.CORNERS, (len(points) + 1) // 2)
        numbers = [bounded("corner", written) for written in points]
        xs, ys = numbers[::2] or [0], numbers[1::2] or [0]
        corners = (f"{x},{y}" for x in (min(xs), max(xs)) for y in (min(ys), max(ys)))
        size = {"width": str(max(xs) - min(xs)), "height": str(max(ys) - min(ys))}
        return size | {"points": " ".join(corners)}
