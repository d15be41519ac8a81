"""The ground between the buttes and the track, in bands that each slide faster than the last.

They run deeper than is usually seen, because they draw apart when the camera climbs.
"""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import noise_1d
from tools.art.drawing.shapes import lens
from tools.art.scenery.common.plants_and_rocks import (
    bones,
    boulder,
    fence,
    sagebrush,
    saguaro,
    yucca,
)
from tools.art.scenery.strip import TilingStrip

DEPTH = 64


def far_plain() -> Canvas:
    rng = Random(21)
    level = 14
    strip = _ground(rng, 2930, level, swell=2, tone=5, crest=5)
    _drifts(strip, rng, level, 4, (20, 90))
    rows = (level, strip.height - 2)
    strip.scatter(rng, lambda: sagebrush(rng, rng.randint(3, 6), 4), (3, 16), rows)
    strip.scatter(rng, lambda: saguaro(rng, rng.randint(9, 13)), (90, 380), (15, 22))
    return strip


def middle_plain() -> Canvas:
    rng = Random(22)
    level = 34
    strip = _ground(rng, 3770, level, swell=5, tone=4, crest=4)
    _drifts(strip, rng, level + 3, 5, (30, 110))
    for x in strip.spaced_columns(rng, 50, 170):
        strip.place(_dune(rng, rng.randint(40, 110)), x, level + rng.randint(8, 58))
    rows = (level + 3, strip.height - 2)
    strip.scatter(rng, lambda: sagebrush(rng, rng.randint(6, 10), 3), (12, 60), rows)
    crest = (level + 5, level + 10)
    strip.scatter(rng, lambda: sagebrush(rng, rng.randint(12, 20), 4), (20, 110), (33, 37))
    strip.scatter(rng, lambda: boulder(rng, 14, 8, 3), (170, 520), crest)
    strip.scatter(rng, lambda: saguaro(rng, rng.randint(22, 36)), (110, 480), crest)
    return strip


def near_plain() -> Canvas:
    rng = Random(23)
    level = 92
    strip = _ground(rng, 7130, level, swell=3, tone=4, crest=5)
    _drifts(strip, rng, level + 12, 5, (40, 120))
    for x in strip.spaced_columns(rng, 60, 220):
        strip.place(_dune(rng, rng.randint(70, 170)), x, level + rng.randint(3, 9))
    crest = (level + 2, level + 6)
    strip.scatter(rng, lambda: fence(rng, rng.randint(4, 9)), (1500, 2600), crest)
    strip.scatter(rng, lambda: saguaro(rng, rng.randint(58, 92)), (420, 1150), crest)
    strip.scatter(
        rng,
        lambda: boulder(rng, rng.randint(20, 38), rng.randint(12, 20), 3),
        (300, 900),
        crest,
    )
    strip.scatter(rng, bones, (3000, 4200), crest)
    strip.scatter(rng, lambda: yucca(rng, rng.randint(9, 15), 3), (160, 520), crest)
    for rows in (crest, (level + 34, strip.height - 2)):  # none behind the wheels
        strip.scatter(rng, lambda: sagebrush(rng, rng.randint(12, 22), 3), (70, 300), rows)
    return strip


def _ground(rng: Random, length: int, level: int, swell: int, tone: int, crest: int) -> TilingStrip:
    strip = TilingStrip(length, level + DEPTH)
    surface = level + noise_1d(rng, length, (150, swell), (37, swell / 3))
    land = strip.y >= surface[strip.x]
    strip.fill(land, tone)
    falling = noise_1d(rng, length, (60, 1))[strip.x] > 0
    strip.fill(land & ~shifted(land, 0, 1) & falling, crest)
    return strip


def _dune(rng: Random, length: int) -> Canvas:
    """Only the slope that catches the sun; the other is the ground's own tone."""
    c = Canvas(length, 3 + length // 36)
    along = c.x / length
    crest = rng.uniform(0.25, 0.4)
    surface = c.height * (1 - np.exp(-(((along - crest) / 0.36) ** 2)))
    brink = crest + np.sin(c.y / c.height * 4) * 0.09 + c.y / c.height * 0.14
    c.fill((c.y >= surface - 0.5) & ((along > brink) | (c.y < surface + 0.5)), 5)
    return c


def _drifts(strip: TilingStrip, rng: Random, top: int, tone: int, length: tuple[int, int]) -> None:
    strip.scatter(
        rng,
        lambda: lens(rng.randint(*length), rng.choice((1, 1, 2)), tone),
        (length[0] // 2, length[1] // 2),
        (top + 4, strip.height - 2),
    )
