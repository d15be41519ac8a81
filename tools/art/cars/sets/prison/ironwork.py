"""The parts of every prison car: stripes, stone, bars, chains and disc wheels.

The stripes are level, so they stand still at any speed. They do flash when the camera bobs, so the
cars that a hero bounces highest over have none.
"""

from math import cos, sin, tau

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import rivets
from tools.art.cars.parts.metalwork import outline_inside
from tools.art.cars.parts.signs import big_text, paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES
from tools.art.cars.parts.woodwork import DECK
from tools.art.drawing.canvas import Point
from tools.art.drawing.masks import Mask, grown, shifted
from tools.art.drawing.text import ROMAN

_WHEEL_RADIUS = 10
_WHEEL_HOLES = 4


def stripes(side: CarCanvas, body: Mask) -> None:
    for row, tone in enumerate((4, 5, 5, 5, 5, 5, 0, 1, 1, 1, 1, 1)):
        side.fill(body & (side.up % 12 == row), tone)


def masonry(side: CarCanvas, body: Mask, tone: int = 3) -> None:
    """Coursed stone that repeats every two tiles. Stronger joints would flash as it scrolls."""
    course = side.up // 8
    along, rise = (side.x + course % 2 * 8) % 16, side.up % 8
    stone = (side.x + course % 2 * 8) // 16 % 2
    side.fill(body, tone)
    side.shade(body & (rise == 7) & (along < 11) & ((course * 3 + stone * 2) % 5 == 0), 1)
    side.fill(body & ((rise == 0) | (along == 0)), tone - 1)


def battlements(side: CarCanvas, left: int, width: int, top: int) -> None:
    """The notches are under the coping, so that the roof is still one level edge."""
    side.shade(side.area(left, top - 14, width, 2), -1)
    side.fill_rows(left, top, width, "003444333320")
    side.fill(side.area(left, top - 12, width, 7) & ((side.x + 3) % 16 // 6 == 1), 0)
    for x in (left, left + width - 1):
        side.fill_area(x, top - 12, 1, 12, 0)


def chain(side: CarCanvas, start: Point, end: Point, sag: float = 0, tone: int = 3) -> None:
    links = max(2, round(max(abs(end[0] - start[0]), abs(end[1] - start[1])) / 4))
    for link in range(links + 1):
        along = link / links
        x = round(start[0] + (end[0] - start[0]) * along)
        up = round(start[1] + (end[1] - start[1]) * along - 4 * sag * along * (1 - along))
        side.fill(side.disc(x, up, 2.6, 2), 0)
        side.fill_area(x - 1, up, 2, 1, tone + link % 2)


def ball(side: CarCanvas, x: float, up: float, radius: float) -> None:
    iron = side.disc(x, up, radius)
    side.fill(iron, 1)
    side.fill(iron & side.disc(x - radius / 4, up + radius / 4, radius * 0.66), 2)
    side.fill(side.disc(x - radius / 3, up + radius / 2.5, radius / 4.5), 5)
    outline_inside(side, iron)


def padlock(side: CarCanvas, x: int, low: int, size: int = 6) -> None:
    """An open one."""
    shackle = side.ring(x + size, low + 2.2 * size, size * 0.8, size / 3.5)
    side.emboss(shackle & (side.up >= low + 1.7 * size), 4)
    side.emboss(side.area(x - size, low, 2 * size, size * 5 // 3), 5)
    side.shade(side.area(x + size // 2, low, size - size // 2, size * 5 // 3), -1)
    side.fill(
        side.disc(x, low + size, size / 3) | side.area(x - 1, low + size // 3, 2, size // 2), 0
    )


def barred(side: CarCanvas, x: int, low: int, width: int, height: int, eyes: int = 0) -> None:
    """A dark opening, with that many pairs of eyes in it."""
    side.emboss(side.area(x - 2, low - 2, width + 4, height + 4), 3)
    side.fill_area(x, low, width, height, 0)
    for bar in range(x + 2, x + width - 1, 7):
        side.fill_columns(bar, low, height, "31")
    for bay in side.rng.sample(range(x + 4, x + width - 5, 7), eyes):
        up = low + side.rng.randint(2, height - 4)
        for eye in (bay, bay + 3):
            side.fill_area(eye, up, 2, 2, 6)
            side.fill_area(eye + 1, up, 1, 1, 0)


def name_plate(side: CarCanvas, name: str, remark: str, x: int, low: int) -> None:
    """A name in large letters, and small print under it."""
    half = max(sum(ROMAN[letter].width + 1 for letter in name), 2 * len(remark) + 2) + 6
    side.emboss(side.area(x - half, low, 2 * half, 28), 3)
    side.fill_area(x - half + 1, low + 1, 2 * half - 2, 26, 0)
    big_text(side, name, x, low + 10, 6, 2)
    paint_text(side, remark, x, low + 3, 5)


def disc_wheel(side: CarCanvas, x: int) -> None:
    side.fill(side.disc(x, _WHEEL_RADIUS, _WHEEL_RADIUS), 0)
    face = side.disc(x, _WHEEL_RADIUS, _WHEEL_RADIUS - 1)
    side.fill(face, 2)
    side.fill(face & ~shifted(face, 1, 1), 4)
    for hole in range(_WHEEL_HOLES):
        angle = tau * (hole - side.frame % WHEEL_FRAMES / WHEEL_FRAMES) / _WHEEL_HOLES
        side.fill(side.disc(x + 5.4 * cos(angle), _WHEEL_RADIUS + 5.4 * sin(angle), 2), 0)
    side.fill(side.disc(x, _WHEEL_RADIUS, 2), 5)


def chassis(side: CarCanvas, ball_at: int = 70) -> None:
    """A riveted girder on disc wheels. Every car wears a ball and chain."""
    for x in (16, 38, side.width - 38, side.width - 16):
        disc_wheel(side, x)
    for x in (3, side.width - 51):
        side.emboss(side.shape((x, 21), (x + 47, 21), (x + 42, 16), (x + 5, 16)), 1)
    chain(side, (ball_at + 24, 20), (ball_at + 6, 10), sag=3, tone=2)
    ball(side, ball_at, 9 + side.frame % WHEEL_FRAMES // 2, 8)
    side.fill_rows(0, DECK, side.width, "001444211110")
    rivets(side, 0, 23, side.width, 1)
    for x in (0, side.width - 5):
        side.panel(x, 20, 5, 12, 2)


def van(side: CarCanvas, top: int) -> None:
    """A striped iron box with strapped corners."""
    chassis(side)
    body = side.area(0, DECK, side.width, top - DECK)
    stripes(side, body)
    side.fill(grown(body & (side.x % 64 == 32)) & body & (side.up % 6 == 3) & (side.x % 2 == 1), 3)
    for x in (0, side.width - 8):
        side.panel(x, DECK, 8, top - DECK, 2)
        rivets(side, x + 3, DECK + 2, 1, top - DECK - 10)
    side.fill_rows(0, top, side.width, "0032220")
    rivets(side, 0, top - 5, side.width, 1)
    side.fill_area(0, DECK - 1, side.width, 2, 0)
