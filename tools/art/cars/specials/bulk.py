"""What comes down from the hills: coal and timber."""

from tools.art.cars.carpentry import DECK, post
from tools.art.cars.elevation import Elevation
from tools.art.cars.fittings import rivets
from tools.art.cars.lettering import ROMAN, letter
from tools.art.cars.metalwork import barrel_shading, ink
from tools.art.cars.open_cars import lumps
from tools.art.cars.piece import block, car
from tools.art.cars.running_gear import underframe


def _hopper(side: Elevation) -> None:
    underframe(side, belly=0)
    lumps(side, side.area(0, 84, 224, 12), 2)
    side.slab(2, DECK, 220, 34, 0)
    for end, inward in ((2, 1), (221, -1)):
        side.part(side.rod((end, 34), (end + 20 * inward, 50), width=2), 2)
        side.part(side.disc(end + 22 * inward, 37, 7, 3), 2)
    body = side.shape((0, 86), (223, 86), (223, 66), (183, 32), (40, 32), (0, 66))
    side.fill(body, 3)
    side.fill(body & side.dither((58 - side.up) / 8), 2)
    for x in range(3, 224, 3):
        soot = side.chance.choice((2, 3, 3, 5, 8, 14))
        side.shade(side.area(x, 82 - soot, 2, soot), -1)
    ink(side, body)
    for x in (46, 78, 142, 174):
        post(side, x, DECK, 52, 3)
    for x in (0, 219):
        post(side, x, DECK, 62)
    side.courses(0, 88, 224, "043320")
    rivets(side, 0, 85, 224, 1)
    side.panel(86, 52, 53, 24, 1)
    letter(side, "BLACK", 112, 65, 6, ROMAN)
    letter(side, "BUTTE", 112, 55, 6, ROMAN)
    letter(side, "COAL", 26, 66, 6)
    letter(side, "40 TONS", 198, 66, 6)
    side.part(side.ring(112, 42, 6, 1.5) | side.area(107, 41, 10, 2) | side.area(111, 37, 2, 10), 4)
    for x in (96, 128):
        side.part(side.shape((x - 15, 21), (x + 14, 21), (x + 4, 7), (x - 5, 7)), 2)
        side.courses(x - 6, 9, 12, "040")


def _log(side: Elevation, left: int, right: int, low: int, girth: int) -> None:
    middle = low + girth / 2
    trunk = side.area(left + 2, low, right - left - 6, girth) | side.disc(left + 3, middle, 3, 8)
    barrel_shading(side, trunk, low, low + girth + 2, lift=1)
    for _ in range(110):
        x, up = side.chance.randrange(left, right), low + side.chance.randint(2, girth - 3)
        side.shade(trunk & side.area(x, up, side.chance.randint(3, 9), 1), -1)
    for x in (left + 30, 104 + low % 12, right - 26):
        side.part(side.disc(x, middle, 3, 2), 3)
    side.part(side.disc(right - 6, middle, 5, girth / 2 - 1), 5)
    for radius in (3.5, 1.5):
        ring = side.disc(right - 6, middle, radius, radius * 1.5)
        side.fill(ring & ~side.disc(right - 6, middle, radius - 1, radius * 1.5 - 1), 3)


def _timber_car(side: Elevation) -> None:
    underframe(side, belly=64)
    side.slab(20, DECK, 184, 32, 0)
    _log(side, 16, 208, DECK, 16)
    _log(side, 16, 208, 47, 17)
    side.courses(16, 64, 192, "01")
    for x in (38, 62, 158, 182):
        post(side, x, 24, 38, 3)
    for x in (88, 134):
        for up in range(27, 60, 5):
            side.part(side.area(x, up, 3, 4), 4)
            side.slab(x + 1, up + 1, 1, 2, 0)
    side.part(side.rod((203, 66), (210, 76)), 3)
    side.part(side.shape((198, 65), (204, 65), (202, 69), (199, 70)), 4)


HOPPER = car("hopper", _hopper, block(14, 4), 3, 9)
TIMBER_CAR = car("timber_car", _timber_car, ".............. .############. .############.", 3, 9)
