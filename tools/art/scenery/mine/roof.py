"""The roof of a mine."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import noise_1d
from tools.art.scenery.strip import TilingStrip


def roof(seed: int, tone: int) -> Canvas:
    """With stalactites, which end above the fighting."""
    rng, strip = Random(seed), TilingStrip(1930, 78)
    edge = 24 + noise_1d(rng, strip.width, (240, 9), (37, 4))
    for x in strip.spaced_columns(rng, 30, 170):
        length, half = rng.randint(12, 40), rng.randint(7, 17)
        across = abs((np.arange(strip.width) - x + half) % strip.width - half)
        edge += length * np.clip(1 - across / half, 0, 1) ** 1.6
    rock = strip.y < edge[strip.x]
    strip.fill(rock, tone)
    strip.fill(rock & ~shifted(rock, -3, -2) & (strip.x < strip.width - 3), tone + 1)
    strip.fill(rock & shifted(rock, 0, -14) & (strip.y < 26), tone - 1)
    return strip
