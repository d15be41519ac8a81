"""One sandstone butte: a hard cap, a fluted cliff, a banded plinth and a skirt of rubble."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, shifted
from tools.art.drawing.noise import noise_1d, step_noise

CRACK, SHADE, LIT = 3, 4, 5
_ARCH_BACK = (0.2, 0.72, 0.96, 1, 0.93, 0.8, 0.58, 0.1)


class RockTower(NamedTuple):
    left: int
    width: int
    height: int


def butte(rng: Random, skirt: int, towers: Sequence[RockTower], arch: bool = False) -> Canvas:
    """Towers, back to front, on a skirt so many pixels high. An arch pierces the first."""
    span = max(tower.left + tower.width for tower in towers)
    foot = max(tower.height for tower in towers) + 2
    margin = round(skirt * 2.3)
    c = Canvas(span + 2 * margin, foot + skirt)
    for tower in towers:
        placed = tower._replace(left=tower.left + margin)
        if arch and tower is towers[0]:
            _arch(c, rng, placed, foot)
        else:
            _tower(c, rng, placed, foot)
    _skirt(c, rng, span, foot)
    return c


def _tower(c: Canvas, rng: Random, tower: RockTower, foot: int) -> None:
    left, width, height = tower
    top = foot - height
    down = (c.y - top) / height
    cap = min(7, height // 6) if width > 16 else 0
    flare = np.clip(down, 0, 1) ** 2 * 4 - np.clip(top + cap + 2 - c.y, 0, None) // 3 * 1.5
    west = left - flare + step_noise(rng, c.height, (5, 14), 1)[c.y]
    east = left + width + flare + step_noise(rng, c.height, (5, 14), 1)[c.y]
    crown = top + step_noise(rng, c.width, (4, 18), 1)[c.x]
    rock = (c.x >= west) & (c.x < east) & (c.y >= crown) & (c.y <= foot)
    c.fill(shifted(rock, -3, 2) & c.drawn, SHADE)
    c.fill(rock, SHADE)
    corner = left + width * rng.uniform(0.58, 0.7) + step_noise(rng, c.height, (4, 12), 2)[c.y]
    sunny = rock & (c.x >= corner)
    c.fill(sunny, LIT)
    x = left + rng.randint(2, 6)
    while x < left + width - 3:
        across = (x - left) / width
        groove = _flute(c, rng, x, top + cap + 2, foot, rng.uniform(1, 2.6))
        c.fill(groove & rock & ~sunny & (rng.random() > across * 1.5), CRACK)
        c.fill(groove & sunny, SHADE)
        if rng.random() < across * 2.2:
            rib = _flute(c, rng, x - 2, top + cap + 2, foot, 1 + across * 7)
            c.fill(rib & rock & ~sunny, LIT)
        x += rng.randint(7, 16)
    for y in (top + cap // 2, top + cap + 1) if cap else ():
        bed = rock & (c.y == y) & (step_noise(rng, c.width, (3, 12), 1)[c.x] < 1)
        c.fill(bed & sunny, SHADE)
        c.fill(bed & ~sunny, LIT if y < top + cap else CRACK)
    c.fill(rock & ~(shifted(rock, -1, 0) & shifted(rock, 0, 1)), SHADE)


def _flute(c: Canvas, rng: Random, x: int, top: int, foot: int, width: float) -> Mask:
    """An upright sliver, broad at one end and dwindling to a hair at the other."""
    height = foot - top
    start = top + height * rng.choice((0, 0, 0.15, 0.35))
    end = foot - height * rng.choice((0, 0, 0.2, 0.4))
    along = (c.y - start) / max(1, end - start)
    taper = along if rng.random() < 0.5 else 1 - along
    east = x + step_noise(rng, c.height, (8, 20), 1)[c.y]
    return np.asarray(
        (c.x <= east) & (c.x > east - width * taper - 0.5) & (abs(along - 0.5) <= 0.5)
    )


def _arch(c: Canvas, rng: Random, tower: RockTower, foot: int) -> None:
    left, width, height = tower
    across = (c.x - left) / width * 2 - 1 + step_noise(rng, c.height, (3, 7), 1)[c.y] * 2 / width
    up = (foot - c.y + step_noise(rng, c.width, (4, 11), 1)[c.x]) / height
    # A massive buttress on the left, thinning over the span to a slender leg.
    crown = np.interp(across, (-1, -0.9, -0.72, -0.4, 0.1, 0.55, 0.8, 1), _ARCH_BACK)
    back = (up < crown) & (abs(across) < 1)
    lean = across - 0.2 + 0.22 * up
    window = abs(lean / 0.54) ** 2.2 + abs((up - 0.24) / 0.52) ** 2.2 < 1
    rock = back & ~window & (c.y <= foot)
    c.fill(rock, SHADE)
    c.fill(rock & (~shifted(back, -9, 4) | shifted(window, -6, 1)), LIT)
    c.fill(rock & shifted(window, 3, -3), CRACK)
    for y in range(foot - height + 8, foot, 11):
        bed = rock & (c.y == y + c.x // 40 % 2) & (step_noise(rng, c.width, (4, 12), 1)[c.x] > 0)
        c.tones[bed & (c.tones > CRACK)] -= 1
    for x in range(left + 9, left + width // 3, 9):
        c.tones[_flute(c, rng, x, foot - height + 12, foot, 3) & rock & (c.tones > CRACK)] -= 1
    c.fill(rock & ~(shifted(rock, -1, 0) & shifted(rock, 0, 1)), SHADE)


def _skirt(c: Canvas, rng: Random, span: int, foot: int) -> None:
    height = c.height - foot
    rows = np.arange(height)
    ledge = round(height * rng.uniform(0.42, 0.55))
    # The slope eases as it falls, and stands upright where a hard bed crops out.
    sloping = (rows > 6) & ((rows < ledge) | (rows > ledge + 3))
    run = np.where(sloping, 1.1 + 2.3 * (rows / height) ** 2, 0)
    run[[0, 3, 6, ledge]] = 5, 2, 2, 5
    reach = span / 2 + np.cumsum(run)
    row = np.clip(c.y - foot, 0, None)
    across = (c.x - c.width / 2 + noise_1d(rng, height, (3, 2.2))[row]) / reach[row]
    rubble = (c.y >= foot) & (abs(across) < 1)
    c.fill(rubble, SHADE)
    # Broad, quiet faces: this is what the fighting on the roofs is seen against.
    for top, bottom in ((7, ledge), (ledge + 4, height)):
        down = (c.y - foot - top + 1) / (bottom - top)
        tier = rubble & (down > 0) & (down <= 1)
        spur = rng.uniform(-0.3, -0.1)
        while spur < 1:
            gap = rng.uniform(24, 46) / reach[bottom - 1]
            sunlit = np.clip(0.36 + spur * 1.1, 0.15, 1)
            east = spur + gap * sunlit * np.interp(down, (0, 0.85, 1), (sunlit * 0.55, 1, 0.6))
            c.fill(tier & (across > spur) & (across < east), LIT)
            spur += gap
    for y in (0, 3, 6, ledge, ledge + 3):
        broken = step_noise(rng, c.width, (4, 16), 1)[c.x]
        bed = rubble & (c.y == foot + y)
        c.fill(bed & (across > 0.15 + broken * 0.3), LIT)
        c.fill(shifted(bed, 0, 1) & (across < 0.1) & (broken > 0) & (y in (0, 3)), CRACK)
    _strata(c, rng, rubble & (across < 0) & (across > -0.94), range(foot + ledge, c.height, 6))
    c.fill(rubble & ~shifted(rubble, -4, 0), SHADE)


def _strata(c: Canvas, rng: Random, slope: Mask, rows: range) -> None:
    """Pale beds that show through the rubble, fewer toward the bottom."""
    for number, y in enumerate(rows):
        bare = noise_1d(rng, c.width, (9, 1))[c.x] > number * 0.3 - 0.3
        c.fill(slope & bare & (c.y == y), LIT)
