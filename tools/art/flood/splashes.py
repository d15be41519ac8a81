"""Splashes, spray and bubbles. The origin of each is on the surface of the water."""

from math import cos, pi, sin, tau
from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, shifted
from tools.art.drawing.shapes import fill_outlined, spike
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE, _X, _Y = (96, 104), 48, 96


def foam(c: Canvas, shape: Mask) -> None:
    """White, shaded underneath, in a line that shows it against a pale sky."""
    fill_outlined(c, shape, 7, 3)
    c.fill(shape & ~shifted(shape, 1, -2), 6)


def _splash(age: float, width: float, height: float) -> Canvas:
    """A crown of jets that rise, shed their tips as drops, and fall back."""
    c, rng = Canvas(*_SIZE), Random(int(height))
    jets = c.ellipse(_X, _Y, width * (0.5 + age * 0.7), 4 * (1 - age) + 1)
    for side in (-1, -0.6, -0.25, 0.1, 0.35, 0.7, 1):
        length = height * (1 - 0.55 * abs(side)) * rng.uniform(0.8, 1)
        start, lean = (_X + side * width * 0.45, _Y), 90 - side * (16 + 26 * age)
        if age < 0.75:
            jets |= spike(c, start, lean, length * sin(pi * (age + 0.2)) * 0.8, 4.5 - 3 * age)
        for share in (1, 0.72):
            x = start[0] + side * width * 0.9 * age * share
            y = _Y - length * share * sin(pi * min(age * 0.8 + 0.22, 1))
            jets |= c.ellipse(x, y, 2.3 * share - age * 0.8)
    foam(c, jets & (c.y <= _Y + 2))
    return c


def _bow_wave(phase: float) -> Canvas:
    """It climbs the front of a hull, and is thrown back along the side."""
    c = Canvas(*_SIZE)
    heap = c.ellipse(_X + 2, _Y + 1, 8, 5 + sin(phase * tau))
    for number in range(6):
        along = (number + phase) / 6
        heap |= c.ellipse(_X - 34 * along, _Y + 1 - 4 * cos(along * pi / 2), 4.2 - 2.8 * along)
    for number in range(3):
        along = (number / 3 + phase) % 1
        heap |= c.ellipse(_X + 7 - (8 + number * 6) * along, _Y - 5 - 11 * sin(along * pi), 1.3)
    foam(c, heap & (c.y <= _Y + 2))
    return c


def _wash(phase: float) -> Canvas:
    """The same for a float: small and low, so that its edge can be seen."""
    c = Canvas(*_SIZE)
    heap = c.ellipse(_X + 4, _Y + 1, 5, 3 + sin(phase * tau))
    heap |= c.ellipse(_X - 2 - 8 * phase, _Y + 2, 4 - 2 * phase, 2)
    foam(c, heap | c.ellipse(_X + 6 - 5 * phase, _Y - 3 - 6 * sin(phase * pi), 1.2))
    return c


def _ring(phase: float) -> Canvas:
    """Round a swimmer's chest."""
    c = Canvas(*_SIZE)
    froth = c.box(0, 0, 0, 0)
    for number in range(-2, 3):
        froth |= c.ellipse(_X + number * 5, _Y + 3, 3.6, 2.2 + sin(phase * tau + number * 2) * 0.8)
    foam(c, froth)
    return c


def _bubble(radius: float) -> Canvas:
    c = Canvas(9, 9)
    c.fill(c.ellipse(4.5, 4.5, radius) & ~c.ellipse(4.5, 4.5, radius - 1), 6)
    c.rect(round(5 - radius / 2), round(5 - radius / 2), 1, 1, 7)
    return c


def _marker() -> Canvas:
    """For Tiled's palette: a depth board, standing in water."""
    c = Canvas(28, 30)
    fill_outlined(c, c.box(10, 1, 8, 28))
    c.fill(c.box(10, 2, 5, 26) & (c.y % 4 == 0), 0)
    for x in range(1, 27):
        top = 20 + round(1.5 * sin(x / 2))
        c.rect(x, top, 1, 30, 3)
        c.rect(x, top, 1, 2, 7)
    return c


def draw() -> None:
    rows = {
        "small": [_splash(age / 7, 15, 30) for age in range(7)],
        "large": [_splash(age / 10, 28, 88) for age in range(10)],
        "bow": [_bow_wave(phase / 6) for phase in range(6)],
        "wash": [_wash(phase / 6) for phase in range(6)],
        "ring": [_ring(phase / 4) for phase in range(4)],
    }
    save_sheet("splashes", rows, (_X, _Y))
    save_sheet("bubbles", {"rise": [_bubble(radius) for radius in (1.6, 2.5, 3.5)]}, (4, 4))
    save_sheet("flood", {"icon": [_marker()]}, (14, 30))
