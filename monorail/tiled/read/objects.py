"""Has pytmx parse each object, and adds what it inherits from its template, tile and class."""

from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import pytmx

from monorail.tiled import limits
from monorail.tiled.geometry import bounds_of_points, bounds_of_rotated
from monorail.tiled.parsed_map import (
    CAR,
    TERRAIN_CLASSES,
    ParsedLayer,
    ParsedObject,
    ParsedTile,
    RawProperties,
)
from monorail.tiled.problems import Location, ReadError
from monorail.tiled.read import repairs
from monorail.tiled.read.attributes import get_float, get_int
from monorail.tiled.read.context import ReadContext
from monorail.tiled.read.tilesets import TilesetCache, TilesetList


class _Template(NamedTuple):
    element: Element  # its object, repaired
    tile: ParsedTile | None  # from the template's own tilesets
    properties: RawProperties


_NO_TEMPLATE = _Template(Element("object"), None, {})


class ObjectParser:
    def __init__(self, context: ReadContext, tilesets: TilesetList, cache: TilesetCache) -> None:
        self.some_are_unreadable = False
        self._context = context
        self._tilesets = tilesets
        self._tileset_cache = cache
        self._templates: dict[Path, _Template | None] = {}
        self._parent = repairs.GidKeepingMap()

    def parse_all(self, group: Element, layer: ParsedLayer) -> list[ParsedObject]:
        report, objects = self._context.report, []
        for element in group.iterfind("object"):
            parsed = None
            with report.catching(layer.location):
                location = layer.location._replace(object_id=get_int(element, "id", 0) or None)
                with report.catching(location):
                    parsed = self._parse(element, location, layer)
            if parsed:
                objects.append(parsed)
            elif report.failed:
                self.some_are_unreadable = True
        return objects

    def _parse(
        self, element: Element, location: Location, layer: ParsedLayer
    ) -> ParsedObject | None:
        """None if its template is broken, or its tile draws nothing."""
        template = self._load_template(element.get("template"))
        if template is None:
            return None
        position = {axis: str(get_float(element, axis)) for axis in "xy"}
        tile = self._repair(element, self._tilesets)
        if "gid" not in element.attrib:
            tile = template.tile
        repairs.apply_template(element, template.element)
        if tile:
            repairs.apply_tile(element, tile)
        elif "gid" in element.attrib:
            return None
        element.attrib |= position
        self._check_size(element, tile)

        parsed = pytmx.TiledObject(self._parent, element, None)
        right, down = layer.offset
        corners = [(x + right, y + down) for x, y in parsed.apply_transformations()]
        return ParsedObject(
            location=location,
            kind=parsed.type or "",
            name=parsed.name or "",
            properties=self._inherit_properties(parsed, tile, template),
            text=getattr(parsed, "text", ""),
            visible=layer.visible and bool(parsed.visible),
            origin=(parsed.x + right, parsed.y + down),
            size=(parsed.width, parsed.height),
            rotation=parsed.rotation,
            bounds=bounds_of_points(corners),
            tile=tile,
            outline=element.get("outline", ""),
            is_polygon=element.get("shape") == "polygon",
        )

    def _repair(self, element: Element, tilesets: TilesetList) -> ParsedTile | None:
        """Returns the tile that the element names, if any."""
        repairs.repair_object(element, self._context.project, self._context.counter)
        return tilesets.tile(get_int(element, "gid", 0))

    def _inherit_properties(
        self, parsed: pytmx.TiledObject, tile: ParsedTile | None, template: _Template
    ) -> RawProperties:
        context = self._context
        own = context.copy_properties(parsed.properties)
        from_class = context.project.defaults(parsed.type)
        from_tile = tile.own_properties if tile else {}
        properties = context.merge_properties(from_class, from_tile, template.properties, own)
        # An object of another class than its tile still has the defaults of the tile's class.
        return tile.properties | properties if tile else properties

    def _check_size(self, element: Element, tile: ParsedTile | None) -> None:
        kind = element.get("type")
        if tile or kind == CAR:
            width, height = abs(get_float(element, "width")), abs(get_float(element, "height"))
            box = bounds_of_rotated((0, 0), width, height, get_float(element, "rotation"))
            limits.check_image_size(box.width, box.height)
            if tile and TERRAIN_CLASSES.keys() & {kind, tile.kind}:
                self._context.counter.add_terrain(max(1, box.width), max(1, box.height))

    def _load_template(self, reference: str | None) -> _Template | None:
        """None if it is broken, which is reported for the first object that uses it."""
        if not reference:
            return _NO_TEMPLATE
        context = self._context
        path = context.files.resolve(reference, context.path)
        if path not in self._templates:
            self._templates[path] = None
            root = context.documents.read_tree(path, "template")
            with context.report.catching(Location(path)):
                element = root.find("object")
                if element is None:
                    raise ReadError("This template holds no object.")
                tile = self._repair(element, TilesetList(root, path, context, self._tileset_cache))
                properties = context.copy_properties(pytmx.parse_properties(element))
                self._templates[path] = _Template(element, tile, properties)
        return self._templates[path]
