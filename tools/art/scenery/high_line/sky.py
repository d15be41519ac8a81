"""The high line's sunset, and the summits that just reach through the clouds."""

from random import Random

import numpy as np

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from tools.art.drawing.canvas import Canvas
from tools.art.scenery.common.sky_gradient import paint_gradient
from tools.art.scenery.skyway.peaks import crag
from tools.art.scenery.strip import TilingStrip

HORIZON = 264
SUN_X, SUN_Y, SUN_RADIUS = 320, 206, 104  # behind the rail, in the middle of the screen


def sky() -> Canvas:
    rng = Random(101)
    c = Canvas(VIEW_WIDTH, VIEW_HEIGHT)
    across, up = c.x + 0.5 - SUN_X, SUN_Y - c.y - 0.5
    from_sun = np.hypot(across, up) - SUN_RADIUS
    glow = np.interp(c.y, (20, 70, 130, 250), (1.6, 2.9, 4, 4.9))
    glow += 1.1 * np.exp(-np.clip(from_sun, 0, None) / 80)
    ray = np.sin(np.arctan2(up, across) * 20 + np.pi / 2) > 0.1
    paint_gradient(c, np.minimum(glow + ray * 0.6, 5), blend=0.3)
    # Only its crown is white, since the fighting goes on in front of the rest.
    sunk = c.y - (SUN_Y - SUN_RADIUS)
    c.fill(from_sun < 0, 6)
    c.fill((from_sun < -3) & (sunk % 8 >= sunk // 8 * 2 - 1), 7)
    for _ in range(130):
        x, y = rng.randrange(c.width), rng.randint(24, 80)
        if glow[y, x] < 3:
            c.tones[y, x] = rng.choice((4, 5, 6))
    return c


def summits() -> Canvas:
    rng = Random(102)
    strip = TilingStrip(1730, 44)
    for x in strip.spaced_columns(rng, 130, 330):
        height = rng.randint(26, 44)
        for shift, share in ((0.9, 0.62), (0, 1), (-0.4, 0.55)):
            tall = round(height * share)
            strip.place(crag(rng, tall * 2, tall, 4), x + round(height * shift), strip.height)
    return strip


def hazy(picture: Canvas) -> Canvas:
    return picture.recoloured({1: 3, 2: 3, 3: 4, 4: 5})
