"""Walks a map's layers, back to front, and gathers them into a ParsedMap.

pytmx is given one tileset, layer or object at a time. Its own walk loses the order of layers and
what groups hand down, and stops at the first error, where a designer wants to see them all.
"""

from collections import Counter
from xml.etree.ElementTree import Element

from monorail.rules.units import TILE
from monorail.tiled import limits
from monorail.tiled.parsed_map import (
    TERRAIN_CLASSES,
    ParsedLayer,
    ParsedMap,
    ParsedTile,
    RawProperties,
)
from monorail.tiled.problems import Location, ReadError, quoted
from monorail.tiled.properties import parse_format, thing_names
from monorail.tiled.read.attributes import (
    get_bool,
    get_class,
    get_float,
    get_int,
    get_keyword,
    get_name,
    parse_float,
)
from monorail.tiled.read.context import ReadContext
from monorail.tiled.read.layer_data import LayerChunk, repair_layer
from monorail.tiled.read.objects import ObjectParser
from monorail.tiled.read.project import find_project
from monorail.tiled.read.tilesets import TilesetCache, TilesetList

_LAYER_TAGS = ("group", "layer", "objectgroup", "imagelayer")


def parse_map(root: Element, context: ReadContext, tile_size: int = TILE) -> ParsedMap:
    """`root` is the map's XML, which is changed. Errors go to the context's report."""
    context.counter.add(limits.OBJECTS, len(root.findall(".//objectgroup/object")))
    if project := find_project(context.path, context.files):
        with context.report.catching(Location(project)):
            context.project.read(project, context.files, context.documents)
    properties = _read_properties(root, {}, context)
    level_format = parse_format(properties)
    has_our_grid = _check_grid(root, tile_size, context)
    origin = 0.0, 0.0
    with context.report.catching(Location(context.path)):
        origin = get_float(root, "parallaxoriginx"), get_float(root, "parallaxoriginy")

    parser = _LayerParser(root, context, level_format, has_our_grid)
    layers = parser.parse()
    return ParsedMap(level_format, properties, layers, origin, parser.objects.some_are_unreadable)


def _read_properties(
    owner: Element, inherited: RawProperties, context: ReadContext
) -> RawProperties:
    from_class = context.project.defaults(get_class(owner))
    return context.merge_properties(from_class, inherited, context.read_properties(owner))


def _check_grid(root: Element, tile_size: int, context: ReadContext) -> bool:
    report, location = context.report, Location(context.path)
    orientation = get_keyword(root, "orientation", "orthogonal")
    if orientation != "orthogonal":
        cause = f"The map's orientation is {quoted(orientation)}."
        report.error(location, cause, "Set Orientation to Orthogonal in Map Properties.")
    with report.catching(location):
        width, height = get_int(root, "tilewidth"), get_int(root, "tileheight")
        if (width, height) != (tile_size, tile_size):
            cure = f"Use {tile_size}x{tile_size}: set Tile Width and Tile Height in Map Properties."
            raise ReadError(f"The map's tile size is {width}x{height}.", cure)
        return orientation == "orthogonal"
    return False


