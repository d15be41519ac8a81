"""The steam crane, with two platforms on its jib."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import outline_inside, plating, upright_cylinder
from tools.art.cars.parts.signs import signboard
from tools.art.cars.parts.wheels import spokes, underframe
from tools.art.cars.parts.woodwork import DECK, lit_window, roof
from tools.art.cars.piece import car
from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.masks import shifted

_HOOK = Canvas.from_text("""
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


def _lattice(side: CarCanvas, foot: Point, head: Point, bays: int) -> None:
    """A girder: two chords, with a zigzag between them."""
    run, rise = head[0] - foot[0], head[1] - foot[1]
    zigzag = [
        (foot[0] + run * n / bays + n % 2 * 9, foot[1] + rise * n / bays - n % 2 * 9)
        for n in range(bays + 1)
    ]
    side.fill(side.path(*zigzag, width=2), 1)
    chord = side.path(foot, head, width=2)
    side.emboss(chord | shifted(chord, 9, 9), 2)


def _gear(side: CarCanvas, x: int, up: int, radius: int) -> None:
    side.emboss(side.disc(x, up, radius), 3)
    side.fill(side.disc(x, up, radius - 2), 0)
    spokes(side, x, up, radius - 2, 6, 3)
    side.emboss(side.disc(x, up, 2), 5)


def _crane_car(side: CarCanvas) -> None:
    underframe(side, belly=0, tank=128)
    side.fill(side.path((52, 80), (62, 142), (200, 171)) | side.path((62, 142), (76, 80)), 0)
    side.emboss(side.path((62, 81), (62, 140), width=2), 2)
    side.emboss(side.disc(63, 142, 3), 4)
    _lattice(side, (90, 66), (186, 170), 14)
    side.fill_area(203, 114, 1, 52, 0)
    side.place(_HOOK, 199, 102)
    for x, top in ((112, 128), (160, 176)):
        side.fill(side.path((x + 3, top - 4), (x + 20, top - 19)), 0)
        side.fill(side.path((x + 44, top - 4), (x + 24, top - 22)), 0)
        side.fill_rows(x, top, 48, "11550")
        side.fill(side.area(x, top - 4, 48, 2) & ((side.x - side.up) % 8 < 4), 1)
    _gear(side, 198, 164, 6)
    upright_cylinder(side, side.area(38, 80, 6, 16) | side.area(36, 94, 10, 4))
    plating(side, side.area(32, DECK, 80, 44), 3)
    outline_inside(side, side.area(32, DECK, 80, 44))
    roof(side, 32, 80, 80)
    lit_window(side, 40, 55, 14, 12)
    signboard(side, "SAMSON", 64, 36)
    _gear(side, 74, 60, 8)
    _gear(side, 95, 60, 11)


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
