"""The monorail's locomotive: a streamlined boiler on four disc wheels, with a high cab."""

from math import cos, sin, tau

import numpy as np

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.driving_wheels import (
    DRIVE_FRAMES,
    DRIVER_RADIUS,
    crank_pin,
    cylinder,
    rods,
)
from tools.art.cars.parts.fittings import GAUGE, rivets
from tools.art.cars.parts.flames import flames
from tools.art.cars.parts.metalwork import (
    BRASS,
    dome,
    lying_cylinder,
    outline_inside,
    plating,
    upright_cylinder,
)
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import spokes
from tools.art.cars.piece import CarPiece
from tools.art.cars.sets.monorail.body import polished_plates, porthole, waistband, walkway, wings
from tools.art.drawing.canvas import Point
from tools.art.drawing.masks import shifted
from tools.art.drawing.text import ROMAN

_DRIVERS = (56, 104, 152, 200)
_FOOTPLATE = 48
CAB_FLOOR = 80
_BOILER_TOP = 112
_CAB_ROOF = 144


def _mono_locomotive(side: CarCanvas) -> None:
    paint_engine(side)
    _cab(side)


def paint_engine(side: CarCanvas) -> None:
    """All but the cab."""
    _fins(side)
    _running_gear(side)
    _prow(side)
    _boiler(side)
    _pipework(side)
    _funnel(side, 224)
    dome(side, 176, _BOILER_TOP - 4, 32, 20, BRASS)
    _headlamp(side)


