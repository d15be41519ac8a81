"""Open grassland under water, and the dead trees that stand on it."""

import math
from random import Random

from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import noise_1d
from tools.art.drawing.shapes import lens
from tools.art.scenery.common.plants_and_rocks import fence, sagebrush
from tools.art.scenery.strip import TilingStrip


def dead_tree(rng: Random, height: int, tone: int) -> Canvas:
    """Every bough is bent the way the wind blows."""
    c = Canvas(height * 3 // 2, height)

    def bough(start: Point, lean: float, length: float, girth: float) -> None:
        for _ in range(3):
            lean += rng.uniform(-0.36, 0.3)
            end = (start[0] + math.sin(lean) * length / 3, start[1] - math.cos(lean) * length / 3)
            c.fill(c.line(start, end, width=max(1, round(girth))), tone)
            c.fill(c.ellipse(end[0] + 0.5, end[1] + 0.5, max(girth / 2, 0.1)), tone)
            start, girth = end, girth * 0.93
        if length > max(height / 13, 5):
            for side in (-1, 1):
                fork = lean * 0.7 + side * rng.uniform(0.35, 0.8)
                bough(start, fork, length * rng.uniform(0.55, 0.76), girth * 0.72)

    root = c.width * 0.55
    bough((root, height), 0.05, height * 0.36, height / 13)
    flare = height / 10
    c.fill(
        c.polygon([(root - flare, height), (root, height - flare), (root + flare, height)]), tone
    )
    return c


def grass(rng: Random, height: int, tone: int) -> Canvas:
    c = Canvas(height * 2, height)
    for x in range(height, c.width, 2):
        tall = height * rng.uniform(0.5, 1)
        blade = (
            (x, height),
            (x - tall * 0.2, height - tall * 0.6),
            (x - tall * 0.7, height - tall),
        )
        c.fill(c.line(*blade, width=1 + height // 24), tone)
    return c


def _land(rng: Random, length: int, level: int, swell: int, tone: int) -> TilingStrip:
    strip = TilingStrip(length, level + 56)
    surface = level + noise_1d(rng, length, (130, swell), (40, swell / 4))
    strip.fill(strip.y >= surface[strip.x], tone)
    return strip


def _puddles(strip: TilingStrip, rng: Random, top: int, longest: int, tone: int) -> None:
    strip.scatter(
        rng,
        lambda: lens(rng.randint(longest // 4, longest), rng.randint(1, 3), tone),
        (longest // 8, longest // 3),
        (top, strip.height - 2),
    )


def hills() -> Canvas:
    return _land(Random(85), 2470, 16, 12, 4)


def ridge() -> Canvas:
    rng = Random(86)
    strip = _land(rng, 4290, 48, 4, 4)
    _puddles(strip, rng, 48, 70, 5)
    strip.scatter(rng, lambda: sagebrush(rng, rng.randint(8, 20), 3), (10, 70), (46, 50))
    strip.scatter(rng, lambda: dead_tree(rng, rng.randint(26, 48), 3), (90, 330), (48, 50))
    return strip


def fields() -> Canvas:
    rng = Random(87)
    strip = _land(rng, 3130, 18, 4, 4)
    _puddles(strip, rng, 24, 110, 5)
    strip.scatter(rng, lambda: grass(rng, rng.randint(4, 8), 3), (8, 40), (18, 50))
    return strip


def trees() -> Canvas:
    rng = Random(88)
    strip = TilingStrip(15_100, 166)
    rows = (strip.height - 4, strip.height)
    strip.scatter(rng, lambda: dead_tree(rng, rng.randint(110, 160), 3), (500, 1300), rows)
    return strip


def flood() -> Canvas:
    """Standing water, pale enough to show the wheels and the gaps between the cars."""
    rng = Random(89)
    strip = _land(rng, 6170, 24, 2, 5)
    strip.fill(strip.drawn & ~shifted(strip.drawn, 0, 3), 4)
    _puddles(strip, rng, 30, 150, 4)
    _puddles(strip, rng, 30, 80, 6)
    bank = (25, 27)
    strip.scatter(rng, lambda: fence(rng, rng.randint(4, 10)), (700, 1500), bank)
    strip.scatter(rng, lambda: grass(rng, rng.randint(8, 18), 3), (30, 160), bank)
    return strip


def ditch() -> Canvas:
    rng = Random(90)
    strip = _land(rng, 8110, 14, 2, 1)
    _puddles(strip, rng, 20, 90, 3)
    _puddles(strip, rng, 20, 130, 4)
    strip.scatter(rng, lambda: grass(rng, rng.randint(6, 13), 1), (14, 70), (14, 17))
    return strip


def thicket() -> Canvas:
    rng = Random(91)
    strip = TilingStrip(360, 60)
    strip.place(dead_tree(rng, 60, 0), 120, strip.height)
    for x in range(0, 260, 34):
        strip.place(grass(rng, rng.randint(30, 50), 0), x, strip.height)
    return strip
