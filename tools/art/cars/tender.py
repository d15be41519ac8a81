"""The tender: the coal car behind the locomotive."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import brake_wheel, herald, rivets
from tools.art.cars.parts.rock_load import rock_load
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES, underframe
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import CarPiece
from tools.art.drawing.masks import Mask
from tools.art.drawing.text import ROMAN


def _mound(side: CarCanvas, left: int, right: int, top: int) -> Mask:
    """As steep as rock can plausibly lie, because it collides as a box."""
    flank = [(0, 1), (0, 3), (-2, 5), (-1, 8), (-3, 10), (-3, 13), (-5, 15), (-6, 18)]
    rear = [(left + out, top - down) for out, down in flank]
    front = [(right - 1 - out, top - down) for out, down in flank]
    return side.shape(*rear, *reversed(front))


def _tender(side: CarCanvas) -> None:
    underframe(side, belly=0, tank=96)
    rock_load(side, _mound(side, 32, 128, 96), 2)
    side.panel(1, DECK, 158, 42, 1)
    side.fill_rows(0, 80, 160, "1043220")
    side.shade(side.area(2, 70, 156, 3), -1)
    side.fill_rows(2, 69, 156, "2")
    for up in (35, 76):
        rivets(side, 2, up, 156, 1)
    for x in (3, 156):
        rivets(side, x, 36, 1, 36)
    side.panel(7, 38, 146, 30, 1, edge=4)
    side.panel(9, 40, 142, 26, 1, edge=2)
    side.fill_rows(10, 65, 140, "2222")
    herald(side, 29, 53)
    paint_text(side, "GREYROCK", 115, 54, 6, ROMAN)
    paint_text(side, "& WESTERN", 115, 44, 5, ROMAN)
    brake_wheel(side, 153, 80, 7)


TENDER = CarPiece(
    "tender",
    _tender,
    """
    ..######..
    ##########
    ##########
    ##########
    ##########
    ..........
    """,
    middles=(3,),
    frames=WHEEL_FRAMES,
)
