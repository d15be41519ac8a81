"""A Shay: three upright cylinders on one side turn a shaft, which is geared to every wheel."""

from math import sin, tau

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import GAUGE, LANTERN, rivets
from tools.art.cars.parts.flames import flames
from tools.art.cars.parts.metalwork import BRASS, dome, lying_cylinder, plating, upright_cylinder
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.wheels import WHEEL_FRAMES, spokes, underframe
from tools.art.cars.parts.woodwork import DECK, post, vertical_boards, window_opening
from tools.art.cars.piece import CarPiece, block, car
from tools.art.cars.sets.logging.timber import billet
from tools.art.drawing.text import ROMAN

_FRAMES = 2 * WHEEL_FRAMES
_FLOOR, _BOILER_TOP, _STACK, _SHAFT = 48, 96, 248, 14
_WHEELS = (26, 70, 218, 262)


def _shay(side: CarCanvas) -> None:
    _boiler(side)
    _stack(side)
    side.fill_area(6, 26, 288, 22, 0)
    side.fill_rows(0, _FLOOR, 300, "0432222211110")
    rivets(side, 98, 41, 200, 1)
    side.panel(292, 20, 12, 24, 2)
    side.emboss(side.area(290, 8, 13, 2) | side.area(297, 8, 2, 12), 3)
    _gears(side)
    _engine(side)
    _cab(side)


def _boiler(side: CarCanvas) -> None:
    dome(side, 176, 90, 24, 26, BRASS)
    dome(side, 208, 90, 16, 18)
    barrel = side.area(96, 52, 136, 44)
    lying_cylinder(side, side.disc(272, 74, 9, 20), 52, _BOILER_TOP)
    lying_cylinder(side, barrel, 52, _BOILER_TOP)
    lying_cylinder(side, side.area(230, 52, 44, 44), 52, _BOILER_TOP, lift=-1)
    for x in (172, 202, 227):
        lying_cylinder(side, side.area(x, 52, 4, 44), 52, _BOILER_TOP, lift=2)
    for x in (184, 240):
        side.panel(x, _FLOOR, 22, 8, 1)
    side.panel(184, 65, 16, 13, 1)
    flames(side, side.area(186, 67, 12, 9))
    side.emboss(side.disc(252, 74, 9), 4)
    side.fill(side.disc(252, 74, 7.5), 1)
    paint_text(side, "7", 252, 72, 6)
    side.panel(266, 94, 20, 18, 1)
    side.fill_columns(270, 98, 10, "445566665544")
    side.fill_columns(286, 96, 14, "0566")
    for way in (-1, 1):  # antlers
        side.emboss(side.path((276, 112), (276 + way * 9, 118), (276 + way * 11, 129)), 5)
        side.emboss(side.path((276 + way * 6, 117), (276 + way * 4, 125)), 5)


def _stack(side: CarCanvas) -> None:
    """A cabbage stack, to keep sparks out of the woods."""
    upright_cylinder(side, side.area(_STACK - 7, 94, 14, 28) | side.area(_STACK - 10, 92, 20, 5))
    upright_cylinder(side, side.area(_STACK - 10, 150, 20, 9))
    upright_cylinder(side, side.disc(_STACK, 136, 23, 18), "11233432221111001")
    upright_cylinder(side, side.area(_STACK - 24, 134, 48, 4), BRASS)
    upright_cylinder(side, side.area(_STACK - 12, 156, 24, 4), BRASS)


