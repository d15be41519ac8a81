"""Cars with an inside. Each has an outer wall of the same size, to lay over it as a facade."""

from tools.art.canvas import Canvas
from tools.art.cars.carpentry import DECK, canopy, opening, post, upright_boards
from tools.art.cars.elevation import Elevation
from tools.art.cars.fittings import BULLET_HOLE, LANTERN, herald, porches, rivets
from tools.art.cars.furniture import MAIL_SACK, SEAT, WALL_LAMP, pigeonholes, safe
from tools.art.cars.lettering import ROMAN, letter
from tools.art.cars.piece import Piece, outer_wall
from tools.art.cars.running_gear import WHEEL_FRAMES, underframe

PORCH = 32
CEILING = 80
BAYS = range(32, 256, 32)
_BARRED_WINDOWS = (72, 168)

_VENT = Canvas.typed("""
    .00000000000000.
    0444444444444440
    0566156666516650
    0555155555515550
    .00000000000000.
""")


def shell(side: Elevation, belly: int, top: int = 96) -> None:
    """The frame, the porches and a clerestory roof; drawn after the furnishings, to shade them."""
    length, ceiling = side.width - 2 * PORCH, top - 16
    underframe(side, belly, inset=16)
    porches(side, top)
    side.shade(side.area(PORCH, ceiling - 3, length, 3), -1)
    for x in (PORCH, side.width - PORCH - 2):
        side.flutes(x, DECK, ceiling - DECK, "11")
    for x in (0, side.width - PORCH):
        canopy(side, x, top, PORCH)
    side.courses(PORCH, top, length, "1130111111032210")
    for x in range(PORCH, side.width - PORCH, 32):
        side.put(_VENT, x + 8, ceiling + 6)
    for x in (PORCH, side.width - PORCH - 1):
        side.slab(x, ceiling, 1, 13, 0)


def _coach(side: Elevation) -> None:
    side.slab(PORCH, DECK, 224, 48, 2)
    side.fill(
        side.area(PORCH, 48, 224, 30) & (side.x % 4 == 0) & (side.up % 4 == side.x % 8 // 2), 3
    )
    side.courses(PORCH, 48, 224, "31")
    side.courses(PORCH, 35, 224, "121")
    for x in BAYS:
        curtained_window(side, x + 7)
        side.put(SEAT, x + 6, DECK)
    for x in BAYS[1:]:
        side.put(WALL_LAMP, x - 2, 61)
    shell(side, belly=96)


def curtained_window(side: Elevation, x: int) -> None:
    glass = opening(side, x, 53, 18, 18, 3)
    drapes = glass & ~side.disc(x + 9, 54, 7.5, 16)
    side.fill(drapes, 2)
    side.fill(drapes & (side.x % 2 == 0), 1)
    side.fill(drapes & (side.up == 58), 5)


def _coach_wall(side: Elevation) -> None:
    upright_boards(side, PORCH, DECK, 224, 16, 2)
    side.slab(PORCH, 48, 224, 32, 1)
    side.courses(PORCH, 49, 224, "040")
    for x in BAYS:
        glass = opening(side, x + 7, 52, 18, 16, 3)
        fanlight = glass & (side.up > 63)
        side.fill(fanlight, 5)
        side.fill(fanlight & (((side.x - x) % 6 == 0) | (side.up == 64)), 1)
        side.flutes(x, 51, 18, "2")
        side.flutes(x + 31, 51, 18, "0")
    side.courses(PORCH, CEILING, 224, "01111111130")
    letter(side, "GREYROCK & WESTERN", 144, 73, 6)
    side.panel(115, 34, 58, 11, 1, edge=4)
    letter(side, "ROSALIE", 144, 36, 6, ROMAN)
    for x in (PORCH, 251):
        post(side, x, DECK, 48, 1)


def _express(side: Elevation) -> None:
    upright_boards(side, PORCH, DECK, 192, 48, 2)
    side.courses(PORCH, 50, 192, "31")
    for x in range(62, 200, 32):
        side.flutes(x, DECK, 48, "1321")
    for x in _BARRED_WINDOWS:
        barred_window(side, x)
    pigeonholes(side, 37, 53)
    pigeonholes(side, 197, 53)
    safe(side, 113, DECK)
    side.slab(128, 76, 1, 4, 0)
    side.put(LANTERN, 125, 66)
    for x in (36, 47, 72, 98, 145, 174, 196, 207):
        side.put(MAIL_SACK if x % 2 else MAIL_SACK.mirrored(), x, DECK)
    shell(side, belly=64)


def barred_window(side: Elevation, x: int) -> None:
    glass = opening(side, x, 55, 17, 13, 3)
    side.fill(glass & ((side.x - x) % 4 == 2), 0)


def _express_wall(side: Elevation) -> None:
    side.slab(PORCH, DECK, 192, 48, 2)
    side.courses(PORCH, 46, 192, "03" + "1" * 11 + "0")
    side.courses(PORCH, CEILING, 192, "0111")
    for x in range(PORCH, 224, 32):
        side.flutes(x, DECK, 48, "0")
        side.shade(side.area(x + 1, 46, 1, 30), 1)
        rivets(side, x + 3, 34, 1, 42)
        rivets(side, x + 29, 34, 1, 42)
    for up in (35, 48, 74):
        rivets(side, PORCH, up, 192, 1)
    for x in _BARRED_WINDOWS:
        barred_window(side, x)
    side.part(side.area(99, 34, 58, 42), 1)
    side.panel(102, 37, 52, 36, 1, edge=4)
    letter(side, "EXPRESS", 128, 62, 6, ROMAN)
    letter(side, "MAIL & GOLD", 128, 54, 5)
    side.part(side.ring(128, 45, 5.4) | side.area(124, 44, 8, 2) | side.area(127, 41, 2, 8), 3)
    herald(side, 48, 61)
    for x, up in ((199, 62), (207, 66), (211, 55), (203, 52)):
        side.put(BULLET_HOLE, x, up)
    side.flutes(223, DECK, 48, "0")


COACH = Piece(
    "coach",
    _coach,
    """
    ==##############==
    ..................
    ..................
    ..................
    ##################
    ..................
    """,
    middles=(4, 12),
    frames=WHEEL_FRAMES,
)

EXPRESS = Piece(
    "express",
    _express,
    """
    ==############==
    ................
    ................
    ................
    ################
    ................
    """,
    middles=(4, 10),
    frames=WHEEL_FRAMES,
)

COACH_WALL = outer_wall(COACH, _coach_wall)
EXPRESS_WALL = outer_wall(EXPRESS, _express_wall)
