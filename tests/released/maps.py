"""Writes small Tiled maps of flat cars."""

from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

SAMPLES = Path(__file__).with_name("samples")
ROWS, FLOOR = 20, 240
TILES = {"solid": 1, "platform": 2, "ladder": 3}
TYPES = {bool: "bool", int: "int", float: "float", str: "string"}


def give(owner, properties):
    for name, value in properties.items():
        holder = owner.find("properties")
        if holder is None:
            owner.insert(0, holder := Element("properties"))
        text = str(value).lower() if isinstance(value, bool) else str(value)
        SubElement(holder, "property", name=name, type=TYPES[type(value)], value=text)


def child(parent, tag, **attributes):
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


class Map:
    def __init__(self, **properties):
        self.root = Element("map", version="1.8", orientation="orthogonal", height=str(ROWS))
        self.root.attrib |= {"width": "64", "tilewidth": "16", "tileheight": "16"}
        give(self.root, properties)
        size = {"tilewidth": 16, "tileheight": 16, "tilecount": 6, "columns": 6}
        tileset = child(self.root, "tileset", firstgid=1, name="tiles", **size)
        child(tileset, "image", source="tiles.png", width=96, height=16)
        self.tiles = {
            name: child(tileset, "tile", id=gid - 1, type=name) for name, gid in TILES.items()
        }
        self.things = child(self.root, "objectgroup", name="things")

    def car(self, x, columns, floor=FLOOR, **properties):
        """Each has a layer of its own, so that it can stand at any pixel."""
        self.paint("solid", x, floor, columns)
        return self.area("car", x, columns * 16, **properties)

    def paint(self, tile, x, y, columns=1, rows=1):
        place = {"width": columns, "height": rows, "offsetx": x, "offsety": y}
        layer = child(self.root, "layer", name=f"{tile} at {x},{y}", **place)
        child(layer, "data", encoding="csv").text = ",".join([str(TILES[tile])] * columns * rows)
        return layer

    def area(self, kind, x, width, **properties):
        return self._object(kind, properties, x=x, y=0, width=width, height=ROWS * 16)

    def put(self, kind, x, y=FLOOR, **properties):
        thing = self._object(kind, properties, x=x, y=y)
        child(thing, "point")
        return thing

    def save(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_name("tiles.png").write_bytes((SAMPLES / "small" / "tiles.png").read_bytes())
        indent(self.root, " ")
        ElementTree(self.root).write(path, encoding="utf-8", xml_declaration=True)
        return path

    def _object(self, kind, properties, **place):
        thing = child(self.things, "object", id=len(self.things) + 1, type=kind, **place)
        give(thing, properties)
        return thing


def two_cars(**properties):
    """Won by running right and jumping once."""
    train = Map(**properties)
    train.rear = train.car(0, 20)
    train.car(352, 20)
    train.put("hero", 40)
    train.put("brake", 640)
    return train
