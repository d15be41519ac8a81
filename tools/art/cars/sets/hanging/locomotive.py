"""The Meteor with an open bridge for a cab, whose tall screen stops any jump at the brake."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.driving_wheels import DRIVE_FRAMES
from tools.art.cars.parts.fittings import GAUGE, rivets
from tools.art.cars.parts.metalwork import BRASS, outline_inside, plating, upright_cylinder
from tools.art.cars.piece import CarPiece
from tools.art.cars.sets.monorail.body import porthole, walkway
from tools.art.cars.sets.monorail.locomotive import CAB_FLOOR, paint_engine

_SCREEN_TOP = 176


def _locomotive(side: CarCanvas) -> None:
    paint_engine(side)
    wall = side.area(6, CAB_FLOOR, 76, 94) & ~side.disc(0, _SCREEN_TOP, 74, 80)
    plating(side, wall, 2)
    side.fill(wall & side.disc(0, _SCREEN_TOP, 77, 83), 5)
    outline_inside(side, wall)
    porthole(side, 66, 118, 6, lit=False)
    for x in (40, 52):
        side.place(GAUGE, x, 94)
    upright_cylinder(side, side.area(80, CAB_FLOOR, 16, _SCREEN_TOP - CAB_FLOOR), BRASS)
    for up in range(CAB_FLOOR + 14, _SCREEN_TOP - 8, 20):
        side.shade(side.area(81, up, 14, 1), -2)
        rivets(side, 81, up + 3, 14, 1)
    walkway(side, 80, _SCREEN_TOP, 16)
    walkway(side, 0, CAB_FLOOR, 80)


PIECES = (
    CarPiece(
        "bridge_locomotive",
        _locomotive,
        """
        .....#................
        .....#................
        .....#........##......
        .....#.....##.##......
        .....###############..
        .....###############..
        ####################..
        ####################..
        ####################..
        ####################..
        ......................
        """,
        frames=DRIVE_FRAMES,
        chimney=(14, 2),
    ),
)
