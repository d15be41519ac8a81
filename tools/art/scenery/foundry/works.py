"""Ironworks at three distances, each darker than the last, and the cinders by the line."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import noise_1d
from tools.art.drawing.shapes import lens
from tools.art.drawing.text import ROMAN, text_mask
from tools.art.scenery.common.clouds import CloudTones, smoke_trail
from tools.art.scenery.strip import TilingStrip


def _chimney(width: int, height: int, tone: int) -> Canvas:
    c = Canvas(width + 6, height)
    c.fill(c.polygon([(3, 0), (width + 2, 0), (width + 5, height), (0, height)]), tone)
    c.rect(1, 3, width + 4, 3, tone)
    c.fill(c.drawn & ~shifted(c.drawn, -2, 0), tone + 1)
    return c


def _shed(bays: int, height: int, tone: int) -> Canvas:
    """With a saw-tooth roof, and its windows lit."""
    c = Canvas(bays * 22, height)
    c.fill(c.y >= 11 - c.x % 22 // 2, tone)
    c.fill((c.x % 11 > 3) & (c.x % 11 < 8) & (c.y > 16) & (c.y < 22), tone + 1)
    return c


def far_chimneys() -> Canvas:
    rng = Random(131)
    strip = TilingStrip(1330, 230)
    stacks = [(x, rng.randint(90, 168)) for x in strip.spaced_columns(rng, 26, 96)]
    for x, height in stacks:
        trail = smoke_trail(rng, rng.randint(130, 240), CloudTones(5, 4 + (height < 140), 4))
        strip.place(trail, x - trail.width + 11, strip.height - height + 2)
    for x, height in stacks:
        strip.place(_chimney(rng.randint(4, 7), height, 5), x, strip.height)
    strip.scatter(
        rng, lambda: _shed(rng.randint(3, 6), rng.randint(34, 56), 5), (70, 150), (230, 230)
    )
    strip.rect(0, 214, strip.width, 16, 5)
    return strip


def _heap(rng: Random, height: int) -> Canvas:
    """A tramway climbs its back, and a tub at the top is pouring slag down its face."""
    c = Canvas(height * 3, height + 12)
    peak = height * 17 // 10
    rough = noise_1d(rng, c.width, (23, 2), (7, 1))[c.x]
    heap = c.y - 12 + rough > (abs(c.x - peak) * (0.6 + 0.18 * (c.x > peak)))
    c.fill(heap, 4)
    c.fill(heap & (c.x - peak > (c.y - 12) * 0.25 + 3 * rough), 5)
    c.fill(c.line((0, c.height - 3), (peak + 8, 4), width=2) | c.box(peak + 2, 0, 9, 6), 4)
    for spread in (0.45, 0.8):
        bends = [
            (peak + 8 + y * spread + rng.randint(-2, 2), 8 + y)
            for y in range(0, height * 3 // 4, 7)
        ]
        c.fill(c.line(*bends, width=2), 7)
    return c


def slag_heaps() -> Canvas:
    rng = Random(132)
    strip = TilingStrip(2100, 130)
    strip.scatter(rng, lambda: _heap(rng, rng.randint(56, 108)), (190, 400), (126, 130))
    strip.rect(0, 118, strip.width, 12, 4)
    return strip


def _blast_furnace(rng: Random) -> Canvas:
    c = Canvas(230, 190)
    for x in range(110, 110 + 28 * rng.randint(2, 3), 28):  # its stoves
        stove = c.box(x, 92, 24, 98) | c.ellipse(x + 12, 92, 12)
        c.fill(stove, 4)
        c.fill(stove & ~shifted(stove, -3, 1), 5)
    shaft = c.polygon([(62, 56), (82, 56), (94, 140), (88, 190), (56, 190), (50, 140)])
    c.fill(shaft | c.box(56, 50, 32, 4) | c.line((0, 189), (64, 44), width=4), 4)
    c.fill(shaft & (~shifted(shaft, -3, 0) | (c.y % 22 == 0)), 5)
    c.fill(c.line((76, 52), (76, 34), (102, 60), (102, 189), width=5), 4)
    c.fill(c.polygon([(62, 49), (59, 34), (64, 38), (64, 20), (70, 34), (71, 49)]), 7)
    c.fill(c.ellipse(72, 176, 8, 10), 6)
    c.paste(_chimney(9, 190, 4), 204, 0)
    return c


def furnaces() -> Canvas:
    rng = Random(133)
    strip = TilingStrip(3100, 196)
    strip.scatter(rng, lambda: _blast_furnace(rng), (560, 900), (190, 196))
    strip.scatter(
        rng, lambda: _shed(rng.randint(4, 8), rng.randint(36, 46), 4), (230, 460), (196, 196)
    )
    strip.rect(0, 184, strip.width, 12, 4)
    return strip


def hoarding(headline: str, line: str) -> Canvas:
    c = Canvas(104, 76)
    for x in (14, 86):
        c.rect(x, 30, 4, 46, 3)
    c.rect(0, 0, 104, 36, 3)
    c.rect(2, 2, 100, 32, 6)
    c.fill(text_mask(c, headline, 52, 8, alphabet=ROMAN) | text_mask(c, line, 52, 22), 3)
    return c


def yards() -> Canvas:
    rng = Random(134)
    strip = TilingStrip(3300, 40)
    strip.fill(strip.y >= 8 + noise_1d(rng, strip.width, (110, 4), (22, 1))[strip.x], 3)
    for x in strip.spaced_columns(rng, 30, 110):
        strip.place(lens(rng.randint(30, 90), 2, rng.choice((2, 4, 4))), x, rng.randint(16, 38))
    return strip
