"""The Early Bird, an engine in cowhide and a ten-gallon hat, and the tender that it grazes from."""

from functools import cache

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.driving_wheels import DRIVE_FRAMES, running_gear
from tools.art.cars.parts.fittings import LANTERN
from tools.art.cars.parts.metalwork import BRASS, dome, lying_cylinder, upright_cylinder
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import (
    DECK,
    horizontal_boards,
    post,
    vertical_boards,
    window_opening,
)
from tools.art.cars.piece import TILE, CarPiece, block, car
from tools.art.cars.sets.ranch.fittings import brand, cowhide, hay, horns
from tools.art.drawing.text import ROMAN

_PLAN = """
    ..............##....
    ..............##....
    .....#........##....
    .....#........##....
    .....############...
    .....############...
    .....############...
    .....############...
    #################...
    #################...
    ....................
"""
_COLUMNS, _ROWS = 20, 11
_FLOOR, _BOILER_TOP, _CAB_TOP, _STACK = 48, 112, 144, 240


def _locomotive(side: CarCanvas) -> None:
    running_gear(side)
    side.paste(_superstructure(), 0, 0)
    hand = ((0, 9), (9, 0), (0, -9), (-9, 0))[side.frame * 4 // DRIVE_FRAMES]
    side.fill(side.path((40, 70), (40 + hand[0], 70 + hand[1])), 0)


@cache
def _superstructure() -> CarCanvas:
    """All that is the same in every frame."""
    side = CarCanvas(_COLUMNS * TILE, _ROWS * TILE, "early bird")
    low = _FLOOR + 4
    boiler = side.area(92, low, 176, _BOILER_TOP - low) | side.disc(266, 82, 10, 30)
    side.fill_area(96, _FLOOR, 170, 8, 0)
    lying_cylinder(side, boiler, low, _BOILER_TOP)
    cowhide(side, boiler & (side.x < 220) & (side.up > low) & (side.up < _BOILER_TOP - 2))
    for x in (98, 218):
        lying_cylinder(side, side.area(x, low, 5, _BOILER_TOP - low), low, _BOILER_TOP, lift=2)
    signboard(side, "THE EARLY BIRD", 160, 72)
    brand(side, 244, 80)
    side.fill_rows(96, 56, 176, "04011110")
    dome(side, 124, _BOILER_TOP - 2, 26, 14, BRASS)
    _cowbell(side, 182)
    _hat(side)
    side.panel(268, 92, 20, 18, 1)
    side.fill_columns(283, 94, 14, "4566")
    horns(side, 280, 112, 36)
    _cab(side)
    return side


def _cowbell(side: CarCanvas, x: int) -> None:
    side.emboss(side.ring(x, 124, 13, 2) & (side.up > 122) | side.area(x - 13, 112, 2, 12), 2)
    side.emboss(side.area(x + 11, 112, 2, 12), 2)
    bell = side.shape((x - 4, 133), (x + 3, 133), (x + 7, 117), (x - 8, 117))
    upright_cylinder(side, bell, BRASS)


def _hat(side: CarCanvas) -> None:
    upright_cylinder(side, side.area(_STACK - 13, _BOILER_TOP - 2, 26, 32))
    crown = side.shape(
        (_STACK - 21, 142), (_STACK - 16, 175), (_STACK + 15, 175), (_STACK + 20, 142)
    )
    upright_cylinder(side, crown, "3456554432")
    upright_cylinder(side, crown & side.area(0, 145, side.width, 6))
    brim = side.disc(_STACK, 156, 46, 19) & ~side.disc(_STACK, 161, 46, 18)
    side.emboss(brim & (side.up < 155), 5)


def _cab(side: CarCanvas) -> None:
    """Its clock is fast."""
    vertical_boards(side, 6, _FLOOR, 76, _CAB_TOP - _FLOOR - 4, 2)
    for x in (16, 46):
        window_opening(side, x, 100, 22, 26, 3)
    post(side, 3, _FLOOR, _CAB_TOP - _FLOOR - 4)
    side.emboss(side.disc(40, 71, 13), 4)
    side.fill(side.disc(40, 71, 11), 5)
    side.fill(side.path((40, 70), (35, 75), width=2), 0)
    side.emboss(side.area(1, _CAB_TOP - 6, 80, 4), 1)
    side.place(LANTERN, 0, _CAB_TOP - 19)
    side.panel(80, _FLOOR, 16, _CAB_TOP - _FLOOR, 1)
    side.panel(0, DECK, 30, 16, 1)
    side.fill_rows(0, _FLOOR, 96, "1420")


def _tender(side: CarCanvas) -> None:
    hay(side, side.area(2, 60, side.width - 4, 20), 4)
    underframe(side, belly=64)
    horizontal_boards(side, 0, DECK, side.width, 34, 1, pitch=9)
    side.fill_rows(0, 68, side.width, "0320")
    paint_text(side, "AHEAD OF ITS TIME", side.width // 2, 49, 6, ROMAN)
    paint_text(side, "AND OF YOURS", side.width // 2, 39, 4)
    for x in (0, side.width - 5):
        post(side, x, DECK, 36)


RANCH_LOCOMOTIVE = CarPiece(
    "ranch_locomotive", _locomotive, _PLAN, frames=DRIVE_FRAMES, chimney=(14, 0)
)
HAY_TENDER = car("hay_tender", _tender, block(14, 3))
