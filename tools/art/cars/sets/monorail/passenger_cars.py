"""The monorail's tail car, coach and dome car."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import LANTERN
from tools.art.cars.parts.furniture import SEAT, WALL_LAMP
from tools.art.cars.parts.metalwork import outline_inside, plating
from tools.art.cars.parts.signs import signboard
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.passenger.body import BAYS, CEILING, PORCH, between_porches, porch_plan
from tools.art.cars.piece import block, car, outer_wall
from tools.art.cars.sets.monorail.body import (
    chassis,
    polished_plates,
    porthole,
    waistband,
    walkway,
    wings,
)
from tools.art.drawing.masks import Mask, shifted


def _glazing(side: CarCanvas, glass: Mask) -> None:
    side.emboss(glass, 2)
    side.fill(glass & ((side.x - side.up) % 32 < 7), 3)
    side.fill(glass & ((side.x - side.up) % 32 == 9), 4)


def _palm(side: CarCanvas, x: int, low: int, height: int) -> None:
    crown = low + height
    side.fill(side.path((x - 1, low), (x, crown), width=2), 0)
    for reach, rise in ((-10, -3), (-8, 3), (-2, 6), (6, 4), (10, -2)):
        frond = (x, crown), (x + reach * 0.6, crown + rise / 2 + 3), (x + reach, crown + rise)
        side.fill(side.path(*frond, width=2), 0)


def _mono_tail(side: CarCanvas) -> None:
    body = side.area(46, DECK, 178, 48) | side.disc(46, 52, 31, 30) & side.area(0, DECK, 46, 48)
    polished_plates(side, body, DECK, 80)
    waistband(side, body, 50, 18)
    bay = side.disc(46, 52, 29, 24) & side.area(0, 50, 46, 26)
    _glazing(side, bay)
    for radius in (9, 20):
        side.fill(bay & side.disc(46, 52, radius, 25) & ~side.disc(47, 52, radius, 25), 6)
    for x in range(64, 224, 32):
        porthole(side, x, 59, 6)
    signboard(side, "ZEPHYR", 112, 34)
    side.emboss(side.shape((17, 78), (46, 78), (46, 74), (24, 75)), 5)
    walkway(side, 16, 80, 208)
    side.fill(side.path((2, DECK), (2, 42), (6, 46), (15, 46)) | side.path((9, DECK), (9, 46)), 0)
    side.place(LANTERN, 9, 62)
    side.fill(side.path((12, 73), (17, 77)), 0)
    chassis(side, 112)


def _mono_coach(side: CarCanvas) -> None:
    room = between_porches(side)
    side.fill(room, 2)
    plating(side, between_porches(side, DECK, 48), 1)
    side.fill_rows(PORCH, 76, 224, "0540")
    for x in BAYS:
        side.fill_columns(x, DECK, 48, "31")
        side.fill_columns(x + 30, DECK, 48, "12")
        porthole(side, x + 16, 61, 8, lit=False)
        side.place(SEAT, x + 6, DECK)
    for x in BAYS[1:]:
        side.place(WALL_LAMP, x - 2, 65)
    side.shade(between_porches(side, CEILING - 3), -1)
    for end, inward in ((0, 1), (side.width, -1)):
        hoop = side.ring(end + 32 * inward, DECK, 30, 2) & (side.up >= DECK) & ~room
        stay = side.path((end + 3 * inward, 91), (end + 31 * inward, 72), width=2)
        side.fill(hoop | stay, 1)
    polished_plates(side, between_porches(side, CEILING, 96), CEILING, 96)
    walkway(side, 0, 96, side.width)
    for x in BAYS:
        side.fill_columns(x + 5, 84, 5, "1616161")
    chassis(side, 144)


def _mono_coach_wall(side: CarCanvas) -> None:
    wall = between_porches(side)
    polished_plates(side, wall, DECK, 84)
    waistband(side, wall, 51, 20)
    for x in BAYS:
        porthole(side, x + 16, 61, 7)
    signboard(side, "AURORA", 144, 34)


def _mono_dome(side: CarCanvas) -> None:
    crown = abs((side.x - 127.5) / 38) ** 4 + abs((side.up - 108) / 19) ** 3 < 1
    glass = crown & (side.up > 108) | side.disc(128, 96, 47, 60) & side.area(0, 96, 256, 14)
    _glazing(side, glass)
    side.shade(glass, 3)
    for x, height in ((100, 6), (114, 17), (140, 20), (157, 7)):
        _palm(side, x, 96, height)
    for radius in (9, 26, 41):
        rib = side.disc(128, 96, radius, 58)
        side.fill(glass & rib & ~(shifted(rib, 1, 0) & shifted(rib, -1, 0)), 2)
    side.fill_rows(96, 110, 64, "2")
    for x, top, width in ((96, 128, 64), (80, 112, 16), (160, 112, 16)):
        walkway(side, x, top, width)
    body = side.area(0, DECK, 256, 64)
    polished_plates(side, body, DECK, 96)
    waistband(side, body, 58, 20)
    for x in (32, 64, 192, 224):
        porthole(side, x, 68, 7)
    wings(side, 128, 68, 38)
    side.fill(side.area(1, 38, 254, 13) & (side.up % 4 == 2), 5)
    side.fill(side.area(1, 37, 254, 13) & (side.up % 4 == 1), 1)
    signboard(side, "PALM COURT", 128, 38)
    walkway(side, 0, 96, 256)
    outline_inside(side, body)
    chassis(side, 128)


MONO_TAIL = car("mono_tail", _mono_tail, " ".join([f".{block(13, 1)}"] * 3), 3, 9)
MONO_COACH = car("mono_coach", _mono_coach, porch_plan(18), 4, 12)
MONO_COACH_WALL = outer_wall(MONO_COACH, _mono_coach_wall)
MONO_DOME = car("mono_dome", _mono_dome, f"......####...... .....######..... {block(16, 4)}", 3, 11)
