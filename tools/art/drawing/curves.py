"""Catmull-Rom splines, and pen strokes and scrolls that follow them."""

import math
from collections.abc import Sequence

import numpy as np

from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.masks import Mask


def spline(knots: Sequence[Point]) -> list[Point]:
    """A Catmull-Rom spline through the knots, as points one pixel apart."""
    padded = np.array([knots[0], *knots, knots[-1]], float)
    t = np.linspace(0, 1, 60, endpoint=False)[:, None]
    spans = [
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
    ]
    fine = np.concatenate([*spans, padded[-1:]])
    along = np.concatenate([[0], np.hypot(*np.diff(fine, axis=0).T).cumsum()])
    steps = np.arange(0, along[-1])
    xs, ys = (np.interp(steps, along, fine[:, axis]).tolist() for axis in (0, 1))
    return list(zip(xs, ys, strict=True))


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """Clockwise from three o'clock."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def scroll(canvas: Canvas, stem: Sequence[Point], eye: Point, way: int, swell: float = 1.5) -> Mask:
    """A stem that winds into an eye, clockwise if `way` is 1. It is thickest midway."""
    x, y = stem[-1][0] - eye[0], stem[-1][1] - eye[1]
    radius, start = math.hypot(x, y), math.degrees(math.atan2(y, x))
    coil = [polar(eye, radius * 0.86**n, start + way * 45 * n) for n in range(1, 11)]
    path = spline([*stem, *coil])
    return pen_stroke(canvas, path, swell) | canvas.ellipse(*path[-1], swell + 0.4)


def pen_stroke(canvas: Canvas, path: Sequence[Point], swell: float) -> Mask:
    """A pen line that swells from nothing to this radius and back."""
    ink = canvas.line(*[(x - 0.5, y - 0.5) for x, y in [*path[::2], path[-1]]])
    for step, point in enumerate(path):
        ink |= canvas.ellipse(*point, 0.1 + swell * math.sin(math.pi * step / len(path)) ** 2)
    return ink
