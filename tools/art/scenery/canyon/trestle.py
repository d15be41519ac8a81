"""The timber trestle that carries the track over the canyon."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import grown, shifted
from tools.art.scenery.common import track
from tools.art.scenery.strip import TilingStrip

BAY = track.RAIL_LENGTH // 4
DEPTH = 64


def deck() -> Canvas:
    """Row 0 is the top of the rail."""
    rng = Random(121)
    rail = track.rail()
    strip = TilingStrip(rail.width, DEPTH)
    for x in range(BAY // 2, strip.width, BAY):
        strip.place(_bent(rng), x - BAY, DEPTH)
    strip.rect(0, 11, strip.width, 5, 0)
    strip.rect(0, 12, strip.width, 3, 1)
    for x in strip.spaced_columns(rng, 14, 40):
        strip.dash(x, rng.randint(12, 13), rng.randint(10, 30), 2)
    for x in range(BAY // 2, strip.width, BAY):
        strip.rect(x - 10, 15, 21, 5, 0)
        strip.rect(x - 9, 16, 19, 3, 2)
        for bolt in (-6, 5):
            strip.rect(x + bolt, 17, 2, 1, 5)
    strip.paste(rail.cut(0, 0, rail.width, 11), 0, 0)
    return strip


def _bent(rng: Random) -> Canvas:
    """One leg with two knee braces. Some are braced to the one before, or have paler timber."""
    c = Canvas(BAY * 2, DEPTH)
    timbers = [c.line((BAY + side * 28, 12), (BAY, 38), width=4) for side in (-1, 1)]
    if rng.random() < 0.3:
        ends = rng.choice((((22, 60), (60, 22)), ((31, 31),), ((20, 56),)))
        timbers[:0] = [c.line((6, left), (BAY, right), width=3) for left, right in ends]
    for timber in (*timbers, c.box(BAY - 4, 8, 9, DEPTH)):
        tone = 2 if rng.random() < 0.12 else 1
        c.fill(grown(timber), 0)
        c.fill(timber, tone)
        c.fill(timber & ~shifted(timber, -2, 0), tone + 1)
    return c


def far_bents() -> Canvas:
    """The legs on the other side, which lag a little and so give the trestle its breadth."""
    strip = TilingStrip(BAY * 7, DEPTH)
    strip.fill((strip.x % (strip.width // 8) < 6) & (strip.y > 8), 3)
    return strip


def refuge() -> Canvas:
    """A railed platform for a trackwalker to stand clear, with a fire barrel and a signal."""
    c = Canvas(84, 216)
    c.rect(60, 4, 4, 212, 2)
    c.rect(62, 4, 1, 212, 3)
    c.fill(c.polygon([(59, 6), (62, 0), (64, 6)]) | c.box(30, 12, 36, 7) | c.ellipse(69, 17, 6), 2)
    c.rect(31, 13, 26, 5, 6)
    c.rect(36, 13, 4, 5, 2)
    c.fill(c.ellipse(69, 17, 3), 7)
    c.fill(c.box(0, 190, 62, 2) | c.box(0, 202, 62, 2) | c.box(0, 188, 3, 28), 3)
    barrel = c.ellipse(28, 204, 10, 24) & (c.y > 192)
    c.fill(barrel, 2)
    c.fill(barrel & (c.x > 29) & (c.x < 35), 3)
    c.fill(barrel & (c.y % 12 == 5), 1)
    return c