class _LayerParser:
    def __init__(
        self, root: Element, context: ReadContext, level_format: int, has_our_grid: bool
    ) -> None:
        cache: TilesetCache = {}
        self._root = root
        self._context = context
        self._thing_names = thing_names(level_format)
        self._has_our_grid = has_our_grid
        self._tilesets = TilesetList(root, context.path, context, cache)
        self._tiles: dict[int, ParsedTile | None] = {}  # by gid
        self._found: list[tuple[Element, ParsedLayer, list[LayerChunk]]] = []
        self.objects = ObjectParser(context, self._tilesets, cache)

    def parse(self) -> list[ParsedLayer]:
        """Every layer is checked against the limits before pytmx decodes any, which is slow."""
        top = ParsedLayer(Location(self._context.path), {}, True, offset=(0, 0), parallax=(1, 1))
        self._find_layers(self._root, top, depth=1)
        for element, layer, chunks in self._found:
            if element.tag == "objectgroup":
                self._parse_objects(element, layer)
            elif element.tag == "imagelayer" and layer.visible:
                self._parse_image(element, layer)
            elif chunks:
                self._parse_cells(chunks, layer)
        return [layer for _, layer, _ in self._found]

    def _find_layers(self, parent: Element, group: ParsedLayer, depth: int) -> None:
        context, is_infinite = self._context, get_bool(self._root, "infinite")
        for element in parent:
            if element.tag not in _LAYER_TAGS:
                continue
            location = Location(context.path, get_name(element))
            with context.report.catching(location):
                context.counter.add(limits.LAYERS)
                layer = self._inherit(element, location, group)
                if element.tag == "group":
                    limits.NESTING.check(depth)
                    self._find_layers(element, layer, depth + 1)
                    continue
                chunks: list[LayerChunk] = []
                self._found.append((element, layer, chunks))
                # On any other grid, every problem with a tile would mislead.
                if element.tag == "layer" and self._has_our_grid:
                    chunks += repair_layer(element, is_infinite, context.counter)

    def _inherit(self, element: Element, location: Location, group: ParsedLayer) -> ParsedLayer:
        """An empty layer, with its own settings combined with those of its group."""
        properties = _read_properties(element, group.properties, self._context)
        x = group.offset[0] + get_float(element, "offsetx")
        y = group.offset[1] + get_float(element, "offsety")
        parallax_x, parallax_y = (
            parse_float("parallax", str(factor * get_float(element, name, 1)))
            for factor, name in zip(group.parallax, ("parallaxx", "parallaxy"), strict=True)
        )
        visible = (
            group.visible
            and get_bool(element, "visible", True)
            and get_float(element, "opacity", 1) > 0
        )
        return ParsedLayer(location, properties, visible, (x, y), (parallax_x, parallax_y))

    def _parse_objects(self, element: Element, layer: ParsedLayer) -> None:
        layer.objects = self.objects.parse_all(element, layer)
        if get_keyword(element, "draworder") != "index":
            layer.objects.sort(key=lambda one: one.origin[1])

    def _parse_image(self, element: Element, layer: ParsedLayer) -> None:
        image = element.find("image")
        if image is not None and (image.get("source") or len(image)):
            source, trans = image.get("source", ""), image.get("trans")
            layer.image = self._context.images.measure(source, trans, layer.location)
            layer.repeat = get_bool(element, "repeatx"), get_bool(element, "repeaty")

    def _parse_cells(self, chunks: list[LayerChunk], layer: ParsedLayer) -> None:
        with self._context.report.catching(layer.location):
            for chunk in chunks:
                self._add_cells(chunk.decode(), layer)
        order = get_keyword(self._root, "renderorder")
        across, down = -1 if order.startswith("left") else 1, -1 if order.endswith("up") else 1
        layer.cells.sort(key=lambda cell: (cell[1] * down, cell[0] * across))

    def _add_cells(self, cells: list[tuple[int, int, int]], layer: ParsedLayer) -> None:
        first_use = {gid: (column, row) for column, row, gid in reversed(cells)}
        for gid, count in sorted(Counter(gid for _, _, gid in cells).items()):
            if gid not in self._tiles:
                self._tiles[gid] = None  # so that its error is reported once
                with self._context.report.catching(layer.location.at_tile(*first_use[gid])):
                    self._context.counter.add(limits.PAINTED_TILES)
                    self._tiles[gid] = self._tilesets.tile(gid)
            if tile := self._tiles[gid]:
                self._count_uses(tile, count)
        layer.cells += [(x, y, tile) for x, y, gid in cells if (tile := self._tiles[gid])]

    def _count_uses(self, tile: ParsedTile, count: int) -> None:
        if tile.kind in self._thing_names:
            self._context.counter.add(limits.OBJECTS, count)
        elif tile.kind in TERRAIN_CLASSES:
            width, height = (TILE, TILE) if tile.geometry.style.fits_grid else tile.geometry.size
            self._context.counter.add_terrain(width, height, count)
