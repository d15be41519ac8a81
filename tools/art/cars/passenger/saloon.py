"""The saloon car: a piano that plays itself, a long bar and an abandoned game of cards."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import BULLET_HOLE, LANTERN
from tools.art.cars.parts.furniture import BOTTLES, WALL_LAMP, bottle_shelf
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.woodwork import DECK, horizontal_boards, lit_window
from tools.art.cars.passenger.body import (
    PORCH,
    between_porches,
    curtained_window,
    letterboard,
    porch_plan,
    roof_and_frame,
    wainscot,
)
from tools.art.cars.piece import car, outer_wall
from tools.art.drawing.canvas import Canvas

_NOTE = Canvas.from_text("..66\n..6.\n..6.\n666.\n66..")
_MUG = Canvas.from_text("666..\n54444\n544.4\n54444\n444..")
_SPITTOON = Canvas.from_text("1554431\n.14331.\n1544321\n1443321\n.11111.")

_SPADE = Canvas.from_text("""
    ...0...
    ..000..
    .00000.
    0000000
    0000000
    .0.0.0.
    ..000..
""")


def _saloon(side: CarCanvas) -> None:
    wall = between_porches(side)
    side.fill(wall, 2)
    side.fill(wall & (abs(side.x % 8 - 4) + abs(side.up % 8 - 4) == 2), 1)
    wainscot(side, DECK, 2)
    for x in (64, 192):
        curtained_window(side, x + 7)
        _stool(side, x + 8)
        side.place(_SPITTOON, x + 22, DECK)
    _piano(side, 35)
    _bar(side)
    _card_table(side, 239)
    roof_and_frame(side, belly=96)


def _stool(side: CarCanvas, x: int) -> None:
    side.fill(side.path((x - 3, DECK), (x - 2, 41), (x + 2, 41), (x + 3, DECK)), 0)
    side.emboss(side.area(x - 4, 41, 9, 2), 4)


def _piano(side: CarCanvas, x: int) -> None:
    side.emboss(side.area(x + 1, 33, 26, 29), 1)
    side.fill_rows(x, 64, 28, "030")
    side.panel(x + 3, 51, 22, 9, 1, edge=3)
    side.fill_area(x + 9, 51, 10, 7, 5)
    side.fill(side.area(x + 10, 52, 8, 5) & (side.up % 2 == 0) & (side.x % 5 > 0), 3)
    side.fill_rows(x, 49, 28, "0666630")
    side.fill(side.area(x, 46, 28, 2) & (side.x % 2 == 0) & (side.x % 14 % 8 > 0), 0)
    for leg in (x + 1, x + 24):
        side.fill_columns(leg, DECK, 10, "320")
    side.fill_columns(x + 11, 33, 1, "55155")
    side.place(_MUG, x + 2, 64)
    for across, phase in ((11, 0), (19, 2)):
        side.place(_NOTE, x + across, 65 + (side.frame + phase) % 4 * 2)


def _bar(side: CarCanvas) -> None:
    side.emboss(side.area(99, 48, 90, 29), 1)
    side.panel(125, 52, 38, 23, 3, edge=5)
    side.fill(side.area(126, 53, 36, 21) & ((side.x - side.up) % 17 < 4), 4)
    for end in ((148, 53), (161, 58), (161, 67), (146, 66)):
        side.fill(side.path((154, 61), end), 2)
    side.place(BULLET_HOLE, 152, 59)
    for x in (101, 165):
        for low in (55, 67):
            bottle_shelf(side, x, low, 22)
    side.emboss(side.area(100, 33, 88, 14), 2)
    for x in range(102, 186, 14):
        side.panel(x, 37, 13, 8, 3, edge=1)
    side.fill_rows(97, 50, 94, "0430")
    side.fill_rows(98, 36, 92, "50")
    for x in (129, 140):
        side.place(_MUG, x, 50)


def _card_table(side: CarCanvas, x: int) -> None:
    side.fill(side.shape((x - 3, 64), (x + 3, 64), (x + 12, 46), (x - 12, 46)), 3)
    side.fill_area(x, 70, 1, 10, 0)
    side.place(WALL_LAMP, x - 2, 61)
    side.emboss(side.shape((x - 7, 66), (x - 2, 70), (x + 2, 70), (x + 7, 66)), 3)
    side.emboss(side.area(x - 1, 33, 3, 10) | side.area(x - 6, 33, 13, 1), 3)
    side.emboss(side.area(x - 12, 42, 25, 3), 3)
    for across in (-10, -6, -2):
        side.panel(x + across, 45, 5, 7, 6, edge=1)
        side.fill_area(x + across + 2, 48, 1, 1, 0)
    side.fill_rows(x + 4, 51, 3, "52525")
    side.place(BOTTLES[2], x + 9, 46)


def _saloon_wall(side: CarCanvas) -> None:
    horizontal_boards(side, PORCH, DECK, 224, 48, 3, pitch=4)
    for x in (64, 192):
        lit_window(side, x + 7, 47, 18, 18)
    for x, drink in ((50, "RYE"), (238, "FARO")):
        side.emboss(side.area(x - 6, 48, 13, 17), 6)
        side.place(_SPADE, x - 3, 53)
        side.panel(x - 11, 35, 23, 9, 1)
        paint_text(side, drink, x, 37, 6)
    side.panel(128, DECK, 32, 33, 5, edge=0)
    for hinge, inward in ((129, 1), (158, -1)):
        edge = hinge + 13 * inward
        leaf = side.shape(
            (hinge, 39), (edge, 36), (edge, 58), (hinge + 5 * inward, 54), (hinge, 53)
        )
        side.emboss(leaf, 2)
        side.fill(leaf & (side.up % 3 == 0) & (abs(side.x - hinge - 6.5 * inward) < 5), 1)
    for x in (109, 172):
        side.place(LANTERN, x, 50)
    letterboard(side, " ")
    signboard(side, "LUCKY SALOON", 144, 66)


SALOON = car("saloon", _saloon, porch_plan(18), 4, 12)
SALOON_WALL = outer_wall(SALOON, _saloon_wall)
