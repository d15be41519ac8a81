"""The storm's moon, clouds, distant rain and tornado."""

from random import Random

import numpy as np

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import noise_1d
from tools.art.drawing.shapes import lens
from tools.art.scenery.common.clouds import CloudTones, cloud_bank, cloud_heap
from tools.art.scenery.common.sky_gradient import paint_gradient
from tools.art.scenery.strip import TilingStrip

MOON_X, MOON_Y, MOON_RADIUS = 196, 108, 35
_SEAS = ((-12, -12, 10, 8), (4, -17, 7, 5), (13, -5, 8, 7), (-18, 4, 6, 9), (-7, 12, 6, 4))
_CRATERS = ((10, 21, 3), (21, 11, 2), (-2, 26, 2), (0, 0, 2))


def sky() -> Canvas:
    c = Canvas(VIEW_WIDTH, VIEW_HEIGHT)
    from_moon = np.hypot(c.x + 0.5 - MOON_X, c.y + 0.5 - MOON_Y) - MOON_RADIUS
    gloom = np.interp(c.y, (40, 110, 160, 226), (3.4, 4.2, 5, 6.1))
    halo = np.interp(from_moon, (0, 8, 40, 130), (6.1, 5.4, 4.6, 3))
    paint_gradient(c, np.maximum(gloom, halo), blend=0.4)
    c.fill(from_moon < 0, 7)
    marks = [c.ellipse(MOON_X + x, MOON_Y + y, *radii) for x, y, *radii in (*_SEAS, *_CRATERS)]
    c.fill(np.any(marks, axis=0) & c.dither(0.5), 6)
    return c


def squalls() -> Canvas:
    """Far clouds, trailing curtains of rain across the last pale strip of sky."""
    rng = Random(85)
    strip = TilingStrip(1470, 130)
    for x in strip.spaced_columns(rng, 230, 380):
        width = rng.randint(170, 260)
        c = Canvas(width + 60, strip.height)
        slant = c.x - 60 + (c.y - 30) // 3
        fullness = np.sin(np.pi * np.clip(slant / width * 1.4 - 0.2, 0, 1))
        reach = fullness * (70 + noise_1d(rng, c.width, (2, 26), (19, 34))[slant % c.width])
        c.fill((c.y >= 30) & (c.y < 30 + reach * 1.5), 5)
        c.fill((c.y >= 30) & (c.y < 30 + reach * 0.45) & (slant % 3 > 0), 4)
        c.paste(cloud_heap(rng, width, 30, CloudTones(5, 4, 4)), 60, 2)
        c.paste(lens(width, 5, 4), 50, 30)
        strip.place(c, x, strip.height + rng.randint(0, 12))
    return strip


def rags() -> Canvas:
    """Torn cloud that crosses the moon, silver along its top."""
    rng = Random(81)
    strip = TilingStrip(1330, 104)
    for x in strip.spaced_columns(rng, 60, 130):
        rag = Canvas(250, 30)
        rag.paste(cloud_heap(rng, 130, rng.randint(9, 16), CloudTones(3, 3, 3)), 50, 2)
        for y in range(9, 22, 3):
            rag.paste(lens(rng.randint(70, 150), 4, 3), 110 - y * 4 + rng.randint(-20, 20), y)
        rag.fill(rag.drawn & ~shifted(rag.drawn, 0, 2), 4)
        rag.fill(rag.drawn & ~shifted(rag.drawn, 0, 1), 5)
        strip.place(rag, x, rng.choice((32, 44, 66, 88)))
    return strip


def far_ceiling() -> Canvas:
    return _upside_down(cloud_bank(Random(82), 1610, 30, 3, CloudTones(5, 4, 3)))


def ceiling() -> Canvas:
    return _upside_down(cloud_bank(Random(83), 4310, 30, 2, CloudTones(4, 3, 1)))


def _upside_down(bank: Canvas) -> Canvas:
    bank.tones[:] = bank.tones[::-1].copy()
    return bank


def twister() -> Canvas:
    rng = Random(84)
    c = Canvas(300, 206)
    down = c.y / c.height
    middle = 150 + 30 * np.sin(down * 5.2) * down - 16 * down
    half = 4 + 26 * (1 - down) ** 1.3 + 110 * np.exp(-down * 7)
    across = (c.x - middle) / (half + noise_1d(rng, c.height, (3, 2))[c.y])
    funnel = abs(across) < 1
    c.fill(funnel, 3)
    turn = c.y - np.sqrt(np.clip(1 - across**2, 0, 1)) * half * 0.22 + across * 3
    bands = noise_1d(rng, c.height * 2, (3, 1))[turn.astype(int)]
    c.fill(funnel & (bands > across + 0.5), 4)
    c.fill(funnel & (bands > across * 1.5 + 1.6), 5)
    c.fill(funnel & (-bands > 0.8 - across), 1)
    foot = round(middle[-1, 0])
    c.paste(cloud_heap(rng, 110, 30, CloudTones(4, 3, 3)), foot - 55, c.height - 30)
    for _ in range(46):
        x, y = foot + round(rng.gauss(8, 24)), c.height - rng.randint(20, 80)
        c.rect(x, y, rng.randint(1, 3), 1, 3)
    return c
