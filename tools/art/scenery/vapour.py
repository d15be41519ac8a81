"""Banks of cloud and trails of smoke, lit from above and to the right."""

from random import Random
from typing import NamedTuple

import numpy as np

from tools.art.canvas import Canvas
from tools.art.scenery.strip import Strip, below, lens


class Shading(NamedTuple):
    lit: int
    body: int
    shade: int


def heap(chance: Random, width: int, height: int, tones: Shading) -> Canvas:
    """A mound of billows. Each is drawn three times, lower and duller each time."""
    c = Canvas(width, height)
    summit = chance.uniform(0.35, 0.65)
    billows = []
    x = width * 0.08
    while x < width * 0.92:
        rise = (height - 2) * np.interp(x / width, (0, summit, 1), (0, 1, 0)) ** 0.85
        radius = 2 + min(rise * chance.uniform(0.2, 0.42), chance.uniform(9, 20))
        billows.append((x, height - rise + radius, radius))
        x += radius * chance.uniform(1, 1.7)
    whole = c.box(0, 0, width, height)
    for tone, sunk in zip(tones, (0, 0.55, 1.7), strict=True):
        shape = c.box(0, 0, 0, 0)
        for x, y, radius in billows:
            slip = sunk * radius * chance.uniform(0.6, 1.3)
            shape |= c.ellipse(x - slip * 0.7, y + slip, radius * 1.45, radius)
        whole &= below(shape)
        c.fill(whole, tone)
    return c


def cloud_bank(chance: Random, length: int, billow: int, rows: int, tones: Shading) -> Strip:
    """Rows of heaps about `billow` high, on a solid floor of their shade."""
    step = billow // 2
    tallest = billow * 3 // 2
    strip = Strip(length, tallest + step * rows)
    strip.fill(strip.y >= tallest - 2, tones.shade)
    for row in range(rows):
        for x in strip.spots(chance, billow * 2, billow * (4 + row * 2)):
            height = chance.randint(billow * 2 // 3, tallest)
            width = round(height * chance.uniform(4, 6.5))
            foot = tallest + row * step + chance.randint(0, step // 2)
            strip.stand(heap(chance, width, height, tones), x, foot)
            strip.stand(lens(width * 2 // 3, 2, tones.body), x + width // 2, foot)
    return strip


def smoke(chance: Random, length: int, tones: Shading) -> Canvas:
    """It leaves the bottom right corner, rises, and is drawn out leftward by the wind."""
    c = Canvas(length, 62)
    puffs = []
    blown = 0.0
    while blown < length - 30:
        along = blown / length
        radius = (2.5 + 11 * np.sin(along**0.7 * np.pi)) * chance.uniform(0.7, 1.1)
        y = c.height - 2 - 42 * (1 - np.exp(-blown / 46)) + chance.uniform(-7, 7) * along**0.5
        puffs.append((length - 6 - blown, y, radius, 1.1 + along * 1.6))
        blown += radius * chance.uniform(0.6, 1.1) * (1 + along**3 * 4)
    for x, y, radius, stretch in puffs:
        c.fill(c.ellipse(x, y, radius * stretch, radius), tones.lit)
    for x, y, radius, stretch in puffs:
        c.fill(c.ellipse(x + 1, y + radius * 0.4, radius * stretch, radius) & c.drawn, tones.body)
    return c
