"""The Night Owl's streamlined engine, with an owl's eye for a headlamp, and its low tender."""

from math import tau

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.driving_wheels import DRIVE_FRAMES, cylinder, driver, rods
from tools.art.cars.parts.fittings import GAUGE, rivets
from tools.art.cars.parts.flames import flames
from tools.art.cars.parts.metalwork import lying_cylinder
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import wheel
from tools.art.cars.parts.woodwork import DECK, window_opening
from tools.art.cars.piece import CarPiece, block, car
from tools.art.cars.sets.sleepers.house import paint_frame
from tools.art.drawing.masks import shifted
from tools.art.drawing.text import ROMAN

_FLOOR, _TOP = 48, 112
_DRIVERS = (120, 168, 216)


def _locomotive(side: CarCanvas) -> None:
    side.fill_area(8, 18, 360, 32, 0)
    for x in (26, 50, 74, 272, 322, 346):
        wheel(side, x)
    angle = -tau * side.frame / DRIVE_FRAMES
    for x in _DRIVERS:
        driver(side, x, angle)
    rods(side, _DRIVERS, angle)
    cylinder(side, 280)
    _casing(side)
    _firebox(side)
    _cab(side)


def _casing(side: CarCanvas) -> None:
    fin = side.shape((80, 100), (80, 143), (96, 143), (150, 124), (320, 124), (338, 100))
    side.emboss(fin, 2)
    side.fill(fin & ~shifted(fin, 0, 2), 5)
    side.fill(side.area(150, 116, 120, 3) & (side.x % 6 < 4), 0)
    side.emboss(side.area(290, 122, 28, 5), 4)
    boiler = side.area(80, _FLOOR, 250, _TOP - _FLOOR) | side.disc(330, 80, 64, 32)
    lying_cylinder(side, boiler, _FLOOR, _TOP, lift=1)
    for x in (130, 200, 270, 328):
        rivets(side, x, 62, 1, 46)
    skirt = side.shape(
        (80, 60), (366, 60), (398, 8), (398, 4), (364, 4), (350, 24), (312, 46), (80, 46)
    )
    side.emboss(skirt, 1)
    for drop in (2, 6, 10):
        side.fill(skirt & shifted(skirt, -drop, drop) & ~shifted(skirt, -drop - 1, drop + 1), 5)
    for feather in range(4):
        up, tail = 92 - 7 * feather, 170 + 34 * feather
        side.emboss(
            side.shape((tail, up + 3), (352, up + 3), (346, up - 1), (tail + 22, up - 1)), 5
        )
    side.emboss(side.disc(366, 84, 14), 4)
    side.fill(side.disc(366, 84, 11), 6)
    side.fill(side.disc(369, 84, 5.5), 0)
    side.fill(side.disc(367, 86, 1.5), 6)
    side.emboss(side.shape((344, 106), (384, 88), (381, 95)), 2)
    side.emboss(side.shape((384, 84), (398, 74), (390, 62), (384, 72)), 5)
    paint_text(side, "NIGHT OWL", 130, 68, 6, ROMAN)


def _firebox(side: CarCanvas) -> None:
    side.panel(85, 82, 24, 16, 1)
    flames(side, side.area(86, 83, 22, 14))
    for bar in range(90, 107, 5):
        side.fill_columns(bar, 83, 14, "0")


def _cab(side: CarCanvas) -> None:
    """Open to the sky. The driver has turned in."""
    wall = side.shape((4, _FLOOR), (4, 100), (30, 132), (79, 143), (79, _FLOOR))
    side.emboss(wall, 3)
    side.fill(wall & (side.x % 16 == 0), 2)
    window_opening(side, 34, 108, 30, 16, 4)
    side.place(GAUGE, 68, 96)
    side.place(GAUGE, 68, 84)
    side.emboss(side.disc(26, 88, 9, 5) | side.disc(42, 89, 4), 5)
    side.emboss(side.shape((43, 94), (47, 88), (55, 84)), 6)
    side.emboss(side.disc(30, 94, 24, 14) & ~side.disc(30, 100, 28, 14), 1)
    for puff in range(3):
        paint_text(side, "Z", 34 - 6 * puff, 96 + 3 * puff, 6)
    side.panel(0, 26, 82, 22, 1)
    for up in (44, 40, 36):
        side.fill_rows(1, up, 80, "5")


def _tender(side: CarCanvas) -> None:
    lying_cylinder(side, side.area(0, DECK, side.width, 32), DECK - 10, 70, lift=1)
    for up in (44, 40, 36):
        side.fill_rows(1, up, side.width - 2, "5")
    paint_text(side, "GREYROCK & WESTERN", side.width // 2, 50, 6, ROMAN)
    paint_frame(side, "")


OWL_LOCOMOTIVE = CarPiece(
    "owl_locomotive",
    _locomotive,
    """
    .....#...................
    .....#...................
    .....#################...
    .....#################...
    .....##################..
    .....##################..
    #######################..
    ########################.
    .........................
    """,
    frames=DRIVE_FRAMES,
    chimney=(18, 1),
)
OWL_TENDER = car("owl_tender", _tender, block(14, 2))
