"""The desert's sky, sun and clouds. The sun is on the right, and lights everything from there."""

from random import Random

import numpy as np

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, shifted
from tools.art.drawing.noise import noise_1d
from tools.art.drawing.shapes import lens
from tools.art.scenery.common.sky_gradient import paint_gradient
from tools.art.scenery.strip import TilingStrip

SUN_X, SUN_Y, SUN_RADIUS = 478, 126, 52


def sky() -> Canvas:
    c = Canvas(VIEW_WIDTH, VIEW_HEIGHT)
    # The pale air along the horizon swells into a dome round the sun.
    edge = 112 - 58 * np.exp(-(((c.x - SUN_X) / 170) ** 2))
    paint_gradient(c, np.interp(c.y - edge, (-92, -32, 32), (4, 5, 6)))
    from_sun = np.hypot(c.x + 0.5 - SUN_X, c.y + 0.5 - SUN_Y) - SUN_RADIUS
    for reach, share in ((11, 0.0625), (5, 0.25), (0, 1)):
        c.fill((from_sun < reach) & c.dither(share), 7)
    for below, thickness in ((4, 1), (12, 2), (20, 4), (28, 6), (36, 7), (44, 22)):
        c.rect(0, SUN_Y + below, c.width, thickness, 6)
    return c


def high_clouds() -> Canvas:
    """Thin streaks, far beyond the heaped clouds."""
    rng = Random(3)
    strip = TilingStrip(1190, 130)
    for x in strip.spaced_columns(rng, 90, 190):
        y = rng.randint(12, 70)
        for _ in range(3):
            strip.place(lens(rng.randint(40, 130), rng.randint(1, 3), 5), x, y)
            x, y = x + rng.randint(12, 44), y + rng.randint(2, 4)
    for x, y, length in ((440, 116, 120), (486, 121, 90), (700, 124, 150), (905, 108, 130)):
        strip.place(lens(length, 3, 6), x, y)
    return strip


def clouds() -> Canvas:
    rng = Random(11)
    strip = TilingStrip(1730, 86)
    for x, foot, width, height in (
        (10, 84, 290, 70),
        (320, 44, 130, 26),
        (560, 62, 190, 42),
        (770, 40, 130, 22),
        (930, 86, 330, 72),
        (1290, 50, 140, 28),
        (1470, 76, 200, 44),
    ):
        strip.place(_cumulus(rng, width, height), x, foot)
    return strip


def _cumulus(rng: Random, width: int, height: int) -> Canvas:
    """Billows heaped on a flat base, each tier in front of the taller one behind."""
    c = Canvas(width, height + 10)
    base = height + 3
    summit = rng.choice((0.34, 0.64))
    for tier, middle, spread in ((1, summit, 0.17), (0.62, 1 - summit, 0.2), (0.3, 0.5, 0.36)):
        billows = []
        x = width * max(0.08, middle - spread * 1.3)
        while x < width * min(0.92, middle + spread * 1.3):
            rise = height * tier * np.exp(-(((x / width - middle) / spread) ** 2))
            radius = 5 + height * 0.05 + rise * rng.uniform(0.12, 0.26)
            for y in np.arange(base - rise + radius * 0.9, base + radius, radius * 1.3):
                billows.append((y + rng.uniform(0, 3), x + rng.uniform(-4, 4), radius))
            x += radius * rng.uniform(1.1, 1.6)
        heap, shade = c.box(0, 0, 0, 0), c.box(0, 0, 0, 0)
        for y, x, radius in sorted(billows):
            billow = _billow(c, rng, x, y, radius)
            shade &= ~billow
            heap |= billow
            shade |= billow & _billow(c, rng, x - radius * 0.4, y + radius * 0.6, radius)
        heap &= c.y < base
        sunward = ~shifted(heap, -height // 4, height // 3)
        c.fill(heap, 6)
        belly = c.y > base - height * 0.13 + noise_1d(rng, width, (11, height * 0.08))[c.x]
        c.fill(_without_specks(heap & sunward & ~shade & ~belly), 7)
    c.paste(lens(width, 4, 6), 0, base - 3)
    for _ in range(3):
        length = round(width * rng.uniform(0.2, 0.45))
        x = rng.randint(width // 10, width - length)
        c.paste(lens(length, 2, 6), x, base + rng.randint(1, 4))
        c.paste(lens(length, 2, 5), x - width // 10, base - rng.randint(1, 4))
    return c


def _billow(c: Canvas, rng: Random, x: float, y: float, radius: float) -> Mask:
    """A ball with smaller ones swelling from its top."""
    billow = c.ellipse(x, y, radius * 1.2, radius * 0.85)
    for turn in np.linspace(0, np.pi, 5) + rng.uniform(-0.3, 0.3):
        swelling = radius * rng.uniform(0.3, 0.5)
        across, up = np.cos(turn) * radius * 0.95, np.sin(turn) * radius * 0.6
        billow |= c.ellipse(x + across, y - up, swelling * 1.2, swelling)
    return billow


def _without_specks(mask: Mask) -> Mask:
    """A 5x3 majority filter."""
    around = [shifted(mask, dx, dy) for dx in range(-2, 3) for dy in range(-1, 2)]
    return np.asarray(np.mean(around, axis=0) > 0.5)
