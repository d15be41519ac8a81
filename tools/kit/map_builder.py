"""Builds a Tiled map in code, from the kit's pieces, in the form that a designer would save.

For example, a door that a shot opens and a ferry that a trigger starts:

    from monorail.folders import LEVELS
    from tools.kit.map_builder import MapBuilder

    train = MapBuilder(LEVELS, monorail_format=2, down_shot=True)
    train.add_car("flatcar", 20, fuse=0.0)
    train.add_thing("hero", 2, 2)
    door = train.add_mover("solid", 12, 2, 1, 6, path=[(0, 4)])
    train.add_thing("switch", 9, 2, target=door, delay=0.5)
    train.add_area("trigger", 16, 2, 2, 8, target="ferry, guard", delay=0.5, text="All aboard!")
    to_and_fro = {"path": [(16, 0)], "repeat": "bounce", "pause": 1.0}
    train.add_mover("platform", 20, 1, 4, called="ferry", **to_and_fro)
    train.add_car("locomotive", gap=20, lift=1)
    train.add_thing("gunman", 2, 3, called="guard")
    train.add_thing("brake", 3.5, 3)
    train.save(LEVELS / "ferry.tmx")
"""

import os
from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import cache
from itertools import chain, product
from pathlib import Path
from xml.etree.ElementTree import Element

from monorail.rules.level.classes import LAYER_PROPERTIES, MAP_PROPERTIES
from monorail.rules.level.declarations import Value
from monorail.rules.tubs.rolling import RAIL
from monorail.rules.units import TILE
from monorail.tiled.parsed_map import CAR, MOVER
from monorail.workshop.new_project import PALETTE, TILESETS
from monorail.workshop.thumbnails import thumbnail
from tools.art.cars import PIECES, layout
from tools.kit.classes import MAP, every_class
from tools.kit.palette import SKY, tile_ids
from tools.kit.tiled_xml import VERSION, add_element, add_properties, save_xml

RAILS = 14  # the row under the wheels, and so the map's least height
CAR_ROWS = 10  # a car's rectangle has room for a load on the roof
GAP = 2  # columns between cars
WALL = "_wall"  # ends the name of a car's outer wall

_GIDS_TO_A_TILESET = 100_000  # so that a tileset can grow without a map being rewritten
_TILE_LAYERS = ("cars", "loads", "movers", "walls", "mover walls")  # back to front
_OBJECT_LAYERS = ("rectangles", "paths", "things", "notes")
_layout = cache(layout)


# A property's value. An object is a reference to it, and points are a path to draw.
Setting = Value | Element | Sequence[tuple[float, float]]


