"""The peaks round the pass, with the sun on their heads, and the ice that lies between them."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas, shifted
from tools.art.scenery.massif import massif, outcrops
from tools.art.scenery.relief import lumpy, tidied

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
    daylight = view.altitude + lumpy(chance, sunny.shape, 16, 2) * 20
    view.fill(view.land, 4)
    view.fill(sunny | view.land & tidied(daylight > 52), 5)
    view.fill(sunny & tidied(daylight > 46), 6)
    # Pure white and bare rock are kept high up, above the fighting.
    view.fill(sunny & tidied(daylight > 76), 7)
    bare = outcrops(view, chance, np.interp(view.altitude, (40, 150), (2.4, 1.15)))
    view.fill(bare, 4)
    view.fill(bare & ~sunny & (view.altitude > 70), 3)
    for x in _GLACIERS:
        _glacier(view, chance, x)
    view.fill(view.y > view.height - 4, 4)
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
    c.fill(wall, 4)
    c.fill(wall & (rough > 0.1), 5)
    c.fill(wall & (rough < -0.45) | shifted(wall, 0, 1) & ~wall & ~ice, 3)
    c.fill(ice, 6)
    c.fill(ice & (across > 0.6 + rough * 0.2), 5)
    split = lumpy(chance, down.shape, 9, 0.4)
    c.fill(ice & (bowed % 6 < 2) & (split > -0.2), 5)
    c.fill(ice & (bowed % 6 < 1) & (split > 0.5 - down * 0.5), 4)
