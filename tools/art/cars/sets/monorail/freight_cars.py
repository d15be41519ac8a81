"""The monorail's flatcar, tank car and tender."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import GAUGE, rivets
from tools.art.cars.parts.metalwork import lying_cylinder
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import block, car
from tools.art.cars.sets.monorail.body import (
    chassis,
    polished_plates,
    porthole,
    waistband,
    walkway,
    wings,
)
from tools.art.drawing.text import ROMAN


def _mono_flat(side: CarCanvas) -> None:
    """The far railing is kept thin, so that it is not taken for the deck."""
    for x in range(0, side.width, 16):
        side.fill(side.ring(x + 8, 37, 5), 1)
    side.fill_area(2, 42, side.width - 4, 1, 1)
    for x in range(0, side.width, 32):
        side.fill_columns(x + 15, DECK, 11, "10")
    for x in (1, side.width - 4):
        side.fill_columns(x, DECK, 12, "040")
        side.emboss(side.disc(x + 1.5, 45, 1.5), 5)
    chassis(side, 112)


def _mono_tank(side: CarCanvas) -> None:
    side.fill_area(4, DECK, 216, 5, 0)
    tank = side.area(16, 34, 192, 46) | side.disc(16, 57, 16, 23) | side.disc(208, 57, 16, 23)
    for x in (1, 220):
        side.fill_columns(x, DECK, 45, "040")
    lying_cylinder(side, tank, 34, 80, lift=2)
    for x in (16, 45, 77, 141, 173, 202):
        lying_cylinder(side, side.area(x, DECK, 6, 46), DECK, 80)
        rivets(side, x + 3, 34, 1, 42)
    side.fill_rows(22, 44, 180, "06530")
    for x in (64, 160):
        porthole(side, x, 59, 7)
        side.fill(side.disc(x, 59, 6) & (side.up < 59), 2)
        side.fill_area(x - 2 + side.frame % 2 * 3, 54 + side.frame, 1, 1, 6)
    signboard(side, "AETHER", 112, 54)
    for x in (29, 186):
        side.fill_area(x + 4, 44, 1, 12, 0)
        side.place(GAUGE, x, 55)
    side.emboss(side.ring(112, 42, 6, 2) | side.area(107, 41, 10, 2), 5)
    walkway(side, 0, 80, 224)
    chassis(side, 112)


def _mono_tender(side: CarCanvas) -> None:
    body = side.area(0, DECK, 320, 48)
    polished_plates(side, body, DECK, 80)
    waistband(side, body, 44, 22)
    paint_text(side, "TRANSCONTINENTAL", 160, 56, 6, ROMAN)
    paint_text(side, "ELEVATED STEAM MONORAIL", 160, 48, 5)
    for x in (32, 288):
        wings(side, x, 55, 25)
    for x in (64, 224):
        for louvre in range(x + 2, x + 32, 4):
            side.fill_columns(louvre, 47, 16, "40")
    walkway(side, 0, 80, 320)
    chassis(side, 128, 192)


MONO_FLAT = car("mono_flat", _mono_flat, block(14, 1, "."), 3, 9)
MONO_TANK = car("mono_tank", _mono_tank, block(14, 3), 3, 9)
MONO_TENDER = car("mono_tender", _mono_tender, block(20, 3), 4, 14)
