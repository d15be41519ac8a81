"""The kerosene tanker."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import BULLET_HOLE, rivets
from tools.art.cars.parts.metalwork import dome, lying_cylinder
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES, underframe
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import CarPiece
from tools.art.drawing.text import ROMAN


def _tanker(side: CarCanvas) -> None:
    underframe(side, belly=64)
    side.fill_area(0, DECK, 224, 4, 0)
    tank = side.area(1, 78, 222, 2) | side.area(9, 34, 206, 46)
    for x in (9, 215):
        tank |= side.disc(x, 59, 9.4, 30) & side.area(0, 34, 224, 46)
    lying_cylinder(side, tank, 34, 80)
    side.shade(tank & ~side.area(10, 0, 204, 80) & (side.tones > 1), -1)
    for x in (9, 79, 144, 214):
        side.shade(side.area(x, 35, 1, 43), -1)
        rivets(side, x + (2 if x < 112 else -2), 36, 1, 42)
    rivets(side, 4, 47, 216, 1)
    side.shade(side.area(2, 45, 220, 1), -1)
    for x in (30, 62, 158, 190):
        side.shade(side.area(x, 35, 4, 43), 1)
        side.fill_columns(x - 1, 34, 45, "0")
        side.fill_columns(x + 4, 34, 45, "0")
        side.emboss(side.shape((x - 7, 32), (x - 4, 39), (x + 7, 39), (x + 10, 32)), 2)
        side.emboss(side.area(x + 1, 41, 2, 5), 4)
    side.fill_rows(1, 79, 222, "1")
    dome(side, 96, 77, 32, 19)
    for x, length in ((100, 6), (103, 9), (118, 5), (123, 8)):
        side.fill_area(x, 76 - length, 1 + length % 2, length, 1)
    paint_text(side, "KEROSENE", 112, 58, 6, ROMAN)
    paint_text(side, "NO SMOKING", 112, 50, 4)
    side.emboss(side.ring(112, 39, 4) | side.area(109, 38, 6, 2), 3)
    side.place(BULLET_HOLE, 202, 58)
    side.fill_area(203, 46, 1, 12, 0)


TANKER = CarPiece(
    "tanker",
    _tanker,
    """
    ......##......
    ##############
    ##############
    ##############
    ##############
    ..............
    """,
    middles=(3, 9),
    frames=WHEEL_FRAMES,
)