class MapBuilder:
    """Columns count from the rear of the newest car, and heights are tiles above its rails.

    An object's name is given as `called`. A `target` is such names, or an object that was returned.
    A `path` is its points after the first, in tiles forward and up. The map grows to hold it all.
    """

    def __init__(self, kit: Path, **properties: Value) -> None:
        self._kit, self._properties = kit, properties
        self._ids = tile_ids(kit)
        self._tiles: dict[str, dict[tuple[int, int], int]] = {name: {} for name in _TILE_LAYERS}
        self._objects: dict[str, list[Element]] = {name: [] for name in _OBJECT_LAYERS}
        self._references: list[tuple[Element, Element]] = []  # a property, and its object
        self._first_gids: dict[str, int] = {}
        self._rear = self._front = 0
        self._rails = RAILS
        self._underside = int(properties.get("underside", 0)) // TILE

    def add_car(
        self,
        name: str,
        columns: int | None = None,
        /,
        gap: int = GAP,
        lift: int = 0,
        rows: int = CAR_ROWS,
        **properties: Setting,
    ) -> Element:
        """Add a car to the front, with its outer wall if it has one. `lift` raises its rails.

        On a map with an `underside`, a load at a height below 0 hangs from them.
        """
        columns = columns or PIECES[name].columns
        self._rear, self._rails = self._front + gap, RAILS - lift
        self._front = self._rear + columns
        self._paint_piece("cars", name, 0, 0, columns)
        if name + WALL in PIECES:
            self._paint_piece("walls", name + WALL, 0, 0, columns)
        below = self._underside
        box = self._box(0, -below, columns, max(PIECES[name].rows, rows) + below)
        return self._set(self._add_object("rectangles", type=CAR, **box), CAR, properties)

    def add_load(
        self,
        name: str,
        column: int,
        height: int,
        columns: int | None = None,
        rows: int = 1,
        moves: bool = False,
    ) -> tuple[int, int]:
        """A piece, or a block of `solid` or `platform` tiles. Returns its columns and rows.

        One that `moves` goes with the mover whose rectangle it is in.
        """
        layer = "movers" if moves else "loads"
        if name in PIECES:
            self._paint_piece(layer, name, column, height, columns)
            if name + WALL in PIECES:
                wall_layer = "mover walls" if moves else "walls"
                self._paint_piece(wall_layer, name + WALL, column, height, columns)
            return columns or PIECES[name].columns, max(PIECES[name].rows, rows)
        left, bottom, columns = self._rear + column, self._rails - height, columns or 1
        cells = product(range(left, left + columns), range(bottom - rows, bottom))
        self._tiles[layer] |= dict.fromkeys(cells, self._first_gid(PALETTE.stem) + self._ids[name])
        return columns, rows

    def add_mover(
        self,
        load: str,
        column: int,
        height: int,
        columns: int | None = None,
        rows: int = 1,
        /,
        **properties: Setting,
    ) -> Element:
        """A load in a mover's rectangle. It is the line's if its middle is outside every car."""
        box = self._box(column, height, *self.add_load(load, column, height, columns, rows, True))
        return self._set(self._add_object("rectangles", type=MOVER, **box), MOVER, properties)

    def add_area(
        self, kind: str, column: int, height: int, columns: int, rows: int, /, **properties: Setting
    ) -> Element:
        """A trigger, an arena or an updraught."""
        box = self._box(column, height, columns, rows)
        return self._set(self._add_object("rectangles", type=kind, **box), kind, properties)

    def add_thing(
        self, kind: str, column: float, height: float, /, **properties: Setting
    ) -> Element:
        width, image_height = thumbnail(kind).size
        x, y = (self._rear + column) * TILE, (self._rails - height) * TILE
        gid = self._first_gid(PALETTE.stem) + self._ids[kind]
        element = self._add_object(
            "things", gid=gid, x=round(x), y=round(y), width=width, height=image_height
        )
        return self._set(element, kind, properties)

    def add_tub_rail(self, points: Sequence[tuple[float, float]], **properties: Setting) -> Element:
        """Each point is a column and a height."""
        (column, height), *_ = points
        x, y = round((self._rear + column) * TILE), round((self._rails - height) * TILE)
        line = self._add_object("paths", type=RAIL, x=x, y=y)
        offsets = ((round((u - column) * TILE), round((height - v) * TILE)) for u, v in points)
        add_element(line, "polyline", points=" ".join(f"{u},{v}" for u, v in offsets))
        return self._set(line, RAIL, properties)

    def add_note(self, text: str, column: int, height: float, columns: int, size: int = 12) -> None:
        """A note that only Tiled shows."""
        element = self._add_object("notes", **self._box(column, height, columns, 1))
        add_element(element, "text", pixelsize=size, halign="center", color="#003880").text = text

    def add_note_box(self, column: int, height: int, columns: int, rows: int) -> None:
        """A box that only Tiled shows."""
        self._add_object("notes", **self._box(column, height, columns, rows))

    def save(self, path: Path, spare_columns: int = GAP) -> None:
        columns, rows = self._extent(spare_columns)
        size = {"width": len(columns), "height": len(rows)}
        root = add_element(None, "map", version=VERSION, orientation="orthogonal", **size)
        root.attrib |= {"tilewidth": str(TILE), "tileheight": str(TILE), "backgroundcolor": SKY}
        add_properties(root, MAP.name, MAP_PROPERTIES, self._properties)
        tilesets = Path(os.path.relpath(self._kit / TILESETS, path.parent)).as_posix()
        for name, gid in self._first_gids.items():
            add_element(root, "tileset", firstgid=gid, source=f"{tilesets}/{name}.tsx")
        for name, cells in self._tiles.items():
            if cells or "mover" not in name:
                layer = add_element(root, "layer", name=name, **size)
                add_properties(layer, name, LAYER_PROPERTIES, self._layer_properties(name))
                add_element(layer, "data", encoding="csv").text = _csv(cells, columns, rows)
        groups, references = deepcopy((self._objects, self._references))
        for name, objects in groups.items():
            for element in objects:
                for axis, start in (("x", columns.start), ("y", rows.start)):
                    element.set(axis, str(int(element.attrib[axis]) - start * TILE))
            if objects:
                # Notes are locked, so that a click goes through them.
                extras: dict[str, Value] = (
                    {"locked": 1, "color": "#ff8000"} if name == "notes" else {}
                )
                add_element(root, "objectgroup", name=name, **extras).extend(objects)
        layers = [child for child in root if child.tag in ("layer", "objectgroup")]
        for counter, elements in (
            ("nextlayerid", layers),
            ("nextobjectid", root.findall("*/object")),
        ):
            for number, element in enumerate(elements, 1):
                element.attrib = {"id": str(number), **element.attrib}
            root.set(counter, str(len(elements) + 1))
        for reference, element in references:
            reference.set("value", element.attrib["id"])
        save_xml(root, path)

    def _extent(self, spare_columns: int) -> tuple[range, range]:
        """The columns and the rows that hold every tile."""
        cells = [
            (0, 0),
            (self._front - 1, RAILS + self._underside - 1),
            *chain(*self._tiles.values()),
        ]
        xs, ys = zip(*cells, strict=True)
        return range(min(xs), max(xs) + 1 + spare_columns), range(min(ys), max(ys) + 1)

    def _layer_properties(self, name: str) -> dict[str, Value]:
        is_fixed = bool(self._tiles["movers"]) and "mover" not in name
        flags = {"facade": name.endswith("walls"), "fixed": is_fixed}
        return {flag: True for flag, is_set in flags.items() if is_set}

    def _set(self, element: Element, kind: str, properties: dict[str, Setting]) -> Element:
        if called := properties.pop("called", ""):
            element.set("name", str(called))
        values: dict[str, Value] = {}
        objects = {}
        for name, setting in properties.items():
            if isinstance(setting, Value):
                values[name] = setting
            else:
                objects[name] = (
                    setting if isinstance(setting, Element) else self._add_path(element, setting)
                )
                values[name] = 0  # until there are ids
        declared = next(each.properties for each in every_class() if each.name == kind)
        add_properties(element, kind, declared, values)
        self._references += [
            (written, objects[written.attrib["name"]])
            for written in element.iter("property")
            if written.attrib["name"] in objects
        ]
        return element

    def _add_path(self, owner: Element, points: Sequence[tuple[float, float]]) -> Element:
        """Drawn from the middle of its owner's rectangle."""
        left, top, width, height = (int(owner.attrib[key]) for key in ("x", "y", "width", "height"))
        line = self._add_object("paths", x=left + width // 2, y=top + height // 2)
        corners = (f"{round(x * TILE)},{round(-up * TILE)}" for x, up in ((0, 0), *points))
        add_element(line, "polyline", points=" ".join(corners))
        return line

    def _first_gid(self, tileset: str) -> int:
        return self._first_gids.setdefault(tileset, 1 + len(self._first_gids) * _GIDS_TO_A_TILESET)

    def _paint_piece(
        self, layer: str, name: str, column: int, height: int, columns: int | None
    ) -> None:
        rows = _layout(name, columns)
        for y, row in enumerate(rows, self._rails - height - len(rows)):
            for x, tile in enumerate(row, self._rear + column):
                if tile is not None:
                    self._tiles[layer][x, y] = self._first_gid(PIECES[name].tileset) + tile

    def _box(self, column: int, height: float, columns: int, rows: int) -> dict[str, Value]:
        x, y = self._rear + column, self._rails - height - rows
        return {"x": x * TILE, "y": round(y * TILE), "width": columns * TILE, "height": rows * TILE}

    def _add_object(self, layer: str, **attributes: Value) -> Element:
        self._objects[layer].append(add_element(None, "object", **attributes))
        return self._objects[layer][-1]


def _csv(cells: Mapping[tuple[int, int], int], columns: range, rows: range) -> str:
    lines = (",".join(str(cells.get((x, y), 0)) for x in columns) for y in rows)
    return "\n" + ",\n".join(lines) + "\n"
