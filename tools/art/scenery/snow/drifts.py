"""The white ground of the pass, the cloud that presses down on it, and the rails across it."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas, shifted
from tools.art.scenery import track
from tools.art.scenery.conifer import fir, laden_fir
from tools.art.scenery.granite import tor
from tools.art.scenery.strip import Curve, Strip, lens, rolling
from tools.art.scenery.wayside import yucca

# Behind the fighting the snow lies in the mountains' shadow, so that a white hero shows against it.
SHADED = 5


def overcast(seed: int, length: int, depth: int, tone: int) -> Canvas:
    """Cloud hanging from the top of the view, each sagging fold lit from beneath by the snow."""
    chance = Random(seed)
    strip = Strip(length, depth + 34)
    hem = depth - 12 + rolling(chance, length, (150, 16))
    strip.fill(strip.y < hem, tone)
    for lift in (0, 13):
        for x in strip.spots(chance, 22 + lift * 2, 46 + lift * 6):
            fold = Canvas(chance.randint(50, 110), chance.randint(20, 30))
            belly = fold.ellipse(fold.width / 2, fold.height / 2, fold.width / 2, fold.height / 2)
            fold.fill(belly, tone)
            fold.fill(belly & ~shifted(belly, -5, -3) & (fold.y > fold.height * 0.55), tone + 1)
            strip.stand(fold, x - fold.width // 2, round(hem[x]) + 13 - lift)
    return strip


def _slopes(strip: Strip, chance: Random, crest: Curve, tone: int) -> None:
    """Snow up to the crest, with a shadow curling down from every rise that faces from the sun."""
    crest = np.convolve(np.tile(crest, 3), np.hanning(61) / 30, "same")[len(crest) : -len(crest)]
    below = strip.y - crest
    strip.fill(below >= 0, tone)
    swept = (strip.x + below * 1.6 + np.sin(below / 7) * 9).astype(int) % strip.width
    lee = -np.gradient(crest)[swept] > below / 130 + 0.01
    strip.fill((below >= 0) & (lee | (below < 1)), tone - 1)
    for x in strip.spots(chance, 30, 90):
        y = min(round(crest[x]) + chance.randint(14, 60), strip.height - 2)
        strip.stand(lens(chance.randint(20, 70), chance.randint(1, 2), tone - 1), x, y)
    strip.rect(0, strip.height - 1, strip.width, 1, tone)


def treeline() -> Canvas:
    chance = Random(311)
    strip = Strip(2470, 110)
    crest = 38 + rolling(chance, strip.width, (150, 17))
    _slopes(strip, chance, crest, SHADED)
    wooded = rolling(chance, strip.width, (90, 1))
    for x in strip.spots(chance, 2, 4):
        if wooded[x] > 0.05:
            foot = round(crest[x] + 3 + chance.random() * wooded[x] * 26)
            strip.stand(fir(chance, chance.randint(7, 13), 4), x, foot)
    return strip


def crags() -> Canvas:
    chance = Random(312)
    strip = Strip(7870, 190)
    crest = 112 + rolling(chance, strip.width, (170, 15))
    for x in strip.spots(chance, 700, 1300):
        strip.stand(tor(chance, 10, chance.randint(60, 84), 3, snowy=True), x, 136)
    _slopes(strip, chance, crest, SHADED)
    firs = [laden_fir(chance, height, 4, 6) for height in range(20, 46)]
    for x in strip.spots(chance, 90, 330):
        for step in range(chance.randint(2, 7)):
            strip.stand(chance.choice(firs), x + step * 11, round(crest[x]) + 10 + step % 3 * 3)
    return strip


def snowfield() -> Canvas:
    chance = Random(313)
    level = 96
    strip = Strip(7730, level + 70)
    _slopes(strip, chance, level + rolling(chance, strip.width, (130, 9)), SHADED)
    rows = (level + 10, level + 18)
    for x in strip.spots(chance, 300, 760):
        for step in range(chance.randint(1, 4)):
            tree = laden_fir(chance, chance.randint(52, 100), 3, 6)
            strip.stand(tree, x + step * 26, level + 10 + step * 3)
    strip.scatter(chance, lambda: tor(chance, 12, 20, 3, snowy=True), (400, 900), rows)
    return strip


def fences() -> Canvas:
    chance = Random(314)
    level = 170
    strip = Strip(9130, level + 70)
    strip.scatter(chance, lambda: _snow_fence(chance), (700, 1500), (level + 8, level + 8))
    for x in strip.spots(chance, 900, 1900):
        strip.stand(laden_fir(chance, chance.randint(130, 176), 3, 6), x, level + 9)
    _slopes(strip, chance, level + rolling(chance, strip.width, (110, 7)), 6)
    return strip


def _snow_fence(chance: Random) -> Canvas:
    """Its slats run level, since upright ones would flicker."""
    bay = 44
    c = Canvas(chance.randint(4, 8) * bay + 12, 44)
    for x in range(4, c.width, bay):
        c.fill(c.line((x + 5, 0), (x - 2, c.height), width=3), 3)
        for y in range(5, 36, 8):
            if x + bay < c.width and chance.random() < 0.9:
                slat = c.line((x, y), (x + bay + 4, y + chance.randint(-1, 1)), width=4)
                c.fill(slat, 3)
                c.fill(slat & ~shifted(slat, 0, 1), 7)
    return c


def rail() -> Canvas:
    """Row 0 is the top of the rail. The snow has all but buried the sleepers."""
    chance = Random(315)
    bare = track.rail()
    strip = Strip(bare.width, 40)
    strip.paste(bare.cut(0, 0, bare.width, 12), 0, 0)
    strip.fill((strip.y > 4) & (strip.tones == 1), 5)
    strip.fill((strip.y == 0) & (strip.tones == 6), 1)
    strip.fill(strip.y >= 10 + rolling(chance, strip.width, (40, 2), (13, 1)), 6)
    strip.scatter(chance, lambda: lens(chance.randint(30, 90), 2, 5), (20, 60), (14, 36))
    return strip


def bank() -> Canvas:
    """What the plough has thrown up on the near side."""
    chance = Random(316)
    strip = Strip(9330, 34)
    _slopes(strip, chance, 9 + rolling(chance, strip.width, (70, 7)), 7)
    strip.scatter(chance, lambda: yucca(chance, chance.randint(7, 13), 3), (160, 600), (18, 28))
    return strip


def near_rocks() -> Canvas:
    chance = Random(317)
    strip = Strip(260, 56)
    strip.stand(laden_fir(chance, 120, 0, 6), 170, 122)
    strip.stand(tor(chance, 46, 52, 0, snowy=True), 40, strip.height)
    strip.stand(tor(chance, 24, 32, 0, snowy=True), 0, strip.height)
    return strip
