"""The coal hopper."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import rivets
from tools.art.cars.parts.metalwork import outline_inside
from tools.art.cars.parts.rock_load import rock_load
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, post
from tools.art.cars.piece import block, car
from tools.art.drawing.text import ROMAN


def _hopper(side: CarCanvas) -> None:
    underframe(side, belly=0)
    rock_load(side, side.area(0, 84, 224, 12), 2)
    side.fill_area(2, DECK, 220, 34, 0)
    for end, inward in ((2, 1), (221, -1)):
        side.emboss(side.path((end, 34), (end + 20 * inward, 50), width=2), 2)
        side.emboss(side.disc(end + 22 * inward, 37, 7, 3), 2)
    body = side.shape((0, 86), (223, 86), (223, 66), (183, 32), (40, 32), (0, 66))
    side.fill(body, 3)
    side.fill(body & side.dither((58 - side.up) / 8), 2)
    for x in range(3, 224, 3):
        soot = side.rng.choice((2, 3, 3, 5, 8, 14))
        side.shade(side.area(x, 82 - soot, 2, soot), -1)
    outline_inside(side, body)
    for x in (46, 78, 142, 174):
        post(side, x, DECK, 52, 3)
    for x in (0, 219):
        post(side, x, DECK, 62)
    side.fill_rows(0, 88, 224, "043320")
    rivets(side, 0, 85, 224, 1)
    side.panel(86, 52, 53, 24, 1)
    paint_text(side, "BLACK", 112, 65, 6, ROMAN)
    paint_text(side, "BUTTE", 112, 55, 6, ROMAN)
    paint_text(side, "COAL", 26, 66, 6)
    paint_text(side, "40 TONS", 198, 66, 6)
    side.emboss(
        side.ring(112, 42, 6, 1.5) | side.area(107, 41, 10, 2) | side.area(111, 37, 2, 10), 4
    )
    for x in (96, 128):
        side.emboss(side.shape((x - 15, 21), (x + 14, 21), (x + 4, 7), (x - 5, 7)), 2)
        side.fill_rows(x - 6, 9, 12, "040")


HOPPER = car("hopper", _hopper, block(14, 4), 3, 9)
