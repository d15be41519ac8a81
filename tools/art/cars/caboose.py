"""The caboose: the last car, where every ride begins."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import BULLET_HOLE, LANTERN, brake_wheel, porches
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES, underframe
from tools.art.cars.parts.woodwork import DECK, canopy, horizontal_boards, lit_window, post, roof
from tools.art.cars.piece import CarPiece
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.text import ROMAN

_STOVEPIPE = Canvas.from_text("""
    ..000..
    0032100
    ..0.0..
    ..020..
    ..020..
    ..020..
    ..000..
    ..020..
    ..020..
    ..020..
    ..020..
    .00000.
""")


def _caboose(side: CarCanvas) -> None:
    underframe(side, belly=0)
    _tool_cellar(side)
    porches(side, 80)
    horizontal_boards(side, 32, DECK, 128, 42, 2, pitch=4)
    side.fill_rows(32, 46, 128, "030" + "1" * 10 + "0")
    for x in (44, 68, 92, 122):
        lit_window(side, x, 52, 11, 14)
    paint_text(side, "G&W 99", 74, 35, 5, ROMAN)
    side.place(BULLET_HOLE, 147, 56)
    side.place(BULLET_HOLE, 150, 49)
    for x in (32, 155):
        post(side, x, DECK, 42)
    for x in (0, 160):
        canopy(side, x, 80, 32)
    roof(side, 32, 80, 128)
    _cupola(side, 48)
    side.place(_STOVEPIPE, 148, 80)
    side.fill_area(4, 66, 5, 1, 0)
    side.place(LANTERN, 5, 55)
    brake_wheel(side, 184, DECK, 20)


def _cupola(side: CarCanvas, x: int) -> None:
    side.fill_area(x, 76, 64, 18, 0)
    horizontal_boards(side, x + 1, 77, 62, 16, 2, pitch=4)
    for window in (x + 7, x + 26, x + 45):
        lit_window(side, window, 82, 12, 7)
    side.fill_rows(x, 96, 64, "11320")


def _tool_cellar(side: CarCanvas) -> None:
    side.fill_area(66, 7, 44, 14, 0)
    horizontal_boards(side, 67, 8, 42, 12, 2, pitch=4)
    for strap in (72, 102):
        side.fill_columns(strap, 8, 12, "30")
    side.emboss(side.area(87, 13, 2, 3), 4)


CABOOSE = CarPiece(
    "caboose",
    _caboose,
    """
    ...####.....
    ==########==
    ..########..
    ..########..
    ############
    ............
    """,
    middles=(7,),
    frames=WHEEL_FRAMES,
)
