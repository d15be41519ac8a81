"""Two coaches, one on top of the other: benches below and plush above."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import LANTERN, herald, ladder, porches, rivets
from tools.art.cars.parts.furniture import MAIL_SACK, SEAT, WALL_LAMP
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.woodwork import DECK, vertical_boards, window_opening
from tools.art.cars.passenger.body import (
    BAYS,
    PORCH,
    between_porches,
    curtained_window,
    letterboard,
    roof_and_frame,
    wainscot,
)
from tools.art.cars.piece import car, outer_wall

_UPSTAIRS = 96
_ROOF = 160
_STAIRWELL = 128


def _double_decker(side: CarCanvas) -> None:
    vertical_boards(side, PORCH, DECK, 224, 64, 2)
    side.place(_upper_saloon(side.width), 0, _UPSTAIRS - DECK)
    for x in BAYS:
        if x != _STAIRWELL:
            _bench(side, x)
    side.place(LANTERN, 133, 68)
    side.fill_area(136, 79, 1, 12, 0)
    side.shade(between_porches(side, 87, 92), -1)
    roof_and_frame(side, belly=96, top=_ROOF)
    porches(side, _UPSTAIRS)
    for x in (2, side.width - PORCH):
        side.fill_rows(x, _UPSTAIRS + 16, 30, "30")
        side.fill(side.area(x, _UPSTAIRS, 30, 15) & (side.x % 4 == 2), 0)
    side.fill_rows(0, _UPSTAIRS, side.width, "11320")
    rivets(side, 0, _UPSTAIRS - 3, side.width, 1)
    for x, floor in ((0, DECK), (144, DECK), (272, DECK), (16, _UPSTAIRS), (256, _UPSTAIRS)):
        ladder(side, x, floor, 62)


def _bench(side: CarCanvas, x: int) -> None:
    window_opening(side, x + 9, 54, 14, 14, 3)
    side.emboss(side.area(x + 6, 40, 19, 2) | side.area(x + 6, 40, 2, 10), 3)
    for leg in (x + 8, x + 22):
        side.fill_columns(leg, DECK, 7, "10")
    side.fill_rows(x, 75, 32, "41")
    if x % 96 == 32:
        side.place(MAIL_SACK, x + 9, 75)
    else:
        side.emboss(side.area(x + 6, 76, 17, 8), 3)
        side.fill_columns(x + 9, 76, 8, "1333333333" + "1")


def _upper_saloon(width: int) -> CarCanvas:
    """Drawn at the height of an ordinary coach, to be lifted into place."""
    room = CarCanvas(width, 80)
    room.fill(between_porches(room), 2)
    room.fill(between_porches(room) & (room.x % 4 == 0), 3)
    wainscot(room, DECK, 2)
    for x in BAYS:
        curtained_window(room, x + 7)
        if x != _STAIRWELL:
            room.place(SEAT, x + 6, DECK)
    for x in BAYS[1:]:
        room.place(WALL_LAMP, x - 2, 61)
    return room


def _double_decker_wall(side: CarCanvas) -> None:
    vertical_boards(side, PORCH, DECK, 224, 48, 2)
    side.fill(between_porches(side, _UPSTAIRS, 144), 3)
    wainscot(side, _UPSTAIRS, 2)
    side.fill_rows(PORCH, 100, 224, "052" + "1" * 20 + "250")
    for x in BAYS:
        window_opening(side, x + 9, 54, 14, 14, 3)
        fanlight = window_opening(side, x + 7, 116, 18, 15, 4) & (side.up > 126)
        side.fill(fanlight, 5)
        side.fill(fanlight & ((side.x % 4 == 0) | (side.up == 127)), 1)
    signboard(side, "HIGH SIERRA", 144, 81)
    side.panel(113, 36, 62, 11, 1)
    paint_text(side, "SECOND CLASS", 144, 39, 5)
    letterboard(side, "FIRST CLASS", top=144)
    for x in (49, 239):
        herald(side, x, 88)


DOUBLE_DECKER = car(
    "double_decker",
    _double_decker,
    """
    =H##############H=
    .H..............H.
    .H..............H.
    .H..............H.
    H========H=======H
    H........H.......H
    H........H.......H
    H........H.......H
    """,
    *(4, 12),
)
DOUBLE_DECKER_WALL = outer_wall(DOUBLE_DECKER, _double_decker_wall)
