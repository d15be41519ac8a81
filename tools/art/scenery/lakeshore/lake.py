"""The sky, the far shore and its reflection, and the water."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.noise import noise_1d
from tools.art.drawing.shapes import lens
from tools.art.scenery.common.clouds import CloudTones, cloud_heap
from tools.art.scenery.common.mountains import mountain_range
from tools.art.scenery.common.sky_gradient import banded_sky
from tools.art.scenery.strip import TilingStrip

HORIZON, SHORE_ROWS = 232, 130
WATER = 5


def sky() -> Canvas:
    c = banded_sky({0: 4, 56: 5, 120: 6, 215: 7})
    for radius, tone in ((30, 6), (21, 7)):
        c.fill(c.ellipse(470, 84, radius), tone)
    return c


def clouds() -> Canvas:
    rng, strip = Random(120), TilingStrip(1100, 44)
    for x in strip.spaced_columns(rng, 210, 330):
        height = rng.randint(16, 28)
        heap = cloud_heap(rng, height * 5, height, CloudTones(7, 7, 6))
        strip.place(heap, x, rng.randint(height, strip.height))
    return strip


def far_shore() -> Canvas:
    """Snowy peaks over a line of woods, and both again in the lake."""
    rng = Random(123)
    summits = [(60, 70), (190, 112), (300, 64), (520, 44), (690, 92), (800, 120), (930, 58)]
    view = mountain_range(rng, 1040, summits, slope=0.7)
    rock, lit = view.land & (view.altitude > 3), view.sunlit(fall=1.2)
    view.fill(rock, 5)
    view.fill(rock & lit, 6)
    view.fill(rock & lit & (view.altitude > 62), 7)
    c = Canvas(view.width, SHORE_ROWS + 130)
    c.paste(view.cut(0, 0, view.width, view.height - 3), 0, SHORE_ROWS + 3 - view.height)
    woods = 7 + noise_1d(rng, c.width, (130, 5), (4, 2))[c.x]
    c.fill(c.y >= SHORE_ROWS - woods, 4)
    c.fill(c.y >= SHORE_ROWS, WATER)
    for row in range(1, 44):
        above, shift = c.tones[SHORE_ROWS - 2 * row], row * 7 % 5 - 2
        if row < 5:
            c.fill((c.y == SHORE_ROWS + row) & (above == 4)[(c.x + shift) % c.width], 4)
        elif row % 3 == 0 or row < 20:
            c.fill((c.y == SHORE_ROWS + row) & (above >= 6)[(c.x + shift) % c.width], 6)
    c.rect(0, SHORE_ROWS, c.width, 1, 7)
    return c


def ripples(seed: int, length: int, rows: int, longest: int) -> Canvas:
    rng, strip = Random(seed), TilingStrip(length, rows)
    for tone in (4, 6, 6):
        for x in strip.spaced_columns(rng, longest, 3 * longest):
            ripple = lens(rng.randint(longest // 2, longest), 1 + longest // 60, tone)
            strip.place(ripple, x, rng.randint(2, rows))
    return strip


def near_water() -> Canvas:
    """It laps at the foot of the causeway."""
    rng, strip = Random(124), TilingStrip(4100, 28)
    edge = 4 + noise_1d(rng, strip.width, (190, 2), (60, 1))[strip.x]
    strip.fill(strip.y >= edge, 4)
    strip.fill(strip.y >= edge + 2, 3)
    for tone in (2, 4):
        for x in strip.spaced_columns(rng, 40, 130):
            strip.place(lens(rng.randint(50, 140), 2, tone), x, rng.randint(11, 28))
    return strip
