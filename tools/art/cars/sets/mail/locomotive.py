"""The mountain engine, an articulated Mallet with a snow plough, and its round tender."""

from functools import cache
from math import tau

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.driving_wheels import DRIVE_FRAMES, cylinder, driver, rods
from tools.art.cars.parts.fittings import GAUGE, LANTERN, rivets
from tools.art.cars.parts.flames import flames
from tools.art.cars.parts.metalwork import BRASS, dome, lying_cylinder, plating, upright_cylinder
from tools.art.cars.parts.rock_load import rock_load
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, window_opening
from tools.art.cars.piece import TILE, CarPiece, block, car
from tools.art.cars.sets.mail.postage import ENVELOPE, perforations
from tools.art.drawing.masks import shifted
from tools.art.drawing.text import ROMAN

_PLAN = """
    ..........................###....
    .....#....................###....
    .....#..##....###...##....###....
    .....#########################...
    .....#########################...
    .....#########################...
    .....#########################...
    .....#########################...
    ##############################...
    ##############################...
    .................................
"""
_COLUMNS, _ROWS = 33, 11
_FLOOR, _BOILER_TOP, _CAB_TOP = 48, 128, 150
_ENGINES = (56, 104, 152), (276, 324, 372)  # each has drivers, rods and a cylinder of its own
_STACK = 440


def _locomotive(side: CarCanvas) -> None:
    side.fill_area(8, 20, 470, 28, 0)
    side.fill_rows(8, 34, 470, "2111")
    for lag, drivers in enumerate(_ENGINES):
        angle = -tau * (side.frame / DRIVE_FRAMES + lag / 4)
        for x in drivers:
            driver(side, x, angle)
        rods(side, drivers, angle)
        cylinder(side, drivers[1] + 112)
    side.paste(_superstructure(), 0, 0)
    flames(side, side.area(103, 62, 30, 18))
    for bar in range(107, 132, 5):
        side.fill_columns(bar, 62, 18, "0")


@cache
def _superstructure() -> CarCanvas:
    """All that is the same in every frame."""
    side = CarCanvas(_COLUMNS * TILE, _ROWS * TILE, "mallet")
    _boiler(side)
    for x, width, tones in ((128, 32, "1234432222111101"), (224, 48, BRASS), (320, 32, BRASS)):
        dome(side, x, _BOILER_TOP - 4, width, 20, tones)
    upright_cylinder(side, side.shape((424, 126), (420, 168), (459, 168), (455, 126)))
    upright_cylinder(side, side.area(_STACK - 21, 123, 42, 7))
    upright_cylinder(side, side.area(_STACK - 24, 166, 48, 10), BRASS)
    upright_cylinder(side, side.area(_STACK - 19, 148, 38, 4), BRASS)
    side.panel(470, 98, 24, 20, 1)
    side.place(ENVELOPE, 474, 104)
    side.fill_area(493, 97, 6, 22, 0)
    side.fill_columns(494, 99, 18, "4566")
    _plough(side)
    _cab(side)
    return side


def _boiler(side: CarCanvas) -> None:
    low, top = _FLOOR + 4, _BOILER_TOP
    side.fill_area(96, _FLOOR, 370, 8, 0)
    lying_cylinder(side, side.disc(476, 90, 12, 36), low, top)
    lying_cylinder(side, side.area(92, low, 310, top - low), low, top)
    lying_cylinder(side, side.area(401, low, 79, top - low), low, top, lift=-1)
    for x in (405, 471):
        rivets(side, x, low + 4, 1, 68)
    for x in (146, 200, 290, 364, 396):
        lying_cylinder(side, side.area(x, low, 5, top - low), low, top, lift=2)
    for x in (154, 332, 340):  # sand pipes
        side.emboss(side.path((x, 122), (x, 76), (x + 6, 66), (x + 6, 58)), 2)
    side.emboss(side.path((440, 84), (452, 70), (452, 46), width=7), 2)
    side.fill_rows(100, 108, 366, "50")
    for x in range(112, 466, 32):
        side.emboss(side.area(x, 106, 2, 3), 4)
    for x in (372, 384):  # the air pumps
        upright_cylinder(side, side.area(x, 58, 11, 30))
        side.fill(side.area(x + 1, 60, 9, 12) & (side.up % 2 == 0), 0)
    signboard(side, "POSTMASTER GENERAL", 248, 80)
    side.emboss(side.disc(426, 88, 11), 4)
    side.fill(side.disc(426, 88, 9.5), 1)
    paint_text(side, "44", 426, 86, 6)
    side.fill_rows(96, 57, 384, "040111110")
    perforations(side, 96, 49, 384)
    side.emboss(side.area(98, 58, 40, 27), 2)
    rivets(side, 98, 83, 40, 1)
    side.panel(102, 61, 32, 20, 1)
    side.fill_rows(103, 71, 30, "222333333")


