"""The sky: the last of the night overhead, and half a sun with its rays."""

from random import Random

import numpy as np

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.shapes import lens, twinkle
from tools.art.scenery.common.sky_gradient import paint_gradient
from tools.art.scenery.strip import TilingStrip

_SUN, _RADIUS = (430, 196), 74


def sky() -> Canvas:
    rng, c = Random(1101), Canvas(VIEW_WIDTH, VIEW_HEIGHT)
    across, up = c.x - _SUN[0], _SUN[1] - c.y
    distance = np.hypot(across * 0.52, up)
    glow = np.interp(distance, (70, 130, 190, 280), (6.2, 5.2, 4.3, 2.7))
    rays = np.floor(np.degrees(np.arctan2(up, across)) / 10 + 0.5) % 2
    paint_gradient(c, np.minimum(glow + 0.55 * rays, 6.2), blend=0.22)
    c.fill(c.ellipse(*_SUN, _RADIUS + 5) & ~c.ellipse(*_SUN, _RADIUS + 3), 7)
    c.fill(c.ellipse(*_SUN, _RADIUS), 7)
    for _ in range(40):
        x, y = rng.randrange(220), rng.randint(24, 90)
        if c.tones[y, x] < 4:
            c.fill(twinkle(c, x, y, rng.choice((0, 0, 1))), 5)
    c.fill(c.ellipse(122, 58, 11) & ~c.ellipse(118, 55, 10), 6)
    return c


def clouds() -> Canvas:
    """Long bars, dark above and lit from below."""
    rng, strip = Random(1102), TilingStrip(1410, 130)
    for number, x in enumerate(strip.spaced_columns(rng, 110, 190)):
        bank, y = Canvas(300, 30), 2
        for thickness in (4, 8, 5):
            span = rng.randint(16, 26) * thickness + 20
            bank.paste(
                lens(span, thickness, 4 + number % 2), 150 - span // 2 + rng.randint(-34, 34), y
            )
            y += thickness - 2
        bank.fill(bank.drawn & ~shifted(bank.drawn, 0, -2), 6 + number % 2)
        strip.place(bank, x, rng.randint(92, 128) if number % 2 else rng.randint(32, 70))
    return strip


def geese() -> Canvas:
    c = Canvas(90, 40)
    wings = (
        Canvas.from_text("3.....3\n.33.33.\n...3..."),
        Canvas.from_text(".......\n3333333\n...3..."),
    )
    for number in range(-4, 6):
        c.paste(wings[number % 2], 78 - abs(number) * 13, 16 + number * 3)
    return c
