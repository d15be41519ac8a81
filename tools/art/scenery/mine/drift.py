"""The worked part of the mine, with its galleries in section, and the wall of the dark part."""

from math import sin
from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.curves import spline
from tools.art.drawing.masks import grown_by, shifted
from tools.art.drawing.noise import noise_1d, noise_2d
from tools.art.drawing.rock import paint_rock
from tools.art.drawing.text import ROMAN, text_mask
from tools.art.scenery.strip import TilingStrip

_GALLERY = 34  # its height
_FIGURES = [
    Canvas.from_text(picture)
    for picture in (
        """
        ......333...
        .....3..33..
        .333....3.3.
        33336..3...3
        .333..3.....
        .33333......
        3333........
        3333........
        .333........
        .3.33.......
        .3..3.......
        33..33......
        """,
        """
        .333................
        33336.....33.3......
        .333....33333333....
        .333333333333333333.
        3333...33333333333..
        333....33333333333..
        333.....333333333...
        3.33....333333333...
        3..3.....33...33....
        3..33....33...33....
        """,
        """
        ..............3.3.
        ..............333.
        .............33333
        .3333333333.333333
        3333333333333333..
        3.333333333333....
        3.33333333333.....
        ..33.......33.....
        ..3.3......3.3....
        ..3.3......3.3....
        """,
        """
        .333........
        33333.......
        .333...3....
        .3333.333...
        .33333333.33
        .3333...3333
        """,
    )
]


def _gallery(rng: Random, length: int) -> Canvas:
    c = Canvas(length, _GALLERY + 4)
    end = np.minimum(c.x, length - 1 - c.x)
    hollow = (c.y < _GALLERY) & (c.y > 3 + noise_1d(rng, length, (9, 2))[c.x] + 60 / (end + 2))
    c.fill(hollow, 4)
    for x in range(46, length - 30, 112):
        c.fill(hollow & c.ellipse(x + 0.5, 12, 7), 5)
        c.rect(x, 5, 1, 5, 3)
        c.rect(x - 1, 10, 3, 4, 6)
    for x in range(18, length - 10, 56):
        c.fill(c.box(x - 1, 4, 3, _GALLERY - 4) | c.box(x - 9, 3, 19, 3), 2)
        c.fill(c.line((x - 7, 6), (x, 13), (x + 7, 6)), 2)
    for x in range(30, length - 40, 56):
        if rng.random() < 0.6:
            figure = rng.choice(_FIGURES)
            figure = figure.mirrored() if rng.random() < 0.5 else figure
            c.paste(figure, x + rng.randrange(12), _GALLERY - figure.height)
    c.rect(2, _GALLERY, length - 4, 2, 2)
    return c


def _ladderway(height: int) -> Canvas:
    c = Canvas(15, height, 4)
    c.fill((abs(c.x - 7) == 3) | ((abs(c.x - 7) < 3) & (c.y % 4 == 0)), 3)
    c.fill(abs(c.x - 7) == 7, 2)
    return c


def _set_in_rock(rng: Random, things: Canvas) -> Canvas:
    """A wall round them, with holes where they leave room."""
    wall, shape = Canvas(things.width, things.height), things.tones.shape
    hollow = noise_2d(rng, shape, 170, 0.6) + noise_2d(rng, shape, 24) / 9 > 0.22
    rock = ~hollow | grown_by(things.drawn, 9)
    paint_rock(rng, wall, rock, 3, 84, 34)
    wall.fill(rock & ~shifted(rock, 0, 2) & (wall.y > 1), 4)
    wall.paste(things, 0, 0)
    return wall


def chain(tone: int) -> Canvas:
    c = Canvas(5, 1060)
    c.fill(np.where(c.y % 12 < 7, (c.x != 2) | (c.y % 6 == 0), c.x == 2), tone)
    return c


def water_wheel(tone: int) -> Canvas:
    c = Canvas(130, 130)
    across, down = c.x - 64.5, c.y - 64.5
    radius, turn = np.hypot(across, down), np.arctan2(down, across) / np.pi
    spokes = (abs(turn * 5 % 1 - 0.5) * radius < 2.4) & (radius < 52)
    paddles = (turn * 14 % 1 < 0.3) & (abs(radius - 57) < 7)
    c.fill(spokes | paddles | (abs(radius - 52) < 2.5) | (radius < 7), tone)
    c.fill(c.line((30, 129), (64, 64), (98, 129), width=5), tone)
    return c


