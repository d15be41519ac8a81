"""The city's two far layers of towers."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, shifted
from tools.art.scenery.strip import TilingStrip


def far_skyline() -> Canvas:
    return _skyline(Random(102), 1570, tone=6, tallest=96)


def skyline() -> Canvas:
    return _skyline(Random(103), 2490, tone=5, tallest=110)


def _skyline(rng: Random, length: int, tone: int, tallest: int) -> TilingStrip:
    street = 150
    strip = TilingStrip(length, street + 30)
    for x in strip.spaced_columns(rng, 10, 26):
        strip.place(Canvas(rng.randint(14, 34), rng.randint(26, 52), tone), x, street)
    for x in strip.spaced_columns(rng, 30, 84):
        height = rng.randint(tallest // 2, tallest)
        strip.place(_tower(rng, rng.randrange(14, 32, 2), height, tone), x, street)
    strip.fill(strip.y >= street - 20, tone)
    return strip


def _tower(rng: Random, width: int, height: int, tone: int) -> Canvas:
    c = Canvas(width + 4, height + 40)
    body = c.box(2, 40, width, height)
    shape = body | c.box(1, 42, width + 2, 2) | _crown(c, rng, width)
    c.fill(shape, tone)
    if tone < 6:
        c.fill(shape & ~shifted(shape, 2, 0) & shifted(shape, 1, 0) & (c.y < 80), tone + 1)
        lights = c.box(6, 47, width - 7, height // 3) & (c.x % 4 == 2) & (c.y % 7 < 4)
        c.fill(lights, tone + 1)
    return c


def _crown(c: Canvas, rng: Random, width: int) -> Mask:
    """A dome, a spire, a mansard or a stack of setbacks, standing on row 40."""
    middle, half = c.width // 2, width // 2
    mast = c.box(middle, 12, 1, 30)
    dome = c.ellipse(middle, 35, half - 1, half) | c.box(middle - 2, 30 - half, 4, 8) | mast
    spire = c.polygon([(5, 40), (middle, 2), (width - 2, 40)])
    spire |= c.box(2, 33, 2, 8) | c.box(width, 33, 2, 8)
    mansard = c.polygon([(2, 40), (6, 29), (width - 3, 29), (width + 1, 40)])
    mansard |= mast | c.box(middle - 6, 13, 6, 3)
    setbacks = c.box(5, 30, width - 6, 10) | c.box(middle - 3, 21, 6, 10) | mast
    return rng.choice((dome, spire, mansard, setbacks))
