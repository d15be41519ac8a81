"""What stands inside the cars: in middling tones, so that black and white figures both read."""

from tools.art.canvas import Canvas
from tools.art.cars.elevation import Elevation
from tools.art.cars.lettering import letter

SEAT = Canvas.typed("""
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

WALL_LAMP = Canvas.typed("""
    ..4..
    .353.
    35653
    46664
    35653
    .111.
    .141.
    ..1..
""")

MAIL_SACK = Canvas.typed("""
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


def pigeonholes(side: Elevation, x: int, low: int) -> None:
    side.panel(x - 1, low - 1, 23, 21, 3, edge=1)
    for across in range(x + 1, x + 20, 5):
        for up in range(low + 1, low + 18, 6):
            side.slab(across, up, 4, 5, 1)
            side.slab(across + 1, up, 2, side.chance.choice((0, 2, 3, 4)), 4)


def safe(side: Elevation, x: int, low: int) -> None:
    for foot in (x + 2, x + 23):
        side.slab(foot, low, 5, 2, 0)
    side.part(side.area(x, low + 3, 30, 27), 2)
    side.panel(x + 3, low + 5, 24, 22, 1, edge=4)
    letter(side, "G&W", x + 15, low + 19, 4)
    side.part(side.disc(x + 13, low + 12, 4), 4)
    side.fill(side.disc(x + 13, low + 12, 1.5), 1)
    side.part(side.area(x + 21, low + 9, 1, 6), 4)
    for hinge in (low + 8, low + 20):
        side.slab(x + 2, hinge, 3, 3, 3)
