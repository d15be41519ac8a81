"""The curl on the crest of the great wave. The game draws the water that it stands on."""

from math import atan2, degrees, sin, tau
from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.curves import polar, spline
from tools.art.drawing.masks import Mask, grown, shifted
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE, _CREST = (340, 240), (190, 100)
_FRAMES, _STEPS = 8, 240
# From the crest, and each from its foot to the lip. The feet lie on the wave's two slopes.
_BACK = ((-150, 72), (-100, 44), (-56, 2), (-14, -46), (36, -70), (84, -60), (108, -28))
_BARREL = ((58, 74), (32, 44), (15, 10), (20, -20), (48, -38), (82, -38), (104, -24))
_STRIPES = "4342332423232121"  # from the back to the barrel


def _edge(knots: tuple[Point, ...]) -> np.ndarray:
    points = np.array(spline([(x + _CREST[0], y + _CREST[1]) for x, y in knots]))
    return np.take(points, np.linspace(0, len(points) - 1, _STEPS).astype(int), axis=0)


def _body(c: Canvas, back: np.ndarray, barrel: np.ndarray, phase: float) -> None:
    """Ribbons of water that run up into the lip, with glints that climb them."""
    rng, count = Random(16), len(_STRIPES)
    for number, tone in enumerate(_STRIPES):
        near, far = (back + (barrel - back) * n / count for n in (number, number + 1))
        # Each ends in a point, so that it runs into the water below.
        foot, further = (near[0] + far[0]) / 2, (near[24] + far[24]) / 2
        tip = foot + (foot - further) * rng.uniform(0.6, 3) + (0, 8)
        c.fill(c.polygon([tip, *near[8:], *far[8:][::-1]]), int(tone))
    for number in range(1, count, 2):
        line, offset = back + (barrel - back) * number / count, rng.random()
        for dash in range(3):
            start = int((dash + (phase + offset) % 1) * _STEPS / 3.4)
            c.fill(c.line(*line[start : start + 26]), 6 if number < count // 2 else 5)
    c.fill(c.line(*barrel[:150], width=2) | c.line(*back[:90], width=2), 7)


def _claw(c: Canvas, root: Point, heading: float, length: float) -> Mask:
    """A finger of foam that hooks over, clockwise."""
    shape, point = c.box(0, 0, 0, 0), root
    for step in range(10):
        shape |= c.ellipse(*point, 0.9 + length / 7 * (1 - step / 10))
        point = polar(point, length / 10, heading + step**1.5 * 4.6)
    return shape


def _foam(c: Canvas, back: np.ndarray, phase: float) -> None:
    """Heaps ride up the back, and sprout claws as they go over."""
    for inset, size, count in ((9, 0.75, 11), (0, 1, 15)):
        for number in reversed(range(count)):
            along = (number + phase) / count
            at = int(_STEPS * (0.3 + 0.69 * along))
            (x, y), (u, v) = back[at - 3], back[at]
            heading = degrees(atan2(v - y, u - x))
            swell = size * min(along * 2.2 + 0.15, 1, (1.04 - along) * 9)
            root = polar((u, v), inset, heading + 90)
            heap = c.ellipse(*root, 1 + 8.5 * swell)
            for turn in (-62, -18, 34) if along > 0.3 else ():
                heap |= _claw(c, root, heading + turn, (12 + 15 * along) * swell)
            c.fill(grown(heap), 2)
            c.fill(heap, 7)
            c.fill(heap & ~shifted(heap, 1, -2), 5)
    for number in range(14):
        fall = (number * 0.37 + phase) % 1
        x = back[-1][0] - 8 + number * 2.2 + 12 * fall * sin(number * tau / 5)
        drop = c.ellipse(x, back[-1][1] + 10 + 54 * fall**1.5, 2.6 - 1.6 * fall)
        c.fill(grown(drop), 3)
        c.fill(drop, 7)


def _curl(phase: float) -> Canvas:
    c, back, barrel = Canvas(*_SIZE), _edge(_BACK), _edge(_BARREL)
    _body(c, back, barrel, phase)
    _foam(c, back, phase)
    return c


def draw() -> None:
    save_sheet("great_wave", {"curl": [_curl(n / _FRAMES) for n in range(_FRAMES)]}, _CREST)
