"""The wooded land, in ranks that each darken at the crest and sink into mist at the foot."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas, shifted
from tools.art.scenery.conifer import fir
from tools.art.scenery.massif import massif, outcrops
from tools.art.scenery.relief import lumpy, tidied
from tools.art.scenery.strip import Curve, Strip, lens, rolling


def mountains() -> Canvas:
    chance = Random(201)
    summits = ((70, 86), (250, 104), (420, 146), (540, 100), (760, 92), (900, 128), (1090, 98))
    view = massif(chance, 1270, summits, slope=0.85)
    sunny = view.sunlit(fall=1.5)
    snowline = 88 + lumpy(chance, sunny.shape, 6, 4) * 26
    snow = view.land & tidied(view.altitude > snowline) & ~outcrops(view, chance, 1.5)
    view.fill(view.land, 4)
    view.fill(sunny | view.land & (view.altitude < 26), 5)
    view.fill(snow, 6)
    view.fill(snow & sunny, 7)
    view.fill(snow & ~shifted(view.land, 0, 1), 5)
    _mist(view, chance, view.height - 68, 6)
    return view


def far_rank() -> Canvas:
    chance = Random(210)
    strip = Strip(1610, 100)
    _wood(strip, chance, 33 + rolling(chance, strip.width, (130, 15), (50, 3)), 11, 5)
    _mist(strip, chance, 48, 6)
    return strip


def _wood(strip: Strip, chance: Random, ground: Curve, tree: int, tone: int) -> None:
    firs = [fir(chance, round(tree * chance.uniform(0.6, 1.3)), tone) for _ in range(40)]
    strip.fill(strip.y >= ground - tree // 6, tone)
    for x in strip.spots(chance, tree // 7 + 1, tree // 3 + 2):
        one = chance.choice(firs)
        strip.stand(one, x - one.width // 2, round(ground[x]) + 1)


def _mist(strip: Strip, chance: Random, top: int, tone: int) -> None:
    strip.fill(strip.y >= top + 12, tone)
    for x in strip.spots(chance, 16, 50):
        wisp = lens(chance.randint(50, 170), chance.randint(2, 5), tone)
        strip.stand(wisp, x, top + chance.randint(0, 16))


def lake() -> Canvas:
    """The far shore, hanging upside down in the water below it."""
    chance = Random(202)
    shore = 34
    strip = Strip(2470, 120)
    _wood(strip, chance, shore - 4 - abs(rolling(chance, strip.width, (130, 12))) + 3, 14, 5)
    mirrored = strip.drawn[shore - 1 :: -1]
    strip.rect(0, shore, strip.width, strip.height, 6)
    _mist(strip, chance, shore + 20, 5)
    for row in range(1, shore):
        strip.tones[shore + row, np.roll(mirrored[row], row // 2 % 2)] = 5
    for x in strip.spots(chance, 16, 50):
        strip.dash(x, chance.randint(shore + 3, strip.height - 2), chance.randint(8, 50), 7)
    for x in (330, 1010, 1500, 2150):
        strip.stand(lens(84, 5, 5), x - 4, shore + 26)
        strip.stand(lens(76, 5, 4), x, shore + 22)
        for step in range(10, 60, 6):
            height = chance.randint(18, 34) - abs(step - 34) // 3
            strip.stand(fir(chance, height, 4), x + step - 4, shore + 21)
    return strip


def headlands() -> Canvas:
    """The near shore, which climbs into wooded hills and drops again to show the lake."""
    chance = Random(203)
    strip = Strip(4270, 220)
    hills = np.cos(np.arange(strip.width) / strip.width * np.pi * 10 + 0.5)
    crest = 116 - hills * 46 + rolling(chance, strip.width, (170, 16))
    _wood(strip, chance, crest - 10, 30, 3)
    for tone, drop in ((4, 12), (5, 30), (6, 88)):
        _wood(strip, chance, crest + drop + rolling(chance, strip.width, (90, 6)), 24, tone)
    return strip


def stands() -> Canvas:
    """Clumps of tall firs on the meadow's edge."""
    chance = Random(204)
    strip = Strip(7870, 250)
    ground = 186 + rolling(chance, strip.width, (140, 6))
    _wood(strip, chance, ground, 34, 5)
    for x in strip.spots(chance, 260, 640):
        for step in range(chance.randint(2, 5)):
            tree = fir(chance, chance.randint(90, 176), 2, 3)
            strip.stand(tree, x + step * chance.randint(20, 30), 190 + step * 2)
    # Their skirts pale in the mist, so that a bandit's black coat still shows against them.
    for row in (84, 104):
        misted = strip.y > row + rolling(chance, strip.width, (9, 7))
        strip.tones[strip.drawn & misted & (strip.tones < 5)] += 1
    return strip
