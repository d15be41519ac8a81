"""The gang's four cars, each in a thin disguise. They are all one length."""

from collections.abc import Callable

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import rivets
from tools.art.cars.parts.metalwork import lying_cylinder
from tools.art.cars.parts.signs import big_text, paint_text
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, horizontal_boards, post, vertical_boards
from tools.art.cars.piece import CarPiece, block, car
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.text import ROMAN

_ROOF, _LENGTH = 64, 176
_EYES = Canvas.from_text("""
    0000000000000
    0066600066600
    0006600006600
    0000000000000
""")


def _van(side: CarCanvas) -> None:
    underframe(side, belly=0, tank=88)
    for x in (0, _LENGTH - 5):
        post(side, x, DECK, 30)
    side.fill_rows(0, _ROOF, _LENGTH, "1130")


def _removals(side: CarCanvas) -> None:
    vertical_boards(side, 0, DECK, _LENGTH, 30, 1)
    _van(side)
    side.panel(26, 34, 124, 25, 0, edge=4)
    paint_text(side, "HONEST JOHN", 88, 48, 6, ROMAN)
    paint_text(side, "REMOVALS WHILE YOU SLEEP", 88, 39, 5)
    for x, low in ((8, 48), (155, 40)):
        side.place(_EYES, x, low)


def _outing(side: CarCanvas) -> None:
    horizontal_boards(side, 0, DECK, _LENGTH, 30, 2)
    _van(side)
    for number, x in enumerate(range(8, _LENGTH - 12, 12)):
        flag = side.shape((x, 59), (x + 9, 59), (x + 4, 50))
        side.fill(flag, (6, 0, 4)[number % 3])
    side.panel(10, 34, 156, 13, 0, edge=4)
    paint_text(side, "BANDITS ANNUAL OUTING", 88, 37, 6, ROMAN)


def _tea_tank(side: CarCanvas) -> None:
    underframe(side, belly=0, tank=88)
    ends = side.disc(8, 47, 8, 15) | side.disc(_LENGTH - 8, 47, 8, 15)
    lying_cylinder(side, side.area(8, DECK, _LENGTH - 16, 30) | ends, DECK, 62)
    for x in (24, 150):
        rivets(side, x, 35, 1, 24)
    side.fill_rows(0, _ROOF, _LENGTH, "1130")
    paint_text(side, "XXX", 46, 43, 4, ROMAN)
    side.fill(side.path((33, 43), (59, 50)), 6)
    big_text(side, "TEA", 104, 40, 6, 0)


def _laundry(side: CarCanvas) -> None:
    """An open wagon, with the week's banknotes hung out to dry."""
    for x in (2, _LENGTH - 5):
        side.fill_columns(x, DECK, 48, "131")
    side.fill(side.path((3, 78), (88, 73), (_LENGTH - 4, 78)), 2)
    for x in range(12, _LENGTH - 18, 20):
        low = 65 + abs(x - 82) // 18
        side.panel(x, low, 14, 9, 5, edge=2)
        side.fill(side.disc(x + 7, low + 4.5, 2.5), 3)
    underframe(side, belly=0, tank=88)
    side.panel(50, 12, 76, 18, 1, edge=5)
    paint_text(side, "LAUNDRY", 88, 18, 6, ROMAN)


def _gang_car(name: str, paint: Callable[[CarCanvas], None]) -> CarPiece:
    return car(name, paint, block(11, 2))


REMOVALS_VAN = _gang_car("removals_van", _removals)
OUTING_CAR = _gang_car("outing_car", _outing)
TEA_TANK = _gang_car("tea_tank", _tea_tank)
LAUNDRY_WAGON = car("laundry_wagon", _laundry, block(11, 3, "."))
