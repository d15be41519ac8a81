"""Two tank engines, short enough to share the screen: the Hare and the Tortoise."""

from math import tau

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.driving_wheels import DRIVE_FRAMES, cylinder, driver, rods
from tools.art.cars.parts.fittings import GAUGE, rivets
from tools.art.cars.parts.flames import flames
from tools.art.cars.parts.metalwork import BRASS, dome, lying_cylinder, upright_cylinder
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import wheel
from tools.art.cars.piece import CarPiece
from tools.art.cars.sets.racers.hare import name_board
from tools.art.drawing.masks import shifted


def _running_gear(side: CarCanvas, drivers: tuple[int, int], wheels: tuple[int, ...]) -> None:
    side.fill_area(6, 16, wheels[-1], 30, 0)
    angle = -tau * side.frame / DRIVE_FRAMES
    for x in wheels:
        wheel(side, x)
    for x in drivers:
        driver(side, x, angle)
    rods(side, drivers, angle)
    cylinder(side, drivers[0] + 112)


def _firebox(side: CarCanvas, x: int) -> None:
    side.panel(x, 54, 20, 14, 1)
    flames(side, side.area(x + 1, 55, 18, 12))


def _hare(side: CarCanvas) -> None:
    _running_gear(side, (72, 120), (16, 38, 168, 212))
    for foot, tip in ((206, 176), (222, 214)):  # two chimneys, laid back by the wind
        ear = side.path((foot, 78), (tip, 116), width=7)
        for share, radius in ((0.4, 7), (0.6, 8), (0.8, 7)):
            ear |= side.disc(foot + (tip - foot) * share, 78 + 38 * share, radius, 10)
        side.emboss(ear, 5)
        side.fill(side.path((foot + (tip - foot) // 4, 88), (tip + 2, 111), width=4), 3)
    boiler = side.area(64, 46, 160, 34) | side.disc(222, 63, 30, 17)
    lying_cylinder(side, boiler, 46, 80, lift=2)
    side.shade(boiler & (side.tones > 0), 1)
    for x in (92, 176):
        lying_cylinder(side, side.area(x, 46, 4, 34), 46, 80)
    name_board(side, "THE HARE", 136, 57)
    side.emboss(side.disc(226, 69, 5.5), 6)
    side.fill(side.disc(228, 69, 2.5), 0)
    side.emboss(side.disc(251, 64, 3.5), 2)
    for tooth in (238, 244):
        side.emboss(side.area(tooth, 42, 4, 10), 6)
    for up in (54, 59, 64):
        side.fill(side.path((238, 60), (212, up)), 1)
    _driver_reading(side)
    _firebox(side, 67)
    side.fill_area(0, 41, 236, 7, 0)
    side.fill_rows(1, 48, 234, "016554")


def _driver_reading(side: CarCanvas) -> None:
    """All that shows over the manual is a quill."""
    side.fill_columns(3, 48, 44, "042")
    side.panel(56, 48, 9, 46, 4)
    side.fill_area(0, 89, 80, 7, 0)
    side.fill_rows(1, 96, 78, "015543")
    side.emboss(side.shape((22, 48), (25, 62), (38, 62), (42, 48)), 2)
    side.emboss(side.shape((26, 80), (14, 87), (12, 85), (22, 79)), 6)
    side.emboss(side.disc(30, 79, 5), 1)
    side.panel(12, 58, 39, 21, 5)
    paint_text(side, "HOW TO", 32, 70, 1)
    paint_text(side, "DRIVE", 32, 62, 1)
    for hand in (12, 51):
        side.emboss(side.disc(hand, 66, 2), 6)


def _tortoise(side: CarCanvas) -> None:
    _running_gear(side, (56, 104), (16, 152, 196))
    upright_cylinder(side, side.area(178, 70, 12, 38))
    upright_cylinder(side, side.area(175, 104, 18, 8), BRASS)
    neck = side.path((176, 58), (204, 64), width=18) | side.disc(208, 68, 15, 12)
    lying_cylinder(side, neck, 48, 82, lift=1)
    side.emboss(side.disc(211, 72, 4), 6)
    side.fill(side.disc(212, 71, 2), 0)
    side.fill(side.disc(211, 72, 4.5) & (side.up > 71), 2)  # half asleep
    side.fill(side.path((222, 63), (210, 62), (206, 65)), 0)
    dome(side, 120, 90, 16, 16, BRASS)
    shell = side.disc(128, 50, 64, 47) & (side.up >= 48) & (side.up < 96)
    shell |= side.area(97, 48, 62, 48) | side.area(65, 48, 112, 32)
    side.emboss(shell, 1)
    for x, up in ((84, 64), (112, 62), (142, 62), (171, 64), (99, 83), (128, 84), (157, 83)):
        plate = side.shape(*((x + dx, up + dy) for dx, dy in _PLATE)) & shifted(shell, 0, 2)
        side.emboss(plate, 2)
        side.fill(side.disc(x, up + 1, 6, 4) & plate, 3)
    side.emboss(side.area(62, 46, 132, 6), 4)
    rivets(side, 66, 48, 124, 1)
    _firebox(side, 66)
    side.emboss(side.shape((2, 48), (2, 70), (40, 76), (63, 110), (63, 48)), 2)
    side.place(GAUGE, 52, 80)
    side.panel(0, 30, 66, 18, 1)
    paint_text(side, "THE", 33, 40, 6)
    paint_text(side, "TORTOISE", 33, 33, 6)


_PLATE = (-13, 0), (-7, 9), (7, 9), (13, 0), (7, -9), (-7, -9)

PIECES = (
    CarPiece(
        "hare_locomotive",
        _hare,
        """
        ................
        ................
        =====...........
        .....=========..
        ................
        ===============.
        ................
        ................
        """,
        frames=DRIVE_FRAMES,
        chimney=(13, 1),
        is_load=True,
    ),
    CarPiece(
        "tortoise_locomotive",
        _tortoise,
        """
        ...........#..
        ......####.#..
        ....########..
        ....#########.
        #############.
        #############.
        ..............
        """,
        frames=DRIVE_FRAMES,
        chimney=(11, 0),
    ),
)
