"""The circus cage wagon and its lion."""

from math import cos, sin, tau

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import BRASS, upright_cylinder
from tools.art.cars.parts.signs import signboard
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import block, car
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted

_HALF_FACE = Canvas.from_text("""
    .55....
    5335555
    .555555
    .511155
    .560155
    .555545
    .455545
    .455611
    .456661
    ..46611
    ..41000
    ..40600
    ...4000
    ...4602
    ....566
""")


def _lion(side: CarCanvas, x: int) -> None:
    flick = (0, 2, 3, 2)[side.frame]
    side.fill(side.path((x + 9, 58), (x + 4, 55), (x + 2, 59), (x + 2 + flick, 65)), 4)
    side.fill(side.disc(x + 3 + flick, 67, 2, 3), 3)
    for hip in (x + 19, x + 34):
        side.fill(side.path((hip, 52), (hip + 1, 41), (hip + 4, 41), width=3), 2)
    body = side.disc(x + 26, 58, 18, 6) | side.disc(x + 14, 56, 6, 8) | side.disc(x + 38, 56, 9)
    body |= side.path((x + 13, 50), (x + 9, 45), (x + 9, 41), (x + 14, 41), width=4)
    body |= side.path((x + 43, 52), (x + 45, 41), (x + 50, 41), width=5)
    side.emboss(body, 4)
    side.fill(body & ~shifted(body, -1, -2), 3)
    reach = [(tau * n / 28, 15 - n % 2 * 3) for n in range(28)]
    side.emboss(side.shape(*[(x + 45 + r * cos(a), 60 + r * sin(a)) for a, r in reach]), 2)
    for angle, _ in reach[::2]:
        tip = (x + 45 + 12 * cos(angle), 60 + 12 * sin(angle))
        side.fill(side.path((x + 45, 60), tip), 3)
    side.place(_HALF_FACE, x + 39, 53)
    side.place(_HALF_FACE.mirrored(), x + 46, 53)


def _sunburst(side: CarCanvas, x: int) -> None:
    panel = side.area(x - 15, 40, 30, 38)
    side.emboss(panel, 2)
    for ray in range(12):
        angles = (tau * ray / 12 - 0.1, tau * ray / 12 + 0.1)
        tips = [(x + 30 * cos(angle), 59 + 30 * sin(angle)) for angle in angles]
        side.fill(panel & side.shape((x, 59), *tips), 4)
    side.emboss(side.disc(x, 59, 9), 1)
    points = [(tau * n / 10, 7 - n % 2 * 4) for n in range(10)]
    side.fill(side.shape(*[(x + r * sin(a), 58 + r * cos(a)) for a, r in points]), 6)


def _cage_wagon(side: CarCanvas) -> None:
    underframe(side, belly=64)
    side.fill_area(0, DECK, 224, 64, 1)
    side.fill_area(44, 39, 136, 40, 0)
    side.fill(side.area(44, 39, 136, 3) & (side.x * 7 % 16 > (side.up - 39) * 6), 3)
    _lion(side, 80)
    bars = side.area(48, 39, 128, 40) & (side.x % 8 == 0)
    side.fill(bars & ~side.area(113, 0, 26, 80), 3)
    for x, bow in ((120, -7), (136, 5)):
        side.fill(side.path((x, 39), (x + bow, 50), (x + bow, 68), (x, 78)), 3)
    for x in (22, 202):
        _sunburst(side, x)
    for x in (0, 38, 179, 217):
        column = side.area(x, DECK, 7, 50)
        upright_cylinder(side, column, BRASS)
        side.shade(column & ((side.x + side.up) % 6 < 2), -2)
    side.fill_rows(0, 39, 224, "0522240")
    side.fill(side.area(0, 35, 224, 1) & (side.x % 8 // 2 == 1), 6)
    for x in range(4, 224, 8):
        side.emboss(side.disc(x, 80, 3.5, 4), 5 if x % 16 == 4 else 2)
    side.fill_rows(0, 96, 224, "1150222222222050")
    for x in range(8, 224, 16):
        side.fill(side.ring(x, 87.5, 3.5) | side.area(x + 3, 87, 10, 1), 4)
    for x in (0, 223):
        side.fill_area(x, 80, 1, 15, 0)
    signboard(side, "CIRCUS", 112, 80)


CAGE_WAGON = car("cage_wagon", _cage_wagon, block(14, 4), 3, 9)
