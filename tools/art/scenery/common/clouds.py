"""Banks of cloud and trails of smoke, lit from above and to the right."""

from random import Random
from typing import NamedTuple

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import below
from tools.art.drawing.shapes import lens
from tools.art.scenery.strip import TilingStrip


class CloudTones(NamedTuple):
    lit: int
    body: int
    shade: int


def cloud_heap(rng: Random, width: int, height: int, tones: CloudTones) -> Canvas:
    """A mound of billows. Each is drawn three times, lower and duller each time."""
    c = Canvas(width, height)
    summit = rng.uniform(0.35, 0.65)
    billows = []
    x = width * 0.08
    while x < width * 0.92:
        rise = (height - 2) * np.interp(x / width, (0, summit, 1), (0, 1, 0)) ** 0.85
        radius = 2 + min(rise * rng.uniform(0.2, 0.42), rng.uniform(9, 20))
        billows.append((x, height - rise + radius, radius))
        x += radius * rng.uniform(1, 1.7)
    whole = c.box(0, 0, width, height)
    for tone, sunk in zip(tones, (0, 0.55, 1.7), strict=True):
        shape = c.box(0, 0, 0, 0)
        for x, y, radius in billows:
            slip = sunk * radius * rng.uniform(0.6, 1.3)
            shape |= c.ellipse(x - slip * 0.7, y + slip, radius * 1.45, radius)
        whole &= below(shape)
        c.fill(whole, tone)
    return c


def cloud_bank(rng: Random, length: int, billow: int, rows: int, tones: CloudTones) -> TilingStrip:
    """Rows of heaps about `billow` high, on a solid floor of their shade."""
    step = billow // 2
    tallest = billow * 3 // 2
    strip = TilingStrip(length, tallest + step * rows)
    strip.fill(strip.y >= tallest - 2, tones.shade)
    for row in range(rows):
        for x in strip.spaced_columns(rng, billow * 2, billow * (4 + row * 2)):
            height = rng.randint(billow * 2 // 3, tallest)
            width = round(height * rng.uniform(4, 6.5))
            foot = tallest + row * step + rng.randint(0, step // 2)
            strip.place(cloud_heap(rng, width, height, tones), x, foot)
            strip.place(lens(width * 2 // 3, 2, tones.body), x + width // 2, foot)
    return strip


def smoke_trail(rng: Random, length: int, tones: CloudTones) -> Canvas:
    """It leaves the bottom right corner, rises, and is drawn out leftward by the wind."""
    c = Canvas(length, 62)
    puffs = []
    blown = 0.0
    while blown < length - 30:
        along = blown / length
        radius = (2.5 + 11 * np.sin(along**0.7 * np.pi)) * rng.uniform(0.7, 1.1)
        y = c.height - 2 - 42 * (1 - np.exp(-blown / 46)) + rng.uniform(-7, 7) * along**0.5
        puffs.append((length - 6 - blown, y, radius, 1.1 + along * 1.6))
        blown += radius * rng.uniform(0.6, 1.1) * (1 + along**3 * 4)
    for x, y, radius, stretch in puffs:
        c.fill(c.ellipse(x, y, radius * stretch, radius), tones.lit)
    for x, y, radius, stretch in puffs:
        c.fill(c.ellipse(x + 1, y + radius * 0.4, radius * stretch, radius) & c.drawn, tones.body)
    return c
