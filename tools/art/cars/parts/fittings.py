"""Rivets, ladders, railings, lamps and the railway's badge."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.woodwork import DECK
from tools.art.drawing.canvas import Canvas

LANTERN = Canvas.from_text("""
    ...0...
    ..030..
    .03320.
    0000000
    0456540
    0566650
    0566650
    0456540
    0000000
    .03210.
    ..000..
""")

GAUGE = Canvas.from_text("""
    ..00000..
    .0444440.
    046666040
    046660640
    046606640
    046666640
    045666540
    .0444440.
    ..00000..
""")

BULLET_HOLE = Canvas.from_text("""
    .4..
    .004
    400.
    ..3.
""")

_SKYLINE = Canvas.from_text("""
    .....1111.1.............
    .....1211.1......1......
    .....121111......1.1....
    .....121111....1.1.1....
    ....1121111....1.111....
    ....1211111....111......
    ...112111111.....1......
    .112211111111....1......
    111111111111111111111111
""")

_BRAKE_WHEEL = Canvas.from_text("""
    .0000000.
    043030340
    .0000000.
""")


def rivets(side: CarCanvas, x: int, low: int, width: int, height: int) -> None:
    """A row or a column of them, each a highlight over its own shadow."""
    along = side.x if width > height else side.up
    heads = side.area(x, low, width, height) & (along % 4 == 2)
    side.shade(heads, 2 if width > height else 1)
    side.shade(side.area(x, low - 1, width, height) & (along % 4 == 1 + (width > height)), -1)


def brake_wheel(side: CarCanvas, x: int, low: int, height: int) -> None:
    side.fill_area(x, low, 1, height, 0)
    side.place(_BRAKE_WHEEL, x - 4, low + height - 1)


def grab_irons(side: CarCanvas, x: int, low: int, count: int) -> None:
    for up in range(low, low + count * 8, 8):
        side.fill_rows(x, up + 1, 8, "40")
        side.fill(side.area(x, up + 1, 8, 1) & ~side.area(x + 1, up, 6, 2), 0)


def ladder(side: CarCanvas, x: int, low: int, height: int) -> None:
    """Brighter than any other ironwork, since this one can be climbed."""
    for up in range(low + 3, low + height, 8):
        side.fill_rows(x + 2, up + 3, 12, "0530")
    for stile in (x + 1, x + 12):
        side.fill_columns(stile, low, height, "040")


def porches(side: CarCanvas, top: int) -> None:
    """Railings and roof posts at both ends, on the far side, since they have no collision."""
    porch = CarCanvas(32, side.height)
    porch.fill_columns(2, DECK, top - DECK - 3, "02")
    porch.fill_rows(2, DECK + 16, 30, "30")
    porch.fill(porch.area(2, DECK, 30, 15) & (porch.x % 6 == 2), 0)
    porch.fill(porch.ring(15, top - 17, 13) & porch.area(3, top - 17, 12, 14), 0)
    porch.fill(porch.ring(19, top - 17, 13) & porch.area(19, top - 17, 13, 14), 0)
    side.place(porch, 0, 0)
    side.place(porch.mirrored(), side.width - porch.width, 0)


def herald(side: CarCanvas, x: int, up: int) -> None:
    """The Greyrock & Western's badge: a butte and a saguaro against the sunset."""
    side.fill(side.disc(x, up, 15), 0)
    side.fill(side.ring(x, up, 14), 4)
    face = side.disc(x, up, 12)
    side.fill(face, 3)
    side.fill(face & (side.up < up + 9) & (side.up != up + 7), 4)
    side.fill(face & (side.up < up + 4), 5)
    side.place(_SKYLINE, x - 12, up - 2)
    side.fill(face & (side.up < up - 2), 1)
    paint_text(side, "G&W", x, up - 8, 6)
