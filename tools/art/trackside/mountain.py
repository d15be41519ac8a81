"""The mountain over a tunnel, cut open: folded beds of rock, and what lies buried in them."""

from random import Random

import numpy as np

from monorail.view.tunnel import BEDROCK, CLIFF_DEPTH, TILE
from tools.art.canvas import Canvas, grown, shifted
from tools.art.scenery.joinery import baulk, lantern
from tools.art.scenery.relief import lumpy, tidied
from tools.art.scenery.strip import Strip, lens, rolling, stepped

LENGTH, HEIGHT = TILE * 72, 288
BONE = 4


def slices() -> list[Canvas]:
    chance = Random(66)
    strip = _strata(chance)
    finds = (_skeleton, *(_gallery, _cavern) * 4)
    for place, find in enumerate(finds):
        strip.stand(find(chance), 130 + place * 470, HEIGHT - chance.randint(44, 84))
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


def _cavern(chance: Random) -> Canvas:
    """Hung with dripstone, over a still pool."""
    c = Canvas(chance.randint(260, 380), 104)
    bulge = np.sin(np.pi * c.x / c.width) ** 0.45
    roof = 62 - bulge * (34 + rolling(chance, c.width, (46, 22), (9, 4)))
    floor = 62 + bulge * (24 + rolling(chance, c.width, (44, 15)))
    hollow = (c.y > roof) & (c.y < floor)
    c.fill(grown(grown(hollow)), 3)
    c.fill(hollow, 0)
    for tone in (1, 2):
        for x in chance.sample(range(24, c.width - 24), 9):
            root, way = chance.choice(((roof, 1), (roof, 1), (floor, -1)))
            y, half = root[0, x] - 5 * way, chance.randint(2, 6)
            tip = (x, y + way * chance.randint(16, 44) * bulge[0, x])
            spike = c.polygon([(x - half, y), tip, (x + half, y)]) & hollow
            c.fill(spike, tone)
            c.fill(spike & ~shifted(spike, -2, 0), tone + 1)
    c.fill(hollow & (c.y > 76), 2)
    c.fill(hollow & (c.y == 77), 4)
    return c


def _gallery(chance: Random) -> Canvas:
    """A mine level, with a lamp still burning over a tub of ore."""
    c = Canvas(chance.randint(4, 5) * 80 + 40, 62)
    ends = np.minimum(c.x, c.width - c.x) + lumpy(chance, c.tones.shape, 7) * 7
    hollow = (ends > 8 + abs(c.y - 44) / 3) & (c.y > 5 + rolling(chance, c.width, (14, 3)))
    lamp = chance.randint(1, 2) * 80 + 60
    c.fill(hollow, 0)
    for tone, reach in ((1, 96), (2, 58), (3, 30)):
        c.fill(hollow & c.ellipse(lamp, 26, reach, reach * 0.8), tone)
    for x in range(20, c.width - 10, 80):
        baulk(c, chance, c.box(x - 2, 10, 6, 50), 2)
        baulk(c, chance, c.box(x - 12, 6, 26, 5), 2, upright=False)
    c.rect(10, 59, c.width - 20, 2, 3)
    c.paste(lantern(), lamp - 5, 14)
    c.rect(lamp, 4, 1, 10, 0)
    tub = lamp - 30
    c.fill(c.ellipse(tub + 17, 40, 14, 6), 4)
    c.fill(c.polygon([(tub, 39), (tub + 34, 39), (tub + 30, 53), (tub + 4, 53)]), 0)
    c.fill(c.ellipse(tub + 9, 55, 4) | c.ellipse(tub + 25, 55, 4), 0)
    return c


def _skeleton(chance: Random) -> Canvas:
    """A long-necked lizard, lying as it fell."""
    c = Canvas(330, 100)
    knots = np.interp(range(290), (0, 70, 150, 205, 250, 289), (62, 66, 36, 46, 24, 14))
    spine = np.convolve(np.pad(knots, 15, "edge"), np.ones(31) / 31, "valid")
    bones = c.ellipse(300, 15, 13, 7) | c.line((300, 14), (324, 18), width=5)
    bones |= c.line((294, 22), (319, 29), width=2)
    for x in range(4, 288, 7):
        girth = np.interp(x, (0, 150, 288), (1, 5.5, 2.5))
        bones |= c.ellipse(x, spine[x], 2.8, girth)
    for x in range(137, 200, 9):
        y, drop = spine[x], 34 - abs(x - 166) / 3 + chance.randint(-2, 2)
        bones |= c.line((x, y), (x + 4, y + drop / 2), (x - 2, y + drop), width=2)
    for x in (116, 206):
        y = spine[x]
        bones |= c.line((x, y + 7), (x + 11, y + 24), width=5)
        bones |= c.line((x + 11, y + 28), (x, y + 42), (x + 14, y + 45), width=3)
    c.fill(grown(grown(bones)), 0)
    c.fill(bones, BONE)
    c.fill(bones & ~shifted(bones, 0, -1), BONE - 1)
    c.fill(c.ellipse(301, 13, 3), 0)
    return c
