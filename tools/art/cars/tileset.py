"""Slices the pieces into a Tiled tileset, with the frames of the wheels stored below them."""

from dataclasses import dataclass
from itertools import product
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from tools.art.canvas import Canvas
from tools.art.cars.piece import TILE
from tools.art.cars.roster import PIECE_ROWS, PIECES, SHEET_COLUMNS, tile_id

# Longer than a tick, so that no frame is skipped and the spokes never seem to run backwards.
_FRAME_MILLISECONDS = 20


@dataclass(frozen=True)
class _Tile:
    picture: Canvas
    collision: str | None = None
    frames: tuple[int, ...] = ()
    smoke: bool = False


def save_tileset(folder: Path) -> None:
    tiles = _slice()
    rows = max(tiles) // SHEET_COLUMNS + 1
    sheet = Canvas(SHEET_COLUMNS * TILE, rows * TILE)
    for number, tile in tiles.items():
        row, column = divmod(number, SHEET_COLUMNS)
        sheet.paste(tile.picture, column * TILE, row * TILE)
    sheet.save(folder / "cars.png")
    (folder / "cars.tsx").write_text(_describe(tiles, sheet), encoding="utf-8", newline="\n")


def _slice() -> dict[int, _Tile]:
    """A tile rolls if it changes from frame to frame. Frames that look alike are stored once."""
    tiles: dict[int, _Tile] = {}
    stored: dict[bytes, int] = {}

    def store(frame: Canvas) -> int:
        number = stored.setdefault(frame.tones.tobytes(), PIECE_ROWS * SHEET_COLUMNS + len(stored))
        tiles[number] = _Tile(frame)
        return number

    for piece in PIECES.values():
        for row, column in product(range(piece.rows), range(piece.columns)):
            looks = [whole.cut(column * TILE, row * TILE, TILE, TILE) for whole in piece.pictures]
            rolls = len({look.tones.tobytes() for look in looks}) > 1
            tiles[tile_id(piece, column, row)] = _Tile(
                looks[0],
                collision=piece.classes[row][column],
                frames=tuple(map(store, looks)) if rolls else (),
                smoke=piece.chimney == (column, row),
            )
    return tiles


def _describe(tiles: dict[int, _Tile], sheet: Canvas) -> str:
    root = Element(
        "tileset",
        version="1.8",
        tiledversion="1.8.2",
        name="cars",
        tilewidth=str(TILE),
        tileheight=str(TILE),
        tilecount=str(SHEET_COLUMNS * sheet.height // TILE),
        columns=str(SHEET_COLUMNS),
        backgroundcolor="#b2b2b2",
    )
    SubElement(root, "image", source="cars.png", width=str(sheet.width), height=str(sheet.height))
    for number, tile in sorted(tiles.items()):
        if tile.collision or tile.frames or tile.smoke:
            root.append(_describe_tile(number, tile))
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _describe_tile(number: int, tile: _Tile) -> Element:
    element = Element("tile", id=str(number))
    if tile.collision:
        element.set("type", tile.collision)
    if tile.frames or tile.smoke:
        flag = "smoke" if tile.smoke else "rolling"
        SubElement(
            SubElement(element, "properties"), "property", name=flag, type="bool", value="true"
        )
    if tile.frames:
        animation = SubElement(element, "animation")
        for frame in tile.frames:
            SubElement(animation, "frame", tileid=str(frame), duration=str(_FRAME_MILLISECONDS))
    return element
