"""Flames that flicker in a loop of four frames."""

import numpy as np

from tools.art.cars.car_canvas import CarCanvas
from tools.art.drawing.masks import Mask

_FRAMES = 4


def flames(side: CarCanvas, hearth: Mask) -> None:
    """Tongues rising from the bottom of `hearth`, the tallest of them nearly to its top."""
    low, top = side.up[hearth].min(), side.up[hearth].max()
    phase = 2 * np.pi * (side.frame % _FRAMES) / _FRAMES
    rise = (side.up - low) / (top - low)
    across = side.x + np.sin(rise * 5 - phase)
    reach = 0.68 + 0.2 * np.sin(across * 1.1 + phase) + 0.16 * np.sin(across * 0.47 - phase)
    for share, tone in ((1, 4), (0.78, 5), (0.5, 6)):
        side.fill(hearth & (rise < reach * share), tone)
