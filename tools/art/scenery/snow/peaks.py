"""The sunlit peaks round the snowy pass, and their glaciers."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import despeckled
from tools.art.drawing.noise import noise_2d
from tools.art.scenery.common.mountains import bare_rock, mountain_range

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
    rng = Random(301)
    summits = [(x, rng.randint(84, 122)) for x in range(20, 1270, 125)]
    view = mountain_range(rng, 1270, summits, slope=0.9)
    view.fill(view.land, 4)
    view.fill(view.sunlit(fall=1.4) & (view.altitude > 10), 5)
    return view


def horns() -> Canvas:
    rng = Random(302)
    view = mountain_range(rng, 1610, _HORNS, slope=1)
    sunny = view.sunlit(fall=1.5)
    daylight = view.altitude + noise_2d(rng, sunny.shape, 16, 2) * 20
    view.fill(view.land, 4)
    view.fill(sunny | view.land & despeckled(daylight > 52), 5)
    view.fill(sunny & despeckled(daylight > 46), 6)
    # Pure white and bare rock are kept high up, above the fighting.
    view.fill(sunny & despeckled(daylight > 76), 7)
    bare = bare_rock(view, rng, np.interp(view.altitude, (40, 150), (2.4, 1.15)))
    view.fill(bare, 4)
    view.fill(bare & ~sunny & (view.altitude > 70), 3)
    for x in _GLACIERS:
        _glacier(view, rng, x)
    view.fill(view.y > view.height - 4, 4)
    return view


def _glacier(c: Canvas, rng: Random, x: int) -> None:
    """A river of ice that winds out of a saddle and widens toward us, striped with moraines."""
    top = int(c.drawn[:, x].argmax()) - 6
    down = ((c.y - top) / (c.height - top)).clip(0)
    rough = noise_2d(rng, down.shape, 6, 0.5)
    middle = x + np.sin(down**0.7 * 7.5) * (10 + down * 26)
    across = (c.x - middle) / (13 + down**1.5 * 80)
    ice = (abs(across) < 1) & c.drawn
    c.fill((abs(across) < 1.35 + rough * 0.25) & c.drawn, 4)
    c.fill(ice, 5)
    c.fill(ice & (across < 0.7) & (down + rough * 0.08 < 0.72), 6)
    c.fill(ice & (across < 0.2) & (down + rough * 0.08 < 0.36), 7)
    moraines = abs(abs(across + 0.05) - 0.36) < 0.06
    c.tones[ice & moraines] -= 1
