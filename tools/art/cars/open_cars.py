"""Cars with no roof: the flatcar, the gondola, the tanker and the tender."""

from tools.art.canvas import Mask, shifted
from tools.art.cars.carpentry import DECK, level_boards, post
from tools.art.cars.elevation import Elevation
from tools.art.cars.fittings import BULLET_HOLE, brake_wheel, herald, rivets
from tools.art.cars.lettering import ROMAN, letter
from tools.art.cars.metalwork import barrel_shading, dome
from tools.art.cars.piece import MIDDLE, TILE, Piece
from tools.art.cars.running_gear import WHEEL_FRAMES, underframe


def _flatcar(side: Elevation) -> None:
    underframe(side, belly=128, tank=152)
    side.fill(side.area(6, 29, 212, 2), 3)
    side.fill(side.area(6, 29, 212, 2) & (side.x % 4 == 0), 0)
    for x in range(13, 224, 32):
        side.panel(x, 21, 6, 8, 3)
        side.slab(x + 1, 25, 4, 1, 1)
    side.slab(52, 23, 24, 6, 1)
    letter(side, "G&W 7", 64, 23, 5)
    brake_wheel(side, 218, DECK, 13)


def lumps(side: Elevation, heap: Mask, tone: int) -> None:
    """Broken rock, in a pattern as long as a repeating middle."""
    period = MIDDLE * TILE
    chance = side.chance
    rock = Elevation(period * 3, side.height)
    rock.fill(rock.up >= 0, tone - 1)
    for up in range(side.height, DECK, -4):
        for slot in range(0, period, 8):
            x, y, size = (
                slot + chance.randrange(6),
                up + chance.randint(-1, 1),
                chance.randint(3, 4),
            )
            peak, glints = chance.randint(-2, 1), chance.random() < 0.2
            for at in range(x, rock.width, period):
                corners = (at - size, y), (at + peak, y + size), (at + size, y + 1), (at + 1, y - 3)
                lump = rock.shape(*corners)
                rock.part(lump, tone)
                rock.fill(lump & ~shifted(lump, -2, -1), tone - 1)
                rock.slab(at + peak, y + size - 1, 2 * glints, 1, tone + 3)
    side.tones[heap] = rock.tones[side.y, side.x % period + period][heap]
    side.fill(heap & ~(shifted(heap, 1, 0) & shifted(heap, -1, 0) & shifted(heap, 0, 2)), 0)


def _mound(side: Elevation, left: int, right: int, top: int) -> Mask:
    """As steep as rock can plausibly lie, because it collides as a box."""
    flank = [(0, 1), (0, 3), (-2, 5), (-1, 8), (-3, 10), (-3, 13), (-5, 15), (-6, 18)]
    rear = [(left + out, top - down) for out, down in flank]
    front = [(right - 1 - out, top - down) for out, down in flank]
    return side.shape(*rear, *reversed(front))


def _gondola(side: Elevation) -> None:
    underframe(side, belly=64)
    lumps(side, side.area(0, 50, 224, 14) | side.area(81, 64, 62, 16), 3)
    # Hungry boards: the extra planks that let a car be loaded above its sides.
    level_boards(side, 80, 56, 64, 12, 2, pitch=6)
    side.courses(80, 69, 64, "03")
    for x in (80, 109, 139):
        post(side, x, 54, 17 if x == 109 else 25)
    level_boards(side, 0, DECK, 224, 21, 2, pitch=7)
    side.courses(0, 56, 224, "0320")
    for x in (14, 46, 78, 142, 174, 206):
        post(side, x, 25, 30)
    for x in (0, 219):
        post(side, x, DECK, 31, 1)
    side.panel(85, 34, 55, 18, 1)
    letter(side, "BIG STRIKE", 112, 44, 5)
    letter(side, "SILVER MINE", 112, 37, 4)
    letter(side, "G&W", 32, 40, 5)
    letter(side, "265", 192, 40, 5)
    brake_wheel(side, 218, 64, 7)


def _tanker(side: Elevation) -> None:
    underframe(side, belly=64)
    side.slab(0, DECK, 224, 4, 0)
    tank = side.area(1, 78, 222, 2) | side.area(9, 34, 206, 46)
    for x in (9, 215):
        tank |= side.disc(x, 59, 9.4, 30) & side.area(0, 34, 224, 46)
    barrel_shading(side, tank, 34, 80)
    side.shade(tank & ~side.area(10, 0, 204, 80) & (side.tones > 1), -1)
    for x in (9, 79, 144, 214):
        side.shade(side.area(x, 35, 1, 43), -1)
        rivets(side, x + (2 if x < 112 else -2), 36, 1, 42)
    rivets(side, 4, 47, 216, 1)
    side.shade(side.area(2, 45, 220, 1), -1)
    for x in (30, 62, 158, 190):
        side.shade(side.area(x, 35, 4, 43), 1)
        side.flutes(x - 1, 34, 45, "0")
        side.flutes(x + 4, 34, 45, "0")
        side.part(side.shape((x - 7, 32), (x - 4, 39), (x + 7, 39), (x + 10, 32)), 2)
        side.part(side.area(x + 1, 41, 2, 5), 4)
    side.courses(1, 79, 222, "1")
    dome(side, 96, 77, 32, 19)
    for x, length in ((100, 6), (103, 9), (118, 5), (123, 8)):
        side.slab(x, 76 - length, 1 + length % 2, length, 1)
    letter(side, "KEROSENE", 112, 58, 6, ROMAN)
    letter(side, "NO SMOKING", 112, 50, 4)
    side.part(side.ring(112, 39, 4) | side.area(109, 38, 6, 2), 3)
    side.put(BULLET_HOLE, 202, 58)
    side.slab(203, 46, 1, 12, 0)


def _tender(side: Elevation) -> None:
    underframe(side, belly=0, tank=96)
    lumps(side, _mound(side, 32, 128, 96), 2)
    side.panel(1, DECK, 158, 42, 1)
    side.courses(0, 80, 160, "1043220")
    side.shade(side.area(2, 70, 156, 3), -1)
    side.courses(2, 69, 156, "2")
    for up in (35, 76):
        rivets(side, 2, up, 156, 1)
    for x in (3, 156):
        rivets(side, x, 36, 1, 36)
    side.panel(7, 38, 146, 30, 1, edge=4)
    side.panel(9, 40, 142, 26, 1, edge=2)
    side.courses(10, 65, 140, "2222")
    herald(side, 29, 53)
    letter(side, "GREYROCK", 115, 54, 6, ROMAN)
    letter(side, "& WESTERN", 115, 44, 5, ROMAN)
    brake_wheel(side, 153, 80, 7)


FLATCAR = Piece(
    "flatcar",
    _flatcar,
    """
    ..............
    ##############
    ..............
    """,
    middles=(6,),
    frames=WHEEL_FRAMES,
)

GONDOLA = Piece(
    "gondola",
    _gondola,
    """
    .....####.....
    ##############
    ##############
    ##############
    ..............
    """,
    middles=(3, 9),
    frames=WHEEL_FRAMES,
)

TANKER = Piece(
    "tanker",
    _tanker,
    """
    ......##......
    ##############
    ##############
    ##############
    ##############
    ..............
    """,
    middles=(3, 9),
    frames=WHEEL_FRAMES,
)

TENDER = Piece(
    "tender",
    _tender,
    """
    ..######..
    ##########
    ##########
    ##########
    ##########
    ..........
    """,
    middles=(3,),
    frames=WHEEL_FRAMES,
)
