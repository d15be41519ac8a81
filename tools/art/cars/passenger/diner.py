"""The dining car: tables laid at every window, and a kitchen in the middle."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.flames import flames
from tools.art.cars.parts.furniture import BOTTLES, bottle_shelf
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.woodwork import DECK, window_opening
from tools.art.cars.passenger.body import (
    BAYS,
    between_porches,
    curtained_window,
    letterboard,
    porch_plan,
    roof_and_frame,
    wainscot,
)
from tools.art.cars.piece import car, outer_wall
from tools.art.drawing.canvas import Canvas

_TABLE = Canvas.from_text("""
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

_ROAST = Canvas.from_text("""
    ........6.6
    ...444.55..
    .44554454..
    .34444433..
    55555555555
""")


def _diner(side: CarCanvas) -> None:
    wall = between_porches(side)
    side.fill(wall, 2)
    side.fill(wall & (side.x % 4 == 0), 3)
    wainscot(side, DECK, 1)
    for x in (32, 64, 192, 224):
        curtained_window(side, x + 7)
        side.place(_TABLE, x, DECK)
        side.place(BOTTLES[x // 32 % 3], x + 20, 43)
    _galley(side)
    roof_and_frame(side, belly=96)


def _galley(side: CarCanvas) -> None:
    tiles = side.area(98, DECK, 92, 48)
    side.fill(tiles, 3)
    side.fill(tiles & ((side.up % 4 == 0) | ((side.x + side.up // 4 * 4) % 8 == 0)), 2)
    for x in (96, 189):
        side.fill_columns(x, DECK, 48, "031")
    side.fill_columns(105, 55, 25, "021110")
    side.emboss(side.area(102, 33, 32, 23), 1)
    side.fill_rows(101, 57, 34, "040")
    side.panel(105, 48, 12, 6, 1, edge=0)
    flames(side, side.area(106, 48, 10, 5))
    for x, height in ((105, 10), (119, 17)):
        side.panel(x, 36, 12, height, 1, edge=3)
        side.fill_area(x + 4, 32 + height, 4, 1, 5)
    side.emboss(side.area(117, 58, 12, 6) | side.area(122, 64, 2, 2) | side.area(115, 62, 16, 1), 4)
    side.fill_rows(135, 76, 24, "0")
    for x, radius in ((139, 3), (147, 4), (155, 2.5)):
        side.emboss(side.disc(x, 66, radius) | side.area(x, 66, 1, 8), 4)
    side.emboss(side.area(138, 33, 48, 14), 2)
    for x in (140, 155, 170):
        side.panel(x, 35, 14, 10, 2, edge=1)
    side.fill_rows(137, 50, 50, "0541")
    side.place(_ROAST, 143, 50)
    side.fill_area(162, 55, 25, 22, 1)
    for low in (57, 68):
        bottle_shelf(side, 162, low, 25)


def _diner_wall(side: CarCanvas) -> None:
    side.fill(between_porches(side), 4)
    wainscot(side, DECK, 3)
    for x in BAYS:
        window_opening(side, x + 6, 51, 20, 14, 2)
        awning = side.area(x + 3, 62, 26, 7) | side.area(x + 3, 61, 26, 1) & (side.x % 4 % 3 > 0)
        side.emboss(awning, 2)
        side.fill(awning & (side.x % 8 < 4), 6)
    signboard(side, "DINING CAR", 144, 34)
    for x, word in ((50, "STEAK"), (238, "PIES")):
        side.panel(x - 13, 35, 26, 10, 1)
        paint_text(side, word, x, 37, 5)
    letterboard(side, "MEALS AT ALL HOURS")


DINER = car("diner", _diner, porch_plan(18), 4, 12)
DINER_WALL = outer_wall(DINER, _diner_wall)
