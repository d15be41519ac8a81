"""The track gang's machines: a steam crane and a snowplough."""

from tools.art.canvas import Canvas, Point, shifted
from tools.art.cars.carpentry import DECK, lit_window, roof
from tools.art.cars.elevation import Elevation
from tools.art.cars.fittings import rivets
from tools.art.cars.lettering import signboard
from tools.art.cars.metalwork import ink, plating, turned
from tools.art.cars.piece import Piece, block, car
from tools.art.cars.running_gear import spokes, underframe

_HOOK = Canvas.typed("""
    ..00000..
    .0443320.
    .0430320.
    .0333220.
    ..00000..
    ...040...
    ...0430..
    ....0430.
    00...0430
    040..0430
    04300430.
    .044330..
    ..0000...
""")


def _lattice(side: Elevation, foot: Point, head: Point, bays: int) -> None:
    """A girder: two chords, with a zigzag between them."""
    run, rise = head[0] - foot[0], head[1] - foot[1]
    zigzag = [
        (foot[0] + run * n / bays + n % 2 * 9, foot[1] + rise * n / bays - n % 2 * 9)
        for n in range(bays + 1)
    ]
    side.fill(side.rod(*zigzag, width=2), 1)
    chord = side.rod(foot, head, width=2)
    side.part(chord | shifted(chord, 9, 9), 2)


def _gear(side: Elevation, x: int, up: int, radius: int) -> None:
    side.part(side.disc(x, up, radius), 3)
    side.fill(side.disc(x, up, radius - 2), 0)
    spokes(side, x, up, radius - 2, 6, 3)
    side.part(side.disc(x, up, 2), 5)


def _crane_car(side: Elevation) -> None:
    underframe(side, belly=0, tank=128)
    side.fill(side.rod((52, 80), (62, 142), (200, 171)) | side.rod((62, 142), (76, 80)), 0)
    side.part(side.rod((62, 81), (62, 140), width=2), 2)
    side.part(side.disc(63, 142, 3), 4)
    _lattice(side, (90, 66), (186, 170), 14)
    side.slab(203, 114, 1, 52, 0)
    side.put(_HOOK, 199, 102)
    for x, top in ((112, 128), (160, 176)):
        side.fill(side.rod((x + 3, top - 4), (x + 20, top - 19)), 0)
        side.fill(side.rod((x + 44, top - 4), (x + 24, top - 22)), 0)
        side.courses(x, top, 48, "11550")
        side.fill(side.area(x, top - 4, 48, 2) & ((side.x - side.up) % 8 < 4), 1)
    _gear(side, 198, 164, 6)
    turned(side, side.area(38, 80, 6, 16) | side.area(36, 94, 10, 4))
    plating(side, side.area(32, DECK, 80, 44), 3)
    ink(side, side.area(32, DECK, 80, 44))
    roof(side, 32, 80, 80)
    lit_window(side, 40, 55, 14, 12)
    signboard(side, "SAMSON", 64, 36)
    _gear(side, 74, 60, 8)
    _gear(side, 95, 60, 11)


def _snowplough(side: Elevation) -> None:
    blade = side.shape((0, 3), (63, 3), (31, 30), (31, 60), (0, 62)) & ~side.disc(60, 36, 38, 31)
    plating(side, blade, 2)
    for margin, tone in ((11, 0), (10, 3), (5, 4), (2, 6)):
        side.fill(blade & side.disc(60, 36, 38 + margin, 31 + margin), tone)
    side.flutes(0, 3, 61, "03210")
    rivets(side, 2, 5, 1, 58)
    ink(side, blade)
    for x, up, radius in ((32, 26, 5), (39, 19, 7), (49, 13, 7), (57, 9, 5), (29, 37, 2.5)):
        side.fill(side.disc(x, up, radius), 4)
        side.fill(side.disc(x, up + 1, radius - 0.5), 6)


CRANE_CAR = car(
    "crane_car",
    _crane_car,
    """
    ..........===.....
    ..................
    ..................
    .......===........
    ..................
    ..................
    ..#####...........
    ..#####...........
    ..#####...........
    """,
    13,
)
SNOWPLOUGH = Piece("snowplough", _snowplough, block(4, 4, "."))
