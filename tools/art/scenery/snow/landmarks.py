"""The snowy pass's landmarks: a buried cabin, a snow shed and wolves."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, grown, shifted
from tools.art.drawing.noise import noise_1d
from tools.art.scenery.common.buildings import HOLE, LIT, TIMBER, chimney_smoke
from tools.art.scenery.common.firs import snowy_fir
from tools.art.scenery.common.granite import granite_outcrop
from tools.art.scenery.strip import TilingStrip


def buried_cabin() -> Canvas:
    rng = Random(321)
    c = TilingStrip(380, 186)
    for x, height in ((96, 84), (232, 104), (268, 70)):
        c.place(snowy_fir(rng, height, TIMBER, 7), x, 134)
    chimney_smoke(c, 208, 38, 4)
    c.rect(202, 42, 12, 40, HOLE)
    c.fill(c.box(203, 43, 10, 38) & (c.y % 4 > 0) & ((c.x + c.y // 4 * 3) % 6 > 0), LIT)
    gable = c.polygon([(146, 120), (146, 84), (184, 58), (222, 84), (222, 120)])
    c.fill(gable, HOLE)
    c.fill(gable & (c.y % 5 < 3) & shifted(gable, 3, 6), TIMBER)
    c.rect(176, 78, 17, 15, 1)
    c.fill(c.box(178, 80, 13, 11) & (c.x != 184) & (c.y != 85), 7)
    roof = c.line((138, 86), (184, 54), (230, 86), width=11)
    c.fill(shifted(roof, 0, 3), 1)
    _paint_snow(c, rng, roof | c.ellipse(184, 55, 14, 8) | c.ellipse(208, 41, 8, 3), icicles=True)
    _paint_snow(c, rng, _knoll(c, 150, 96, 110) | _knoll(c, 250, 108, 96))
    c.fill(c.line((240, 112), (245, 94)) | c.line((247, 114), (245, 93)), HOLE)  # a pair of skis
    return c


def snow_shed() -> Canvas:
    """A timber gallery that carries the slides over an older line."""
    rng = Random(322)
    c = TilingStrip(720, 170)
    left, right, eaves, floor = 150, 570, 52, 96
    for x in (0, 420):
        c.place(granite_outcrop(rng, 20, 138, TIMBER, snowy=True), x, c.height - 8)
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
    load = np.sin(along * np.pi) ** 0.3 * (21 + noise_1d(rng, c.width, (50, 7)))
    _paint_snow(c, rng, (c.y < eaves - 2) & (c.y > eaves - 2 - load), icicles=True)
    slides = [_knoll(c, x, floor - 8 + x % 7, 130) for x in (180, 290, 420, 540)]
    _paint_snow(c, rng, np.logical_or.reduce(slides))
    return c


def wolves() -> Canvas:
    rng = Random(323)
    howling = Canvas.from_text("""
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
    watching = Canvas.from_text("""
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
    c = TilingStrip(360, 160)
    c.place(granite_outcrop(rng, 92, 134, TIMBER, snowy=True), 0, c.height)
    for wolf, x in ((howling, 204), (watching, 170), (watching.mirrored(), 136)):
        c.place(wolf, x, c.height - 132)
    _paint_snow(c, rng, _knoll(c, 170, 104, 140))
    return c


def _knoll(c: Canvas, x: int, top: int, spread: int) -> Mask:
    """Its slopes reach the bottom of the picture, where nearer ground hides them."""
    fallen = 1 - np.exp(-(((c.x - x) / spread) ** 2))
    return np.asarray(c.y > top + (c.height - top) * 1.2 * fallen)


def _paint_snow(c: Canvas, rng: Random, snow: Mask, icicles: bool = False) -> None:
    c.fill(grown(snow), 5 if icicles else 6)
    c.fill(snow, 6)
    c.fill(snow & ~shifted(snow, -8, 7), 7)
    c.fill(snow & ~shifted(snow, 16, -2) & (c.y < c.height - 3), 5)
    if icicles:
        lengths = np.array([rng.choice((0, 0, 0, 0, 3, 5, 9)) for _ in range(c.width)])
        for drop in range(1, 10):
            c.fill(shifted(snow, 0, drop) & ~snow & (lengths >= drop), 6)
