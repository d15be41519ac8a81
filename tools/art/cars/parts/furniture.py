"""Furniture inside the cars, in middle tones so that both black and white figures show."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import paint_text
from tools.art.drawing.canvas import Canvas

SEAT = Canvas.from_text("""
    .1111...............
    144431..............
    134331..............
    133321..............
    132331..............
    .133321.............
    .132331.............
    .133321.............
    .1323311111111111...
    .13331444444444431..
    ..1331111111111131..
    ..13334444444414431.
    ..12333333333313321.
    ..11222222222212211.
    ...111111111111111..
    ....131.......131...
    ....1211111111121...
    ...1221.......1221..
""")

WALL_LAMP = Canvas.from_text("""
    ..4..
    .353.
    35653
    46664
    35653
    .111.
    .141.
    ..1..
""")

MAIL_SACK = Canvas.from_text("""
    ....1.11.....
    ...141431....
    ....1431.....
    ....1111.....
    ...134321....
    ..13443321...
    .1344333321..
    .1443333321..
    134222222221.
    134333333321.
    1343232333221
    1333333333221
    1233333322221
    .11111111111.
""")


def pigeonholes(side: CarCanvas, x: int, low: int) -> None:
    side.panel(x - 1, low - 1, 23, 21, 3, edge=1)
    for across in range(x + 1, x + 20, 5):
        for up in range(low + 1, low + 18, 6):
            side.fill_area(across, up, 4, 5, 1)
            side.fill_area(across + 1, up, 2, side.rng.choice((0, 2, 3, 4)), 4)


def safe(side: CarCanvas, x: int, low: int) -> None:
    for foot in (x + 2, x + 23):
        side.fill_area(foot, low, 5, 2, 0)
    side.emboss(side.area(x, low + 3, 30, 27), 2)
    side.panel(x + 3, low + 5, 24, 22, 1, edge=4)
    paint_text(side, "G&W", x + 15, low + 19, 4)
    side.emboss(side.disc(x + 13, low + 12, 4), 4)
    side.fill(side.disc(x + 13, low + 12, 1.5), 1)
    side.emboss(side.area(x + 21, low + 9, 1, 6), 4)
    for hinge in (low + 8, low + 20):
        side.fill_area(x + 2, hinge, 3, 3, 3)


BOTTLES = (
    Canvas.from_text(".4.\n.3.\n.3.\n433\n555\n555\n432"),
    Canvas.from_text(".5.\n.4.\n544\n643\n543"),
    Canvas.from_text(".5.\n.2.\n.2.\n.2.\n322\n444\n322\n322"),
)


def bottle_shelf(side: CarCanvas, x: int, low: int, width: int) -> None:
    for at in range(x + 1, x + width - 3, 4):
        side.place(side.rng.choice(BOTTLES), at, low)
    side.fill_rows(x, low, width, "40")
