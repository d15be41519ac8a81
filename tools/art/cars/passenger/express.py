"""The express car: mail sacks, pigeonholes and a safe."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import BULLET_HOLE, LANTERN, herald, rivets
from tools.art.cars.parts.furniture import MAIL_SACK, pigeonholes, safe
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES
from tools.art.cars.parts.woodwork import DECK, vertical_boards
from tools.art.cars.passenger.body import CEILING, PORCH, barred_window, roof_and_frame
from tools.art.cars.piece import CarPiece, outer_wall
from tools.art.drawing.text import ROMAN

_BARRED_WINDOWS = (72, 168)


def _express(side: CarCanvas) -> None:
    vertical_boards(side, PORCH, DECK, 192, 48, 2)
    side.fill_rows(PORCH, 50, 192, "31")
    for x in range(62, 200, 32):
        side.fill_columns(x, DECK, 48, "1321")
    for x in _BARRED_WINDOWS:
        barred_window(side, x)
    pigeonholes(side, 37, 53)
    pigeonholes(side, 197, 53)
    safe(side, 113, DECK)
    side.fill_area(128, 76, 1, 4, 0)
    side.place(LANTERN, 125, 66)
    for x in (36, 47, 72, 98, 145, 174, 196, 207):
        side.place(MAIL_SACK if x % 2 else MAIL_SACK.mirrored(), x, DECK)
    roof_and_frame(side, belly=64)


def _express_wall(side: CarCanvas) -> None:
    side.fill_area(PORCH, DECK, 192, 48, 2)
    side.fill_rows(PORCH, 46, 192, "03" + "1" * 11 + "0")
    side.fill_rows(PORCH, CEILING, 192, "0111")
    for x in range(PORCH, 224, 32):
        side.fill_columns(x, DECK, 48, "0")
        side.shade(side.area(x + 1, 46, 1, 30), 1)
        rivets(side, x + 3, 34, 1, 42)
        rivets(side, x + 29, 34, 1, 42)
    for up in (35, 48, 74):
        rivets(side, PORCH, up, 192, 1)
    for x in _BARRED_WINDOWS:
        barred_window(side, x)
    side.emboss(side.area(99, 34, 58, 42), 1)
    side.panel(102, 37, 52, 36, 1, edge=4)
    paint_text(side, "EXPRESS", 128, 62, 6, ROMAN)
    paint_text(side, "MAIL & GOLD", 128, 54, 5)
    side.emboss(side.ring(128, 45, 5.4) | side.area(124, 44, 8, 2) | side.area(127, 41, 2, 8), 3)
    herald(side, 48, 61)
    for x, up in ((199, 62), (207, 66), (211, 55), (203, 52)):
        side.place(BULLET_HOLE, x, up)
    side.fill_columns(223, DECK, 48, "0")


EXPRESS = CarPiece(
    "express",
    _express,
    """
    ==############==
    ................
    ................
    ................
    ################
    ................
    """,
    middles=(4, 10),
    frames=WHEEL_FRAMES,
)


EXPRESS_WALL = outer_wall(EXPRESS, _express_wall)
