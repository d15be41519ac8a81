"""The monorail's working cars."""

from tools.art.cars.carpentry import DECK
from tools.art.cars.elevation import Elevation
from tools.art.cars.fittings import GAUGE, rivets
from tools.art.cars.lettering import ROMAN, letter, signboard
from tools.art.cars.metalwork import barrel_shading
from tools.art.cars.mono.hull import chassis, polished, porthole, waistband, walkway, wings
from tools.art.cars.piece import block, car


def _mono_flat(side: Elevation) -> None:
    """The far railing is kept thin, so that it is not taken for the deck."""
    for x in range(0, side.width, 16):
        side.fill(side.ring(x + 8, 37, 5), 1)
    side.slab(2, 42, side.width - 4, 1, 1)
    for x in range(0, side.width, 32):
        side.flutes(x + 15, DECK, 11, "10")
    for x in (1, side.width - 4):
        side.flutes(x, DECK, 12, "040")
        side.part(side.disc(x + 1.5, 45, 1.5), 5)
    chassis(side, 112)


def _mono_tank(side: Elevation) -> None:
    side.slab(4, DECK, 216, 5, 0)
    tank = side.area(16, 34, 192, 46) | side.disc(16, 57, 16, 23) | side.disc(208, 57, 16, 23)
    for x in (1, 220):
        side.flutes(x, DECK, 45, "040")
    barrel_shading(side, tank, 34, 80, lift=2)
    for x in (16, 45, 77, 141, 173, 202):
        barrel_shading(side, side.area(x, DECK, 6, 46), DECK, 80)
        rivets(side, x + 3, 34, 1, 42)
    side.courses(22, 44, 180, "06530")
    for x in (64, 160):
        porthole(side, x, 59, 7)
        side.fill(side.disc(x, 59, 6) & (side.up < 59), 2)
        side.slab(x - 2 + side.frame % 2 * 3, 54 + side.frame, 1, 1, 6)
    signboard(side, "AETHER", 112, 54)
    for x in (29, 186):
        side.slab(x + 4, 44, 1, 12, 0)
        side.put(GAUGE, x, 55)
    side.part(side.ring(112, 42, 6, 2) | side.area(107, 41, 10, 2), 5)
    walkway(side, 0, 80, 224)
    chassis(side, 112)


def _mono_tender(side: Elevation) -> None:
    body = side.area(0, DECK, 320, 48)
    polished(side, body, DECK, 80)
    waistband(side, body, 44, 22)
    letter(side, "TRANSCONTINENTAL", 160, 56, 6, ROMAN)
    letter(side, "ELEVATED STEAM MONORAIL", 160, 48, 5)
    for x in (32, 288):
        wings(side, x, 55, 25)
    for x in (64, 224):
        for louvre in range(x + 2, x + 32, 4):
            side.flutes(louvre, 47, 16, "40")
    walkway(side, 0, 80, 320)
    chassis(side, 128, 192)


MONO_FLAT = car("mono_flat", _mono_flat, block(14, 1, "."), 3, 9)
MONO_TANK = car("mono_tank", _mono_tank, block(14, 3), 3, 9)
MONO_TENDER = car("mono_tender", _mono_tender, block(20, 3), 4, 14)
