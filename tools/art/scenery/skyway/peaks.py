"""The peaks that rise out of the skyway's clouds, and the citadel and beacon on them."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import Curve, noise_1d
from tools.art.scenery.strip import TilingStrip


def crag(rng: Random, width: int, height: int, shade: int, top: int = 0) -> Canvas:
    """A horn of rock, `top` pixels wide at the summit, whose right-hand faces catch the sun."""
    c = Canvas(width, height)
    down = c.y / height
    half = top / 2 + (width - top) * 0.44 * (0.6 * down + 0.4 * down**2.5)
    rough = np.clip(down * 2.5, 0, 1) * width / 100

    def wandering(reach: float) -> Curve:
        return np.asarray(noise_1d(rng, height, (17, reach), (5, reach / 4))[c.y] * rough)

    across = c.x - width / 2
    rock = (across > -half + wandering(5)) & (across < half + wandering(5))
    c.fill(rock, shade)
    sunny = rock & (across > half * 0.15 + wandering(11))
    c.fill(sunny, shade + 1)
    for _ in range(height // 9):
        y = rng.uniform(0.12, 0.8) * height
        side = rng.uniform(-0.8, 0.8)
        x, length = width / 2 + side * half[int(y), 0], rng.uniform(0.12, 0.3) * height
        run = side * length * width / height * 0.45
        gully = c.polygon(
            [(x, y), (x + run + 1 + width / 50, y + length / 2), (x + run, y + length)]
        )
        c.fill(gully & rock & ~sunny, shade + 1 if side > -0.4 else shade)
        c.fill(gully & sunny, shade)
    c.fill(sunny & ~shifted(rock, -2, 0) & (down < 0.7), shade + 2)
    return c


def peaks() -> Canvas:
    rng = Random(75)
    strip = TilingStrip(2530, 104)
    for x, height in ((600, 70), (880, 102), (1240, 56), (1560, 92), (1950, 66), (2290, 98)):
        for shift, share in ((0.9, 0.62), (0, 1), (-0.4, 0.55)):
            tall = round(height * share)
            strip.place(crag(rng, tall * 2, tall, 4), x + round(height * shift), strip.height)
    return strip


def spires() -> Canvas:
    rng = Random(76)
    strip = TilingStrip(7930, 170)
    for x in (1500, 2150, 2500, 4200, 5500, 6100, 7300):
        height = rng.randint(120, 168)
        for shift, share in ((44, rng.uniform(0.6, 0.85)), (0, 1), (-22, 0.55)):
            tall = round(height * share)
            strip.place(crag(rng, tall * 3 // 5, tall, 3, top=3), x + shift, strip.height)
    return strip


def citadel() -> Canvas:
    """An observatory and its towers, on a rock that no road reaches."""
    rng = Random(77)
    c = Canvas(300, 226)
    c.paste(crag(rng, 110, 120, 3, top=16), 180, 106)
    c.paste(crag(rng, 230, 130, 3, top=104), 0, 96)
    c.fill(c.box(150, 108, 84, 16) & ~c.ellipse(198, 128, 28, 16), 3)
    c.fill(c.line((128, 54), (156, 34), width=5), 3)
    dome = c.ellipse(122, 64, 22) & (c.y < 64)
    c.fill(dome, 3)
    c.fill(dome & ~shifted(dome, -7, 2), 5)
    c.fill(dome & (abs(c.x - 126 - (c.y - 42) // 3) < 2), 2)
    for x, top, width in ((98, 64, 48), (80, 34, 14), (64, 66, 14), (148, 70, 18), (228, 78, 14)):
        c.rect(x, top, width, 110 - top if x > 200 else 100 - top, 3)
        c.rect(x + width - 4, top, 4, 30, 4)
        c.rect(x - 2, top, width + 4, 2, 2)
        if width < 20:
            c.fill(c.polygon([(x - 2, top), (x + width / 2, top - 26), (x + width + 1, top)]), 2)
        c.fill(c.box(x + 4, top + 7, width - 8, 20) & ((c.x - x) % 8 // 2 == 2) & (c.y % 10 < 4), 6)
    c.fill(c.box(60, 92, 110, 9) & ((c.y > 94) | (c.x % 6 < 4)), 3)
    c.rect(60, 100, 110, 1, 2)
    return c


def beacon() -> Canvas:
    """A lighthouse for airships."""
    c = Canvas(240, 250)
    beam = abs(c.y - 22) < abs(c.x - 120) / 9 + 2
    c.fill(
        beam & ((c.y % 2 == 0) | (abs(c.x - 120) < 50)) & (abs(c.x - 120) < 116 - c.y % 3 * 14), 6
    )
    c.paste(crag(Random(78), 150, 156, 3, top=44), 45, 94)
    shaft = c.polygon([(113, 32), (126, 32), (131, 96), (108, 96)])
    c.fill(shaft, 2)
    c.fill(
        shaft & ((c.y + c.x // 3) // 11 % 2 == 0) & shifted(shaft, 1, 0) & shifted(shaft, -1, 0), 5
    )
    c.fill(c.box(108, 29, 24, 3) | c.box(113, 15, 14, 14) | c.ellipse(120, 15, 9, 7), 2)
    c.fill(
        c.box(119, 2, 2, 8) | c.polygon([(126, 96), (126, 84), (134, 79), (142, 86), (142, 96)]), 2
    )
    c.fill(c.box(115, 18, 10, 9) | c.box(134, 88, 3, 4), 7)
    return c
