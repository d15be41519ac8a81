"""The stone cars that can be walked through: a corridor of cells, and a block of two storeys."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import ladder
from tools.art.cars.parts.metalwork import outline_inside
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.woodwork import DECK, canopy
from tools.art.cars.passenger.body import PORCH, between_porches, porch_plan
from tools.art.cars.passenger.double_decker import DOUBLE_DECKER
from tools.art.cars.piece import CarPiece, car, outer_wall
from tools.art.cars.sets.prison import ironwork
from tools.art.drawing.canvas import CLEAR
from tools.art.drawing.masks import grown_by

_UPSTAIRS, _ROOF = 96, 160


def _bays(side: CarCanvas) -> range:
    return range(PORCH, side.width - PORCH, 32)


def _empty_cells(side: CarCanvas, floor: int) -> None:
    """Each has a bunk, a window, and its days scratched on the wall."""
    for x in _bays(side):
        cell = side.area(x + 5, floor, 22, 30) | side.disc(x + 16, floor + 30, 11, 9)
        side.emboss(grown_by(cell, 1) & (side.up >= floor), 4)
        side.fill(cell, 2)
        side.fill_rows(x + 5, floor + 9, 17, "4310")
        for stroke in range(side.rng.randint(2, 5)):
            side.fill_area(x + 9 + 2 * stroke, floor + 14, 1, 4, 4)
        side.fill(side.area(x + 12, floor + 25, 8, 8) & ((side.x - x) % 3 != 2), CLEAR)


def _shell(side: CarCanvas, top: int) -> None:
    ironwork.chassis(side, ball_at=112)
    for x in (2, side.width - 4):
        side.fill_columns(x, DECK, top - DECK, "02")
    canopy(side, 0, top, side.width)
    walls = between_porches(side, top=top)
    ironwork.masonry(side, walls)
    outline_inside(side, walls)
    ironwork.battlements(side, PORCH, side.width - 2 * PORCH, top)


def _corridor(side: CarCanvas) -> None:
    _shell(side, 96)
    _empty_cells(side, DECK)


def _corridor_wall(side: CarCanvas) -> None:
    wall = between_porches(side, top=82)
    ironwork.masonry(side, wall)
    outline_inside(side, wall)
    for x in (32, 64, 160, 192):
        ironwork.barred(side, x + 7, 54, 18, 16, eyes=1)
    signboard(side, "CELLS", 128, 60)
    side.emboss(side.area(107, 45, 42, 9), 6)
    paint_text(side, "VACANCIES", 128, 47, 0)


def _cell_block(side: CarCanvas) -> None:
    _shell(side, _ROOF)
    for floor in (DECK, _UPSTAIRS):
        _empty_cells(side, floor)
    side.fill_rows(0, _UPSTAIRS, side.width, "11320")
    for x, floor in ((0, DECK), (144, DECK), (272, DECK), (16, _UPSTAIRS), (256, _UPSTAIRS)):
        ladder(side, x, floor, 62)


def _cell_block_wall(side: CarCanvas) -> None:
    wall = between_porches(side, top=_ROOF - 14)
    ironwork.masonry(side, wall, 2)
    outline_inside(side, wall)
    for x in _bays(side):
        for low in (50, 118):
            ironwork.barred(side, x + 7, low, 18, 16, eyes=side.rng.randint(0, 1))
    ironwork.name_plate(side, "BLOCK B", "ALL ROOMS FACE IN", 128, 79)
    breach = side.shape((218, 114), (224, 135), (235, 141), (249, 133), (247, 116), (234, 111))
    side.emboss(grown_by(breach, 1), 4)
    side.fill(breach, 0)
    side.emboss(side.path((233, 116), (229, 96), (222, 76), (210, 58), (196, 44), width=3), 6)
    for x, up in ((230, 100), (224, 81), (214, 63), (200, 48)):
        side.emboss(side.disc(x, up, 3), 5)


_CORRIDOR = car("cell_car", _corridor, porch_plan(16), 4, 10)
_CELL_BLOCK = CarPiece("cell_block", _cell_block, DOUBLE_DECKER.plan, frames=DOUBLE_DECKER.frames)

PIECES = (
    *(_CORRIDOR, outer_wall(_CORRIDOR, _corridor_wall)),
    *(_CELL_BLOCK, outer_wall(_CELL_BLOCK, _cell_block_wall)),
)
