"""Mountains: horns of rock with ridges running down from them."""

from collections.abc import Sequence
from random import Random

import numpy as np

from tools.art.canvas import Mask
from tools.art.scenery.relief import Map, Relief, lumpy, tidied


def massif(chance: Random, length: int, summits: Sequence[tuple[int, int]], slope: float) -> Relief:
    """Each summit is a column and a height."""
    shape = (round(max(height for _, height in summits) / slope * 1.5), length)
    distance, column = np.indices(shape)
    wander = lumpy(chance, shape, 34) * 9 + lumpy(chance, shape, 11) * 2.5
    heights: Map = np.zeros(shape)
    for x, height in summits:
        aside = (column + wander - x + length / 2) % length - length / 2
        beyond = distance - height / slope * 1.1
        turn = np.arctan2(aside, beyond) / np.pi / 2 * chance.randint(5, 7) + chance.random()
        reach = np.hypot(aside, beyond) * (0.8 + abs(turn % 1 - 0.5) * 0.9) * slope
        heights = np.maximum(heights, height * (1 - (reach / height / 1.3) ** 0.85))
    crags = sum((0.3 - abs(lumpy(chance, shape, span))) * span for span in (40, 17, 7))
    return Relief(heights + crags * 0.36 * (heights / 50).clip(0, 1), tilt=0.1)


def outcrops(view: Relief, chance: Random, steeper_than: float | Map) -> Mask:
    """Where snow cannot cling, combed into ribs that slant down either flank."""
    ribs = lumpy(chance, view.tones.shape, 3.5, 6)
    slant = np.where(view.sunlit(fall=1.5), -view.y, view.y) * 2 // 3
    combed = view.steepness() + ribs[view.y, (view.x + slant) % view.width] * 0.6
    return view.land & tidied(combed > steeper_than)
