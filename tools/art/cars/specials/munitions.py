"""The army's cars: one that must not be shot at, and one that does not mind."""

from tools.art.canvas import Canvas
from tools.art.cars.carpentry import DECK, post, roof, upright_boards
from tools.art.cars.elevation import Elevation
from tools.art.cars.fittings import BULLET_HOLE, rivets
from tools.art.cars.lettering import ROMAN, letter
from tools.art.cars.metalwork import ink, plating
from tools.art.cars.piece import block, car
from tools.art.cars.running_gear import underframe

_SKULL = Canvas.typed("""
    .....6666666.....
    ....666666665....
    ....666666665....
    ....600666005....
    ....600666005....
    ....666606665....
    .66..5666665..66.
    .666..60606..666.
    ...66.55555.66...
    .....66...66.....
    .......666.......
    .....66...66.....
    .6666.......6666.
    .66...........66.
""")


def _powder_van(side: Elevation) -> None:
    underframe(side, belly=64)
    upright_boards(side, 0, DECK, 224, 42, 2)
    side.courses(0, 41, 224, "055555550")
    side.fill(side.area(0, 33, 224, 7) & ((side.x - side.up) % 16 < 8), 0)
    for x in (0, 219):
        post(side, x, DECK, 42, 1)
    roof(side, 0, 80, 224)
    for x in (26, 198):
        side.part(side.area(x - 15, 44, 30, 25), 5)
        side.slab(x - 13, 46, 26, 21, 0)
        side.put(_SKULL, x - 8, 49)
    for x, words in ((64, ("KEEP", "OFF!")), (160, ("NO", "FIRE!"))):
        side.part(side.shape((x - 14, 56), (x, 70), (x + 14, 56), (x, 42)), 5)
        for word, low in zip(words, (57, 51), strict=True):
            letter(side, word, x, low, 0)
    side.part(side.area(83, 43, 58, 27), 5)
    side.slab(85, 56, 54, 12, 1)
    letter(side, "DANGER", 112, 59, 6, ROMAN)
    letter(side, "GUNPOWDER", 112, 50, 0)
    letter(side, "DO NOT SHOOT", 112, 44, 1)


def _loophole(side: Elevation, x: int, *, manned: bool = False) -> None:
    side.part(side.area(x - 9, 54, 18, 9), 3)
    side.slab(x - 7, 56, 14, 4, 0)
    side.courses(x - 10, 66, 20, "0420")
    if manned:
        side.flutes(x - 4, 57, 2, "66000660")
    for across, length in ((-6, 7), (3, 4), (6, 9)):
        side.shade(side.area(x + across, 53 - length, 1, length), -1)


def _armoured_car(side: Elevation) -> None:
    underframe(side, belly=64)
    hull = side.area(0, DECK, 224, 48)
    plating(side, hull, 2)
    side.shade(side.area(0, 71, 224, 3), -1)
    side.courses(0, 80, 224, "1143320")
    rivets(side, 0, 76, 224, 1)
    for x in (0, 218):
        side.flutes(x, DECK, 41, "032210")
        rivets(side, x + 2, 34, 1, 38)
    for x in (27, 64, 160, 197):
        _loophole(side, x, manned=x == 197)
    side.part(side.area(91, 34, 42, 36), 1)
    for x in (94, 129):
        rivets(side, x, 35, 1, 33)
    side.part(side.disc(112, 57, 10), 3)
    side.part(side.disc(112, 57, 6), 2)
    side.fill(side.disc(112, 57, 3.5), 0)
    letter(side, "ARMY", 112, 37, 5, ROMAN)
    for x, up in ((14, 40), (36, 44), (184, 38), (205, 42), (136, 55)):
        side.put(BULLET_HOLE, x, up)
    apron = side.shape((0, 28), (223, 28), (223, 22), (218, 16), (5, 16), (0, 22))
    plating(side, apron, 2)
    rivets(side, 4, 19, 216, 1)
    ink(side, apron)


POWDER_VAN = car("powder_van", _powder_van, block(14, 3), 3, 9)
ARMOURED_CAR = car("armoured_car", _armoured_car, block(14, 3), 3, 9)
