"""Outcrops split by frost into leaning slabs, bare or under snow."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, shifted
from tools.art.drawing.noise import noise_1d, step_noise


def granite_outcrop(rng: Random, top: int, height: int, shade: int, snowy: bool = False) -> Canvas:
    """The tallest slab is centred, with a flat head `top` wide that something may stand on."""
    c = Canvas(top + height * 2, height)
    slabs = [(c.width / 2, float(top), 0.0)]
    for drop in range(3 + height // 24, height * 5 // 6, 5 + height // 12):
        for reach in (-0.75, 0.75, rng.uniform(-0.5, 0.5)):
            x = c.width / 2 + reach * (top / 2 + drop * rng.uniform(0.8, 1.05))
            slabs.append((x, rng.uniform(6, 8 + height / 5), drop + rng.uniform(0, 12)))
    for x, width, head in slabs:
        slab = _slab(c, rng, x, width, head, shade)
        if snowy:
            depth = 3 + height / 50 + noise_1d(rng, c.width, (5, 2.4))
            brow = slab & (c.y < slab.argmax(axis=0) + depth) & (abs(c.x - x) < width / 2 + 2)
            c.fill(brow, 6)
            c.fill(brow & (c.x > x - width / 4), 7)
            c.fill(shifted(brow, 0, -1) & ~c.drawn, 5)
    return c


def _slab(c: Canvas, rng: Random, x: float, width: float, drop: float, shade: int) -> Mask:
    down = c.y - drop - (c.x - x) * (rng.uniform(-0.5, 0.3) if drop else 0)
    down -= (abs(c.x - x) - width * 0.44).clip(0) * 0.9  # weathered shoulders
    west, ridge, east = (
        x + width * across + down * lean + step_noise(rng, c.height, (2, 7), 2)[c.y]
        for across, lean in ((-0.5, -0.3), (-0.1, -0.08), (0.5, 0.2))
    )
    slab = np.asarray((down > 0) & (c.x > west) & (c.x < east))
    c.fill(slab, shade)
    c.fill(slab & (c.x > ridge) & shifted(slab, -1, 0), shade + 1)
    c.fill(slab & (c.x > ridge) & (down < 2), shade + 2)
    return slab
