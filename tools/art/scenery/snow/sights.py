"""Who and what winters in the pass. Each is high enough to be seen over the roofs."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas, Mask, grown, shifted
from tools.art.scenery.conifer import laden_fir
from tools.art.scenery.granite import tor
from tools.art.scenery.landmarks import HOLE, LIT, TIMBER
from tools.art.scenery.shed import smoke
from tools.art.scenery.strip import Strip, rolling


def buried_cabin() -> Canvas:
    chance = Random(321)
    c = Strip(380, 186)
    for x, height in ((96, 84), (232, 104), (268, 70)):
        c.stand(laden_fir(chance, height, TIMBER, 7), x, 134)
    smoke(c, 208, 38, 4)
    c.rect(202, 42, 12, 40, HOLE)
    c.fill(c.box(203, 43, 10, 38) & (c.y % 4 > 0) & ((c.x + c.y // 4 * 3) % 6 > 0), LIT)
    gable = c.polygon([(146, 120), (146, 84), (184, 58), (222, 84), (222, 120)])
    c.fill(gable, HOLE)
    c.fill(gable & (c.y % 5 < 3) & shifted(gable, 3, 6), TIMBER)
    c.rect(176, 78, 17, 15, 1)
    c.fill(c.box(178, 80, 13, 11) & (c.x != 184) & (c.y != 85), 7)
    roof = c.line((138, 86), (184, 54), (230, 86), width=11)
    c.fill(shifted(roof, 0, 3), 1)
    _heap(c, chance, roof | c.ellipse(184, 55, 14, 8) | c.ellipse(208, 41, 8, 3), icicles=True)
    _heap(c, chance, _knoll(c, 150, 96, 110) | _knoll(c, 250, 108, 96))
    c.fill(c.line((240, 112), (245, 94)) | c.line((247, 114), (245, 93)), HOLE)  # a pair of skis
    return c


def snow_shed() -> Canvas:
    """A timber gallery that carries the slides over an older line."""
    chance = Random(322)
    c = Strip(720, 170)
    left, right, eaves, floor = 150, 570, 52, 96
    for x in (0, 420):
        c.stand(tor(chance, 20, 138, TIMBER, snowy=True), x, c.height - 8)
    gallery = c.box(left, eaves, right - left, floor - eaves)
    c.fill(gallery, TIMBER)
    c.fill(gallery & (c.y > eaves + 12) & (c.y % 6 > 0), LIT)
    for x in range(left, right + 1, 35):
        knees = c.line((x - 12, eaves), (x, eaves + 14), (x + 12, eaves), width=3) & gallery
        c.fill(knees | c.box(x - 2, eaves, 5, floor - eaves), HOLE)
        c.rect(x + 1, eaves, 1, floor - eaves, LIT)
    c.rect(left - 8, eaves - 4, right - left + 16, 5, HOLE)
    c.rect(left - 4, floor - 3, right - left + 8, 12, TIMBER)
    along = ((c.x - left + 12) / (right - left + 24)).clip(0, 1)
    load = np.sin(along * np.pi) ** 0.3 * (21 + rolling(chance, c.width, (50, 7)))
    _heap(c, chance, (c.y < eaves - 2) & (c.y > eaves - 2 - load), icicles=True)
    slides = [_knoll(c, x, floor - 8 + x % 7, 130) for x in (180, 290, 420, 540)]
    _heap(c, chance, np.logical_or.reduce(slides))
    return c


def wolves() -> Canvas:
    chance = Random(323)
    howling = Canvas.typed("""
        ................1.
        ...............11.
        ..............111.1
        ............111111.
        ..........1111111..
        ...........11111...
        .........1111111...
        ..........111111...
        .........1111111...
        ........11111111...
        .......111111111...
        ......111111111....
        .....1111111111....
        .....1111111111....
        ....1111111.111....
        ....1111111..11....
        1...1111111..11....
        1111111111...11....
        .111.1111111.111...
    """)
    watching = Canvas.typed("""
        ....................1.1....
        ....................111....
        ..............1111111111...
        ......111111111111111711111
        ....1111111111111111111111.
        ..111111111111111111111....
        .111.1111111111111111......
        111..11111..11111111.......
        11...1111.....111.11.......
        1...111.11....11...1.......
        ....11..11....11...11......
        ....1....1....1.....1......
        ....11...11...11....11.....
    """)
    c = Strip(360, 160)
    c.stand(tor(chance, 92, 134, TIMBER, snowy=True), 0, c.height)
    for wolf, x in ((howling, 204), (watching, 170), (watching.mirrored(), 136)):
        c.stand(wolf, x, c.height - 132)
    _heap(c, chance, _knoll(c, 170, 104, 140))
    return c


def _knoll(c: Canvas, x: int, top: int, spread: int) -> Mask:
    """Its skirts reach the bottom of the picture, where nearer ground hides them."""
    fallen = 1 - np.exp(-(((c.x - x) / spread) ** 2))
    return np.asarray(c.y > top + (c.height - top) * 1.2 * fallen)


def _heap(c: Canvas, chance: Random, snow: Mask, icicles: bool = False) -> None:
    c.fill(grown(snow), 5 if icicles else 6)
    c.fill(snow, 6)
    c.fill(snow & ~shifted(snow, -8, 7), 7)
    c.fill(snow & ~shifted(snow, 16, -2) & (c.y < c.height - 3), 5)
    if icicles:
        lengths = np.array([chance.choice((0, 0, 0, 0, 3, 5, 9)) for _ in range(c.width)])
        for drop in range(1, 10):
            c.fill(shifted(snow, 0, drop) & ~snow & (lengths >= drop), 6)
