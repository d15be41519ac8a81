"""Where a car is missing, its two trucks are tied together with whatever was to hand.

The car `tow_line` is the trucks and a bare rope. Each load hangs along it, and none is a floor.
"""

from math import sin, tau

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES, truck
from tools.art.cars.parts.woodwork import DECK, post
from tools.art.cars.piece import CarPiece, block
from tools.art.drawing.canvas import Point

_ROPE = 45  # above the rails
_END = 48
# Outlines, as (across, down) from a peg.
_SHIRT = (0, 0), (26, 0), (30, 9), (25, 11), (22, 6), (22, 22), (4, 22), (4, 6), (1, 11), (-4, 9)
_LONG_JOHNS = (0, 0), (16, 0), (17, 32), (11, 32), (8, 12), (5, 32), (-1, 32)
_BLOOMERS = (0, 0), (22, 0), (27, 10), (22, 19), (14, 19), (11, 11), (8, 19), (0, 19), (-5, 10)
_SOCK = (0, 0), (5, 0), (5, 16), (-5, 17), (-5, 13), (0, 11)
_BANKNOTE = (0, 0), (9, 0), (9, 17), (0, 17)


def _tow_line(side: CarCanvas) -> None:
    side.fill_rows(_END - 4, _ROPE + 1, side.width - 2 * _END + 8, "1")
    for x, pole in ((0, _END - 7), (side.width - _END, side.width - _END + 2)):
        post(side, pole, DECK, 16)
        truck(side, x)
        side.panel(x, 21, _END, 11, 2)
        side.fill(side.area(x + 1, 23, _END - 2, 6) & ((side.x + side.y) // 4 % 2 == 0), 5)


def _hang(side: CarCanvas, x: int, outline: tuple[Point, ...], tone: int) -> None:
    """Blown back by the wind."""
    lean = 0.45 + 0.12 * sin(tau * side.frame / WHEEL_FRAMES + x)
    cloth = side.shape(*((x + across - down * lean, _ROPE - 1 - down) for across, down in outline))
    side.emboss(cloth, tone)
    for peg in (x + 1, x + int(outline[1][0]) - 1):
        side.fill_area(peg, _ROPE - 3, 1, 6, 0)


def _washing(side: CarCanvas) -> None:
    for x, outline in ((20, _SHIRT), (72, _LONG_JOHNS), (108, _SOCK), (140, _BLOOMERS)):
        _hang(side, x, outline, 6)
    for x in (186, 204):
        _hang(side, x, _BANKNOTE, 3)


def _sausages(side: CarCanvas) -> None:
    for number, x in enumerate(range(14, side.width, 28)):
        link = side.disc(x, _ROPE - number % 2, 12, 4.5)
        side.emboss(link, 3)
        side.fill_area(x - 6, _ROPE + 1 - number % 2, 9, 1, 5)
    side.fill(side.path((112, _ROPE), (106, 32)), 0)
    side.emboss(side.disc(101, 24, 9, 10), 3)  # a ham
    side.emboss(side.disc(99, 20, 4), 5)


def _red_tape(side: CarCanvas) -> None:
    side.fill_rows(0, _ROPE + 2, side.width, "0330")
    for x, words in ((56, "CAR TO"), (168, "FOLLOW")):
        for way in (-1, 1):
            side.emboss(side.disc(x + 6 * way, _ROPE, 5, 2.5), 3)
        side.fill(side.path((x, _ROPE), (x - 5, 32)), 0)
        side.panel(x - 26, 20, 38, 13, 5)
        paint_text(side, words, x - 7, 24, 0)


_HUNG = block(14, 3, ".")
PIECES = (
    CarPiece("tow_line", _tow_line, "........ ###..### ........", (3,), WHEEL_FRAMES),
    CarPiece("tow_washing", _washing, _HUNG, frames=WHEEL_FRAMES, on_wheels=False, is_load=True),
    CarPiece("tow_sausages", _sausages, _HUNG, is_load=True),
    CarPiece("tow_red_tape", _red_tape, _HUNG, is_load=True),
)
