"""The sky, the far shore, the open water, and cypresses hung with moss."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import noise_1d
from tools.art.drawing.shapes import lens
from tools.art.scenery.common.clouds import CloudTones, cloud_heap
from tools.art.scenery.strip import TilingStrip

WATER = 6


def clouds() -> Canvas:
    rng, strip = Random(1601), TilingStrip(1330, 96)
    for number, x in enumerate(strip.spaced_columns(rng, 80, 150)):
        height = rng.randint(14, 22) if number % 2 else rng.randint(30, 48)
        heap = cloud_heap(rng, height * rng.randint(4, 5), height, CloudTones(7, 6, 5))
        strip.place(heap, x, rng.randint(70, 92) if number % 2 else rng.randint(48, 62))
    return strip


def shore() -> Canvas:
    """Two lines of trees, and water from them to the bottom of the screen."""
    rng, strip = Random(1602), TilingStrip(1400, 230)
    strip.fill(strip.y >= 16 + noise_1d(rng, strip.width, (190, 12), (11, 2)), 6)
    strip.fill(strip.y >= 28 - abs(noise_1d(rng, strip.width, (90, 7), (6, 4))), 5)
    strip.fill(strip.y >= 36, WATER)
    for _ in range(520):
        y = 37 + round(190 * rng.random() ** 1.7)
        strip.dash(
            rng.randrange(strip.width), y, rng.randint(4, 10 + y // 3), rng.choice((5, 7, 7))
        )
    return strip


def afloat(thing: Canvas, depth: int) -> Canvas:
    """With its reflection under it: so many rows, broken by ripples."""
    c = Canvas(thing.width + 8, thing.height + depth)
    c.paste(thing, 4, 0)
    for row in range(1, depth, 2):
        source = thing.cut(0, thing.height - 1 - row * 2, thing.width, 1)
        source.fill(source.drawn, WATER - 1)
        c.paste(source, 4 + (0, 2, -1, -3, 1)[row % 5], thing.height + row)
    c.fill(shifted(c.drawn, 2, 1) & (c.y == thing.height) & (c.x % 11 < 8), 7)
    return c


def cypress(rng: Random, height: int, tone: int) -> Canvas:
    c = Canvas(height, height)
    middle, girth = height // 2, height / 46
    flare = girth * (1 + 3.2 * (c.y / height) ** 7 + c.y / height)
    trunk = (abs(c.x - middle) < flare) & (c.y > height * 0.1)
    c.fill(trunk, tone)
    c.fill(trunk & (c.x > middle + flare / 3), tone + 1)
    for share, side in ((0.4, -1), (0.32, 1), (0.22, -1), (0.16, 1), (0.08, 0)):
        x, y = round(middle + side * height * rng.uniform(0.14, 0.26)), round(height * share)
        span = round(height * rng.uniform(0.3, 0.42))
        c.fill(c.line((middle, y + height * 0.1), (x, y), width=max(height // 70, 1)), tone)
        for strand in range(x - span // 2 + 3, x + span // 2 - 3, 3):
            c.rect(strand, y, 1 + height // 150, round(height * 0.15 * rng.random() ** 2), tone + 1)
        for step in range(3):
            pad = lens(span - step * span // 4, height // 26 + 1, tone + step // 2)
            c.paste(pad, x - pad.width // 2 + rng.randint(-4, 4), y - (step + 1) * height // 44)
    return c


def cypresses() -> Canvas:
    rng, strip = Random(1603), TilingStrip(5230, 262)
    for x in strip.spaced_columns(rng, 900, 1500):
        strip.place(afloat(cypress(rng, rng.randint(200, 230), 4), 20), x, strip.height)
    return strip
