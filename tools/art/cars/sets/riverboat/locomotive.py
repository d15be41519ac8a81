"""The locomotive, which wades: its funnel has been lengthened, and its cab roof is a quay."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.driving_wheels import DRIVE_FRAMES, running_gear
from tools.art.cars.parts.flames import flames
from tools.art.cars.parts.metalwork import BRASS, dome, lying_cylinder, upright_cylinder
from tools.art.cars.parts.signs import signboard
from tools.art.cars.parts.woodwork import roof
from tools.art.cars.piece import CarPiece
from tools.art.cars.sets.riverboat.joinery import clapboard, lifebuoy, plan_of, porthole
from tools.art.flood.bathtub import DUCK

_FLOOR, _BOILER_TOP, _CAB_ROOF, _STACK = 48, 96, 144, 240


def _locomotive(side: CarCanvas) -> None:
    running_gear(side)
    lying_cylinder(side, side.disc(262, 72, 10, 23), _FLOOR, _BOILER_TOP, lift=1)
    lying_cylinder(side, side.area(100, _FLOOR, 165, 48), _FLOOR, _BOILER_TOP, lift=1)
    for x in (144, 184, 224, 256):
        lying_cylinder(side, side.area(x - 2, _FLOOR, 4, 48), _FLOOR, _BOILER_TOP, lift=2)
    for x in (164, 204):
        lifebuoy(side, x, 70)
    dome(side, 144, 92, 32, 20, BRASS)
    side.place(DUCK.recoloured({7: 6, 6: 5}), 155, 112)
    # Three lengths of pipe, none of which matches the last.
    for low, height, half, lean in ((94, 40, 12, 0), (134, 30, 9, 1), (164, 26, 7, -1)):
        upright_cylinder(side, side.area(_STACK - half + lean, low, 2 * half, height))
        upright_cylinder(side, side.area(_STACK - half - 2 + lean, low, 2 * half + 4, 4), BRASS)
    upright_cylinder(side, side.shape((233, 188), (246, 188), (255, 206), (224, 206)), BRASS)
    side.emboss(side.area(256, 90, 15, 5), 3)  # the cathead
    side.emboss(side.disc(126, 66, 9), 5)
    side.fill(side.disc(126, 66, 7), 1)
    flames(side, side.disc(126, 66, 7))
    anchor = side.path((274, 86), (274, 58), width=2) | side.area(269, 79, 12, 2)
    side.emboss(anchor | side.ring(275, 66, 10, 2.5) & (side.up < 64), 5)
    _cab(side)


def _cab(side: CarCanvas) -> None:
    """A goldfish is looking out of it."""
    clapboard(side, 0, 32, 112, _CAB_ROOF - 32, 3)
    for x in (30, 80):
        porthole(side, x, 108, 14, glass=4)
    fish = side.disc(82, 108, 7, 4) | side.shape((76, 108), (70, 113), (70, 103))
    side.emboss(fish, 6)
    side.fill_area(85, 108, 2, 2, 0)
    side.emboss(side.area(80, 112, 7, 3) | side.area(80, 112, 11, 1), 1)
    signboard(side, "OLD DROUGHT", 56, 66)
    roof(side, 0, _CAB_ROOF, 112)


WADING_LOCOMOTIVE = CarPiece(
    "wading_locomotive",
    _locomotive,
    plan_of(20, 13, [(0, 1, 18, 1), (0, 2, 17, 4), (0, 6, 7, 3), (9, 6, 2, 1), (14, 6, 2, 7)]),
    frames=DRIVE_FRAMES,
    chimney=(14, 0),
)
