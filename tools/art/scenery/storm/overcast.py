"""The moon, and the storm that is closing over it."""

from random import Random

import numpy as np

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from tools.art.canvas import Canvas, shifted
from tools.art.scenery.strip import Strip, graded, lens, rolling
from tools.art.scenery.vapour import Shading, cloud_bank, heap

MOON_X, MOON_Y, MOON_RADIUS = 196, 108, 35
_SEAS = ((-12, -12, 10, 8), (4, -17, 7, 5), (13, -5, 8, 7), (-18, 4, 6, 9), (-7, 12, 6, 4))
_CRATERS = ((10, 21, 3), (21, 11, 2), (-2, 26, 2), (0, 0, 2))


def sky() -> Canvas:
    c = Canvas(VIEW_WIDTH, VIEW_HEIGHT)
    from_moon = np.hypot(c.x + 0.5 - MOON_X, c.y + 0.5 - MOON_Y) - MOON_RADIUS
    gloom = np.interp(c.y, (40, 110, 160, 226), (3.4, 4.2, 5, 6.1))
    halo = np.interp(from_moon, (0, 8, 40, 130), (6.1, 5.4, 4.6, 3))
    graded(c, np.maximum(gloom, halo), blend=0.4)
    c.fill(from_moon < 0, 7)
    marks = [c.ellipse(MOON_X + x, MOON_Y + y, *radii) for x, y, *radii in (*_SEAS, *_CRATERS)]
    c.fill(np.any(marks, axis=0) & c.dither(0.5), 6)
    return c


def squalls() -> Canvas:
    """Far clouds, trailing curtains of rain across the last pale strip of sky."""
    chance = Random(85)
    strip = Strip(1470, 130)
    for x in strip.spots(chance, 230, 380):
        width = chance.randint(170, 260)
        c = Canvas(width + 60, strip.height)
        slant = c.x - 60 + (c.y - 30) // 3
        fullness = np.sin(np.pi * np.clip(slant / width * 1.4 - 0.2, 0, 1))
        reach = fullness * (70 + rolling(chance, c.width, (2, 26), (19, 34))[slant % c.width])
        c.fill((c.y >= 30) & (c.y < 30 + reach * 1.5), 5)
        c.fill((c.y >= 30) & (c.y < 30 + reach * 0.45) & (slant % 3 > 0), 4)
        c.paste(heap(chance, width, 30, Shading(5, 4, 4)), 60, 2)
        c.paste(lens(width, 5, 4), 50, 30)
        strip.stand(c, x, strip.height + chance.randint(0, 12))
    return strip


def rags() -> Canvas:
    """Torn cloud that crosses the moon, silver along its top."""
    chance = Random(81)
    strip = Strip(1330, 104)
    for x in strip.spots(chance, 60, 130):
        rag = Canvas(250, 30)
        rag.paste(heap(chance, 130, chance.randint(9, 16), Shading(3, 3, 3)), 50, 2)
        for y in range(9, 22, 3):
            rag.paste(lens(chance.randint(70, 150), 4, 3), 110 - y * 4 + chance.randint(-20, 20), y)
        rag.fill(rag.drawn & ~shifted(rag.drawn, 0, 2), 4)
        rag.fill(rag.drawn & ~shifted(rag.drawn, 0, 1), 5)
        strip.stand(rag, x, chance.choice((32, 44, 66, 88)))
    return strip


def far_ceiling() -> Canvas:
    return _overhead(cloud_bank(Random(82), 1610, 30, 3, Shading(5, 4, 3)))


def ceiling() -> Canvas:
    return _overhead(cloud_bank(Random(83), 4310, 30, 2, Shading(4, 3, 1)))


def _overhead(bank: Canvas) -> Canvas:
    bank.tones[:] = bank.tones[::-1].copy()
    return bank


def twister() -> Canvas:
    chance = Random(84)
    c = Canvas(300, 206)
    down = c.y / c.height
    middle = 150 + 30 * np.sin(down * 5.2) * down - 16 * down
    half = 4 + 26 * (1 - down) ** 1.3 + 110 * np.exp(-down * 7)
    across = (c.x - middle) / (half + rolling(chance, c.height, (3, 2))[c.y])
    funnel = abs(across) < 1
    c.fill(funnel, 3)
    turn = c.y - np.sqrt(np.clip(1 - across**2, 0, 1)) * half * 0.22 + across * 3
    bands = rolling(chance, c.height * 2, (3, 1))[turn.astype(int)]
    c.fill(funnel & (bands > across + 0.5), 4)
    c.fill(funnel & (bands > across * 1.5 + 1.6), 5)
    c.fill(funnel & (-bands > 0.8 - across), 1)
    foot = round(middle[-1, 0])
    c.paste(heap(chance, 110, 30, Shading(4, 3, 3)), foot - 55, c.height - 30)
    for _ in range(46):
        x, y = foot + round(chance.gauss(8, 24)), c.height - chance.randint(20, 80)
        c.rect(x, y, chance.randint(1, 3), 1, 3)
    return c
