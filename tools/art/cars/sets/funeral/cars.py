"""The hearses, with their plumes and glass sides, and the bier, which is a draped flatcar."""

import numpy as np

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import LANTERN
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES, underframe
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import CarPiece, block, car
from tools.art.cars.sets.funeral.trimmings import LILY, coffin, plume, swags, wreath
from tools.art.drawing.text import ROMAN

_ROOF = 80


def _body(side: CarCanvas, tone: int, name: str) -> None:
    width, middle = side.width, side.width // 2
    underframe(side, belly=width - 128)
    side.panel(0, DECK, width, _ROOF - DECK, tone)
    glass = side.area(32, 46, width - 64, 27)
    side.panel(30, 44, width - 60, 31, 0, edge=5)
    side.fill(glass, 4)
    side.fill(glass & side.disc(middle, 50, 52, 24), 5)
    side.fill_rows(middle - 34, 49, 68, "100")
    coffin(side, middle - 28, 48, 56)
    for x in (middle - 44, middle - 50, middle + 38, middle + 44):
        side.place(LILY, x, 46 + x % 4)
    side.shade(glass & np.isin((side.x - side.up) % 47, (0, 1, 2, 3, 6)), 1)
    swags(side, 32, 73, width - 64, drop=7)
    for x in (16, width - 16):
        side.emboss(side.disc(x, 56, 9, 13), 4)
        side.fill(side.disc(x, 56, 7.5, 11.5), max(tone - 2, 0))
        side.fill(side.area(x - 1, 48, 2, 16) | side.area(x - 5, 58, 10, 2), 6)
    for x in (0, 26, width - 30, width - 4):
        side.fill_columns(x, DECK, 42, "0430")
        side.fill(side.area(x + 1, DECK, 2, 42) & ((side.x + side.up) % 4 == 0), 1)
    side.fill_rows(0, _ROOF, width, f"1{tone}{tone + 2}0{tone}0")
    side.fill(side.area(0, _ROOF - 5, width, 1) & (side.x % 4 < 2), 5)
    side.fill_area(31, 33, width - 62, 11, 0 if tone < 3 else 1)
    paint_text(side, name, middle, 35, 6, ROMAN)


def _hearse(side: CarCanvas) -> None:
    _body(side, 1, "DUNN & BERRY")
    for x in (16, side.width - 6):
        plume(side, x, _ROOF)


def _white_hearse(side: CarCanvas) -> None:
    _body(side, 3, "NO HURRY")
    for x in (16, side.width - 6):
        plume(side, x, _ROOF, tone=3)


def _upturned_hearse(side: CarCanvas) -> None:
    upright = CarCanvas(side.width, _ROOF, "upturned", side.frame)
    _body(upright, 1, "THIS SIDE UP")
    upright.fill_rows(0, 20, side.width, "0121")
    upright.tones[:] = upright.tones[::-1, ::-1].copy()
    side.place(upright, 0, 0)


def _bier(side: CarCanvas) -> None:
    underframe(side, belly=0, tank=160)
    side.fill_rows(0, DECK, side.width, "1130")
    swags(side, 0, DECK - 3, side.width, drop=11)
    for x in (64, side.width - 64):
        wreath(side, x, 22, 6)
    side.fill_columns(side.width - 6, DECK, 5, "0")
    side.place(LANTERN, side.width - 9, DECK + 1)


HEARSE = car("hearse", _hearse, f"{block(12, 2, '.')} {block(12, 3)}")
WHITE_HEARSE = car("white_hearse", _white_hearse, f"{block(10, 2, '.')} {block(10, 3)}")
UPTURNED_HEARSE = CarPiece(
    "upturned_hearse",
    _upturned_hearse,
    f"{block(12, 1, '.')} {block(12, 4)}",
    frames=WHEEL_FRAMES,
    on_wheels=False,
)
BIER = car("bier", _bier, block(14, 1, "."), 6)
