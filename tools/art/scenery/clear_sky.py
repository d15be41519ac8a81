"""A clear mountain sky, and the thin cloud in it."""

from collections.abc import Mapping
from random import Random

import numpy as np

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from tools.art.canvas import Canvas
from tools.art.scenery.strip import Strip, graded, lens


def banded_sky(tones: Mapping[int, int]) -> Canvas:
    """`tones` gives the row at which each tone is purest."""
    c = Canvas(VIEW_WIDTH, VIEW_HEIGHT)
    graded(c, np.interp(c.y, list(tones), list(tones.values())))
    return c


def wisps(seed: int, rows: int) -> Canvas:
    """Banks of flat cloud, each a few long shapes lapped over one another."""
    chance = Random(seed)
    strip = Strip(1190, rows)
    for x in strip.spots(chance, 130, 260):
        y = chance.randint(7, rows - 14)
        for thickness in (3, 6, 4, 2):
            span = chance.randint(18, 30) * thickness + 20
            strip.stand(lens(span, thickness, 7), x - span // 2 + chance.randint(-40, 40), y)
            y += thickness - 1
    return strip
