"""A map that is being made up, and how it is saved as a .tmx file.

The kit's `MapBuilder` makes only neat maps. This one lets anything be anywhere.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from monorail.folders import LEVELS
from monorail.rules.level.classes import LAYER_PROPERTIES, MAP_PROPERTIES, TILE_PROPERTIES
from monorail.rules.level.declarations import Property, Value
from monorail.rules.level.terrain import Tile
from monorail.rules.units import TILE
from monorail.workshop.new_project import PALETTE, TILESETS
from tools.kit.classes import MAP
from tools.kit.tiled_xml import VERSION, add_element, add_properties, save_xml

ROWS = 48  # the rails run along the map's bottom edge
BLOCKS = "blocks"  # the map's own tileset, with a tile for each class of terrain
_GIDS_TO_A_TILESET = 100_000


class TileRef(NamedTuple):
    tileset: str
    id: int


def block(tile: Tile) -> TileRef:
    return TileRef(BLOCKS, list(Tile).index(tile))


@dataclass
class DraftObject:
    """In map pixels. With no width, no tile and no points, it is a point."""

    id: int
    kind: str
    x: float
    y: float
    width: float = 0
    height: float = 0
    tile: TileRef | None = None
    declarations: tuple[Property, ...] = ()
    values: dict[str, Value] = field(default_factory=dict)
    name: str = ""
    points: list[tuple[int, int]] = field(default_factory=list)
    shape: str = "polyline"  # of the points
    rotation: float = 0


@dataclass
class DraftLayer:
    cells: dict[tuple[int, int], TileRef] = field(default_factory=dict)  # by column and row
    values: dict[str, Value] = field(default_factory=dict)


class Draft:
    def __init__(self) -> None:
        self.values: dict[str, Value] = {}
        self.block_values: dict[Tile, dict[str, Value]] = {}
        self.layers: dict[str, DraftLayer] = defaultdict(DraftLayer)
        self.objects: list[DraftObject] = []
        self.offset = (0, 0)  # of a group that holds everything
        self._first_gids = {BLOCKS: 1}

    def add(
        self, kind: str, x: float, y: float, width: float = 0, height: float = 0
    ) -> DraftObject:
        number = self.objects[-1].id + 1 if self.objects else 1
        self.objects.append(DraftObject(number, kind, x, y, width, height))
        return self.objects[-1]

    def save(self, path: Path) -> None:
        columns = 1 + max((x for each in self.layers.values() for x, _ in each.cells), default=0)
        size = {"width": columns, "height": ROWS}
        group = add_element(None, "group", offsetx=self.offset[0], offsety=self.offset[1])
        for name, layer in self.layers.items():
            element = add_element(group, "layer", name=name, **size)
            add_properties(element, name, LAYER_PROPERTIES, layer.values)
            add_element(element, "data", encoding="csv").text = self._csv(layer, columns)
        add_element(group, "objectgroup", name="objects").extend(map(self._object, self.objects))

        root = add_element(None, "map", version=VERSION, orientation="orthogonal", **size)
        root.attrib |= {"tilewidth": str(TILE), "tileheight": str(TILE)}
        add_properties(root, MAP.name, MAP_PROPERTIES, self.values)
        root.extend([*map(self._tileset, self._first_gids), group])
        save_xml(root, path)

    def _gid(self, tile: TileRef) -> int:
        next_free = 1 + len(self._first_gids) * _GIDS_TO_A_TILESET
        return self._first_gids.setdefault(tile.tileset, next_free) + tile.id

    def _csv(self, layer: DraftLayer, columns: int) -> str:
        rows = [["0"] * columns for _ in range(ROWS)]
        for (x, y), tile in layer.cells.items():
            rows[y][x] = str(self._gid(tile))
        return "\n" + ",\n".join(map(",".join, rows)) + "\n"

    def _object(self, drafted: DraftObject) -> Element:
        element = add_element(None, "object", id=drafted.id, x=drafted.x, y=drafted.y)
        element.attrib |= {"name": drafted.name, "rotation": str(drafted.rotation)}
        if drafted.tile:
            element.set("gid", str(self._gid(drafted.tile)))
        else:
            element.set("type", drafted.kind)
        add_properties(element, drafted.kind, drafted.declarations, drafted.values)
        if drafted.width:
            element.attrib |= {"width": str(drafted.width), "height": str(drafted.height)}
        elif drafted.points:
            points = " ".join(f"{x},{y}" for x, y in drafted.points)
            add_element(element, drafted.shape, points=points)
        else:
            add_element(element, "point")
        return element

    def _tileset(self, name: str) -> Element:
        """The kit's files are named in full, so that the map can be moved."""
        element = add_element(None, "tileset", firstgid=self._first_gids[name])
        if name != BLOCKS:
            element.set("source", (LEVELS / TILESETS / f"{name}.tsx").as_posix())
            return element
        element.attrib |= {"name": name, "tilewidth": str(TILE), "tileheight": str(TILE)}
        element.attrib |= {"tilecount": str(len(Tile)), "columns": "0"}
        for tile in Tile:
            child = add_element(element, "tile", id=block(tile).id, type=tile.value)
            add_properties(child, tile.value, TILE_PROPERTIES, self.block_values.get(tile, {}))
            picture = LEVELS / PALETTE.with_suffix("") / f"{tile.value}.png"
            add_element(child, "image", width=TILE, height=TILE, source=picture.as_posix())
        return element
