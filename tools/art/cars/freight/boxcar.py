"""The boxcar: boards, a sliding door and a ladder."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import BULLET_HOLE, brake_wheel, herald, ladder, rivets
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES, underframe
from tools.art.cars.parts.woodwork import (
    DECK,
    brace,
    horizontal_boards,
    post,
    roof,
    vertical_boards,
)
from tools.art.cars.piece import CarPiece
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.text import ROMAN

_PADLOCK = Canvas.from_text("""
    .444.
    .4.4.
    05550
    05050
    04440
    .000.
""")


def _boxcar(side: CarCanvas) -> None:
    underframe(side, belly=64)
    vertical_boards(side, 16, DECK, 208, 58, 2)
    for left in (48, 144):
        foot, head = (left + 6, left + 29) if left < 112 else (left + 29, left + 6)
        brace(side, (foot, 34), (head, 86))
    for x in (16, 46, 78, 142, 174, 219):
        post(side, x, DECK, 58)
    _sliding_door(side, 86)
    paint_text(side, "G&W", 33, 72, 5, ROMAN)
    paint_text(side, "4017", 34, 63, 5)
    side.panel(24, 41, 19, 15, 1)
    paint_text(side, "CAP", 33, 49, 4)
    paint_text(side, "20T", 33, 43, 4)
    herald(side, 199, 66)
    for x, up in ((185, 42), (192, 38), (207, 44)):
        side.place(BULLET_HOLE, x, up)
    roof(side, 16, 96, 208)
    ladder(side, 0, DECK, 62)
    side.fill_rows(0, 96, 16, "1130")
    brake_wheel(side, 217, 96, 7)


def _sliding_door(side: CarCanvas, x: int) -> None:
    side.shade(side.area(x + 52, DECK, 4, 52), -1)
    side.fill_area(x - 1, DECK + 1, 54, 50, 0)
    horizontal_boards(side, x, 35, 52, 47, 2, pitch=4)
    brace(side, (x + 4, 38), (x + 47, 77), 3)
    brace(side, (x + 47, 38), (x + 4, 77), 3)
    side.emboss(side.area(x, 35, 52, 46) & ~side.area(x + 4, 39, 44, 38), 3)
    rivets(side, x, 37, 52, 1)
    rivets(side, x, 78, 52, 1)
    side.fill_rows(x - 4, 85, 60, "040")
    for hanger in (x + 8, x + 44):
        side.emboss(side.disc(hanger, 83, 2.5) | side.area(hanger - 1, 77, 2, 5), 4)
    side.emboss(side.area(x - 3, 58, 11, 2), 4)
    side.place(_PADLOCK, x - 2, 52)


BOXCAR = CarPiece(
    "boxcar",
    _boxcar,
    """
    ..............
    H#############
    H#############
    H#############
    H#############
    ##############
    ..............
    """,
    middles=(3, 9),
    frames=WHEEL_FRAMES,
)
