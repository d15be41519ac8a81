"""The armoured car: riveted plates with loopholes."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import BULLET_HOLE, rivets
from tools.art.cars.parts.metalwork import outline_inside, plating
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import block, car
from tools.art.drawing.text import ROMAN


def _loophole(side: CarCanvas, x: int, *, manned: bool = False) -> None:
    side.emboss(side.area(x - 9, 54, 18, 9), 3)
    side.fill_area(x - 7, 56, 14, 4, 0)
    side.fill_rows(x - 10, 66, 20, "0420")
    if manned:
        side.fill_columns(x - 4, 57, 2, "66000660")
    for across, length in ((-6, 7), (3, 4), (6, 9)):
        side.shade(side.area(x + across, 53 - length, 1, length), -1)


def _armoured_car(side: CarCanvas) -> None:
    underframe(side, belly=64)
    hull = side.area(0, DECK, 224, 48)
    plating(side, hull, 2)
    side.shade(side.area(0, 71, 224, 3), -1)
    side.fill_rows(0, 80, 224, "1143320")
    rivets(side, 0, 76, 224, 1)
    for x in (0, 218):
        side.fill_columns(x, DECK, 41, "032210")
        rivets(side, x + 2, 34, 1, 38)
    for x in (27, 64, 160, 197):
        _loophole(side, x, manned=x == 197)
    side.emboss(side.area(91, 34, 42, 36), 1)
    for x in (94, 129):
        rivets(side, x, 35, 1, 33)
    side.emboss(side.disc(112, 57, 10), 3)
    side.emboss(side.disc(112, 57, 6), 2)
    side.fill(side.disc(112, 57, 3.5), 0)
    paint_text(side, "ARMY", 112, 37, 5, ROMAN)
    for x, up in ((14, 40), (36, 44), (184, 38), (205, 42), (136, 55)):
        side.place(BULLET_HOLE, x, up)
    apron = side.shape((0, 28), (223, 28), (223, 22), (218, 16), (5, 16), (0, 22))
    plating(side, apron, 2)
    rivets(side, 4, 19, 216, 1)
    outline_inside(side, apron)


ARMOURED_CAR = car("armoured_car", _armoured_car, block(14, 3), 3, 9)
