"""The snowy pass's slopes, trees, fences and half-buried track."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import Curve, noise_1d
from tools.art.drawing.shapes import lens
from tools.art.scenery.common import track
from tools.art.scenery.common.firs import fir, snowy_fir
from tools.art.scenery.common.granite import granite_outcrop
from tools.art.scenery.common.plants_and_rocks import yucca
from tools.art.scenery.strip import TilingStrip

# Behind the fighting the snow lies in the mountains' shadow, so that a white hero shows against it.
SHADED = 5


def _slopes(strip: TilingStrip, rng: Random, crest: Curve, tone: int) -> None:
    """Snow up to the crest, with a shadow curling down from every rise that faces from the sun."""
    crest = np.convolve(np.tile(crest, 3), np.hanning(61) / 30, "same")[len(crest) : -len(crest)]
    below = strip.y - crest
    strip.fill(below >= 0, tone)
    swept = (strip.x + below * 1.6 + np.sin(below / 7) * 9).astype(int) % strip.width
    lee = -np.gradient(crest)[swept] > below / 130 + 0.01
    strip.fill((below >= 0) & (lee | (below < 1)), tone - 1)
    for x in strip.spaced_columns(rng, 30, 90):
        y = min(round(crest[x]) + rng.randint(14, 60), strip.height - 2)
        strip.place(lens(rng.randint(20, 70), rng.randint(1, 2), tone - 1), x, y)
    strip.rect(0, strip.height - 1, strip.width, 1, tone)


def treeline() -> Canvas:
    rng = Random(311)
    strip = TilingStrip(2470, 110)
    crest = 38 + noise_1d(rng, strip.width, (150, 17))
    _slopes(strip, rng, crest, SHADED)
    wooded = noise_1d(rng, strip.width, (90, 1))
    for x in strip.spaced_columns(rng, 2, 4):
        if wooded[x] > 0.05:
            foot = round(crest[x] + 3 + rng.random() * wooded[x] * 26)
            strip.place(fir(rng, rng.randint(7, 13), 4), x, foot)
    return strip


def crags() -> Canvas:
    rng = Random(312)
    strip = TilingStrip(7870, 190)
    crest = 112 + noise_1d(rng, strip.width, (170, 15))
    for x in strip.spaced_columns(rng, 700, 1300):
        strip.place(granite_outcrop(rng, 10, rng.randint(60, 84), 3, snowy=True), x, 136)
    _slopes(strip, rng, crest, SHADED)
    firs = [snowy_fir(rng, height, 4, 6) for height in range(20, 46)]
    for x in strip.spaced_columns(rng, 90, 330):
        for step in range(rng.randint(2, 7)):
            strip.place(rng.choice(firs), x + step * 11, round(crest[x]) + 10 + step % 3 * 3)
    return strip


def snowfield() -> Canvas:
    rng = Random(313)
    level = 96
    strip = TilingStrip(7730, level + 70)
    _slopes(strip, rng, level + noise_1d(rng, strip.width, (130, 9)), SHADED)
    rows = (level + 10, level + 18)
    for x in strip.spaced_columns(rng, 300, 760):
        for step in range(rng.randint(1, 4)):
            tree = snowy_fir(rng, rng.randint(52, 100), 3, 6)
            strip.place(tree, x + step * 26, level + 10 + step * 3)
    strip.scatter(rng, lambda: granite_outcrop(rng, 12, 20, 3, snowy=True), (400, 900), rows)
    return strip


def fences() -> Canvas:
    rng = Random(314)
    level = 170
    strip = TilingStrip(9130, level + 70)
    strip.scatter(rng, lambda: _snow_fence(rng), (700, 1500), (level + 8, level + 8))
    for x in strip.spaced_columns(rng, 900, 1900):
        strip.place(snowy_fir(rng, rng.randint(130, 176), 3, 6), x, level + 9)
    _slopes(strip, rng, level + noise_1d(rng, strip.width, (110, 7)), 6)
    return strip


def _snow_fence(rng: Random) -> Canvas:
    """Its slats run level, since upright ones would flicker."""
    bay = 44
    c = Canvas(rng.randint(4, 8) * bay + 12, 44)
    for x in range(4, c.width, bay):
        c.fill(c.line((x + 5, 0), (x - 2, c.height), width=3), 3)
        for y in range(5, 36, 8):
            if x + bay < c.width and rng.random() < 0.9:
                slat = c.line((x, y), (x + bay + 4, y + rng.randint(-1, 1)), width=4)
                c.fill(slat, 3)
                c.fill(slat & ~shifted(slat, 0, 1), 7)
    return c


def rail() -> Canvas:
    """Row 0 is the top of the rail. The snow has all but buried the sleepers."""
    rng = Random(315)
    bare = track.rail()
    strip = TilingStrip(bare.width, 40)
    strip.paste(bare.cut(0, 0, bare.width, 12), 0, 0)
    strip.fill((strip.y > 4) & (strip.tones == 1), 5)
    strip.fill((strip.y == 0) & (strip.tones == 6), 1)
    strip.fill(strip.y >= 10 + noise_1d(rng, strip.width, (40, 2), (13, 1)), 6)
    strip.scatter(rng, lambda: lens(rng.randint(30, 90), 2, 5), (20, 60), (14, 36))
    return strip


def bank() -> Canvas:
    """What the plough has thrown up on the near side."""
    rng = Random(316)
    strip = TilingStrip(9330, 34)
    _slopes(strip, rng, 9 + noise_1d(rng, strip.width, (70, 7)), 7)
    strip.scatter(rng, lambda: yucca(rng, rng.randint(7, 13), 3), (160, 600), (18, 28))
    return strip


def near_rocks() -> Canvas:
    rng = Random(317)
    strip = TilingStrip(260, 56)
    strip.place(snowy_fir(rng, 120, 0, 6), 170, 122)
    strip.place(granite_outcrop(rng, 46, 52, 0, snowy=True), 40, strip.height)
    strip.place(granite_outcrop(rng, 24, 32, 0, snowy=True), 0, strip.height)
    return strip
