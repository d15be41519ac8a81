"""The high line's one great girder, and the balloons that hold it up."""

from random import Random

import numpy as np

from monorail.view.track.trestle import DECK_DEPTH
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import inner_edge
from tools.art.scenery.strip import TilingStrip

PANEL = 128  # sixteen ticks from one joint to the next, so the eye can follow them
SPAN = PANEL * 14  # from one balloon to the next
BALLOON_HEIGHT, RADIUS = 400, 116
LOAD_RING = 96  # above the rail


def girder() -> Canvas:
    """Row 0 is the top of the rail. Its last row has gaps, or it would be taken for ground.

    Nobody can stand on it, so it is paler than any floor. It is plain, since it crosses the whole
    screen and any lines on it would flicker as the camera rises.
    """
    rng = Random(103)
    strip = TilingStrip(SPAN, DECK_DEPTH + 3)
    for y, tone in enumerate("25" + "4" * 17 + "33"):
        strip.rect(0, y, strip.width, 1, int(tone))
    for x in strip.spaced_columns(rng, 70, 160):
        strip.dash(x, rng.randint(8, 13), rng.randint(16, 60), rng.choice((3, 5, 5)))
    for x in range(PANEL // 2, strip.width, PANEL):
        strip.rect(x - 9, 4, 18, DECK_DEPTH - 2, 3)
        strip.rect(x - 8, 5, 16, DECK_DEPTH - 4, 4)
        strip.rect(x - 8, 5, 16, 1, 5)
        strip.fill(
            strip.box(x - 6, 7, 12, 13) & (strip.y % 4 == 0) & (abs(strip.x - x + 0.5) > 3), 3
        )
    return strip


def balloons() -> Canvas:
    """Pale, and with only hairlines across the fighting."""
    strip, c = TilingStrip(SPAN, BALLOON_HEIGHT), Canvas(2 * RADIUS + 4, BALLOON_HEIGHT)
    middle, ring = c.width // 2, c.height - LOAD_RING
    down = (c.y + 0.5) / RADIUS
    ball = np.sqrt(np.clip(1 - (down - 1) ** 2, 1e-6, 1))
    half = RADIUS * np.where(down < 1.7, ball, np.clip(0.714 - (down - 1.7) * 0.98, 1e-6, 1))
    across = (c.x + 0.5 - middle) / half
    silk = (abs(across) < 1) & (down < 2.33)
    for side in (-1, 1):
        for reach in (108, 80, 44):
            c.fill(c.line((middle + side * reach, RADIUS * 1.35), (middle + side * 9, ring)), 3)
        for reach in (22, 100):
            c.fill(c.line((middle + side * 9, ring), (middle + side * reach, c.height)), 4)
    c.fill(silk, 4)
    c.fill(silk & (np.floor(np.arcsin(np.clip(across, -1, 1)) * 2.2 + 0.5) % 2 == 0), 5)
    c.tones[silk & (across < -0.55)] -= 1
    swag = down - 1.62 - 0.1 * abs(np.sin(np.arcsin(np.clip(across, -1, 1)) * 2.2 * np.pi / 2))
    c.fill(silk & (abs(swag) < 0.03), 3)
    c.fill(inner_edge(silk) | c.box(middle - 12, ring - 1, 24, 3), 3)
    strip.place(c, PANEL * 5, strip.height)
    return strip
