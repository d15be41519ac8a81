"""Flames that flicker in a loop of four frames."""

import numpy as np

from tools.art.cars.car_canvas import CarCanvas
from tools.art.drawing.masks import Mask

_FRAMES = 4


def flames(side: CarCanvas, hearth: Mask) -> None:
    """Tongues rising from the bottom of `hearth`, the tallest of them nearly to its top."""
    x, up = side.x[hearth], side.up[hearth]
    low, top = up.min(), up.max()
    phase = 2 * np.pi * (side.frame % _FRAMES) / _FRAMES
    rise = (up - low) / (top - low)
    across = x + np.sin(rise * 5 - phase)
    reach = 0.68 + 0.2 * np.sin(across * 1.1 + phase) + 0.16 * np.sin(across * 0.47 - phase)
    tones = side.tones[hearth]
    for share, tone in ((1, 4), (0.78, 5), (0.5, 6)):
        tones[rise < reach * share] = tone
    side.tones[hearth] = tones
