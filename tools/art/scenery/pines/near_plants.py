"""The forest's near layers: saplings, meadow, giant firs and ferns."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.noise import noise_1d
from tools.art.drawing.shapes import lens
from tools.art.scenery.common.firs import fir, giant_fir
from tools.art.scenery.common.plants_and_rocks import boulder, yucca
from tools.art.scenery.strip import TilingStrip


def saplings() -> Canvas:
    """They hide the feet of the landmarks when the camera climbs."""
    rng = Random(213)
    strip = TilingStrip(3770, 110)
    strip.rect(0, 34, strip.width, strip.height, 4)
    for tone, apart, rows in ((4, (14, 40), (36, 40)), (3, (120, 400), (62, 106))):
        for x in strip.spaced_columns(rng, *apart):
            strip.place(fir(rng, rng.randint(22, 36), tone), x, rng.randint(*rows))
    return strip


def meadow() -> Canvas:
    """Pale, so that the wheels show."""
    rng = Random(205)
    level = 50
    strip = TilingStrip(7130, level + 70)
    strip.fill(strip.y >= level + noise_1d(rng, strip.width, (120, 4), (5, 1.5)), 5)
    rows, crest = (level + 8, strip.height - 2), (level + 3, level + 9)
    strip.scatter(rng, lambda: lens(rng.randint(30, 110), 2, 4), (20, 60), rows)
    strip.scatter(rng, lambda: yucca(rng, rng.randint(6, 13), 4), (20, 90), rows)
    strip.scatter(rng, lambda: boulder(rng, rng.randint(22, 44), 18, 3), (400, 900), crest)
    strip.scatter(rng, lambda: fir(rng, rng.randint(26, 50), 3, 4), (120, 560), crest)
    return strip


def giants() -> Canvas:
    """Few and pale, since their crowns pass behind whoever is high over the train."""
    rng = Random(206)
    strip = TilingStrip(6170, 430)
    strip.scatter(rng, lambda: giant_fir(rng, 430, 4), (1500, 2400), (430, 430))
    return strip


def verge() -> Canvas:
    """Ferns and long grass on the near side of the rails."""
    rng = Random(207)
    strip = TilingStrip(9330, 36)
    for tone, foot in ((2, 22), (1, 29), (0, 36)):
        strip.rect(0, foot - 3, strip.width, 36, tone)
        for x in strip.spaced_columns(rng, 20, 70):
            tuft = yucca(rng, rng.randint(7, 12), tone)
            tuft.outline(tone)
            strip.place(tuft, x, foot)
            strip.place(lens(rng.randint(40, 90), 6, tone), x - 20, foot)
    return strip


def treetops() -> Canvas:
    """The tips of firs that grow below the line, on the near side."""
    rng = Random(208)
    strip = TilingStrip(300, 62)
    for x in (0, 68, 87, 160, 236):  # uneven, or they would flicker
        tree = fir(rng, 110, 0, 1)
        strip.paste(tree, x, abs(x - 100) // 5 + rng.randint(0, 8))
    return strip
