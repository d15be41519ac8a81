"""What grows close to the rails."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.scenery.conifer import fir, giant
from tools.art.scenery.strip import Strip, lens, rolling
from tools.art.scenery.wayside import boulder, yucca


def saplings() -> Canvas:
    """They hide the feet of the landmarks when the camera climbs."""
    chance = Random(213)
    strip = Strip(3770, 110)
    strip.rect(0, 34, strip.width, strip.height, 4)
    for tone, apart, rows in ((4, (5, 14), (36, 40)), (3, (30, 140), (62, 106))):
        for x in strip.spots(chance, *apart):
            strip.stand(fir(chance, chance.randint(22, 36), tone), x, chance.randint(*rows))
    return strip


def meadow() -> Canvas:
    """Pale, so that the wheels show."""
    chance = Random(205)
    level = 50
    strip = Strip(7130, level + 70)
    strip.fill(strip.y >= level + rolling(chance, strip.width, (120, 4), (5, 1.5)), 5)
    rows, crest = (level + 8, strip.height - 2), (level + 3, level + 9)
    strip.scatter(chance, lambda: lens(chance.randint(30, 110), 2, 4), (20, 60), rows)
    strip.scatter(chance, lambda: yucca(chance, chance.randint(6, 13), 4), (20, 90), rows)
    strip.scatter(chance, lambda: boulder(chance, chance.randint(22, 44), 18, 3), (400, 900), crest)
    strip.scatter(chance, lambda: fir(chance, chance.randint(26, 50), 3, 4), (120, 560), crest)
    return strip


def giants() -> Canvas:
    chance = Random(206)
    strip = Strip(6170, 430)
    strip.scatter(chance, lambda: giant(chance, 430, 2), (640, 1300), (430, 430))
    return strip


def verge() -> Canvas:
    """Ferns and long grass on the near side of the rails."""
    chance = Random(207)
    strip = Strip(9330, 36)
    for tone, foot in ((2, 22), (1, 29), (0, 36)):
        strip.rect(0, foot - 3, strip.width, 36, tone)
        for x in strip.spots(chance, 20, 70):
            tuft = yucca(chance, chance.randint(7, 12), tone)
            tuft.outline(tone)
            strip.stand(tuft, x, foot)
            strip.stand(lens(chance.randint(40, 90), 6, tone), x - 20, foot)
    return strip


def treetops() -> Canvas:
    """The tips of firs that grow below the line, on the near side."""
    chance = Random(208)
    strip = Strip(300, 62)
    for x in (0, 68, 87, 160, 236):  # uneven, or they would flicker
        tree = fir(chance, 110, 0, 1)
        strip.paste(tree, x, abs(x - 100) // 5 + chance.randint(0, 8))
    return strip
