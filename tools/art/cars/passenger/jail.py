"""The prison car: four cells, one with bent bars, and the marshal's desk."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.decals import poster
from tools.art.cars.parts.fittings import LANTERN, rivets
from tools.art.cars.parts.metalwork import plating
from tools.art.cars.parts.signs import signboard
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.passenger.body import (
    PORCH,
    barred_window,
    between_porches,
    letterboard,
    porch_plan,
    roof_and_frame,
)
from tools.art.cars.piece import car, outer_wall
from tools.art.drawing.canvas import Canvas

_CONVICT = Canvas.from_text("""
    ....44444....
    ....22222....
    ...4444444...
    ....41414....
    ....44444....
    ....33233....
    .....333.....
    ..444444444..
    .22222222222.
    .44.44444.44.
    .22.22222.22.
    .44.44444.44.
    ..442222244..
    ..444444444..
    ..2222.2222..
    ..444...444..
    ..222...222..
    ..444...444..
    .0000...0000.
""")

_STAR = Canvas.from_text("""
    ......6......
    .....656.....
    .....655.....
    6666655555554
    .65555555554.
    ...5554554...
    ...5544454...
    ..555444554..
    ..554...554..
    .54.......44.
""")


def _cell(side: CarCanvas, x: int, *, occupied: bool, bent: bool = False) -> None:
    side.fill_area(x, DECK, 32, 48, 1)
    side.fill_rows(x + 3, 41, 26, "320")
    barred_window(side, x + 8)
    if occupied:
        side.place(_CONVICT, x + 10, DECK)
    for bar in (4, 10, 21, 27):
        bow = (bar - 16) * bent * (abs(bar - 16) < 8) * 0.7
        iron = side.path((x + bar, DECK), (x + bar + bow, 44), (x + bar + bow, 54), (x + bar, 72))
        side.fill(iron, 4 if bent else 3)
    for up in (35, 74):
        side.fill_rows(x, up, 32, "320")
    side.fill_columns(x, DECK, 48, "32")
    side.fill_columns(x + 31, DECK, 48, "0")
    side.panel(x + 25, 45, 6, 7, 3)
    side.fill_area(x + 28, 47, 1, 2, 0)


def _jail(side: CarCanvas) -> None:
    plating(side, between_porches(side), 2)
    _cell(side, 32, occupied=True)
    _cell(side, 64, occupied=False)
    _cell(side, 160, occupied=True)
    _cell(side, 192, occupied=False, bent=True)
    bill = CarCanvas(32, 32)
    poster(bill)
    bill.shade(bill.drawn, -1)
    side.place(bill, 97, 45)
    side.emboss(
        side.area(130, 44, 27, 2) | side.area(146, 33, 9, 11) | side.area(132, 33, 2, 11), 3
    )
    side.fill_rows(149, 42, 3, "1331331")
    side.place(LANTERN, 133, 47)
    side.panel(141, 54, 17, 21, 1, edge=3)
    for rifle in (144, 149, 154):
        side.fill_area(rifle, 56, 1, 17, 4)
        side.fill_area(rifle - 1, 56, 2, 6, 3)
    side.fill(side.ring(134, 70, 3) | side.area(132, 62, 1, 6) | side.area(135, 63, 1, 5), 5)
    roof_and_frame(side, belly=64)


def _jail_wall(side: CarCanvas) -> None:
    side.fill(between_porches(side), 1)
    for x in range(PORCH, 224, 8):
        side.fill_columns(x + 3, DECK, 48, "320")
    for up in (38, 50):
        side.fill_rows(PORCH, up, 192, "32220")
        rivets(side, PORCH, up - 3, 192, 1)
    for x in (32, 64, 160, 192):
        barred_window(side, x + 8)
    side.emboss(side.area(100, 33, 56, 36), 2)
    side.emboss(side.disc(128, 59, 9), 1)
    side.place(_STAR, 122, 55)
    signboard(side, "PRISON", 128, 35)
    for x in (103, 152):
        rivets(side, x, 50, 1, 18)
    letterboard(side, "TERRITORIAL JAIL")


JAIL = car("jail", _jail, porch_plan(16), 4, 10)
JAIL_WALL = outer_wall(JAIL, _jail_wall)
