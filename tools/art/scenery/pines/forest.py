"""The forest's far layers: mountains, a lake, and rows of trees that fade into mist below."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import despeckled, shifted
from tools.art.drawing.noise import Curve, noise_1d, noise_2d
from tools.art.drawing.shapes import lens
from tools.art.scenery.common.firs import fir
from tools.art.scenery.common.mountains import bare_rock, mountain_range
from tools.art.scenery.strip import TilingStrip


def mountains() -> Canvas:
    rng = Random(201)
    summits = ((70, 86), (250, 104), (420, 146), (540, 100), (760, 92), (900, 128), (1090, 98))
    view = mountain_range(rng, 1270, summits, slope=0.85)
    sunny = view.sunlit(fall=1.5)
    snowline = 88 + noise_2d(rng, sunny.shape, 6, 4) * 26
    snow = view.land & despeckled(view.altitude > snowline) & ~bare_rock(view, rng, 1.5)
    view.fill(view.land, 4)
    view.fill(sunny | view.land & (view.altitude < 26), 5)
    view.fill(snow, 6)
    view.fill(snow & sunny, 7)
    view.fill(snow & ~shifted(view.land, 0, 1), 5)
    _mist(view, rng, view.height - 68, 6)
    return view


def far_rank() -> Canvas:
    rng = Random(210)
    strip = TilingStrip(1610, 100)
    _wood(strip, rng, 33 + noise_1d(rng, strip.width, (130, 15), (50, 3)), 11, 5)
    _mist(strip, rng, 48, 6)
    return strip


def _wood(strip: TilingStrip, rng: Random, ground: Curve, tree: int, tone: int) -> None:
    firs = [fir(rng, round(tree * rng.uniform(0.6, 1.3)), tone) for _ in range(40)]
    strip.fill(strip.y >= ground - tree // 6, tone)
    for x in strip.spaced_columns(rng, tree // 7 + 1, tree // 3 + 2):
        one = rng.choice(firs)
        strip.place(one, x - one.width // 2, round(ground[x]) + 1)


def _mist(strip: TilingStrip, rng: Random, top: int, tone: int) -> None:
    strip.fill(strip.y >= top + 12, tone)
    for x in strip.spaced_columns(rng, 16, 50):
        wisp = lens(rng.randint(50, 170), rng.randint(2, 5), tone)
        strip.place(wisp, x, top + rng.randint(0, 16))


def lake() -> Canvas:
    """The far shore and its reflection."""
    rng = Random(202)
    shore = 34
    strip = TilingStrip(2470, 120)
    _wood(strip, rng, shore - 4 - abs(noise_1d(rng, strip.width, (130, 12))) + 3, 14, 5)
    mirrored = strip.drawn[shore - 1 :: -1]
    strip.rect(0, shore, strip.width, strip.height, 6)
    _mist(strip, rng, shore + 20, 5)
    for row in range(1, shore):
        strip.tones[shore + row, np.roll(mirrored[row], row // 2 % 2)] = 5
    for x in strip.spaced_columns(rng, 16, 50):
        strip.dash(x, rng.randint(shore + 3, strip.height - 2), rng.randint(8, 50), 7)
    for x in (330, 1010, 1500, 2150):
        strip.place(lens(84, 5, 5), x - 4, shore + 26)
        strip.place(lens(76, 5, 4), x, shore + 22)
        for step in range(10, 60, 6):
            height = rng.randint(18, 34) - abs(step - 34) // 3
            strip.place(fir(rng, height, 4), x + step - 4, shore + 21)
    return strip


def headlands() -> Canvas:
    """The near shore, which climbs into wooded hills and drops again to show the lake."""
    rng = Random(203)
    strip = TilingStrip(4270, 220)
    hills = np.cos(np.arange(strip.width) / strip.width * np.pi * 10 + 0.5)
    crest = 116 - hills * 46 + noise_1d(rng, strip.width, (170, 16))
    _wood(strip, rng, crest - 10, 30, 3)
    for tone, drop in ((4, 12), (5, 30)):
        _wood(strip, rng, crest + drop + noise_1d(rng, strip.width, (90, 6)), 24, tone)
    return strip


def stands() -> Canvas:
    """Clumps of tall firs on the meadow's edge."""
    rng = Random(204)
    strip = TilingStrip(7870, 250)
    ground = 186 + noise_1d(rng, strip.width, (140, 6))
    _wood(strip, rng, ground, 34, 5)
    for x in strip.spaced_columns(rng, 260, 640):
        for step in range(rng.randint(2, 5)):
            tree = fir(rng, rng.randint(90, 176), 2, 3)
            strip.place(tree, x + step * rng.randint(20, 30), 190 + step * 2)
    # Their skirts pale in the mist, so that a bad guy's black coat still shows against them.
    for row in (84, 104):
        misted = strip.y > row + noise_1d(rng, strip.width, (9, 7))
        strip.tones[strip.drawn & misted & (strip.tones < 5)] += 1
    return strip
