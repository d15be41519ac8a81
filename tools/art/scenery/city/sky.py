"""The city's dawn sky and clouds."""

from random import Random

import numpy as np

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import lens
from tools.art.scenery.common.sky_gradient import paint_gradient
from tools.art.scenery.strip import TilingStrip

GLOW_X, GLOW_Y = 250, 200


def sky() -> Canvas:
    c = Canvas(VIEW_WIDTH, VIEW_HEIGHT)
    from_glow = np.hypot((c.x - GLOW_X) / 4, c.y - GLOW_Y)
    glow = np.interp(from_glow, (70, 112, 150, 200), (6.9, 6.1, 4.8, 2.8))
    smog = np.interp(c.y, (140, 176), (7, 6))  # it keeps white from behind the fighting
    paint_gradient(c, np.minimum(glow, smog))
    c.fill(c.ellipse(586, 92, 10) & ~c.ellipse(590, 89, 9.5), 7)  # the old moon
    return c


def mackerel() -> Canvas:
    """Clusters of small clouds, lit from below."""
    rng = Random(101)
    strip = TilingStrip(1130, 90)
    for x in strip.spaced_columns(rng, 110, 200):
        y = rng.randint(8, 50)
        for _ in range(16):
            along = rng.randint(0, 130)
            fleck = lens(rng.randint(16, 54), rng.randint(2, 4), 5)
            fleck.fill(fleck.drawn & (fleck.y == fleck.height - 1), 6)
            strip.place(fleck, x + along, y + along // 6 + rng.randint(-7, 9))
    return strip
