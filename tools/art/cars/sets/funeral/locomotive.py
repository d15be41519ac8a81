"""The two ends of the funeral train, in mourning: the locomotive, its tender and the caboose."""

from math import sin, tau

from tools.art.cars.caboose import CABOOSE
from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.driving_wheels import DRIVE_FRAMES, running_gear
from tools.art.cars.parts.fittings import GAUGE, rivets
from tools.art.cars.parts.flames import flames
from tools.art.cars.parts.metalwork import BRASS, dome, lying_cylinder, upright_cylinder
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, post, vertical_boards
from tools.art.cars.piece import CarPiece, block, car
from tools.art.cars.sets.funeral.trimmings import LILY, lancet, plume, swags, wreath
from tools.art.drawing.canvas import CLEAR
from tools.art.drawing.masks import grown
from tools.art.drawing.text import ROMAN

_FLOOR, _BOILER_TOP, _STACK = 48, 96, 232


def _locomotive(side: CarCanvas) -> None:
    running_gear(side)
    frame, side.frame = side.frame, 0  # above the wheels, only the fire moves
    lying_cylinder(side, side.disc(262, 72, 10, 23), _FLOOR, _BOILER_TOP, lift=-1)
    lying_cylinder(side, side.area(80, _FLOOR, 185, 48), _FLOOR, _BOILER_TOP, lift=-1)
    for x in (128, 160, 192, 224, 256):
        lying_cylinder(side, side.area(x - 2, _FLOOR, 4, 48), _FLOOR, _BOILER_TOP, lift=2)
    swags(side, 96, 84, 160, drop=22)
    side.fill_rows(96, 86, 162, "050")
    side.fill_rows(80, 53, 186, "04210")
    wreath(side, 256, 70, 12)
    dome(side, 112, 92, 32, 20, BRASS)
    plume(side, 128, 112, 30)
    upright_cylinder(side, side.area(_STACK - 8, 94, 16, 50))
    for low, half in ((92, 11), (122, 9), (138, 12), (141, 14)):
        upright_cylinder(side, side.area(_STACK - half, low, 2 * half, 3), BRASS)
    side.panel(246, 94, 22, 20, 1)
    side.fill(lancet(side, 251, 97, 12, 15), 6)
    side.fill(side.area(256, 98, 2, 10) | side.area(253, 103, 8, 2), 0)
    side.emboss(side.shape((244, 114), (257, 124), (269, 114)), 2)
    _cab(side)
    side.frame = frame
    side.emboss(grown(lancet(side, 100, 56, 10, 18)), 4)
    side.fill(lancet(side, 100, 56, 10, 18), 1)
    flames(side, lancet(side, 100, 56, 10, 18))


def _cab(side: CarCanvas) -> None:
    """Its front is a tall Gothic screen, so that no jump from behind can miss the brake."""
    side.fill_area(5, _FLOOR, 75, 58, 0)
    vertical_boards(side, 6, _FLOOR, 74, 56, 2)
    for x in (13, 36):
        window = lancet(side, x, 74, 16, 26)
        side.emboss(grown(window), 4)
        side.fill(window, CLEAR)
    for x in range(6, 80, 8):
        side.emboss(side.shape((x, 104), (x + 3, 110), (x + 6, 104)), 2)
    side.place(GAUGE, 64, 88)
    side.panel(80, _FLOOR, 16, 128, 1)
    for low in range(56, 170, 24):
        side.fill(grown(lancet(side, 85, low, 6, 17)), 4)
        side.fill(lancet(side, 85, low, 6, 17), 0)
    side.fill_rows(80, 176, 16, "11540")
    for number, top in enumerate((168, 150)):
        edge = [(79 - x, top - x / 5 + 2 * sin(x * tau / 24 + number)) for x in range(0, 49, 4)]
        under = [(x, up - 9 + (79 - x) / 6) for x, up in reversed(edge)]
        side.emboss(side.shape(*edge, *under), 1)
    side.panel(0, 32, 80, 16, 1)
    side.panel(3, 34, 75, 11, 0, edge=4)
    paint_text(side, "THE WIDOW", 41, 36, 6, ROMAN)
    post(side, 0, 22, 25, 1)
    side.panel(4, 22, 26, 11, 2)


def _tender(side: CarCanvas) -> None:
    underframe(side, belly=0, tank=80)
    side.panel(0, DECK, 160, 48, 1)
    for x in (3, 156):
        rivets(side, x, 36, 1, 36)
    side.panel(7, 35, 146, 20, 0, edge=4)
    paint_text(side, "ASHES TO ASHES", 80, 41, 6, ROMAN)
    side.fill_rows(0, 80, 160, "10430")
    swags(side, 0, 75, 160, drop=14)
    for x in (6, 13, 140, 147):
        side.place(LILY, x, 80)


def _caboose(side: CarCanvas) -> None:
    CABOOSE.paint(side)
    side.fill_area(37, 33, 118, 11, 0)
    paint_text(side, "THE END", 96, 35, 6, ROMAN)
    swags(side, 32, 73, 128, drop=7)
    wreath(side, 145, 56, 7)


DRAPED_LOCOMOTIVE = CarPiece(
    "draped_locomotive",
    _locomotive,
    """
    .....#..............
    .....#..............
    .....#..............
    .....#..............
    .....#.##...........
    .....############...
    .....############...
    .....############...
    #################...
    ##################..
    ....................
    """,
    frames=DRIVE_FRAMES,
    chimney=(14, 2),
)
DRAPED_TENDER = car("draped_tender", _tender, f"{block(10, 1, '.')} {block(10, 3)}")
DRAPED_CABOOSE = CarPiece("draped_caboose", _caboose, CABOOSE.plan, frames=CABOOSE.frames)
