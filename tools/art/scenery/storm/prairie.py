"""Open grassland under water, and the dead trees that stand on it."""

import math
from random import Random

from tools.art.canvas import Canvas, Point, shifted
from tools.art.scenery.strip import Strip, lens, rolling
from tools.art.scenery.wayside import fence, sagebrush


def dead_tree(chance: Random, height: int, tone: int) -> Canvas:
    """Every bough is bent the way the wind blows."""
    c = Canvas(height * 3 // 2, height)

    def bough(start: Point, lean: float, length: float, girth: float) -> None:
        for _ in range(3):
            lean += chance.uniform(-0.36, 0.3)
            end = (start[0] + math.sin(lean) * length / 3, start[1] - math.cos(lean) * length / 3)
            c.fill(c.line(start, end, width=max(1, round(girth))), tone)
            c.fill(c.ellipse(end[0] + 0.5, end[1] + 0.5, max(girth / 2, 0.1)), tone)
            start, girth = end, girth * 0.93
        if length > max(height / 13, 5):
            for side in (-1, 1):
                fork = lean * 0.7 + side * chance.uniform(0.35, 0.8)
                bough(start, fork, length * chance.uniform(0.55, 0.76), girth * 0.72)

    root = c.width * 0.55
    bough((root, height), 0.05, height * 0.36, height / 13)
    flare = height / 10
    c.fill(
        c.polygon([(root - flare, height), (root, height - flare), (root + flare, height)]), tone
    )
    return c


def grass(chance: Random, height: int, tone: int) -> Canvas:
    c = Canvas(height * 2, height)
    for x in range(height, c.width, 2):
        tall = height * chance.uniform(0.5, 1)
        blade = (
            (x, height),
            (x - tall * 0.2, height - tall * 0.6),
            (x - tall * 0.7, height - tall),
        )
        c.fill(c.line(*blade, width=1 + height // 24), tone)
    return c


def _land(chance: Random, length: int, level: int, swell: int, tone: int) -> Strip:
    strip = Strip(length, level + 56)
    surface = level + rolling(chance, length, (130, swell), (40, swell / 4))
    strip.fill(strip.y >= surface[strip.x], tone)
    return strip


def _puddles(strip: Strip, chance: Random, top: int, longest: int, tone: int) -> None:
    strip.scatter(
        chance,
        lambda: lens(chance.randint(longest // 4, longest), chance.randint(1, 3), tone),
        (longest // 8, longest // 3),
        (top, strip.height - 2),
    )


def hills() -> Canvas:
    return _land(Random(85), 2470, 16, 12, 4)


def ridge() -> Canvas:
    chance = Random(86)
    strip = _land(chance, 4290, 48, 4, 4)
    _puddles(strip, chance, 48, 70, 5)
    strip.scatter(chance, lambda: sagebrush(chance, chance.randint(8, 20), 3), (10, 70), (46, 50))
    strip.scatter(chance, lambda: dead_tree(chance, chance.randint(26, 48), 3), (90, 330), (48, 50))
    return strip


def fields() -> Canvas:
    chance = Random(87)
    strip = _land(chance, 3130, 18, 4, 4)
    _puddles(strip, chance, 24, 110, 5)
    strip.scatter(chance, lambda: grass(chance, chance.randint(4, 8), 3), (8, 40), (18, 50))
    return strip


def trees() -> Canvas:
    chance = Random(88)
    strip = Strip(15_100, 166)
    rows = (strip.height - 4, strip.height)
    strip.scatter(chance, lambda: dead_tree(chance, chance.randint(110, 160), 3), (500, 1300), rows)
    return strip


def flood() -> Canvas:
    """Standing water, pale enough to show the wheels and the gaps between the cars."""
    chance = Random(89)
    strip = _land(chance, 6170, 24, 2, 5)
    strip.fill(strip.drawn & ~shifted(strip.drawn, 0, 3), 4)
    _puddles(strip, chance, 30, 150, 4)
    _puddles(strip, chance, 30, 80, 6)
    bank = (25, 27)
    strip.scatter(chance, lambda: fence(chance, chance.randint(4, 10)), (700, 1500), bank)
    strip.scatter(chance, lambda: grass(chance, chance.randint(8, 18), 3), (30, 160), bank)
    return strip


def ditch() -> Canvas:
    chance = Random(90)
    strip = _land(chance, 8110, 14, 2, 1)
    _puddles(strip, chance, 20, 90, 3)
    _puddles(strip, chance, 20, 130, 4)
    strip.scatter(chance, lambda: grass(chance, chance.randint(6, 13), 1), (14, 70), (14, 17))
    return strip


def thicket() -> Canvas:
    chance = Random(91)
    strip = Strip(360, 60)
    strip.stand(dead_tree(chance, 60, 0), 120, strip.height)
    for x in range(0, 260, 34):
        strip.stand(grass(chance, chance.randint(30, 50), 0), x, strip.height)
    return strip
