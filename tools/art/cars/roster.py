"""Every piece and its place on a sheet."""

from dataclasses import replace
from functools import cache

from tools.art.cars.caboose import CABOOSE
from tools.art.cars.cargo import CARGO
from tools.art.cars.closed_cars import BOXCAR, REEFER, STOCK_CAR
from tools.art.cars.decals import DECALS
from tools.art.cars.locomotive import LOCOMOTIVE
from tools.art.cars.mono import MONORAIL
from tools.art.cars.open_cars import FLATCAR, GONDOLA, TANKER, TENDER
from tools.art.cars.piece import TILE, Piece
from tools.art.cars.specials import SPECIALS
from tools.art.cars.walk_through import COACH, COACH_WALL, EXPRESS, EXPRESS_WALL

SHEET_COLUMNS = 40

# Levels refer to tiles by their place, so add new pieces at the end of a sheet and resize none.
_CARS = (
    *(TENDER, LOCOMOTIVE),
    *(BOXCAR, REEFER),
    *(CABOOSE, STOCK_CAR),
    *(TANKER, GONDOLA),
    *(COACH, COACH_WALL),
    *(EXPRESS, EXPRESS_WALL),
    FLATCAR,
    *CARGO,
    *DECALS,
)
TILESETS = {
    name: [replace(piece, tileset=name) for piece in pieces]
    for name, pieces in (("cars", _CARS), ("specials", SPECIALS), ("monorail", MONORAIL))
}
PIECES = {piece.name: piece for pieces in TILESETS.values() for piece in pieces}


@cache
def _corners(tileset: str) -> dict[str, tuple[int, int]]:
    """Left to right and shelf under shelf, with a blank tile round each piece."""
    corners = {}
    column, shelf, next_shelf = 1, 1, 1
    for piece in TILESETS[tileset]:
        if column + piece.columns >= SHEET_COLUMNS:
            column, shelf = 1, next_shelf
        corners[piece.name] = (column, shelf)
        column += piece.columns + 1
        next_shelf = max(next_shelf, shelf + piece.rows + 1)
    return corners


def first_spare_id(tileset: str) -> int:
    """Where the room below the last shelf begins."""
    rows = max(_corners(tileset)[piece.name][1] + piece.rows for piece in TILESETS[tileset])
    return (rows + 1) * SHEET_COLUMNS


def tile_id(piece: Piece, column: int, row: int) -> int:
    left, top = _corners(piece.tileset)[piece.name]
    return (top + row) * SHEET_COLUMNS + left + column


def layout(name: str, columns: int | None = None) -> list[list[int | None]]:
    """A piece as rows of tile ids, top row first, with None where there is nothing to lay.

    Ids count from 0 on the piece's `tileset`: add its firstgid.
    Raises ValueError for a width it cannot take.
    """
    piece = PIECES[name]
    order = piece.stretched(piece.columns if columns is None else columns)
    return [
        [tile_id(piece, column, row) if _is_used(piece, column, row) else None for column in order]
        for row in range(piece.rows)
    ]


def _is_used(piece: Piece, column: int, row: int) -> bool:
    picture = piece.pictures[0].cut(column * TILE, row * TILE, TILE, TILE)
    return bool(piece.classes[row][column] or picture.drawn.any())
