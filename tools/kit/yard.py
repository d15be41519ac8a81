"""The yard: one of every piece to copy from, labelled. It is a train too, and can be played.

One map of them all would pass the limit on different tiles, so most sets of cars have their own.
"""

from itertools import pairwise
from pathlib import Path

from monorail.workshop.new_project import YARD
from tools.art.cars import PIECES
from tools.art.cars.piece import MIDDLE, CarPiece
from tools.kit.map_builder import CAR_ROWS, WALL, MapBuilder

_FRONT = ("tender", "locomotive")
_MAIN_SETS = ("cars", "specials", "monorail")  # whose cars follow the loads
_DECK = 2  # tiles above the rails
_JUMP = 3  # tiles
_LABEL_COLUMNS = 4


def rolling_stock() -> list[CarPiece]:
    """Whatever has wheels that turn is a car."""
    return [piece for piece in PIECES.values() if piece.frames > 1 and not piece.is_load]


def save_yard(kit: Path) -> None:
    cars = [piece for piece in rolling_stock() if piece.name not in _FRONT]
    others = (piece for piece in PIECES.values() if piece.frames == 1 or piece.is_load)
    loads = [piece for piece in others if not piece.name.endswith(WALL)]
    _save_map(kit, YARD, loads, [car for car in cars if car.tileset in _MAIN_SETS])
    for name in {car.tileset for car in cars}.difference(_MAIN_SETS):
        _save_map(kit, YARD.with_stem(name), [], [car for car in cars if car.tileset == name])


def _save_map(kit: Path, path: Path, loads: list[CarPiece], cars: list[CarPiece]) -> None:
    builder = MapBuilder(kit, title="The yard")
    # The loads come first, where the yard opens: they are copied from here, and cars are not.
    columns = _show_loads(builder, loads, cars[0])
    builder.add_thing("hero", 1, _DECK)
    _stack_ladders(builder, columns - 1, _DECK, cars[0].rows)
    for car, ahead in pairwise([*cars, PIECES[_FRONT[0]]]):
        _show_car(builder, car, rows=max(CAR_ROWS, ahead.rows))  # with room for the ladders
        _add_ladders(builder, car, ahead)
    for name in _FRONT:
        _show_car(builder, PIECES[name])
    builder.add_thing("brake", 3.5, 3)
    builder.save(kit / path)


def _show_car(builder: MapBuilder, car: CarPiece, rows: int = CAR_ROWS) -> None:
    builder.add_car(car.name, rows=rows, fuse=0.0)
    height = max(car.rows, rows)
    builder.add_note(car.name, 0, height + 1, car.columns, size=14)
    stretch = "the orange boxes repeat" if car.middles else "one length only"
    builder.add_note(f"{car.columns} wide; {stretch}", 0, height, car.columns, size=10)
    _mark_repeating_parts(builder, car, 0, 0)
    _add_ladders_at_walls(builder, car, 0, 0)


def _add_ladders(builder: MapBuilder, behind: CarPiece, car: CarPiece) -> None:
    """On the front of a low car, if the next is too tall to be sure of a jump."""
    column, floor = max(
        (column, behind.rows - row)
        for row, classes in enumerate(behind.classes)
        for column, kind in enumerate(classes)
        if kind
    )
    _stack_ladders(builder, column, floor, car.rows)


def _add_ladders_at_walls(builder: MapBuilder, piece: CarPiece, left: int, base: int) -> None:
    """Wherever a piece's own solid tiles rise by more than a jump."""
    tops = [
        max((piece.rows - row for row, kind in enumerate(column) if kind == "solid"), default=0)
        for column in zip(*piece.classes, strict=True)
    ]
    for column, (low, high) in enumerate(pairwise([0, *tops]), left - 1):
        if column >= 0:
            _stack_ladders(builder, column, base + low, base + high)


def _stack_ladders(builder: MapBuilder, column: int, floor: int, top: int) -> None:
    for height in range(floor, top - _JUMP, PIECES["ladder"].rows):
        builder.add_load("ladder", column, height)


def _show_loads(builder: MapBuilder, loads: list[CarPiece], ahead: CarPiece) -> int:
    """All on one long flatcar. Returns its length."""
    widths = [max(load.columns, _LABEL_COLUMNS) + 1 for load in loads]
    columns = max(sum(widths) + sum(widths) % MIDDLE + MIDDLE, PIECES["flatcar"].columns)
    rows = _DECK + max(piece.rows for piece in (*loads, ahead))
    builder.add_car("flatcar", columns, rows=rows, fuse=0.0)
    column = 1
    for load, width in zip(loads, widths, strict=True):
        left = column + (width - load.columns) // 2
        builder.add_load(load.name, left, _DECK)
        builder.add_note(load.name, column, _DECK + load.rows + 1, width, size=10)
        _mark_repeating_parts(builder, load, left, _DECK)
        _add_ladders_at_walls(builder, load, left, _DECK)
        column += width
    return columns


def _mark_repeating_parts(builder: MapBuilder, piece: CarPiece, column: int, height: int) -> None:
    for first in piece.middles:
        builder.add_note_box(column + first, height, MIDDLE, piece.rows + 1)