def workings() -> Canvas:
    rng, strip = Random(141), TilingStrip(1400, 720)
    for storey, foot in enumerate(range(80, strip.height, 118)):
        for left in range(storey * 310, storey * 310 + strip.width, 700):
            length, drop = rng.randint(330, 520), rng.randint(-14, 14)
            strip.place(_ladderway(124), left + length - 70, foot + drop + 118)
            strip.place(_gallery(rng, length), left, foot + drop)
    return _set_in_rock(rng, strip)


def pillars() -> Canvas:
    """Rock that was left to hold up the roof, and timber where it was not."""
    rng, strip = Random(142), TilingStrip(2100, 1060)
    for middle in (260, 1380):
        left, right = (noise_1d(rng, strip.height, (220, 34), (26, 5))[strip.y] for _ in "lr")
        pillar = (strip.x > middle - 70 + left) & (strip.x < middle + 70 + right)
        paint_rock(rng, strip, pillar, 2, 60, 44)
        strip.fill(pillar & ~shifted(pillar, 2, 0), 1)
    for middle in (780, 1820):
        for x in (middle - 80, middle + 80):
            strip.rect(x - 7, 0, 14, strip.height, 2)
            strip.rect(x + 5, 0, 2, strip.height, 1)
        for y in range(60, strip.height, 230):
            for side in (-1, 1):
                strip.fill(
                    strip.line((middle + 78 * side, y + 52), (middle + 34 * side, y + 8), width=9),
                    2,
                )
            strip.rect(middle - 108, y, 216, 15, 2)
            strip.rect(middle - 108, y + 13, 216, 2, 1)
            strip.rect(middle, y + 15, 1, 16, 1)
            strip.fill(strip.ellipse(middle + 0.5, y + 38, 13), 4)
            strip.rect(middle - 4, y + 31, 9, 14, 1)
            strip.rect(middle - 2, y + 34, 5, 8, 6)
    return strip


def _skeleton() -> Canvas:
    """A great lizard, who was waiting for a train."""
    c = Canvas(420, 170)
    spine = spline([(6, 120), (80, 104), (160, 62), (240, 58), (296, 76), (330, 46), (352, 30)])
    for number, (x, y) in enumerate(spine[::8]):
        size = 1.5 + 3 * sin(number / 17)
        c.fill(c.ellipse(x, y, 3, size + 1), 5)
        if 150 < x < 280 and number % 2:
            depth = 50 * sin((x - 135) / 52)
            c.fill(c.line((x, y), (x - 8, y + depth / 2), (x - 3, y + depth), width=3), 5)
    for leg in (
        ((146, 72), (166, 116), (140, 146), (166, 158)),
        ((286, 80), (300, 108), (326, 104)),
    ):
        c.fill(c.line(*leg, width=5), 5)
    c.fill(c.polygon([(346, 20), (372, 16), (410, 30), (408, 38), (352, 42)]), 5)
    c.fill(c.polygon([(352, 44), (402, 52), (400, 57), (356, 54)]), 5)
    c.fill(c.box(366, 38, 40, 6) & (c.x % 6 < 2), 5)
    c.fill(c.ellipse(366, 28, 5) | c.ellipse(398, 32, 2), 2)
    c.fill(c.box(340, 14, 38, 3) | (c.ellipse(359, 14, 12, 12) & (c.y < 15)), 5)
    c.fill(c.box(310, 112, 38, 26) | c.line((322, 112), (324, 104), (334, 104), (336, 112)), 4)
    c.outline(2)
    return c


def _ammonite(radius: int) -> Canvas:
    c = Canvas(2 * radius + 4, 2 * radius + 4)
    across, down = c.x - radius - 2, c.y - radius - 2
    turn, distance = np.arctan2(down, across) / (2 * np.pi), np.hypot(across, down) + 1
    whorl = np.log2(distance / radius) - turn * 0.999
    shell = whorl < -0.5
    c.fill(shell, 5)
    c.fill(shell & (((whorl + 0.5) % 1 < 0.16) | (turn * 22 % 1 < 0.25)), 3)
    c.outline(2)
    return c


def fossil_wall() -> Canvas:
    rng, strip = Random(143), TilingStrip(1500, 760)
    strip.place(_skeleton(), 180, 420)
    strip.place(_skeleton().mirrored(), 930, 490)
    strip.place(_skeleton(), 520, 630)
    for x, foot, radius in (
        (150, 470, 34),
        (1180, 520, 30),
        (70, 230, 30),
        (700, 460, 38),
        (760, 190, 22),
        (1400, 200, 28),
    ):
        strip.place(_ammonite(radius), x, foot)
    words = text_mask(strip, "NOTHING HERE EITHER", 740, 352, alphabet=ROMAN)
    strip.fill(grown_by(words, 3), 3)
    strip.fill(words, 6)
    return _set_in_rock(rng, strip)
