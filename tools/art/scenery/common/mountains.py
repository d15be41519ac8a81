"""Height maps of mountain ranges, and where their rock shows through the snow."""

from collections.abc import Sequence
from random import Random

import numpy as np

from tools.art.drawing.masks import Mask, despeckled
from tools.art.drawing.noise import Field, noise_2d
from tools.art.scenery.common.height_map import HeightMapView


def mountain_range(
    rng: Random, length: int, summits: Sequence[tuple[int, int]], slope: float
) -> HeightMapView:
    """Each summit is a column and a height."""
    shape = (round(max(height for _, height in summits) / slope * 1.5), length)
    distance, column = np.indices(shape)
    wander = noise_2d(rng, shape, 34) * 9 + noise_2d(rng, shape, 11) * 2.5
    heights: Field = np.zeros(shape)
    for x, height in summits:
        aside = (column + wander - x + length / 2) % length - length / 2
        beyond = distance - height / slope * 1.1
        turn = np.arctan2(aside, beyond) / np.pi / 2 * rng.randint(5, 7) + rng.random()
        reach = np.hypot(aside, beyond) * (0.8 + abs(turn % 1 - 0.5) * 0.9) * slope
        heights = np.maximum(heights, height * (1 - (reach / height / 1.3) ** 0.85))
    crags = sum((0.3 - abs(noise_2d(rng, shape, span))) * span for span in (40, 17, 7))
    return HeightMapView(heights + crags * 0.36 * (heights / 50).clip(0, 1), tilt=0.1)


def bare_rock(view: HeightMapView, rng: Random, steeper_than: float | Field) -> Mask:
    """The slopes too steep for snow, broken into ribs that slant down each side."""
    ribs = noise_2d(rng, view.tones.shape, 3.5, 6)
    slant = np.where(view.sunlit(fall=1.5), -view.y, view.y) * 2 // 3
    combed = view.steepness() + ribs[view.y, (view.x + slant) % view.width] * 0.6
    return view.land & despeckled(combed > steeper_than)
