"""The dining car: tables laid at every window, and a galley amidships."""

from tools.art.canvas import Canvas
from tools.art.cars.carpentry import DECK, opening
from tools.art.cars.elevation import Elevation
from tools.art.cars.fire import flames
from tools.art.cars.lettering import letter, signboard
from tools.art.cars.piece import car, outer_wall
from tools.art.cars.specials.joinery import (
    BOTTLES,
    between_porches,
    bottle_shelf,
    letterboard,
    porched,
    wainscot,
)
from tools.art.cars.walk_through import BAYS, curtained_window, shell

_TABLE = Canvas.typed("""
    ...........111111...............
    ..........15666651..............
    .........1566666651.............
    .........1414141411.............
    .11..........41..............11.
    1431.........41.............1341
    1331........1441............1331
    1321...111111111111111111...1231
    1321..15555555555555555551..1231
    1321..15554555455545554551..1231
    1321..15554555455545554551..1231
    13211115451545415454154541111231
    13444431.......31.......13444431
    12222221.......31.......12222221
    .1....1........31........1....1.
    .1....1........31........1....1.
    .1....1......13321.......1....1.
    .1....1.....1111111......1....1.
""")

_ROAST = Canvas.typed("""
    ........6.6
    ...444.55..
    .44554454..
    .34444433..
    55555555555
""")


def _diner(side: Elevation) -> None:
    wall = between_porches(side)
    side.fill(wall, 2)
    side.fill(wall & (side.x % 4 == 0), 3)
    wainscot(side, DECK, 1)
    for x in (32, 64, 192, 224):
        curtained_window(side, x + 7)
        side.put(_TABLE, x, DECK)
        side.put(BOTTLES[x // 32 % 3], x + 20, 43)
    _galley(side)
    shell(side, belly=96)


def _galley(side: Elevation) -> None:
    tiles = side.area(98, DECK, 92, 48)
    side.fill(tiles, 3)
    side.fill(tiles & ((side.up % 4 == 0) | ((side.x + side.up // 4 * 4) % 8 == 0)), 2)
    for x in (96, 189):
        side.flutes(x, DECK, 48, "031")
    side.flutes(105, 55, 25, "021110")
    side.part(side.area(102, 33, 32, 23), 1)
    side.courses(101, 57, 34, "040")
    side.panel(105, 48, 12, 6, 1, edge=0)
    flames(side, side.area(106, 48, 10, 5))
    for x, height in ((105, 10), (119, 17)):
        side.panel(x, 36, 12, height, 1, edge=3)
        side.slab(x + 4, 32 + height, 4, 1, 5)
    side.part(side.area(117, 58, 12, 6) | side.area(122, 64, 2, 2) | side.area(115, 62, 16, 1), 4)
    side.courses(135, 76, 24, "0")
    for x, radius in ((139, 3), (147, 4), (155, 2.5)):
        side.part(side.disc(x, 66, radius) | side.area(x, 66, 1, 8), 4)
    side.part(side.area(138, 33, 48, 14), 2)
    for x in (140, 155, 170):
        side.panel(x, 35, 14, 10, 2, edge=1)
    side.courses(137, 50, 50, "0541")
    side.put(_ROAST, 143, 50)
    side.slab(162, 55, 25, 22, 1)
    for low in (57, 68):
        bottle_shelf(side, 162, low, 25)


def _diner_wall(side: Elevation) -> None:
    side.fill(between_porches(side), 4)
    wainscot(side, DECK, 3)
    for x in BAYS:
        opening(side, x + 6, 51, 20, 14, 2)
        awning = side.area(x + 3, 62, 26, 7) | side.area(x + 3, 61, 26, 1) & (side.x % 4 % 3 > 0)
        side.part(awning, 2)
        side.fill(awning & (side.x % 8 < 4), 6)
    signboard(side, "DINING CAR", 144, 34)
    for x, word in ((50, "STEAK"), (238, "PIES")):
        side.panel(x - 13, 35, 26, 10, 1)
        letter(side, word, x, 37, 5)
    letterboard(side, "MEALS AT ALL HOURS")


DINER = car("diner", _diner, porched(18), 4, 12)
DINER_WALL = outer_wall(DINER, _diner_wall)
