"""The list of all pieces, and where each one's tiles are in its tileset."""

from dataclasses import replace
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from tools.art.cars import sets
from tools.art.cars.caboose import CABOOSE
from tools.art.cars.cargo import CARGO
from tools.art.cars.decals import DECALS
from tools.art.cars.freight.armoured_car import ARMOURED_CAR
from tools.art.cars.freight.boxcar import BOXCAR
from tools.art.cars.freight.cage_wagon import CAGE_WAGON
from tools.art.cars.freight.crane_car import CRANE_CAR
from tools.art.cars.freight.flatcar import FLATCAR
from tools.art.cars.freight.gondola import GONDOLA
from tools.art.cars.freight.hopper import HOPPER
from tools.art.cars.freight.open_boxcar import OPEN_BOXCAR, OPEN_BOXCAR_WALL
from tools.art.cars.freight.powder_van import POWDER_VAN
from tools.art.cars.freight.reefer import REEFER
from tools.art.cars.freight.snowplough import SNOWPLOUGH
from tools.art.cars.freight.stock_car import STOCK_CAR
from tools.art.cars.freight.tanker import TANKER
from tools.art.cars.freight.timber_car import TIMBER_CAR
from tools.art.cars.locomotive import LOCOMOTIVE
from tools.art.cars.passenger.coach import COACH, COACH_WALL
from tools.art.cars.passenger.diner import DINER, DINER_WALL
from tools.art.cars.passenger.double_decker import DOUBLE_DECKER, DOUBLE_DECKER_WALL
from tools.art.cars.passenger.express import EXPRESS, EXPRESS_WALL
from tools.art.cars.passenger.jail import JAIL, JAIL_WALL
from tools.art.cars.passenger.saloon import SALOON, SALOON_WALL
from tools.art.cars.passenger.sleeper import SLEEPER, SLEEPER_WALL
from tools.art.cars.piece import TILE, CarPiece
from tools.art.cars.tender import TENDER
from tools.art.cars.wrecks import BOGIE, WRECKED_BOXCAR, WRECKED_COACH

SHEET_COLUMNS = 40

# Levels refer to tiles by their id, so add new pieces at the end of a tileset and resize none.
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
_SPECIALS = (
    *(SLEEPER, SLEEPER_WALL),
    *(DINER, DINER_WALL),
    *(SALOON, SALOON_WALL),
    *(JAIL, JAIL_WALL),
    *(OPEN_BOXCAR, OPEN_BOXCAR_WALL),
    *(DOUBLE_DECKER, DOUBLE_DECKER_WALL),
    *(POWDER_VAN, ARMOURED_CAR),
    *(HOPPER, TIMBER_CAR),
    *(CAGE_WAGON, CRANE_CAR),
    *(WRECKED_BOXCAR, WRECKED_COACH),
    *(BOGIE, SNOWPLOUGH),
)

_SETS = {
    module.name: import_module(f"{sets.__name__}.{module.name}").PIECES
    for module in iter_modules(sets.__path__)
}

TILESETS: dict[str, list[CarPiece]] = {
    name: [replace(piece, tileset=name) for piece in pieces]
    for name, pieces in {"cars": _CARS, "specials": _SPECIALS, **_SETS}.items()
}
PIECES = {piece.name: piece for pieces in TILESETS.values() for piece in pieces}


@cache
def _sheet_positions(tileset: str) -> dict[str, tuple[int, int]]:
    """Shelf packing: left to right and row under row, with a blank tile round each piece."""
    positions = {}
    column, row, next_row = 1, 1, 1
    for piece in TILESETS[tileset]:
        if column + piece.columns >= SHEET_COLUMNS:
            column, row = 1, next_row
        positions[piece.name] = (column, row)
        column += piece.columns + 1
        next_row = max(next_row, row + piece.rows + 1)
    return positions


def first_spare_id(tileset: str) -> int:
    """The first tile id below the last row of pieces."""
    rows = max(_sheet_positions(tileset)[piece.name][1] + piece.rows for piece in TILESETS[tileset])
    return (rows + 1) * SHEET_COLUMNS


def tile_id(piece: CarPiece, column: int, row: int) -> int:
    left, top = _sheet_positions(piece.tileset)[piece.name]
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


def _is_used(piece: CarPiece, column: int, row: int) -> bool:
    return bool(
        piece.classes[row][column]
        or piece.picture.cut(column * TILE, row * TILE, TILE, TILE).drawn.any()
    )
