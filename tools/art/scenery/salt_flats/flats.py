"""The sky, the mountains and their mirage, and the salt."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.shapes import lens
from tools.art.scenery.common.mountains import mountain_range
from tools.art.scenery.common.sky_gradient import banded_sky
from tools.art.scenery.strip import TilingStrip

HORIZON = 216
RANGE_ROWS = 60
_SALT, _GLARE, _CRACK = 6, 7, 5
_SUN = 572, 112  # ahead of where the hero flies


def sky() -> Canvas:
    """Darkest overhead, with no cloud, and a sun in a ring."""
    c = banded_sky({10: 2, 62: 3, 128: 4, 196: 5})
    for radius, tone in ((34, 4), (25, 5), (19, 6), (16, 7)):
        c.fill(c.ellipse(*_SUN, radius), tone)
    c.tones[c.ellipse(*_SUN, 56) & ~c.ellipse(*_SUN, 55)] += 1
    return c


def with_mirage(land: Canvas, depth: int) -> Canvas:
    """`land`, and under it a squashed, pale reflection, broken into level lines."""
    c = land.cut(0, 0, land.width, land.height + depth)
    for row in range(depth):
        if row % 3 != 2 and (row < depth // 2 or row % 3 == 0):
            above = land.drawn[land.height - 1 - row * land.height // depth]
            c.tones[land.height + row, np.roll(above, row % 4 * 2 - 3)] = _CRACK
    return c


def far_range() -> Canvas:
    summits = [(40, 44), (130, 30), (250, 20), (470, 26), (600, 46), (700, 34), (860, 24)]
    view = mountain_range(Random(70), 960, summits, slope=0.55)
    rock = view.land & (view.altitude > 3)
    view.fill(rock, 4)
    view.fill(rock & view.sunlit(fall=1.2), 5)
    view.fill(rock & ~shifted(rock, 0, 1), 4)
    strip = Canvas(view.width, RANGE_ROWS + 80)
    strip.fill(strip.y >= RANGE_ROWS, _SALT)
    strip.paste(
        with_mirage(view.cut(0, 0, view.width, view.height - 3), 16),
        0,
        RANGE_ROWS + 3 - view.height,
    )
    strip.rect(0, RANGE_ROWS, strip.width, 1, _GLARE)
    return strip


def _heap(height: int) -> Canvas:
    c = Canvas(height * 4, height + 1)
    middle = height * 2.6
    c.fill(c.ellipse(middle - height, height, height * 1.6, 1.5), _CRACK)
    cone = abs(c.x - middle) <= c.y * 1.25
    c.fill(cone, _GLARE)
    c.fill(cone & (c.x < middle - c.y * 0.2), _CRACK)
    c.fill(cone & ~shifted(cone, 0, 1), _CRACK)
    return c


def heaps() -> Canvas:
    """Rows of raked salt, between streaks of glare."""
    rng = Random(73)
    strip = TilingStrip(1900, 34)
    strip.scatter(rng, lambda: lens(rng.randint(30, 120), 1, _GLARE), (60, 140), (8, 33))
    for x in strip.spaced_columns(rng, 260, 520):
        for number in range(rng.randint(4, 7)):
            strip.place(_heap(5 + number), x + number * (16 + number * 2), 12 + number * 3)
    return strip


def crust(seed: int, length: int, width: int, depth: int) -> Canvas:
    """Salt that has dried into plates, each about `width` by `depth`: a flattened Voronoi map."""
    rng = Random(seed)
    strip = TilingStrip(length, depth * 4 + 20, _SALT)
    nearest = np.full(strip.tones.shape, np.inf)
    plate = np.zeros(strip.tones.shape, dtype=int)
    for row in range(strip.height // depth + 1):
        for x in strip.spaced_columns(rng, width * 2 // 3, width * 4 // 3):
            across = (strip.x - x + length / 2) % length - length / 2
            distance = np.hypot(across / width, strip.y / depth - row - rng.uniform(-0.3, 0.3))
            plate[distance < nearest] = row * length + x
            nearest = np.minimum(nearest, distance)
    ridges = (plate != np.roll(plate, 1, axis=0)) | (plate != np.roll(plate, 1, axis=1))
    ridges &= (strip.y > 0) & (strip.y < strip.height - 1)
    strip.fill(ridges, _CRACK)
    return strip
