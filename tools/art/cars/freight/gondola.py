"""The gondola: low sides, heaped with ore."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import brake_wheel
from tools.art.cars.parts.rock_load import rock_load
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES, underframe
from tools.art.cars.parts.woodwork import DECK, horizontal_boards, post
from tools.art.cars.piece import CarPiece


def _gondola(side: CarCanvas) -> None:
    underframe(side, belly=64)
    rock_load(side, side.area(0, 50, 224, 14) | side.area(81, 64, 62, 16), 3)
    # The extra planks that let a car be loaded above its sides.
    horizontal_boards(side, 80, 56, 64, 12, 2, pitch=6)
    side.fill_rows(80, 69, 64, "03")
    for x in (80, 109, 139):
        post(side, x, 54, 17 if x == 109 else 25)
    horizontal_boards(side, 0, DECK, 224, 21, 2, pitch=7)
    side.fill_rows(0, 56, 224, "0320")
    for x in (14, 46, 78, 142, 174, 206):
        post(side, x, 25, 30)
    for x in (0, 219):
        post(side, x, DECK, 31, 1)
    side.panel(85, 34, 55, 18, 1)
    paint_text(side, "BIG STRIKE", 112, 44, 5)
    paint_text(side, "SILVER MINE", 112, 37, 4)
    paint_text(side, "G&W", 32, 40, 5)
    paint_text(side, "265", 192, 40, 5)
    brake_wheel(side, 218, 64, 7)


GONDOLA = CarPiece(
    "gondola",
    _gondola,
    """
    .....####.....
    ##############
    ##############
    ##############
    ..............
    """,
    middles=(3, 9),
    frames=WHEEL_FRAMES,
)
