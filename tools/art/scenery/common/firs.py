"""Fir trees of every size. Each stands on the bottom row of its picture."""

from collections.abc import Iterator
from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, shifted


def fir(rng: Random, height: int, tone: int, lit: int | None = None) -> Canvas:
    c = _trunk(height, 0.2, tone)
    if height < 22:  # too small to have boughs: a spike with notched sides
        c.fill(abs(c.x - c.width // 2) < c.y * 0.27 + (c.y % 3 == 0) * 0.5, tone)
        return c
    for boughs in _whorls(c, rng):
        c.fill(boughs, tone)
        if lit is not None:
            upper = boughs & shifted(boughs, 0, -2 - height // 40) & shifted(boughs, -1, 0)
            c.fill(upper & (c.x > c.width / 2 + (c.x + c.y) % 3), lit)
    return c


def snowy_fir(rng: Random, height: int, tone: int, snow: int) -> Canvas:
    """Only its crown is bright with snow: stripes all the way down would hide a bad guy."""
    c = _trunk(height, 0.27, tone)
    for boughs in _whorls(c, rng):
        c.fill(shifted(boughs, 0, 1) | boughs, tone)
        hem = c.y[boughs].max(initial=0)
        load = boughs & shifted(boughs, 0, -1 - height // 50)
        sunward = c.x > c.width / 2 - (hem - c.y) * 0.6 + hem * rng.uniform(-0.04, 0.08)
        if hem < height * 0.36:
            c.fill(load, snow - 1)
            c.fill(load & sunward, snow)
        else:
            c.fill(load & sunward, tone + 1)
    return c


def giant_fir(rng: Random, height: int, tone: int) -> Canvas:
    """Bare for most of its height, so that only a trunk crosses the fighting."""
    c = Canvas(170, height)
    middle, crown = c.width // 2, height * 2 // 5
    half = np.interp(c.y, (0, crown, height), (0.6, 5, 8)) + (c.y - height + 24).clip(0) ** 2 / 90
    across = (c.x - middle) / half
    trunk = abs(across) < 1
    c.fill(trunk, tone)
    bark = (c.y + c.x * 23) % 37 < 24
    c.fill(trunk & (across > 0.1) & (across < 0.8) & (bark | (c.x % 3 > 0)), tone + 1)
    for y in range(4, crown, 11):
        fullest = np.interp(y, (0, crown - 34, crown), (5, 80, 36))
        for side in (-1, 1):
            reach = round(side * fullest * rng.uniform(0.65, 1))
            _bough(c, rng, (middle, y + rng.randint(-3, 3)), reach, tone - 1 - y % 2)
    return c


def _bough(c: Canvas, rng: Random, root: tuple[int, int], reach: int, tone: int) -> None:
    """A limb that droops and lifts again at the tip, hung with needles."""
    for step in range(abs(reach)):
        along = step / abs(reach)
        y = root[1] + round(np.sin(along * 2.1) * abs(reach) * 0.24)
        fullness = np.sin(along**1.3 * np.pi) * abs(reach) / 6
        hang = round(fullness * (1 - step % 5 / 8) * rng.uniform(0.7, 1.1))
        rise = round(fullness * rng.uniform(0, 0.3))
        c.rect(root[0] + (step if reach > 0 else -step), y - rise, 1, 2 + rise + hang, tone)


def _trunk(height: int, spread: float, tone: int) -> Canvas:
    c = Canvas(round(height * spread + 1) * 2 + 1, height)
    c.fill(abs(c.x - c.width // 2) <= c.y / 55, tone)
    return c


def _whorls(c: Canvas, rng: Random) -> Iterator[Mask]:
    """Skirts of boughs with ragged hems, lowest first."""
    middle = c.width // 2
    hem = c.height * 0.9
    while hem > 3:
        drop = 2.4 + hem**0.72 * 0.3
        west, east = (middle * (hem / c.height * rng.uniform(0.85, 1.15)) for _ in range(2))
        teeth = np.linspace(middle + east, middle - west, 3 + 2 * int(hem / 16))
        ragged = [
            (x, hem - drop * (n % 2 * 0.35 + rng.uniform(0, 0.2))) for n, x in enumerate(teeth)
        ]
        shoulders = [(middle - west / 2, hem - drop * 0.8), (middle, hem - drop * 1.9)]
        yield c.polygon([*shoulders, (middle + east / 2, hem - drop * 0.8), *ragged])
        hem -= drop * rng.uniform(0.8, 1)
