"""The light coming up behind the towers of the city's heart."""

from random import Random

import numpy as np

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from tools.art.canvas import Canvas, Mask, shifted
from tools.art.scenery.strip import Strip, graded, lens

GLOW_X, GLOW_Y = 250, 200


def sky() -> Canvas:
    c = Canvas(VIEW_WIDTH, VIEW_HEIGHT)
    from_glow = np.hypot((c.x - GLOW_X) / 4, c.y - GLOW_Y)
    glow = np.interp(from_glow, (70, 112, 150, 200), (6.9, 6.1, 4.8, 2.8))
    smog = np.interp(c.y, (140, 176), (7, 6))  # it keeps white from behind the fighting
    graded(c, np.minimum(glow, smog))
    c.fill(c.ellipse(586, 92, 10) & ~c.ellipse(590, 89, 9.5), 7)  # the old moon
    return c


def mackerel() -> Canvas:
    """Shoals of small clouds, lit from below."""
    chance = Random(101)
    strip = Strip(1130, 90)
    for x in strip.spots(chance, 110, 200):
        y = chance.randint(8, 50)
        for _ in range(16):
            along = chance.randint(0, 130)
            fleck = lens(chance.randint(16, 54), chance.randint(2, 4), 5)
            fleck.fill(fleck.drawn & (fleck.y == fleck.height - 1), 6)
            strip.stand(fleck, x + along, y + along // 6 + chance.randint(-7, 9))
    return strip


def far_skyline() -> Canvas:
    return _skyline(Random(102), 1570, tone=6, tallest=96)


def skyline() -> Canvas:
    return _skyline(Random(103), 2490, tone=5, tallest=110)


def _skyline(chance: Random, length: int, tone: int, tallest: int) -> Strip:
    street = 150
    strip = Strip(length, street + 30)
    for x in strip.spots(chance, 10, 26):
        strip.stand(Canvas(chance.randint(14, 34), chance.randint(26, 52), tone), x, street)
    for x in strip.spots(chance, 30, 84):
        height = chance.randint(tallest // 2, tallest)
        strip.stand(_tower(chance, chance.randrange(14, 32, 2), height, tone), x, street)
    strip.fill(strip.y >= street - 20, tone)
    return strip


def _tower(chance: Random, width: int, height: int, tone: int) -> Canvas:
    c = Canvas(width + 4, height + 40)
    body = c.box(2, 40, width, height)
    shape = body | c.box(1, 42, width + 2, 2) | _crown(c, chance, width)
    c.fill(shape, tone)
    if tone < 6:
        c.fill(shape & ~shifted(shape, 2, 0) & shifted(shape, 1, 0) & (c.y < 80), tone + 1)
        lights = c.box(6, 47, width - 7, height // 3) & (c.x % 4 == 2) & (c.y % 7 < 4)
        c.fill(lights, tone + 1)
    return c


def _crown(c: Canvas, chance: Random, width: int) -> Mask:
    """A dome, a spire, a mansard or a stack of setbacks, standing on row 40."""
    middle, half = c.width // 2, width // 2
    mast = c.box(middle, 12, 1, 30)
    dome = c.ellipse(middle, 35, half - 1, half) | c.box(middle - 2, 30 - half, 4, 8) | mast
    spire = c.polygon([(5, 40), (middle, 2), (width - 2, 40)])
    spire |= c.box(2, 33, 2, 8) | c.box(width, 33, 2, 8)
    mansard = c.polygon([(2, 40), (6, 29), (width - 3, 29), (width + 1, 40)])
    mansard |= mast | c.box(middle - 6, 13, 6, 3)
    setbacks = c.box(5, 30, width - 6, 10) | c.box(middle - 3, 21, 6, 10) | mast
    return chance.choice((dome, spire, mansard, setbacks))
