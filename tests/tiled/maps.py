"""Writes small Tiled maps for tests.

    draft = Draft(cars=3)                       # playable as it is
    draft.put("gunman", 200, FLOOR, {"aim": "low"})
    level = load_level(draft.save(tmp_path))

Car n spans x from 16 + 160 n, for 128 pixels, and y from 16 to 128. Its floor's top is at FLOOR.
"""

import base64
import gzip
import struct
import zlib
from itertools import count
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import pygame

from monorail.tiled.read.layer_data import zstd

FLOOR = 96
SOLID, PLATFORM, LADDER, PLAIN, HERO, GUNMAN, BRAKE, SPARE = range(1, 9)
TILE_CLASSES = {
    SOLID: "solid",
    PLATFORM: "platform",
    LADDER: "ladder",
    HERO: "hero",
    GUNMAN: "gunman",
    BRAKE: "brake",
}
FLIP_X, FLIP_Y, FLIP_DIAGONAL, HEXAGON_TURN = (1 << bit for bit in (31, 30, 29, 28))
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}
ENCODINGS = ("csv", "xml", "base64", "zlib", "gzip", "zstd")

_TYPES = {bool: "bool", int: "int", float: "float", str: "string", Element: "object"}


def child(parent, tag, properties=None, **attributes):
    """A new element, with attributes and properties of any type. `kind` is its class."""
    if kind := attributes.pop("kind", None):
        attributes["type"] = kind
    element = SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})
    give(element, properties or {})
    return element


def give(element, properties):
    for name, value in properties.items():
        if element.find("properties") is None:
            element.insert(0, Element("properties"))
        written = str(value).lower() if isinstance(value, bool) else str(value)
        if isinstance(value, Element):
            written = value.get("id")
        holder = element.find("properties")
        SubElement(holder, "property", name=name, type=_TYPES[type(value)], value=written)


def write_xml(element, path):
    indent(element, " ")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(tostring(element, "UTF-8", xml_declaration=True))
    return path


def write_image(path, width, height):
    """Stripes, a tile wide, in whichever format the name asks for."""
    picture = pygame.Surface((width, height))
    for x in range(0, width, 16):
        picture.fill([(40 + x * 2) % 256] * 3, (x, 0, 16, height))
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(picture, path)


def encode(data, holder, gids, encoding):
    """Fill `holder`, which is a <data> element or one of its chunks."""
    if encoding == "xml":
        holder.extend(Element("tile", {"gid": str(gid)} if gid else {}) for gid in gids)
    elif encoding == "csv":
        data.set("encoding", "csv")
        holder.text = ",".join(map(str, gids))
    else:
        compression = encoding.removeprefix("base64")
        data.attrib |= {"encoding": "base64"} | (
            {"compression": compression} if compression else {}
        )
        packed = PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))
        holder.text = base64.b64encode(packed).decode()