def _plough(side: CarCanvas) -> None:
    blade = side.shape((474, 3), (474, 66), (500, 70), (494, 52), (500, 32), (512, 16), (527, 3))
    plating(side, blade, 2)
    side.fill(blade & ~shifted(blade, -4, 0), 5)
    side.fill(blade & ~(shifted(blade, -1, 0) & shifted(blade, 1, 0) & shifted(blade, 0, 1)), 0)
    side.fill_rows(474, 4, 54, "00")


def _cab(side: CarCanvas) -> None:
    """Its roof is on the far side. Its front is a snow shield, too high to jump."""
    plating(side, side.area(6, _FLOOR, 76, _CAB_TOP - _FLOOR), 2)
    for x in (16, 46):
        window_opening(side, x, 98, 22, 30, 3)
    side.fill_columns(5, _FLOOR, _CAB_TOP - _FLOOR, "031")
    side.shade(side.disc(82, 56, 36, 26) & side.area(8, _FLOOR, 72, 40) & side.dither(0.5), 1)
    side.fill(side.path((72, 94), (72, 80), (80, 80)), 4)
    side.place(GAUGE, 68, 86)
    roof = side.disc(60, _CAB_TOP - 6, 60, 14) & (side.up >= _CAB_TOP - 6) & (side.x < 82)
    side.emboss(roof, 1)
    side.fill_rows(0, _CAB_TOP - 4, 82, "30")
    side.place(LANTERN, 0, _CAB_TOP - 18)
    side.panel(80, _FLOOR, 16, 112, 1)
    side.fill_columns(81, _FLOOR + 1, 110, "32")
    for x in (85, 92):
        rivets(side, x, _FLOOR + 2, 1, 108)
    side.fill_columns(78, 55, 17, "560")
    side.panel(0, DECK, 30, 16, 1)
    side.fill_rows(0, _FLOOR, 96, "1420")
    for tread in (10, 18, 26):
        side.emboss(side.area(8, tread, 14, 1), 3)
    for hanger in (7, 22):
        side.fill_columns(hanger, 9, 23, "0")


def _tender(side: CarCanvas) -> None:
    """A Vanderbilt: a round tank behind a square bunker, with a walk along the top."""
    underframe(side, belly=64)
    perforations(side, 6, 24, side.width - 12, 4)
    lying_cylinder(side, side.disc(12, 55, 12, 23) | side.area(12, DECK, 140, 46), DECK, 78)
    for x in (24, 132):
        lying_cylinder(side, side.area(x, DECK, 5, 46), DECK, 78, lift=2)
    paint_text(side, "THE MOUNTAIN", 80, 56, 6, ROMAN)
    paint_text(side, "MAIL", 80, 45, 6, ROMAN)
    side.fill_rows(0, 80, 148, "1130")
    rock_load(side, side.area(146, 64, 76, 16), 2)
    plating(side, side.area(144, DECK, 80, 36), 1)
    side.fill_rows(144, 70, 80, "0320")
    side.place(ENVELOPE, 177, 46)


MOUNTAIN_LOCOMOTIVE = CarPiece(
    "mountain_locomotive", _locomotive, _PLAN, frames=DRIVE_FRAMES, chimney=(27, 0)
)
MAIL_TENDER = car("mail_tender", _tender, block(14, 3))
