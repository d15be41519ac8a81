"""The sky, the sun and the clouds. The sun is low on the right, and lights everything from there."""

from random import Random

import numpy as np

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from tools.art.canvas import Canvas, shifted
from tools.art.scenery.strip import Strip, lens

SUN_X, SUN_Y, SUN_RADIUS = 478, 152, 54


def sky() -> Canvas:
    c = Canvas(VIEW_WIDTH, VIEW_HEIGHT, 5)
    # The pale air along the horizon swells into a dome round the sun.
    edge = 122 - 58 * np.exp(-(((c.x - SUN_X) / 170) ** 2))
    depth = (c.y - edge) / 18
    c.fill(c.dither(np.round(depth * 4) / 4 + 0.5), 6)
    from_sun = np.hypot(c.x + 0.5 - SUN_X, c.y + 0.5 - SUN_Y) - SUN_RADIUS
    for reach, share in ((11, 0.0625), (5, 0.25), (0, 1)):
        c.fill((from_sun < reach) & c.dither(share), 7)
    for below, thickness in ((20, 1), (29, 2), (37, 2), (44, 3), (51, 3)):
        c.rect(0, SUN_Y + below, c.width, thickness, 6)
    return c


def high_clouds() -> Canvas:
    """Thin streaks, far beyond the heaped clouds."""
    chance = Random(3)
    strip = Strip(1190, 130)
    for x in strip.spots(chance, 90, 190):
        y = chance.randint(12, 70)
        for _ in range(3):
            strip.stand(lens(chance.randint(40, 130), chance.randint(1, 3), 6), x, y)
            x, y = x + chance.randint(12, 44), y + chance.randint(2, 4)
    for x, y, length in ((440, 116, 120), (486, 121, 90), (700, 124, 150), (905, 108, 130)):
        strip.stand(lens(length, 3, 6), x, y)
    return strip


def clouds() -> Canvas:
    chance = Random(11)
    strip = Strip(1730, 116)
    for x, foot, width, height in (
        (10, 92, 270, 66),
        (300, 44, 120, 24),
        (560, 62, 190, 42),
        (790, 108, 130, 22),
        (930, 98, 320, 80),
        (1290, 50, 140, 28),
        (1470, 104, 200, 40),
    ):
        strip.stand(_cumulus(chance, width, height), x, foot)
    return strip


def _cumulus(chance: Random, width: int, height: int) -> Canvas:
    """Billows heaped on a flat base, each tier in front of the taller one behind."""
    c = Canvas(width, height + 10)
    base = height + 3
    for tier in (1.0, 0.66, 0.36):
        summit = width * chance.uniform(0.4, 0.6)
        spread = width * (0.3 - 0.12 * tier)
        heap = c.box(0, 0, 0, 0)
        core = heap.copy()
        x = width * 0.1
        while x < width * 0.9:
            rise = height * tier * np.exp(-(((x - summit) / spread) ** 2))
            radius = 3 + rise * chance.uniform(0.16, 0.3)
            y = base - rise + radius * chance.uniform(0.75, 1.2)
            heap |= c.ellipse(x, y, radius * 1.3, radius)
            for _ in range(3):
                inset = radius * chance.uniform(0.35, 0.9)
                sway = radius * chance.uniform(-1, 0.2)
                core |= c.ellipse(x + sway, y + inset, radius * 0.8, radius * 0.65)
            x += radius * chance.uniform(0.8, 1.3)
        heap, core = (np.maximum.accumulate(part, axis=0) & (c.y < base) for part in (heap, core))
        c.fill(heap, 7)
        c.fill(heap & (core | ~shifted(heap, 2, 0)), 6)
    c.paste(lens(width, 4, 6), 0, base - 3)
    for _ in range(3):
        length = round(width * chance.uniform(0.2, 0.45))
        x = chance.randint(width // 10, width - length)
        c.paste(lens(length, 2, 6), x, base + chance.randint(1, 4))
        c.paste(lens(length, 2, 5), x - width // 10, base - chance.randint(1, 4))
    return c


def vultures() -> Canvas:
    c = Canvas(70, 44)
    near = Canvas.typed("""
        3.............3
        .333.......333.
        ..33333.33333..
        .....33333.....
        .......3.......
    """)
    banking = Canvas.typed("""
        .........44
        .......444.
        ......44...
        4444444....
        ..44.44....
    """)
    far = Canvas.typed("""
        44...44
        .44.44.
        ...4...
    """)
    for bird, x, y in (
        (near, 22, 30),
        (banking, 52, 14),
        (banking.mirrored(), 0, 12),
        (far, 30, 0),
    ):
        c.paste(bird, x, y)
    return c
