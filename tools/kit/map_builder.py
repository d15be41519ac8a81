"""Builds a Tiled map in code, from the kit's pieces, in the form that a designer would save."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

from monorail.rules.level.classes import CAR_PROPERTIES, LAYER_PROPERTIES, MAP_PROPERTIES, THINGS
from monorail.rules.level.declarations import Value
from monorail.rules.units import TILE
from monorail.tiled.parsed_map import CAR
from monorail.workshop.new_project import PALETTE, TILESETS
from monorail.workshop.thumbnails import thumbnail
from tools.art.cars import PIECES, layout
from tools.kit.classes import MAP
from tools.kit.palette import SKY, tile_ids
from tools.kit.tiled_xml import VERSION, add_element, add_properties, save_xml

RAILS = 14  # the row under the wheels, and so the map's height
CAR_ROWS = 10  # a car's rectangle has room for a load on the roof
GAP = 2  # columns between cars
WALL = "_wall"  # ends the name of a car's outer wall

_GIDS_TO_A_TILESET = 100_000  # so that a tileset can grow without a map being rewritten
_layout = cache(layout)


class MapBuilder:
    """Columns count from the rear of the newest car, and heights are tiles above the rails."""

    def __init__(self, kit: Path, **properties: Value) -> None:
        self._kit, self._properties = kit, properties
        self._ids = tile_ids(kit)
        self._tiles: dict[str, dict[tuple[int, int], int]] = {"cars": {}, "loads": {}, "walls": {}}
        self._objects: dict[str, list[Element]] = {"rectangles": [], "things": [], "notes": []}
        self._first_gids: dict[str, int] = {}
        self._rear = self._front = 0

    def add_car(self, name: str, columns: int | None = None, **properties: Value) -> None:
        """Add a car to the front, with its outer wall if it has one."""
        columns = columns or PIECES[name].columns
        self._rear = self._front + GAP
        self._front = self._rear + columns
        self._paint_piece("cars", name, 0, 0, columns)
        if name + WALL in PIECES:
            self._paint_piece("walls", name + WALL, 0, 0, columns)
        box = self._box(0, 0, columns, max(PIECES[name].rows, CAR_ROWS))
        add_properties(
            self._add_object("rectangles", type=CAR, **box), CAR, CAR_PROPERTIES, properties
        )

    def add_load(self, name: str, column: int, height: int) -> None:
        self._paint_piece("loads", name, column, height, None)

    def add_thing(self, kind: str, column: float, height: float, **properties: Value) -> None:
        width, image_height = thumbnail(kind).size
        x, y = (self._rear + column) * TILE, (RAILS - height) * TILE
        gid = self._first_gid(PALETTE.stem) + self._ids[kind]
        element = self._add_object(
            "things", gid=gid, x=round(x), y=round(y), width=width, height=image_height
        )
        add_properties(element, kind, THINGS[kind].properties, properties)

    def add_note(self, text: str, column: int, height: float, columns: int, size: int = 12) -> None:
        """A note that only Tiled shows."""
        element = self._add_object("notes", **self._box(column, height, columns, 1))
        add_element(element, "text", pixelsize=size, halign="center", color="#003880").text = text

    def add_note_box(self, column: int, height: int, columns: int, rows: int) -> None:
        """A box that only Tiled shows."""
        self._add_object("notes", **self._box(column, height, columns, rows))

    def save(self, path: Path, spare_columns: int = GAP) -> None:
        size = {"width": self._front + spare_columns, "height": RAILS}
        root = add_element(None, "map", version=VERSION, orientation="orthogonal", **size)
        root.attrib |= {"tilewidth": str(TILE), "tileheight": str(TILE), "backgroundcolor": SKY}
        add_properties(root, MAP.name, MAP_PROPERTIES, self._properties)
        tilesets = Path(os.path.relpath(self._kit / TILESETS, path.parent)).as_posix()
        for name, gid in self._first_gids.items():
            add_element(root, "tileset", firstgid=gid, source=f"{tilesets}/{name}.tsx")
        for name, cells in self._tiles.items():
            layer = add_element(root, "layer", name=name, **size)
            add_properties(
                layer, name, LAYER_PROPERTIES, {"facade": True} if name == "walls" else {}
            )
            add_element(layer, "data", encoding="csv").text = _csv(cells, size["width"])
        for name, objects in self._objects.items():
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
        save_xml(root, path)

    def _first_gid(self, tileset: str) -> int:
        return self._first_gids.setdefault(tileset, 1 + len(self._first_gids) * _GIDS_TO_A_TILESET)

    def _paint_piece(
        self, layer: str, name: str, column: int, height: int, columns: int | None
    ) -> None:
        rows = _layout(name, columns)
        for y, row in enumerate(rows, RAILS - height - len(rows)):
            for x, tile in enumerate(row, self._rear + column):
                if tile is not None:
                    self._tiles[layer][x, y] = self._first_gid(PIECES[name].tileset) + tile

    def _box(self, column: int, height: float, columns: int, rows: int) -> dict[str, Value]:
        x, y = self._rear + column, RAILS - height - rows
        return {"x": x * TILE, "y": round(y * TILE), "width": columns * TILE, "height": rows * TILE}

    def _add_object(self, layer: str, **attributes: Value) -> Element:
        self._objects[layer].append(add_element(None, "object", **attributes))
        return self._objects[layer][-1]


def _csv(cells: Mapping[tuple[int, int], int], width: int) -> str:
    rows = (",".join(str(cells.get((x, y), 0)) for x in range(width)) for y in range(RAILS))
    return "\n" + ",\n".join(rows) + "\n"
