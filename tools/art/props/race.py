"""The pace marker's icon, the scaling ladder's fittings, and the splash of a wrecked car."""

from math import pi, sin
from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.shapes import fill_outlined
from tools.art.drawing.sprite_sheet import save_sheet

_SPLASH_FRAMES = 10


def draw() -> None:
    save_sheet("pace", {"icon": [_chequered_flag()]}, (12, 24))
    fittings = {"icon": [_ladder()], "foot": [_foot()], "hook": [_hook()]}
    save_sheet("scaling_ladder", fittings, (16, 24))
    frames = [_splash((n + 1) / (_SPLASH_FRAMES + 1)) for n in range(_SPLASH_FRAMES)]
    save_sheet("splash", {"splash": frames}, (80, 124))


def _chequered_flag() -> Canvas:
    c = Canvas(24, 24)
    cloth = c.box(5, 2, 16, 12)
    fill_outlined(c, cloth | c.box(3, 1, 2, 22))
    c.fill(cloth & (((c.x - 5) // 4 + (c.y - 2) // 4) % 2 == 0), 0)
    return c


def _ladder() -> Canvas:
    c = Canvas(32, 32)
    rails = c.line((2, 18), (22, 2), width=2) | c.line((8, 23), (28, 7), width=2)
    for step in range(4):
        rails |= c.line((4 + 5 * step, 16 - 4 * step), (10 + 5 * step, 22 - 4 * step))
    fill_outlined(c, rails)
    return c


def _foot() -> Canvas:
    """A pivot on a shoe."""
    c = Canvas(32, 32)
    fill_outlined(c, c.polygon([(8, 24), (14, 19), (20, 19), (28, 24), (28, 27), (8, 27)]), 3)
    fill_outlined(c, c.ellipse(17, 23, 3), 6)
    return c


def _hook() -> Canvas:
    c = Canvas(32, 32)
    claw = c.ellipse(21, 25, 7) & ~c.ellipse(21, 26, 4) & ((c.y < 25) | (c.x > 22))
    fill_outlined(c, claw, 6)
    return c


def _splash(share: float) -> Canvas:
    """Jets that rise together, and break into drops as they fall."""
    c, rng = Canvas(160, 130), Random(12)
    water = c.ellipse(80, 124, 26 + 50 * share, 5 - 3 * share)
    for jet in range(-6, 7):
        height = (118 - 13 * abs(jet)) * rng.uniform(0.7, 1)
        for bead in range(1, 11):
            along = bead / 10
            x = 80 + jet * (3 + 9 * along * share**0.6)
            y = 124 - height * along * sin(pi * share**0.7)
            water |= c.ellipse(x, y, max((8 - 5 * along) * (1.1 - share) * rng.uniform(0.8, 1), 1))
    fill_outlined(c, water, 7, edge=3)
    c.fill(water & ~shifted(water, 3, -2), 5)
    return c
