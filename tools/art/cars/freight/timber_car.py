"""The timber car: two logs chained between posts."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import lying_cylinder
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, post
from tools.art.cars.piece import car


def _log(side: CarCanvas, left: int, right: int, low: int, girth: int) -> None:
    middle = low + girth / 2
    trunk = side.area(left + 2, low, right - left - 6, girth) | side.disc(left + 3, middle, 3, 8)
    lying_cylinder(side, trunk, low, low + girth + 2, lift=1)
    for _ in range(110):
        x, up = side.rng.randrange(left, right), low + side.rng.randint(2, girth - 3)
        side.shade(trunk & side.area(x, up, side.rng.randint(3, 9), 1), -1)
    for x in (left + 30, 104 + low % 12, right - 26):
        side.emboss(side.disc(x, middle, 3, 2), 3)
    side.emboss(side.disc(right - 6, middle, 5, girth / 2 - 1), 5)
    for radius in (3.5, 1.5):
        ring = side.disc(right - 6, middle, radius, radius * 1.5)
        side.fill(ring & ~side.disc(right - 6, middle, radius - 1, radius * 1.5 - 1), 3)


def _timber_car(side: CarCanvas) -> None:
    underframe(side, belly=64)
    side.fill_area(20, DECK, 184, 32, 0)
    _log(side, 16, 208, DECK, 16)
    _log(side, 16, 208, 47, 17)
    side.fill_rows(16, 64, 192, "01")
    for x in (38, 62, 158, 182):
        post(side, x, 24, 38, 3)
    for x in (88, 134):
        for up in range(27, 60, 5):
            side.emboss(side.area(x, up, 3, 4), 4)
            side.fill_area(x + 1, up + 1, 1, 2, 0)
    side.emboss(side.path((203, 66), (210, 76)), 3)
    side.emboss(side.shape((198, 65), (204, 65), (202, 69), (199, 70)), 4)


TIMBER_CAR = car("timber_car", _timber_car, ".............. .############. .############.", 3, 9)
