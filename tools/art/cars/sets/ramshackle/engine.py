"""Old Faithless: a kettle for a boiler, a stovepipe for a stack, and the furniture for fuel."""

from math import tau

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.driving_wheels import DRIVE_FRAMES, cylinder, rods
from tools.art.cars.parts.fittings import GAUGE, LANTERN, rivets
from tools.art.cars.parts.flames import flames
from tools.art.cars.parts.metalwork import BRASS, lying_cylinder, upright_cylinder
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.piece import CarPiece, block, car
from tools.art.cars.sets.ramshackle import scrap

_FLOOR = 48
_DRIVERS = {56: 22, 104: 17, 152: 22}  # the radius of each


def _running_gear(side: CarCanvas) -> None:
    side.fill_area(8, 22, 268, 24, 0)
    for x, radius in _DRIVERS.items():
        scrap.buckled_wheel(side, x, radius, radius // 2)
    scrap.buckled_wheel(side, 198, 8, 4)
    scrap.square_wheel(side, 262)
    rods(side, tuple(_DRIVERS), -tau * side.frame / DRIVE_FRAMES)
    cylinder(side, 216)
    scrap.patch(side, 224, 20, 11, 9)
    side.fill_rows(0, _FLOOR, 288, "004332022110")
    scrap.plank(side, (268, 38), (298, 16), 4, 3)  # a broom, for a cowcatcher
    bristles = side.shape((294, 22), (290, 12), (300, 3), (318, 4), (303, 20))
    side.emboss(bristles, 5)
    side.fill(bristles & ((side.x + side.up) % 3 == 0), 3)


def _kettle(side: CarCanvas) -> None:
    handle = side.ring(160, 124, 50, 5) & (side.up > 116)
    side.emboss(handle, 2)
    side.emboss(side.path((146, 171), (174, 171), width=8), 4)
    spout = side.shape(
        (222, 58), (254, 68), (266, 92), (268, 118), (247, 118), (243, 92), (236, 79), (222, 79)
    )
    upright_cylinder(side, spout, "23454333222211")
    for low, shift in ((116, 0), (130, -2), (143, 1)):
        upright_cylinder(side, side.area(247 + shift, low, 21, 15))
    upright_cylinder(side, side.area(240, 154, 32, 6), BRASS)
    body = side.disc(160, 76, 80, 68) & (side.up >= _FLOOR) & (side.up < 128)
    upright_cylinder(side, body, "2345654443333332222221112")
    side.shade(body & (side.up < 58), -1)
    rivets(side, 84, 60, 152, 1)
    lying_cylinder(side, side.area(112, 120, 96, 8), 120, 128, lift=2)
    upright_cylinder(side, side.area(144, 138, 32, 6) | side.area(154, 128, 12, 10), BRASS)
    scrap.patch(side, 196, 92, 18, 14)
    scrap.plank(side, (104, 92), (126, 110), 5)
    scrap.plank(side, (104, 110), (126, 92), 5)
    scrap.notice(side, 164, 70, "OLD FAITHLESS", "A WATCHED ENGINE NEVER BOILS")
    side.panel(120, _FLOOR, 80, 11, 0)
    flames(side, side.area(122, _FLOOR + 1, 76, 9))
    scrap.rope(side, (268, 110), (282, 104), (282, 96))
    side.place(LANTERN, 279, 85)


def _cab(side: CarCanvas) -> None:
    """It has no roof, and its front wall stops a jump at the brake."""
    fence = side.shape((4, _FLOOR), (4, 66), (79, 80), (79, _FLOOR))
    scrap.tin(side, fence, 1)
    scrap.tin(side, side.area(81, _FLOOR, 14, 79), 2)
    scrap.plank(side, (81, 125), (112, 125), 3, 3)
    side.place(GAUGE, 70, 88)
    side.panel(4, 34, 72, 12, 1)
    paint_text(side, "NO REFUNDS", 40, 37, 6)


def _locomotive(side: CarCanvas) -> None:
    _running_gear(side)
    _kettle(side)
    _cab(side)


def _tender(side: CarCanvas) -> None:
    for x in (36, 84):
        side.emboss(side.area(x, 78, 2, 14) | side.area(x + 12, 78, 2, 14), 3)
        side.fill_rows(x, 88, 14, "30")
    side.emboss(side.area(56, 78, 22, 15), 2)
    side.emboss(side.disc(67, 86, 6), 6)
    side.fill(side.path((67, 90), (67, 86), (70, 84)), 0)
    side.emboss(side.disc(114, 83, 10, 9), 4)
    side.fill(side.disc(114, 85, 3), 0)
    scrap.plank(side, (32, 93), (127, 93), 3, 3)
    scrap.shed(side, 80)
    scrap.notice(side, 80, 42, "LOST PROPERTY", "BURNS WELL")


PIECES = (
    CarPiece(
        "kettle_locomotive",
        _locomotive,
        """
        ....................
        ...............##...
        .........##....##...
        .....########..##...
        .....#########.##...
        .....#########.##...
        .....############...
        .....############...
        ##################..
        ##################..
        ....................
        """,
        frames=DRIVE_FRAMES,
        chimney=(15, 1),
    ),
    car("furniture_tender", _tender, f"..######.. {block(10, 3)}"),
)
