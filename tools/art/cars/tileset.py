"""Writes a Tiled tileset: the pieces sliced into tiles, with animation frames below them."""

from dataclasses import dataclass
from itertools import product
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from tools.art.cars.catalog import SHEET_COLUMNS, TILESETS, first_spare_id, tile_id
from tools.art.cars.piece import TILE
from tools.art.drawing.canvas import Canvas

# Longer than a tick, so that no frame is skipped and the spokes never seem to run backwards.
_ROLLING_MILLISECONDS = 20
_FLICKER_MILLISECONDS = 110
_WHEEL_ROWS = 3  # what moves above these, such as a fire, keeps moving when the train stops


@dataclass(frozen=True)
class _SlicedTile:
    picture: Canvas
    collision: str | None = None
    frames: tuple[int, ...] = ()
    rolling: bool = False
    smoke: bool = False


def save_tileset(folder: Path, name: str) -> None:
    tiles = _slice(name)
    rows = max(tiles) // SHEET_COLUMNS + 1
    sheet = Canvas(SHEET_COLUMNS * TILE, rows * TILE)
    for number, tile in tiles.items():
        row, column = divmod(number, SHEET_COLUMNS)
        sheet.paste(tile.picture, column * TILE, row * TILE)
    sheet.save(folder / f"{name}.png")
    description = _tileset_xml(name, tiles, sheet)
    (folder / f"{name}.tsx").write_text(description, encoding="utf-8", newline="\n")


def _slice(name: str) -> dict[int, _SlicedTile]:
    """A tile is animated if it changes from frame to frame. Equal frames are stored once."""
    tiles: dict[int, _SlicedTile] = {}
    stored: dict[bytes, int] = {}
    spare = first_spare_id(name)

    def store(frame: Canvas) -> int:
        number = stored.setdefault(frame.tones.tobytes(), spare + len(stored))
        tiles[number] = _SlicedTile(frame)
        return number

    for among_wheels, piece in product((True, False), TILESETS[name]):
        rows = range(piece.rows)
        band = rows[-_WHEEL_ROWS:] if among_wheels else rows[:-_WHEEL_ROWS]
        for row, column in product(band, range(piece.columns)):
            frames = [whole.cut(column * TILE, row * TILE, TILE, TILE) for whole in piece.pictures]
            is_animated = len({frame.tones.tobytes() for frame in frames}) > 1
            tiles[tile_id(piece, column, row)] = _SlicedTile(
                frames[0],
                collision=piece.classes[row][column],
                frames=tuple(map(store, frames)) if is_animated else (),
                rolling=is_animated and among_wheels and piece.on_wheels,
                smoke=piece.chimney == (column, row),
            )
    return tiles


def _tileset_xml(name: str, tiles: dict[int, _SlicedTile], sheet: Canvas) -> str:
    root = Element(
        "tileset",
        version="1.8",
        tiledversion="1.8.2",
        name=name,
        tilewidth=str(TILE),
        tileheight=str(TILE),
        tilecount=str(SHEET_COLUMNS * sheet.height // TILE),
        columns=str(SHEET_COLUMNS),
        backgroundcolor="#b2b2b2",
    )
    SubElement(
        root, "image", source=f"{name}.png", width=str(sheet.width), height=str(sheet.height)
    )
    for number, tile in sorted(tiles.items()):
        if tile.collision or tile.frames or tile.smoke:
            root.append(_tile_xml(number, tile))
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _tile_xml(number: int, tile: _SlicedTile) -> Element:
    element = Element("tile", id=str(number))
    if tile.collision:
        element.set("type", tile.collision)
    if tile.rolling or tile.smoke:
        flag = "smoke" if tile.smoke else "rolling"
        SubElement(
            SubElement(element, "properties"), "property", name=flag, type="bool", value="true"
        )
    if tile.frames:
        animation = SubElement(element, "animation")
        duration = _ROLLING_MILLISECONDS if tile.rolling else _FLICKER_MILLISECONDS
        for frame in tile.frames:
            SubElement(animation, "frame", tileid=str(frame), duration=str(duration))
    return element
