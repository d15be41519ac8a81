"""The Mole: a saddle tank with a drill where the cowcatcher should be."""

from math import tau

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.driving_wheels import DRIVE_FRAMES, cylinder, driver, rods
from tools.art.cars.parts.fittings import GAUGE, LANTERN, rivets
from tools.art.cars.parts.flames import flames
from tools.art.cars.parts.metalwork import (
    BRASS,
    dome,
    lying_cylinder,
    plating,
    upright_cylinder,
)
from tools.art.cars.parts.signs import big_text
from tools.art.cars.parts.wheels import wheel
from tools.art.cars.piece import CarPiece
from tools.art.cars.sets.mine.chassis import slate

_FLOOR = 48
_DRIVERS = 56, 104, 152


def _drill(side: CarCanvas) -> None:
    half = (350 - side.x) * 0.42
    cone = (side.x >= 268) & (abs(side.up - 46) < half)
    lying_cylinder(side, cone, 8, 84, lift=2)
    thread = (side.x + (side.up - 46) // 2) % 16
    side.shade(cone & (thread < 4), -2)
    lying_cylinder(side, side.area(256, 10, 13, 74), 10, 84, lift=1)
    rivets(side, 261, 16, 1, 64)


def _locomotive(side: CarCanvas) -> None:
    angle = -tau * side.frame / DRIVE_FRAMES
    side.fill_area(8, 20, 250, 28, 0)
    for x in _DRIVERS:
        driver(side, x, angle)
    wheel(side, 198)
    rods(side, _DRIVERS, angle)
    cylinder(side, 216)
    side.fill_rows(0, _FLOOR, 256, "004332022110")
    plating(side, side.area(2, _FLOOR, 78, 18), 1)
    plating(side, side.area(80, _FLOOR, 16, 80), 2)
    side.fill_columns(80, _FLOOR, 80, "03")
    side.place(GAUGE, 70, 88)
    lying_cylinder(side, side.area(96, _FLOOR, 160, 64), _FLOOR, 112)
    for x in (102, 246):
        side.fill_columns(x, _FLOOR, 63, "0540")
    big_text(side, "THE MOLE", 174, 78, 6, 0)
    side.panel(108, _FLOOR + 4, 26, 16, 0, edge=3)
    flames(side, side.area(110, _FLOOR + 5, 22, 13))
    slate(side, 174, 56, "A BORING ENGINE")
    dome(side, 128, 112, 32, 16, BRASS)
    upright_cylinder(side, side.area(227, 112, 11, 26))
    upright_cylinder(side, side.area(224, 136, 16, 8), BRASS)
    side.place(LANTERN, 258, 86)
    _drill(side)


PIECES = (
    CarPiece(
        "mole_locomotive",
        _locomotive,
        """
        ..............#.......
        .....#..##....#.......
        .....###########......
        .....###########......
        .....###########......
        .....###########......
        ################......
        ################......
        ......................
        """,
        frames=DRIVE_FRAMES,
        chimney=(14, 0),
    ),
)
