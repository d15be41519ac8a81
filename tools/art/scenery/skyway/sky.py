"""The skyway's sunset and clouds."""

from random import Random

import numpy as np

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.shapes import lens
from tools.art.scenery.common.clouds import CloudTones, cloud_heap
from tools.art.scenery.common.sky_gradient import paint_gradient
from tools.art.scenery.strip import TilingStrip

SUN_X, SUN_Y, SUN_RADIUS = 410, 172, 100
HAZE_Y = 117


def sky() -> Canvas:
    rng = Random(71)
    c = Canvas(VIEW_WIDTH, VIEW_HEIGHT)
    across, up = c.x + 0.5 - SUN_X, SUN_Y - c.y - 0.5
    from_sun = np.hypot(across, up) - SUN_RADIUS
    glow = np.interp(c.y, (20, 70, 130, 200), (1.2, 2.4, 3.8, 5.2))
    glow += 1.7 * np.exp(-np.clip(from_sun, 0, None) / 95)
    ray = np.sin(np.arctan2(up, across) * 22 + 0.6) > 0.25
    paint_gradient(c, np.minimum(glow + ray * 0.55, 5.9), blend=0.35)
    c.fill(from_sun < 4, 6)
    # The sun sinks into bars of haze, so that there is no white behind the fighting.
    sunk = c.y - HAZE_Y
    c.fill((from_sun < 0) & (sunk % 9 >= sunk // 9 * 2), 7)
    for _ in range(150):
        x, y = rng.randrange(c.width), rng.randint(24, 100)
        if glow[y, x] < 2.8:
            c.tones[y, x] = rng.choice((4, 5, 6))
    return c


def high_clouds() -> Canvas:
    """Long bars, dark on top and bright underneath."""
    rng = Random(72)
    strip = TilingStrip(1270, 150)
    for x in strip.spaced_columns(rng, 70, 150):
        y = rng.randint(20, 104)
        tone = 3 if y < 50 else 4 if y < 84 else 5
        bar = Canvas(260, 20)
        for row in range(4):
            streak = lens(rng.randint(50, 160), rng.randint(2, 5), tone)
            bar.paste(streak, row * 22 + rng.randint(0, 30), row * 3)
        bar.fill(shifted(bar.drawn, 2, 1) & ~bar.drawn, min(tone + 2, 6))
        strip.place(bar, x, y + 10)
    for x, y, length in ((300, 132, 170), (370, 138, 110), (470, 148, 130), (680, 140, 190)):
        strip.place(lens(length, 3, 6), x, y)
    return strip


def thunderheads() -> Canvas:
    rng = Random(73)
    strip = TilingStrip(1490, 124)
    for x, width, height in ((-60, 300, 104), (840, 240, 76), (1090, 300, 116)):
        strip.place(cloud_heap(rng, width, height, CloudTones(7, 6, 5)), x, strip.height)
        for share, shift in ((0.6, -0.1), (0.45, 0.45)):
            tier = cloud_heap(rng, round(width * 0.7), round(height * share), CloudTones(7, 6, 5))
            strip.place(tier, x + round(width * shift), strip.height)
    return strip


def scud() -> Canvas:
    """Cloud tops that pass in front of the track."""
    rng = Random(74)
    strip = TilingStrip(620, 44)
    for x, width, height in ((140, 340, 44), (0, 300, 30), (330, 290, 28)):
        strip.place(cloud_heap(rng, width, height, CloudTones(6, 6, 5)), x, strip.height)
    return strip
