"""A prairie graveyard by moonlight, under the edge of a storm."""

from random import Random

import numpy as np

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import noise_1d
from tools.art.drawing.shapes import lens
from tools.art.scenery.common.clouds import CloudTones, cloud_bank
from tools.art.scenery.common.sky_gradient import paint_gradient
from tools.art.scenery.storm import prairie
from tools.art.scenery.storm import sky as storm
from tools.art.scenery.strip import TilingStrip

_MOON = 505, 98, 30
_SEAS = ((-10, -10, 9, 7), (4, -15, 6, 4), (12, -3, 7, 6), (-15, 5, 5, 8), (-4, 12, 6, 4))


def paint_moon(c: Canvas, x: int, y: int, radius: int) -> None:
    c.fill(c.ellipse(x, y, radius), 6)
    for sea in np.array(_SEAS) * radius / 30:
        c.fill(c.ellipse(x + sea[0], y + sea[1], sea[2], sea[3]) & c.dither(0.5), 5)


def sky() -> Canvas:
    c, (x, y, radius) = Canvas(VIEW_WIDTH, VIEW_HEIGHT), _MOON
    gloom = np.interp(c.y, (40, 90, 135, 185, 240), (1.4, 2.3, 3.4, 4.5, 5.3))
    halo = np.interp(np.hypot(c.x - x, c.y - y) - radius, (0, 10, 46, 130), (4.9, 4.1, 3.2, 1))
    paint_gradient(c, np.maximum(gloom, halo), blend=0.4)
    paint_moon(c, x, y, radius)
    return c


def rags() -> Canvas:
    return storm.rags().recoloured({3: 2, 4: 3, 5: 4})


def ceiling() -> Canvas:
    bank = cloud_bank(Random(83), 2310, 34, 2, CloudTones(2, 1, 0))
    bank.tones[:] = bank.tones[::-1].copy()
    return bank


def _monument(rng: Random, height: int, tone: int) -> Canvas:
    """A cross, a round headstone or an obelisk, none of them quite upright."""
    c, lean, kind = Canvas(height + 4, height), rng.uniform(-0.14, 0.14), rng.randrange(5)
    across, bar = abs(c.x - c.width // 2 - lean * (height - c.y)), max(height / 11, 0.8)
    if kind < 2:
        shape = (across < bar) | (across < height / 3.4) & (abs(c.y - height / 3.2) < bar)
    elif kind < 4:
        shape = np.hypot(across, np.minimum(c.y - height * 0.62, 0)) < height / 3.8
    else:
        shape = (across < np.minimum(c.y / 2, bar + c.y / 14)) | (c.y > height * 0.8) & (
            across < bar * 3
        )
    c.fill(shape, tone)
    return c


def _ground(rng: Random, length: int, level: int, swell: int, tone: int) -> TilingStrip:
    """Crowded with monuments along its skyline."""
    strip = TilingStrip(length, level + 40)
    surface = level + noise_1d(rng, length, (170, swell), (40, swell / 5))
    strip.fill(strip.y >= surface[strip.x], tone)
    for x in strip.spaced_columns(rng, 7, 20):
        strip.place(_monument(rng, rng.randint(6, 11), tone), x - 6, round(surface[x]) + 2)
    return strip


def hills() -> Canvas:
    rng = Random(85)
    strip = _ground(rng, 1870, 36, 12, 4)
    strip.scatter(rng, lambda: prairie.dead_tree(rng, rng.randint(28, 40), 4), (150, 380), (42, 44))
    return strip


def graves() -> Canvas:
    rng = Random(86)
    strip = TilingStrip(3130, 96)
    strip.fill(strip.y >= 62 + noise_1d(rng, strip.width, (130, 3))[strip.x], 4)
    strip.scatter(rng, lambda: prairie.dead_tree(rng, rng.randint(54, 66), 3), (300, 700), (66, 68))
    strip.scatter(rng, lambda: _monument(rng, rng.randint(16, 30), 3), (18, 50), (64, 74))
    return strip


def mist() -> Canvas:
    """In a ground mist, pale enough to show the wheels and the gaps between the cars."""
    rng = Random(87)
    strip = TilingStrip(1920, 48)
    strip.fill(strip.y >= 14 + noise_1d(rng, strip.width, (90, 4), (20, 1))[strip.x], 5)
    strip.fill(strip.drawn & ~shifted(strip.drawn, 0, 1), 6)
    strip.scatter(rng, lambda: lens(rng.randint(50, 150), rng.randint(2, 3), 4), (30, 80), (22, 40))
    strip.scatter(rng, lambda: prairie.grass(rng, rng.randint(6, 12), 4), (40, 160), (34, 37))
    return strip
