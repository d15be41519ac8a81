"""The Immediate, which runs the other way. Its marks are long and level, so as not to flicker."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import big_text, paint_text
from tools.art.cars.parts.wheels import wheel
from tools.art.cars.piece import CarPiece, block
from tools.art.drawing.masks import Mask, shrunk

_ROOF = 80
_BANDS = "0122333333322221" + "05555555555550" + "2333333333" + "545" + "3333332222222" + "4" * 2
_SKIRT = "2221111110"


def _shell(side: CarCanvas, body: Mask) -> None:
    for x in (40, 64, side.width - 64, side.width - 40):
        wheel(side, x)
    for depth, tone in enumerate(_BANDS + _SKIRT):
        side.fill(body & (side.up == _ROOF - 1 - depth), int(tone))
    side.fill(body & ~shrunk(body), 0)


def _nose(side: CarCanvas) -> None:
    body = (side.disc(96, 14, 96, 66) | (side.x >= 96)) & (side.up >= 12) & (side.up < _ROOF)
    _shell(side, body)
    side.fill(side.area(100, 49, side.width - 101, 16), 2)
    big_text(side, "THE IMMEDIATE", 208, 50, 6, 0)
    side.emboss(side.disc(16, 34, 8), 4)
    side.fill(side.disc(15, 34, 6), 6)
    side.fill(side.path((40, 63), (72, 52), width=3), 0)  # it frowns
    side.fill(side.disc(52, 54, 3), 0)


def _coach(side: CarCanvas) -> None:
    _shell(side, side.area(0, 12, side.width, _ROOF - 12))
    for x in (1, side.width - 13):
        side.fill_area(x, 49, 12, 16, 3)
    for x in (30, 52, side.width - 70, side.width - 44):  # passengers, drawn out by the speed
        side.fill(side.disc(x, 56, 4) | side.disc(x + 9, 56, 11, 2) | side.disc(x, 51, 6, 2), 3)
    paint_text(side, "DOES NOT STOP", 52, 29, 5)
    paint_text(side, "ANYWHERE", side.width - 48, 29, 5)


def _drawbar(side: CarCanvas) -> None:
    side.fill_rows(0, 29, side.width, "03210")


def _trunk(side: CarCanvas) -> None:
    side.panel(0, 0, 32, 16, 1)
    side.fill(side.area(1, 1, 30, 13) & ((side.x - side.y) // 5 % 2 == 0), 6)


PIECES = (
    CarPiece("immediate_nose", _nose, f"{'.' * 5}{'=' * 15} {block(20, 4, '.')}", is_load=True),
    CarPiece("immediate_coach", _coach, f"{'=' * 16} {block(16, 4, '.')}", (7,), is_load=True),
    CarPiece("immediate_drawbar", _drawbar, block(2, 2, "."), (0,), is_load=True),
    CarPiece("immediate_trunk", _trunk, "##", is_load=True),
)