def _fins(side: CarCanvas) -> None:
    """Swept back and sharp, on the far side of the catwalk, so that no one lands on them."""
    for x, top in ((130, 130), (106, 143), (82, 158)):
        height = top - _BOILER_TOP
        leading = side.disc(x - 6, _BOILER_TOP - 2, 52, height + 2)
        trailing = side.disc(x - 8, _BOILER_TOP + 2, 26, height - 4)
        fin = leading & ~trailing & side.area(x, _BOILER_TOP - 2, 60, 60)
        side.emboss(fin, 2)
        for depth, tone in ((11, 1), (10, 3), (6, 4), (3, 6)):
            side.fill(fin & ~shifted(leading, -depth, depth // 2), tone)


def _running_gear(side: CarCanvas) -> None:
    angle = -tau * side.frame / DRIVE_FRAMES
    side.fill_area(0, 22, 304, 26, 0)
    side.fill_rows(0, 32, 304, "0132110")
    for x in _DRIVERS:
        _disc_wheel(side, x, angle)
    rods(side, _DRIVERS, angle)
    cylinder(side, 264)
    side.shade(side.area(262, 12, 38, 36) & (side.tones > 0), 1)
    tail = side.shape((0, 48), (36, 48), (28, 34), (26, 16), (8, 16), (0, 24))
    polished_plates(side, tail, 16, 70)


def _disc_wheel(side: CarCanvas, x: int, angle: float) -> None:
    up = DRIVER_RADIUS
    side.fill(side.disc(x, up, up + 0.4), 0)
    side.fill(side.disc(x, up, up - 0.6), 4)
    side.fill(side.ring(x, up, up - 0.6, 2) & (side.up - up > side.x - x), 6)
    side.fill(side.disc(x, up, up - 2.6), 1)
    side.fill(side.disc(x, up, up - 3.6), 3)
    side.fill(side.disc(x, up, up - 3.6) & ~side.disc(x + 2, up - 3, up - 3.6), 4)
    for hole in range(1, 5):
        turn = angle + tau * hole / 5
        across, rise = x + round(12 * cos(turn)), up + round(12 * sin(turn))
        side.fill(side.disc(across + 1, rise - 1, 4), 5)
        side.fill(side.disc(across, rise, 4), 0)
    side.emboss(side.disc(x, up, 4) | side.disc(*crank_pin(x, angle), 4), 2)


def _prow(side: CarCanvas) -> None:
    prow = side.area(298, 3, 54, 60) & ~side.disc(362, 58, 42, 54)
    side.fill(prow, 3)
    for flute in range(6):
        side.fill(prow & side.ring(362, 58, 52 + 5 * flute, 2), 1)
        side.fill(prow & side.ring(362, 58, 49 + 5 * flute, 2), 6 - flute // 2)
    outline_inside(side, prow)
    walkway(side, 298, 5, 50)


def _boiler(side: CarCanvas) -> None:
    side.emboss(side.shape((324, 84), (350, 80), (324, 76)), 4)
    side.fill(side.shape((324, 83), (346, 80), (324, 80)), 6)
    nose = side.disc(272, 80, 60, 32) & (side.x >= 272)
    lying_cylinder(side, nose, _FOOTPLATE, _BOILER_TOP, lift=2)
    body = side.area(0, _FOOTPLATE, 80, 32) | side.area(80, _FOOTPLATE, 193, 64)
    polished_plates(side, body, _FOOTPLATE, _BOILER_TOP)
    waistband(side, body, 56, 15)
    # The band sweeps up over the nose, and ends in a point under the spike.
    sweep = np.maximum(side.x - 272, 0) ** 2 / 56**2
    low, top = 56 + 23 * sweep, 71 + 9 * sweep
    for margin, tone in ((2, 0), (1, 6), (0, 1)):
        side.fill(nose & (side.up >= low - margin) & (side.up < top + margin), tone)
    for gill in range(282, 312, 6):
        slot = side.path((gill, 91), (gill + 2, 87), (gill + 3, 80 + (gill - 282) // 8), width=2)
        side.fill(shifted(slot, 1, 0), 6)
        side.fill(slot, 1)
    outline_inside(side, nose | body)
    paint_text(side, "METEOR", 172, 60, 6, ROMAN)
    for up in (60, 63, 66):
        side.fill_area(204, up, 30 + (up - 60) * 2, 1, 4)
        side.fill_area(110 - (up - 60) * 2, up, 30 + (up - 60) * 2, 1, 4)
    wings(side, 40, 63, 32)
    walkway(side, 80, _BOILER_TOP, 200)


def _pipe(side: CarCanvas, *bends: Point) -> None:
    pipe = side.path(*bends, width=4)
    side.shade(shifted(pipe, 2, 2), -1)
    side.emboss(pipe, 3)
    side.fill(pipe & ~shifted(pipe, 2, 2), 5)


def _pipework(side: CarCanvas) -> None:
    for x in (240, 252, 264):
        _pipe(side, (x - 10, 98), (x - 4, 95), (x, 88), (x + 3, 64), (x + 9, 54), (x + 12, 50))
        side.emboss(side.disc(x - 10, 99, 3.5), 5)
    _pipe(side, (128, 80), (186, 80), (191, 85), (191, 107))
    porthole(side, 104, 90, 13)
    side.fill(side.disc(104, 90, 12), 1)
    flames(side, side.disc(104, 90, 12))
    side.fill(side.disc(104, 90, 12) & (side.x % 6 == 2), 0)
    for x, radius in ((144, 11), (168, 8)):
        porthole(side, x, 93, radius)
        side.fill(side.disc(x, 93, radius), 0)
        spokes(side, x, 93, radius - 1, 6, 4)
        side.emboss(side.disc(x, 93, 2), 6)
    side.place(GAUGE, 200, 88)
    side.place(GAUGE, 211, 84)


def _funnel(side: CarCanvas, x: int) -> None:
    stack = side.shape((x + 1, 143), (x + 30, 143), (x + 35, 110), (x + 4, 110))
    upright_cylinder(side, stack, BRASS)
    side.shade(stack & (side.up > 131), -3)
    for up in (114, 128):
        side.shade(stack & side.area(x, up, 40, 1), -2)
        rivets(side, x + 5, up + 2, 26, 1)
    upright_cylinder(side, side.area(x, 137, 32, 5), BRASS)
    walkway(side, x, 144, 32)


def _headlamp(side: CarCanvas) -> None:
    pod = side.shape((270, 111), (319, 111), (319, 96), (300, 97))
    lying_cylinder(side, pod, 96, _BOILER_TOP - 2, lift=2)
    side.emboss(side.disc(320, 103, 5, 7) & (side.x >= 318), 6)
    side.fill_columns(315, 95, 16, "0540")
    walkway(side, 270, _BOILER_TOP, 50)


def _cab(side: CarCanvas) -> None:
    wall = side.area(8, CAB_FLOOR, 72, 60) & ~side.disc(0, 108, 18, 34)
    plating(side, wall, 2)
    outline_inside(side, wall)
    for x in (32, 55):
        porthole(side, x, 121, 8, lit=False)
    side.fill_columns(73, CAB_FLOOR, 60, "0540310")
    side.fill_rows(40, 103, 33, "40")
    for x in (44, 56):
        side.place(GAUGE, x, 98)
    side.shade(side.disc(80, 84, 26, 14) & wall & side.dither(0.5), 1)
    side.emboss(side.shape((2, 141), (79, 141), (79, 137), (16, 138)), 5)
    walkway(side, 0, _CAB_ROOF, 80)
    walkway(side, 0, CAB_FLOOR, 80)


MONO_LOCOMOTIVE = CarPiece(
    "mono_locomotive",
    _mono_locomotive,
    """
    ......................
    =====.........##......
    ...........##.##......
    .....###############..
    .....###############..
    ####################..
    ####################..
    ####################..
    ####################..
    ......................
    """,
    frames=DRIVE_FRAMES,
    chimney=(14, 1),
)
