"""A cavern that is lit by its own crystals."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import noise_1d
from tools.art.drawing.shapes import towards, twinkle
from tools.art.scenery.strip import TilingStrip


def glow() -> Canvas:
    c = Canvas(640, 360, 3)
    distance = np.hypot((c.x - 380) / 1.9, c.y - 190)
    for tone, radius in ((4, 236), (5, 168)):
        c.fill(c.dither((radius - distance) / 26), tone)
    return c


def _crystal(c: Canvas, foot: Point, degrees: float, length: float, half: float, tone: int) -> None:
    """A prism with three faces showing, lit from the left, and a pointed end."""
    tip = towards(foot, degrees, length)
    bases = [towards(foot, degrees + 90, half * share) for share in (0.8, 0.3, -0.35, -0.8)]
    shoulders = [
        towards(towards(foot, degrees, length - half * drop), degrees + 90, half * share)
        for share, drop in ((1, 1.3), (0.38, 1.7), (-0.44, 1.7), (-1, 1.3))
    ]
    for face, lift in enumerate((1, 0, -1)):
        side = [bases[face], shoulders[face], shoulders[face + 1], bases[face + 1]]
        c.fill(c.polygon(side), tone + lift)
        c.fill(c.polygon([shoulders[face], tip, shoulders[face + 1]]), tone + min(lift + 1, 1))
    c.fill(c.line(bases[1], shoulders[1], tip), min(tone + 2, 7))
    c.fill(c.line(bases[3], shoulders[3], tip), tone - 1)


def cluster(rng: Random, size: int, tone: int) -> Canvas:
    c = Canvas(2 * size, size + 4)
    for lean, share in (
        (-52, 0.5),
        (47, 0.58),
        (-27, 0.8),
        (22, 0.72),
        (-4, 1),
        (-38, 0.34),
        (30, 0.3),
    ):
        foot, length = (size + lean * size / 260, size + 14), size * share * rng.uniform(0.85, 1)
        _crystal(c, foot, 90 - lean + rng.uniform(-6, 6), length + 10, 4 + length / 9, tone)
    return c


def _hanging(picture: Canvas) -> Canvas:
    c = picture.copy()
    c.tones[:] = picture.tones[::-1]
    return c


def giants() -> Canvas:
    """Over a lake, which mirrors them."""
    rng, strip, shore = Random(144), TilingStrip(1150, 430), 318
    for x, size in ((10, 150), (700, 130), (860, 190), (230, 270)):
        strip.place(cluster(rng, size, 5 + (size > 180)), x, shore)
    for x, size in ((60, 170), (640, 200)):
        strip.place(_hanging(cluster(rng, size, 5)), x, size)
    for _ in range(16):
        strip.fill(
            twinkle(strip, rng.randrange(20, 1130), rng.randint(90, 290), rng.randint(3, 7)), 7
        )
    mirrored = strip.tones[np.clip(shore - 2 * (strip.y - shore) - 1, 0, shore), strip.x]
    lake = strip.y >= shore
    strip.fill(lake, 4)
    strip.fill(lake & (mirrored >= 5) & (strip.y % 3 > 0), 5)
    strip.rect(0, shore, strip.width, 1, 6)
    return strip


def columns() -> Canvas:
    """Where stalactites have met stalagmites, and where they soon will."""
    rng, strip = Random(148), TilingStrip(1900, 540)
    for middle, waist in ((150, 16), (330, -26), (820, -44), (1130, 24), (1560, -30)):
        half = waist + ((strip.y - 300 - rng.randint(-30, 30)) / 30) ** 2 * 1.3
        half += noise_1d(rng, strip.height, (30, 5), (7, 1.5))[strip.y]
        column = abs(strip.x - middle) < half
        strip.fill(column, 3)
        strip.fill(column & (strip.x - middle < -0.45 * half), 4)
        strip.fill(column & (abs((strip.x - middle) / np.maximum(half, 1) - 0.1) < 0.05), 4)
    return strip


def crystals() -> Canvas:
    rng, strip = Random(149), TilingStrip(2300, 190)
    for x in strip.spaced_columns(rng, 190, 420):
        strip.place(cluster(rng, rng.randint(48, 96), 3), x, 108)
    floor = strip.y > 92 + noise_1d(rng, strip.width, (130, 8), (23, 3))[strip.x]
    strip.fill(floor, 2)
    strip.fill(floor & ~shifted(floor, 0, 2), 3)
    return strip
