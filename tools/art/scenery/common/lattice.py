"""Latticed iron and timber: towers, girders and the cables between them."""

from itertools import pairwise

import numpy as np

from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.masks import Mask


def tower(
    c: Canvas, middle: float, rows: tuple[int, int], widths: tuple[int, int], leg: int = 2
) -> Mask:
    """Two legs that splay from the top row to the bottom, braced in bays about as tall as wide."""
    top, foot = rows
    levels: list[Point] = []
    y = float(top)
    while not levels or levels[-1][0] < foot:
        half = (widths[0] + (widths[1] - widths[0]) * ((y - top) / (foot - top)) ** 1.4) / 2
        levels.append((y, half))
        y += max(half * 2, 7)
    frame = c.box(0, 0, 0, 0)
    for (y, half), (low, wide) in pairwise(levels):
        for side in (-1, 1):
            joint = (middle + side * half, y)
            frame |= c.line(joint, (middle + side * wide, low), width=leg)
            frame |= c.line((middle, y), joint, (middle - side * wide, low))
    return frame & (c.y < foot)


def girder(c: Canvas, left: int, top: int, length: int, depth: int, chord: int = 1) -> Mask:
    """Two chords with a zigzag between them."""
    zigzag = abs((c.x - left) % (2 * depth) - depth) == c.y - top
    web = c.box(left, top + chord, length, depth - 2 * chord)
    return np.asarray(c.box(left, top, length, depth) & (zigzag | ~web))


def cable(c: Canvas, start: Point, end: Point, sag: float, width: int = 1) -> Mask:
    """A negative sag makes an arch."""
    along = np.linspace(0, 1, 33)
    xs = start[0] + (end[0] - start[0]) * along
    ys = start[1] + (end[1] - start[1]) * along + sag * 4 * along * (1 - along)
    return c.line(*zip(xs, ys, strict=True), width=width)
