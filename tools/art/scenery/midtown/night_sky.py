"""Stars, a full moon, the glow of the streets, and clouds with moonlit tops."""

from random import Random

import numpy as np

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import lens
from tools.art.scenery.common.sky_gradient import paint_gradient
from tools.art.scenery.strip import TilingStrip

MOON_X, MOON_Y, MOON_RADIUS = 452, 84, 38
_CRATERS = ((-14, -12, 9), (10, -20, 5), (16, 4, 11), (-8, 16, 6), (-24, 6, 4), (4, 27, 3))


def sky() -> Canvas:
    c, rng = Canvas(VIEW_WIDTH, VIEW_HEIGHT), Random(301)
    glow = np.interp(c.y, (10, 45, 100, 160, 250), (1, 1.8, 2.1, 3, 3.9))
    halo = np.interp(np.hypot(c.x - MOON_X, c.y - MOON_Y), (MOON_RADIUS, 60, 130), (3, 2.1, 0.8))
    paint_gradient(c, np.maximum(glow, halo))
    for _ in range(70):
        c.rect(rng.randrange(VIEW_WIDTH), rng.randrange(22, 140), 1, 1, rng.choice((3, 3, 4, 5)))
    # It is not white, since the hero passes in front of it.
    moon = c.ellipse(MOON_X, MOON_Y, MOON_RADIUS)
    c.fill(moon, 5)
    c.fill(moon & c.ellipse(MOON_X + 4, MOON_Y - 3, MOON_RADIUS), 6)
    for across, down, radius in _CRATERS:
        c.fill(c.ellipse(MOON_X + across, MOON_Y + down, radius, radius * 0.8), 5)
    return c


def clouds() -> Canvas:
    rng, strip = Random(302), TilingStrip(1310, 90)
    for x in strip.spaced_columns(rng, 170, 300):
        y = rng.randint(12, 70)
        for thickness in (4, 7, 4):
            cloud = lens(rng.randint(16, 26) * thickness + 20, thickness, 2)
            cloud.fill(cloud.drawn & (cloud.y == 0), 3)
            strip.place(cloud, x + rng.randint(-30, 30), y)
            y += thickness - 1
    return strip
