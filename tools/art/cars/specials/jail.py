"""The prison car: a row of cells, one of them lately left, and the marshal's corner."""

from tools.art.canvas import Canvas
from tools.art.cars.carpentry import DECK
from tools.art.cars.decals import poster
from tools.art.cars.elevation import Elevation
from tools.art.cars.fittings import LANTERN, rivets
from tools.art.cars.lettering import signboard
from tools.art.cars.metalwork import plating
from tools.art.cars.piece import car, outer_wall
from tools.art.cars.specials.joinery import between_porches, letterboard, porched
from tools.art.cars.walk_through import PORCH, barred_window, shell

_CONVICT = Canvas.typed("""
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

_STAR = Canvas.typed("""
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


def _cell(side: Elevation, x: int, *, occupied: bool, bent: bool = False) -> None:
    side.slab(x, DECK, 32, 48, 1)
    side.courses(x + 3, 41, 26, "320")
    barred_window(side, x + 8)
    if occupied:
        side.put(_CONVICT, x + 10, DECK)
    for bar in (4, 10, 21, 27):
        bow = (bar - 16) * bent * (abs(bar - 16) < 8) * 0.7
        iron = side.rod((x + bar, DECK), (x + bar + bow, 44), (x + bar + bow, 54), (x + bar, 72))
        side.fill(iron, 4 if bent else 3)
    for up in (35, 74):
        side.courses(x, up, 32, "320")
    side.flutes(x, DECK, 48, "32")
    side.flutes(x + 31, DECK, 48, "0")
    side.panel(x + 25, 45, 6, 7, 3)
    side.slab(x + 28, 47, 1, 2, 0)


def _jail(side: Elevation) -> None:
    plating(side, between_porches(side), 2)
    _cell(side, 32, occupied=True)
    _cell(side, 64, occupied=False)
    _cell(side, 160, occupied=True)
    _cell(side, 192, occupied=False, bent=True)
    bill = Elevation(32, 32)
    poster(bill)
    bill.shade(bill.drawn, -1)
    side.put(bill, 97, 45)
    side.part(side.area(130, 44, 27, 2) | side.area(146, 33, 9, 11) | side.area(132, 33, 2, 11), 3)
    side.courses(149, 42, 3, "1331331")
    side.put(LANTERN, 133, 47)
    side.panel(141, 54, 17, 21, 1, edge=3)
    for rifle in (144, 149, 154):
        side.slab(rifle, 56, 1, 17, 4)
        side.slab(rifle - 1, 56, 2, 6, 3)
    side.fill(side.ring(134, 70, 3) | side.area(132, 62, 1, 6) | side.area(135, 63, 1, 5), 5)
    shell(side, belly=64)


def _jail_wall(side: Elevation) -> None:
    side.fill(between_porches(side), 1)
    for x in range(PORCH, 224, 8):
        side.flutes(x + 3, DECK, 48, "320")
    for up in (38, 50):
        side.courses(PORCH, up, 192, "32220")
        rivets(side, PORCH, up - 3, 192, 1)
    for x in (32, 64, 160, 192):
        barred_window(side, x + 8)
    side.part(side.area(100, 33, 56, 36), 2)
    side.part(side.disc(128, 59, 9), 1)
    side.put(_STAR, 122, 55)
    signboard(side, "PRISON", 128, 35)
    for x in (103, 152):
        rivets(side, x, 50, 1, 18)
    letterboard(side, "TERRITORIAL JAIL")


JAIL = car("jail", _jail, porched(16), 4, 10)
JAIL_WALL = outer_wall(JAIL, _jail_wall)
