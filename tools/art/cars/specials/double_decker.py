"""Two coaches, one on top of the other: benches below and plush above."""

from tools.art.cars.carpentry import DECK, opening, upright_boards
from tools.art.cars.elevation import Elevation
from tools.art.cars.fittings import LANTERN, herald, ladder, porches, rivets
from tools.art.cars.furniture import MAIL_SACK, SEAT, WALL_LAMP
from tools.art.cars.lettering import letter, signboard
from tools.art.cars.piece import car, outer_wall
from tools.art.cars.specials.joinery import between_porches, letterboard, wainscot
from tools.art.cars.walk_through import BAYS, PORCH, curtained_window, shell

_UPSTAIRS = 96
_ROOF = 160
_STAIRWELL = 128


def _double_decker(side: Elevation) -> None:
    upright_boards(side, PORCH, DECK, 224, 64, 2)
    side.put(_upper_saloon(side.width), 0, _UPSTAIRS - DECK)
    for x in BAYS:
        if x != _STAIRWELL:
            _bench(side, x)
    side.put(LANTERN, 133, 68)
    side.slab(136, 79, 1, 12, 0)
    side.shade(between_porches(side, 87, 92), -1)
    shell(side, belly=96, top=_ROOF)
    porches(side, _UPSTAIRS)
    for x in (2, side.width - PORCH):
        side.courses(x, _UPSTAIRS + 16, 30, "30")
        side.fill(side.area(x, _UPSTAIRS, 30, 15) & (side.x % 4 == 2), 0)
    side.courses(0, _UPSTAIRS, side.width, "11320")
    rivets(side, 0, _UPSTAIRS - 3, side.width, 1)
    for x, floor in ((0, DECK), (144, DECK), (272, DECK), (16, _UPSTAIRS), (256, _UPSTAIRS)):
        ladder(side, x, floor, 62)


def _bench(side: Elevation, x: int) -> None:
    opening(side, x + 9, 54, 14, 14, 3)
    side.part(side.area(x + 6, 40, 19, 2) | side.area(x + 6, 40, 2, 10), 3)
    for leg in (x + 8, x + 22):
        side.flutes(leg, DECK, 7, "10")
    side.courses(x, 75, 32, "41")
    if x % 96 == 32:
        side.put(MAIL_SACK, x + 9, 75)
    else:
        side.part(side.area(x + 6, 76, 17, 8), 3)
        side.flutes(x + 9, 76, 8, "1333333333" + "1")


def _upper_saloon(width: int) -> Elevation:
    """Drawn at the height of an ordinary coach, to be lifted into place."""
    room = Elevation(width, 80)
    room.fill(between_porches(room), 2)
    room.fill(between_porches(room) & (room.x % 4 == 0), 3)
    wainscot(room, DECK, 2)
    for x in BAYS:
        curtained_window(room, x + 7)
        if x != _STAIRWELL:
            room.put(SEAT, x + 6, DECK)
    for x in BAYS[1:]:
        room.put(WALL_LAMP, x - 2, 61)
    return room


def _double_decker_wall(side: Elevation) -> None:
    upright_boards(side, PORCH, DECK, 224, 48, 2)
    side.fill(between_porches(side, _UPSTAIRS, 144), 3)
    wainscot(side, _UPSTAIRS, 2)
    side.courses(PORCH, 100, 224, "052" + "1" * 20 + "250")
    for x in BAYS:
        opening(side, x + 9, 54, 14, 14, 3)
        fanlight = opening(side, x + 7, 116, 18, 15, 4) & (side.up > 126)
        side.fill(fanlight, 5)
        side.fill(fanlight & ((side.x % 4 == 0) | (side.up == 127)), 1)
    signboard(side, "HIGH SIERRA", 144, 81)
    side.panel(113, 36, 62, 11, 1)
    letter(side, "SECOND CLASS", 144, 39, 5)
    letterboard(side, "FIRST CLASS", top=144)
    for x in (49, 239):
        herald(side, x, 88)


DOUBLE_DECKER = car(
    "double_decker",
    _double_decker,
    """
    =H##############H=
    .H..............H.
    .H..............H.
    .H..............H.
    H========H=======H
    H........H.......H
    H........H.......H
    H........H.......H
    """,
    *(4, 12),
)
DOUBLE_DECKER_WALL = outer_wall(DOUBLE_DECKER, _double_decker_wall)
