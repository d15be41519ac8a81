"""The mountain over a tunnel, cut open: folded beds of rock."""

from random import Random

from monorail.view.scenery.tunnel import BEDROCK, CLIFF_DEPTH, TILE
from tools.art.canvas import Canvas, shifted
from tools.art.scenery.relief import lumpy, tidied
from tools.art.scenery.strip import Strip, lens, rolling, stepped

LENGTH, HEIGHT = TILE * 72, 288


def slices() -> list[Canvas]:
    strip = _strata(Random(66))
    return [strip.cut(x, 0, TILE, HEIGHT) for x in range(0, LENGTH, TILE)]


def cliff() -> Canvas:
    """The weathered outside, in daylight. It joins itself top to bottom."""
    chance = Random(67)
    c = Canvas(TILE, HEIGHT)
    brink = CLIFF_DEPTH / 2 + rolling(chance, HEIGHT, (40, 10), (9, 4))[c.y]
    inner = TILE - 12 + rolling(chance, HEIGHT, (30, 8), (7, 3))[c.y]
    face = (c.x > brink) & (c.x < inner)
    crags = c.x - brink + lumpy(chance, face.shape, 7, 2.5) * 12
    c.fill(face, 2)
    c.fill(face & tidied(crags < 24), 3)
    c.fill(face & tidied(crags < 9), 4)
    c.fill(face & (c.x <= brink + 1), 0)
    return c


def _strata(chance: Random) -> Strip:
    """Long, quiet bands, which slide by without flicker and leave the eye on the train."""
    strip = Strip(LENGTH, HEIGHT, BEDROCK)
    fold = rolling(chance, LENGTH, (420, 30), (130, 7))
    top = 56
    while top < HEIGHT + 30:
        thickness = chance.randint(8, 26)
        upper = top + fold + rolling(chance, LENGTH, (170, 6)) + stepped(chance, LENGTH, (6, 30), 2)
        lower = upper + thickness + rolling(chance, LENGTH, (210, 13), (23, 2))
        bed = (strip.y > upper) & (strip.y < lower)
        strip.fill(shifted(bed, 0, 3) & ~bed, 0)
        strip.fill(bed, 2)
        strip.fill(bed & ~shifted(bed, 0, 1) & (rolling(chance, LENGTH, (60, 1)) > 0), 3)
        for x in strip.spots(chance, 40, 190):
            joint = (strip.y[:, 0], (x + strip.y[:, 0] // 3) % LENGTH)
            strip.tones[joint] -= bed[joint]
        top += thickness + chance.randint(12, 24)
    rows = (60, HEIGHT)
    strip.scatter(chance, lambda: lens(chance.randint(8, 30), 3, BEDROCK), (10, 40), rows)
    return strip