def _gears(side: CarCanvas) -> None:
    for x in _WHEELS:
        side.fill(side.disc(x, _SHAFT, 14), 0)
        side.fill(side.ring(x, _SHAFT, 13, 1.5), 4)
        spokes(side, x, _SHAFT, 10.5, 12, 3)
        side.fill(side.disc(x, _SHAFT, 6), 1)
    for x in (48, 240):
        side.emboss(side.area(x - 5, 8, 10, 20), 1)
        side.fill_rows(x - 2, 27, 4, "4141414")
    side.fill_rows(20, _SHAFT + 3, 250, "053320")
    for x in _WHEELS:
        pinion = side.shape(
            (x + 4, _SHAFT - 4), (x + 12, _SHAFT - 8), (x + 12, _SHAFT + 7), (x + 4, _SHAFT + 3)
        )
        side.emboss(pinion, 5)
        side.fill(pinion & ((side.up + side.frame) % 4 < 2), 2)
    for x in (94, 188):  # universal joints
        reach = 4 + round(2 * sin(tau * side.frame / WHEEL_FRAMES))
        side.emboss(side.area(x - 4, _SHAFT - reach, 8, 2 * reach), 4)


def _engine(side: CarCanvas) -> None:
    side.fill_area(102, 6, 68, 54, 0)
    side.emboss(side.area(102, 4, 68, 2), 2)
    side.fill_rows(102, _SHAFT + 3, 68, "053320")
    for n, x in enumerate((114, 136, 158)):
        throw = round(6 * sin(tau * (side.frame / _FRAMES + n / 3)))
        for guide in (x - 9, x + 7):
            side.fill_columns(guide, 7, 54, "32")
        side.emboss(side.area(x - 6, _SHAFT - throw - 5, 12, 10), 2)
        side.emboss(side.area(x - 1, _SHAFT + throw, 3, 46 - throw), 5)
        side.emboss(side.area(x - 4, _SHAFT + throw - 3, 9, 6), 5)
        side.emboss(side.area(x - 5, 36 + throw, 11, 5), 4)
        upright_cylinder(side, side.area(x - 10, 58, 21, 30), "2345443332221")
        for up in (56, 86):
            upright_cylinder(side, side.area(x - 11, up, 23, 5), BRASS)
        upright_cylinder(side, side.area(x - 3, 90, 7, 5), BRASS)


def _cab(side: CarCanvas) -> None:
    vertical_boards(side, 6, _FLOOR, 90, 84, 2)
    side.fill_rows(6, 78, 90, "31")
    for x in (16, 44):
        window_opening(side, x, 86, 20, 26, 3)
    side.shade(side.disc(96, 56, 34, 22) & side.area(8, _FLOOR, 86, 40) & side.dither(0.5), 1)
    side.shade(side.area(6, 124, 90, 8), -1)
    side.place(GAUGE, 78, 100)
    side.place(GAUGE, 83, 88)
    side.fill_columns(5, _FLOOR, 84, "031")
    plating(side, side.area(96, 96, 16, 48), 2)
    side.fill_columns(94, _FLOOR, 96, "010")
    side.fill_columns(111, 96, 48, "0")
    side.fill_columns(93, 55, 15, "56")
    roof = side.shape((0, 128), (0, 132), (95, 143), (95, 132))  # too steep to look like a floor
    side.emboss(roof, 1)
    side.place(LANTERN, 0, 114)
    side.panel(0, 33, 96, 15, 1)
    paint_text(side, "SIDEWINDER", 48, 37, 6, ROMAN)


def _wood_tender(side: CarCanvas) -> None:
    underframe(side, belly=0)
    side.fill_area(2, DECK, 188, 30, 0)
    for row, low in enumerate((42, 53)):
        for x in range(1 + row * 5, 182, 11):
            billet(side, x, low)
    side.fill_rows(0, 64, 192, "110")
    plating(side, side.area(0, DECK, 192, 16), 2)
    side.fill_rows(0, 49, 192, "040")
    for x in (0, 187):
        post(side, x, DECK, 31)
    signboard(side, "TIMBERLINE", 96, 33)


SHAY_LOCOMOTIVE = CarPiece(
    "shay_locomotive",
    _shay,
    """
    ...................
    ......#............
    ......#............
    ......#............
    ......###########..
    ......###########..
    ......###########..
    ###################
    ###################
    ...................
    """,
    frames=_FRAMES,
    chimney=(15, 0),
)
WOOD_TENDER = car("wood_tender", _wood_tender, block(12, 2))
