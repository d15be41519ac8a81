"""Morning at the top of the shaft, among the spoil tips."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.noise import noise_1d
from tools.art.scenery.strip import TilingStrip

_SUN = 440, 196


def sunrise() -> Canvas:
    c = Canvas(640, 360, 5)
    across, down = c.x - _SUN[0], c.y - _SUN[1]
    distance = np.hypot(across, down)
    c.fill(np.arctan2(down, across) * 11 / np.pi % 1 < 0.5, 6)
    c.fill(c.dither((130 - distance) / 36), 6)
    c.fill(distance < 58, 7)
    return c


def winding_house(tone: int) -> Canvas:
    c = Canvas(110, 84)
    c.fill(
        c.line((22, 84), (30, 18), (38, 84), width=2) | c.line((30, 20), (70, 84), width=2), tone
    )
    c.fill(c.box(24, 50, 26, 2) | c.box(26, 34, 14, 2) | c.line((32, 3), (84, 64)), tone)
    c.fill(c.ellipse(30, 15, 13) & (~c.ellipse(30, 15, 11) | (c.x == 30) | (c.y == 15)), tone)
    c.fill(c.polygon([(68, 84), (68, 68), (84, 58), (100, 68), (100, 84)]), tone)
    c.rect(100, 30, 6, 54, tone)
    return c


def tips(seed: int, tone: int) -> Canvas:
    rng, strip = Random(seed), TilingStrip(1730, 110)
    ground = 92 + noise_1d(rng, strip.width, (170, 5))[strip.x]
    for number, x in enumerate(range(120, strip.width - 150, 215)):
        if number % 3 == 1:
            strip.place(winding_house(tone - 1), x - 50, 99)
            continue
        peak, across = rng.randint(14, 50), strip.x - x
        tip = strip.y > peak + abs(across) * 0.72
        strip.fill(tip, tone)
        strip.fill(tip & (across < (strip.y - peak) * 0.2), tone - 1)
    strip.fill(strip.y > ground, tone - 1)
    return strip
