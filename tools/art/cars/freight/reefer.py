"""The refrigerator car."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import brake_wheel, rivets
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES, underframe
from tools.art.cars.parts.woodwork import DECK, post, roof, vertical_boards
from tools.art.cars.piece import CarPiece
from tools.art.drawing.text import ROMAN


def _reefer(side: CarCanvas) -> None:
    underframe(side, belly=64)
    vertical_boards(side, 0, DECK, 224, 58, 3)
    side.fill_rows(0, 46, 224, "050" + "1" * 10 + "0")
    side.fill_rows(0, 89, 224, "1" * 12 + "50")
    paint_text(side, "SNOWLINE", 112, 79, 6, ROMAN)
    for x in (88, 112):
        _ice_door(side, x, hinge=x - 2 if x < 112 else x + 12)
    side.emboss(side.area(111, 36, 2, 38), 4)
    side.emboss(side.area(111, 53, 9, 2), 5)
    for centre in (26, 198):
        side.panel(centre - 19, 49, 38, 23, 1)
        side.panel(centre - 17, 51, 34, 19, 1, edge=4)
    paint_text(side, "ICE", 26, 60, 6, ROMAN)
    paint_text(side, "COLD", 26, 53, 5)
    paint_text(side, "BEEF", 198, 60, 6, ROMAN)
    paint_text(side, "& BEER", 198, 53, 5)
    paint_text(side, "G&W 88", 26, 36, 4)
    paint_text(side, "KEEP SHUT", 197, 36, 4)
    for x in (0, 219):
        post(side, x, DECK, 58, 1)
    roof(side, 0, 96, 224)
    for x in (8, 12, 15, 22, 34, 38, 186, 195, 199, 206, 213):
        length = side.rng.randint(4, 9)
        side.fill_area(x, 88 - length, 1, length, 6)
        side.fill_area(x + 1, 88 - length // 2, 1, length // 2, 4)
    brake_wheel(side, 7, 96, 7)


def _ice_door(side: CarCanvas, x: int, hinge: int) -> None:
    side.fill_area(x - 1, 34, 26, 41, 0)
    vertical_boards(side, x, 35, 24, 39, 2)
    for up in (39, 53, 67):
        side.emboss(side.area(hinge, up, 14, 2), 3)
        rivets(side, hinge, up + 1, 14, 1)


REEFER = CarPiece(
    "reefer",
    _reefer,
    """
    ..............
    ##############
    ##############
    ##############
    ##############
    ##############
    ..............
    """,
    middles=(3, 9),
    frames=WHEEL_FRAMES,
)