class Draft:
    """A map under construction. Its elements are there to be changed before it is saved."""

    def __init__(self, cars=2, encoding="csv", infinite=False):
        self.encoding = encoding
        self.width, self.height = 10 * cars, 8
        self.root = Element("map", version="1.8", orientation="orthogonal")
        self.root.attrib |= {"tilewidth": "16", "tileheight": "16", "infinite": str(int(infinite))}
        self.images = {"tiles.png": (128, 16)}  # sizes by name
        self.beside = {}  # other XML files by name
        self.cells = {}  # for each tile layer, gids by column and row
        self._ids = count(1)
        self.tileset = self.sheet(1, "tiles.png", 128, 16)
        for gid, kind in TILE_CLASSES.items():
            child(self.tileset, "tile", id=gid - 1, kind=kind)
        self.body = self.tile_layer("body")
        self.things = child(self.root, "objectgroup", name="things")
        self.cars = [self.car(16 + 160 * n) for n in range(cars)]
        for n in range(cars):
            self.paint(SOLID, 1 + 10 * n, FLOOR // 16, across=8)
        self.hero = self.put("hero", 40, FLOOR)
        self.brake = self.put("brake", 160 * cars - 40, FLOOR)

    def sheet(self, firstgid, image, width, height, **attributes):
        attributes = {"name": image.split(".")[0], "tilewidth": 16, "tileheight": 16} | attributes
        tileset = self.collection(firstgid, **attributes)
        self.image(tileset, image, width, height)
        return tileset

    def collection(self, firstgid, **attributes):
        tileset = child(Element("map"), "tileset", firstgid=firstgid, **attributes)
        self.root.insert(len(self.root.findall("tileset")), tileset)
        return tileset

    def image(self, parent, name, width, height, **attributes):
        self.images[name] = width, height
        return child(parent, "image", source=name, width=width, height=height, **attributes)

    def tile_layer(self, name, parent=None, properties=None, **attributes):
        parent = self.root if parent is None else parent
        layer = child(parent, "layer", properties, name=name, **attributes)
        self.cells[layer] = {}
        return layer

    def paint(self, gid, column, row, across=1, down=1, layer=None):
        cells = self.cells[self.body if layer is None else layer]
        for y in range(row, row + down):
            cells.update({(x, y): gid for x in range(column, column + across)})

    def shape(self, kind, x, y, properties=None, **attributes):
        """A rectangle, or with a gid a tile object."""
        attributes |= {"id": next(self._ids), "kind": kind, "x": x, "y": y}
        return child(self.things, "object", properties, **attributes)

    def car(self, x, properties=None):
        return self.shape("car", x, 16, properties, width=128, height=112)

    def put(self, kind, x, y, properties=None, **attributes):
        point = self.shape(kind, x, y, properties, **attributes)
        child(point, "point")
        return point

    def line(self, x, y, points, shape="polyline", **attributes):
        line = self.shape(None, x, y, **attributes)
        child(line, shape, points=points)
        return line

    def mover(self, column, row, across=2, properties=None, gid=SOLID, **attributes):
        """A row of tiles, and the rectangle round them."""
        self.paint(gid, column, row, across)
        attributes |= {"width": 16 * across, "height": 16}
        return self.shape("mover", 16 * column, 16 * row, properties, **attributes)

    def group(self, *layers, **attributes):
        """Move top-level layers into a new group."""
        for layer in layers:
            self.root.remove(layer)
        group = child(self.root, "group", **attributes)
        group.extend(layers)
        return group

    def externalise(self, tileset, name):
        """Move a tileset to a file of its own. Its images' paths are then from that file."""
        reference = Element("tileset", firstgid=tileset.attrib.pop("firstgid"), source=name)
        self.root[list(self.root).index(tileset)] = reference
        self.beside[name] = tileset
        return reference

    def template(self, name, kind=None, properties=None, **attributes):
        """Returns the object in it."""
        self.beside[name] = Element("template")
        return child(self.beside[name], "object", properties, kind=kind, **attributes)

    def save(self, folder, name="train.tmx"):
        size = {"width": str(self.width), "height": str(self.height)}
        self.root.attrib |= size
        for layer, cells in self.cells.items():
            layer.attrib |= size
            layer[:] = layer.findall("properties")
            self._fill(SubElement(layer, "data"), cells)
        for image, (width, height) in self.images.items():
            write_image(folder / image, width, height)
        for other, element in self.beside.items():
            write_xml(element, folder / other)
        return write_xml(self.root, folder / name)

    def _fill(self, data, cells):
        def gids(left, top, width, height):
            rows, columns = range(top, top + height), range(left, left + width)
            return [cells.get((x, y), 0) for y in rows for x in columns]

        if self.root.get("infinite") != "1":
            encode(data, data, gids(0, 0, self.width, self.height), self.encoding)
            return
        for left, top in sorted({(x // 16 * 16, y // 16 * 16) for x, y in cells}):
            chunk = child(data, "chunk", x=left, y=top, width=16, height=16)
            encode(data, chunk, gids(left, top, 16, 16), self.encoding)


def long_train(cars, encoding="csv"):
    """As heavy as a real level: four layers, a big animated external tileset, and a crowd."""
    draft = Draft(cars, encoding)
    draft.width, draft.height = 17 * cars, 14
    tileset = draft.sheet(100, "big.png", 50 * 16, 30 * 16)
    for tile_id in range(1500):
        tile = child(tileset, "tile", id=tile_id, kind="solid" if tile_id < 300 else None)
        if tile_id % 25 == 0:
            animation = child(tile, "animation")
            for frame in range(4):
                child(animation, "frame", tileid=tile_id + frame, duration=80)
    draft.externalise(tileset, "big.tsx")
    draft.cells[draft.body].clear()
    layers = [draft.tile_layer(name) for name in ("inside", "facade", "wheels")]
    for n, car in enumerate(draft.cars):
        left = 17 * n
        car.attrib |= {"x": str(16 * left), "y": "0", "width": "240", "height": "224"}
        for column in range(left, left + 15):
            for row in (6, 11, 12):
                draft.paint(100 + (column + row * 31) % 300, column, row)
            for layer, rows in zip(layers, (range(7, 11), range(6, 12), (12, 13)), strict=True):
                for row in rows:
                    draft.paint(400 + (column * 7 + row * 97) % 1200, column, row, layer=layer)
        for x, kind in zip(range(64, 224, 32), ("gunman", "brawler", *["loot"] * 3), strict=True):
            draft.put(kind, 16 * left + x, FLOOR)
    draft.brake.set("x", str(16 * draft.width - 64))
    return draft
