"""Mountains: horns of rock with ridges running down from them, and the ice that lies between."""

from collections.abc import Sequence
from random import Random

import numpy as np

from tools.art.canvas import Canvas, Mask, shifted
from tools.art.scenery.canyon.relief import Map, Relief, lumpy, tidied

# Each is a column and a height.
_HORNS = (
    (150, 176),
    (270, 112),
    (500, 150),
    (600, 108),
    (790, 124),
    (920, 182),
    (1260, 160),
    (1370, 132),
    (1520, 100),
)
_GLACIERS = (372, 1100)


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


def far_peaks() -> Canvas:
    chance = Random(301)
    summits = [(x, chance.randint(84, 122)) for x in range(20, 1270, 125)]
    view = massif(chance, 1270, summits, slope=0.9)
    view.fill(view.land, 4)
    view.fill(view.sunlit(fall=1.4) & (view.altitude > 10), 5)
    return view


def horns() -> Canvas:
    chance = Random(302)
    view = massif(chance, 1610, _HORNS, slope=1)
    sunny = view.sunlit(fall=1.5)
    view.fill(view.land, 5)
    view.fill(sunny, 6)
    # Pure white and bare rock are kept high up, above the fighting.
    view.fill(sunny & tidied(view.altitude > 62 + lumpy(chance, sunny.shape, 16, 2) * 26), 7)
    bare = outcrops(view, chance, np.interp(view.altitude, (40, 150), (2.4, 1.15)))
    view.fill(bare, 4)
    view.fill(bare & ~sunny & (view.altitude > 70), 3)
    for x in _GLACIERS:
        _glacier(view, chance, x)
    view.fill(view.y > view.height - 4, 5)
    return view


def _glacier(c: Canvas, chance: Random, x: int) -> None:
    """A tongue of ice winding down from a saddle, bowed with crevasses and ending in a wall."""
    top, snout = int(c.drawn[:, x].argmax()) - 4, c.height - 30
    down = ((c.y - top) / (snout - top)).clip(0)
    across = (c.x - x - np.sin(down * 5) * 18) / np.interp(down, (0, 0.4, 1), (30, 27, 70))
    rough = lumpy(chance, down.shape, 5, 4)
    bowed = c.y + across**2 * 11 + rough * 2
    ice = (abs(across) < 1 + rough * 0.06) & (bowed < snout) & c.drawn
    wall = shifted(ice, 0, 14) & ~ice & (down > 0.75)
    moraine = (abs(across) < 1.2 + rough * 0.25) & (bowed < snout + 8)
    c.fill(moraine & c.drawn, 4)
    c.fill(wall, 5)
    c.fill(wall & (rough > 0.1), 6)
    c.fill(wall & (rough < -0.45) | shifted(wall, 0, 1) & ~wall & ~ice, 4)
    c.fill(ice, 7)
    c.fill(ice & (across > 0.6 + rough * 0.2), 6)
    split = lumpy(chance, down.shape, 9, 0.4)
    c.fill(ice & (bowed % 6 < 2) & (split > -0.2), 6)
    c.fill(ice & (bowed % 6 < 1) & (split > 0.5 - down * 0.5), 5)
    c.fill(ice & (abs(across + 0.15) < 0.03), 5)
