"""The Committee: each company supplied one length of its boiler, and one chimney."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.driving_wheels import DRIVE_FRAMES, running_gear
from tools.art.cars.parts.fittings import GAUGE, rivets
from tools.art.cars.parts.flames import flames
from tools.art.cars.parts.metalwork import BRASS, dome, lying_cylinder, plating, upright_cylinder
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, post, vertical_boards, window_opening
from tools.art.cars.piece import CarPiece, block, car
from tools.art.drawing.text import ROMAN

_FLOOR, _BOILER_TOP = 48, 96
_COMPANIES = (("G&W", 0), ("NORTH", 2), ("SOUTH", -1), ("ETC", 1))


def _locomotive(side: CarCanvas) -> None:
    running_gear(side)
    lying_cylinder(side, side.disc(270, 72, 10, 21), _FLOOR, _BOILER_TOP, lift=-1)
    for number, (name, lift) in enumerate(_COMPANIES):
        x, low = 96 + number * 44, _FLOOR + number % 2 * 4
        lying_cylinder(side, side.area(x, low, 44, _BOILER_TOP - low), low, _BOILER_TOP, lift)
        rivets(side, x + 3, low + 3, 1, 38)
        side.panel(x + 6, 64, 36, 12, 0, edge=5)
        paint_text(side, name, x + 24, 67, 6)
    dome(side, 112, 92, 32, 20, BRASS)
    upright_cylinder(side, side.area(163, 94, 9, 52) | side.area(160, 142, 15, 5))
    bell_mouth = side.shape((192, 94), (202, 94), (202, 106), (212, 124), (182, 124), (192, 106))
    upright_cylinder(side, bell_mouth, BRASS)
    upright_cylinder(side, side.area(224, 94, 16, 46) | side.area(221, 138, 22, 6))
    side.emboss(side.path((256, 94), (256, 112), (266, 120), (266, 130), width=6), 2)
    side.emboss(side.shape((259, 131), (266, 138), (273, 131)), 3)
    _cab(side)


def _cab(side: CarCanvas) -> None:
    """A finger post tops its front, so that no jump from behind can miss the brake."""
    vertical_boards(side, 5, _FLOOR, 75, 58, 2)
    for x in (13, 37):
        window_opening(side, x, 76, 16, 20, 3)
    side.fill_rows(2, 110, 78, "03210")
    side.place(GAUGE, 64, 88)
    side.panel(59, 52, 20, 14, 1)
    flames(side, side.area(60, 53, 18, 12))
    side.panel(80, _FLOOR, 16, 128, 1)
    rivets(side, 87, 52, 1, 118)
    for low, way, name in ((160, 1, "AYE"), (145, -1, "NAY"), (130, 1, "LUNCH")):
        near, far = 88 + way * 8, 88 + way * 44
        finger = (
            (near, low),
            (far, low),
            (far + way * 6, low + 5),
            (far, low + 10),
            (near, low + 10),
        )
        side.emboss(side.shape(*finger), 5)
        paint_text(side, name, 88 + way * 27, low + 3, 0)
    side.panel(0, 32, 96, 16, 1)
    side.panel(1, 34, 94, 11, 0, edge=4)
    paint_text(side, "THE COMMITTEE", 48, 36, 6, ROMAN)
    post(side, 0, 22, 25, 1)


def _tender(side: CarCanvas) -> None:
    underframe(side, belly=0, tank=80)
    plating(side, side.area(0, DECK, 80, 32), 2)
    vertical_boards(side, 80, DECK, 80, 32, 3)
    side.fill(side.area(77, DECK, 6, 32) & (side.up % 5 == 0), 6)  # stitches
    side.panel(34, 41, 92, 13, 0, edge=4)
    paint_text(side, "JOINT STOCK", 80, 44, 6, ROMAN)
    side.fill_rows(0, 64, 160, "1130")


COMMITTEE = CarPiece(
    "committee_locomotive",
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
JOINT_TENDER = car("joint_tender", _tender, block(10, 2))
