"""The near layers: signal gantries and boxes, and road upon road of sidings."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import towards
from tools.art.scenery.common.lattice import girder
from tools.art.scenery.strip import TilingStrip


def _gantry(rng: Random) -> Canvas:
    """Small and pale, so that its signals are never taken for the one to shoot."""
    c = Canvas(rng.randint(5, 9) * 24 + 12, 156)
    c.fill(
        girder(c, 0, 44, c.width, 9, chord=1)
        | c.box(3, 44, 3, 112)
        | c.box(c.width - 6, 44, 3, 112),
        4,
    )
    for x in range(18, c.width - 8, 24):
        top = rng.randint(2, 24)
        c.rect(x, top, 2, 44 - top, 4)
        for y in range(top + 4, 36, 12):
            c.fill(
                c.line((x, y), towards((x, y), rng.choice((180, 180, 215, 145)), 11), width=3), 4
            )
    return c


def _signal_box(rng: Random) -> Canvas:
    c = Canvas(rng.randint(4, 6) * 12 + 10, 66)
    c.fill(
        c.box(4, 12, c.width - 8, 54)
        | c.polygon([(0, 12), (10, 3), (c.width - 11, 3), (c.width - 1, 12)]),
        4,
    )
    c.fill(c.box(7, 17, c.width - 14, 14) & (c.x % 12 != 5), 6)
    c.rect(14, 0, 4, 4, 4)
    return c


def _parked(rng: Random) -> Canvas:
    c = Canvas(rng.randint(3, 6) * 44, 24)
    for x in range(0, c.width, 44):
        top = rng.choice((2, 2, 10))
        c.fill(c.box(x, top, 41, 19 - top) | c.ellipse(x + 8, 20, 4) | c.ellipse(x + 33, 20, 4), 4)
    return c


def gantries() -> Canvas:
    rng = Random(153)
    level = 156
    strip = TilingStrip(5200, level + 44)
    strip.fill(strip.y >= level - 6, 5)
    for y in range(level - 6, strip.height, 18):
        strip.rect(0, y, strip.width, 1, 4)
    rows = (level - 1, level)
    strip.scatter(rng, lambda: _parked(rng), (420, 900), rows)
    strip.scatter(rng, lambda: _signal_box(rng), (600, 1100), rows)
    strip.scatter(rng, lambda: _gantry(rng), (480, 760), rows)
    return strip


def sidings() -> Canvas:
    """Crossovers run from each road to the next."""
    rng = Random(154)
    roads = (24, 34, 47, 63, 82)
    strip = TilingStrip(4800, 100)
    strip.fill(strip.y >= roads[0] - 2, 4)
    for near, far in zip(roads[1:], roads, strict=False):
        for x in range(rng.randrange(200), strip.width - 300, rng.choice((600, 800))):
            ends = (near, far) if rng.random() < 0.5 else (far, near)
            strip.fill(strip.line((x, ends[0]), (x + 220, ends[1])), 5)
    for y in roads:
        strip.rect(0, y, strip.width, 1, 5)
    return strip


def next_road() -> Canvas:
    strip = TilingStrip(1152, 30, 1)
    for y, tone in enumerate((0, 1, 1, 2, 1, 1, 1, 4, 2, 0, 0)):
        strip.rect(0, y, strip.width, 1, tone)
    strip.fill((strip.y > 11) & (strip.y < 17) & (strip.x % 48 < 22), 2)
    return strip
