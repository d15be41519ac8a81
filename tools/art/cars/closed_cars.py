"""Freight cars with roofs: the boxcar, the ice car and the stock car."""

from tools.art.canvas import Canvas
from tools.art.cars.carpentry import DECK, brace, level_boards, post, roof, upright_boards
from tools.art.cars.elevation import Elevation
from tools.art.cars.fittings import BULLET_HOLE, brake_wheel, grab_irons, herald, ladder, rivets
from tools.art.cars.lettering import ROMAN, letter
from tools.art.cars.piece import Piece
from tools.art.cars.running_gear import WHEEL_FRAMES, underframe

_PADLOCK = Canvas.typed("""
    .444.
    .4.4.
    05550
    05050
    04440
    .000.
""")

_STEER = Canvas.typed("""
    6....................6
    56..................65
    .566....222222....665.
    ..556662334433266655..
    ....55233455433255....
    ...3322334554332233...
    ..343326035530623343..
    ...22.2003553002.22...
    ......2333553332......
    .......23455432.......
    .......23555532.......
    .......24555542.......
    .......45555554.......
    .......40544504.......
    .......34444443.......
    ........333333........
""")


def _boxcar(side: Elevation) -> None:
    underframe(side, belly=64)
    upright_boards(side, 16, DECK, 208, 58, 2)
    for left in (48, 144):
        foot, head = (left + 6, left + 29) if left < 112 else (left + 29, left + 6)
        brace(side, (foot, 34), (head, 86))
    for x in (16, 46, 78, 142, 174, 219):
        post(side, x, DECK, 58)
    _sliding_door(side, 86)
    letter(side, "G&W", 33, 72, 5, ROMAN)
    letter(side, "4017", 34, 63, 5)
    side.panel(24, 41, 19, 15, 1)
    letter(side, "CAP", 33, 49, 4)
    letter(side, "20T", 33, 43, 4)
    herald(side, 199, 66)
    for x, up in ((185, 42), (192, 38), (207, 44)):
        side.put(BULLET_HOLE, x, up)
    roof(side, 16, 96, 208)
    ladder(side, 0, DECK, 62)
    side.courses(0, 96, 16, "1130")
    brake_wheel(side, 217, 96, 7)


def _sliding_door(side: Elevation, x: int) -> None:
    side.shade(side.area(x + 52, DECK, 4, 52), -1)
    side.slab(x - 1, DECK + 1, 54, 50, 0)
    level_boards(side, x, 35, 52, 47, 2, pitch=4)
    brace(side, (x + 4, 38), (x + 47, 77), 3)
    brace(side, (x + 47, 38), (x + 4, 77), 3)
    side.part(side.area(x, 35, 52, 46) & ~side.area(x + 4, 39, 44, 38), 3)
    rivets(side, x, 37, 52, 1)
    rivets(side, x, 78, 52, 1)
    side.courses(x - 4, 85, 60, "040")
    for hanger in (x + 8, x + 44):
        side.part(side.disc(hanger, 83, 2.5) | side.area(hanger - 1, 77, 2, 5), 4)
    side.part(side.area(x - 3, 58, 11, 2), 4)
    side.put(_PADLOCK, x - 2, 52)


def _reefer(side: Elevation) -> None:
    underframe(side, belly=64)
    upright_boards(side, 0, DECK, 224, 58, 3)
    side.courses(0, 46, 224, "050" + "1" * 10 + "0")
    side.courses(0, 89, 224, "1" * 12 + "50")
    letter(side, "SNOWLINE", 112, 79, 6, ROMAN)
    for x in (88, 112):
        _ice_door(side, x, hinge=x - 2 if x < 112 else x + 12)
    side.part(side.area(111, 36, 2, 38), 4)
    side.part(side.area(111, 53, 9, 2), 5)
    for centre in (26, 198):
        side.panel(centre - 19, 49, 38, 23, 1)
        side.panel(centre - 17, 51, 34, 19, 1, edge=4)
    letter(side, "ICE", 26, 60, 6, ROMAN)
    letter(side, "COLD", 26, 53, 5)
    letter(side, "BEEF", 198, 60, 6, ROMAN)
    letter(side, "& BEER", 198, 53, 5)
    letter(side, "G&W 88", 26, 36, 4)
    letter(side, "KEEP SHUT", 197, 36, 4)
    for x in (0, 219):
        post(side, x, DECK, 58, 1)
    roof(side, 0, 96, 224)
    for x in (8, 12, 15, 22, 34, 38, 186, 195, 199, 206, 213):
        length = side.chance.randint(4, 9)
        side.slab(x, 88 - length, 1, length, 6)
        side.slab(x + 1, 88 - length // 2, 1, length // 2, 4)
    brake_wheel(side, 7, 96, 7)


def _ice_door(side: Elevation, x: int, hinge: int) -> None:
    side.slab(x - 1, 34, 26, 41, 0)
    upright_boards(side, x, 35, 24, 39, 2)
    for up in (39, 53, 67):
        side.part(side.area(hinge, up, 14, 2), 3)
        rivets(side, hinge, up + 1, 14, 1)


def _stock_car(side: Elevation) -> None:
    underframe(side, belly=64)
    side.slab(0, DECK, 224, 42, 0)
    legs = side.area(16, DECK, 192, 18) & (side.x % 32 // 4 % 3 == 1)
    side.fill(legs, 1)
    for low in (32, 40, 48, 56, 64):
        side.courses(0, low + 4, 224, "3220")
        side.shade(side.area(0, low + 2, 224, 1) & ((side.x + low * 3) % 32 < 9), 1)
    for _ in range(70):
        x = side.chance.randrange(224)
        side.fill(side.rod((x, 32), (x + side.chance.randint(-2, 2), 34)), 4)
    for x in (0, 14, 46, 78, 142, 174, 206, 219):
        post(side, x, DECK, 42)
    roof(side, 0, 80, 224)
    for x, low in ((22, 52), (54, 50), (150, 53), (182, 49)):
        side.slab(x - 3, 52, 27, 17, 0)
        side.fill(side.disc(x + 11, 52, 11, 9) & (side.up >= 52), 1)
        side.put(_STEER, x, low)
    _stock_gate(side, 84)
    grab_irons(side, 211, 38, 4)
    brake_wheel(side, 217, 80, 7)


def _stock_gate(side: Elevation, x: int) -> None:
    for bar in range(x + 3, x + 54, 6):
        side.flutes(bar, 34, 36, "0320")
    side.part(side.area(x, 33, 57, 38) & ~side.area(x + 3, 36, 51, 32), 2)
    side.panel(x + 2, 45, 53, 19, 1)
    letter(side, "CATTLE", x + 28, 54, 5, ROMAN)
    letter(side, "G&W 356", x + 28, 47, 4)


BOXCAR = Piece(
    "boxcar",
    _boxcar,
    """
    ..............
    H#############
    H#############
    H#############
    H#############
    ##############
    ..............
    """,
    middles=(3, 9),
    frames=WHEEL_FRAMES,
)

REEFER = Piece(
    "reefer",
    _reefer,
    """
    ..............
    ##############
    ##############
    ##############
    ##############
    ##############
    ..............
    """,
    middles=(3, 9),
    frames=WHEEL_FRAMES,
)

STOCK_CAR = Piece(
    "stock_car",
    _stock_car,
    """
    ..............
    ##############
    ##############
    ##############
    ##############
    ..............
    """,
    middles=(3, 9),
    frames=WHEEL_FRAMES,
)
