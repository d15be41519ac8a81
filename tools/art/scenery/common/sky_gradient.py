"""Dithered sky gradients, and thin clouds for a clear sky."""

from collections.abc import Mapping
from random import Random

import numpy as np

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.noise import Curve
from tools.art.drawing.shapes import lens
from tools.art.scenery.strip import TilingStrip


def banded_sky(tones: Mapping[int, int]) -> Canvas:
    """`tones` gives the row at which each tone is purest."""
    c = Canvas(VIEW_WIDTH, VIEW_HEIGHT)
    paint_gradient(c, np.interp(c.y, list(tones), list(tones.values())))
    return c


def wisps(seed: int, rows: int) -> Canvas:
    """Banks of flat cloud, each a few long shapes lapped over one another."""
    rng = Random(seed)
    strip = TilingStrip(1190, rows)
    for x in strip.spaced_columns(rng, 130, 260):
        y = rng.randint(7, rows - 14)
        for thickness in (3, 6, 4, 2):
            span = rng.randint(18, 30) * thickness + 20
            strip.place(lens(span, thickness, 7), x - span // 2 + rng.randint(-40, 40), y)
            y += thickness - 1
    return strip


def paint_gradient(c: Canvas, tones: Curve, blend: float = 0.3) -> None:
    """Paint a smooth field of tones as flat bands, each dithered into the next over `blend`."""
    band = np.floor(tones)
    share = np.round(((tones - band - 0.5) / blend + 0.5) * 4) / 4
    c.tones[:] = np.clip(band + c.dither(share), 0, 7)
