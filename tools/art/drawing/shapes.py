"""Rays, bars, stars and lenses, and filling a shape with an outline."""

from collections.abc import Sequence
from math import cos, radians, sin

import numpy as np

from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.masks import Mask, grown


def towards(start: Point, degrees: float, distance: float) -> Point:
    """Degrees run anticlockwise from the right."""
    angle = radians(degrees)
    return start[0] + distance * cos(angle), start[1] - distance * sin(angle)


def spike(canvas: Canvas, start: Point, degrees: float, length: float, radius: float) -> Mask:
    """A ray that tapers from `radius` at its start to one pixel at its tip."""
    shape = np.zeros_like(canvas.drawn)
    for share in np.linspace(0, 1, 40):
        centre = towards(start, degrees, length * share)
        shape |= canvas.ellipse(*centre, 0.6 + (radius - 0.6) * (1 - share) ** 1.4)
    return shape


def bar(canvas: Canvas, start: Point, end: Point, radius: float) -> Mask:
    shape = np.zeros_like(canvas.drawn)
    for x, y in np.linspace(start, end, 60):
        shape |= canvas.ellipse(x, y, radius)
    return shape


def star(canvas: Canvas, centre: Point, rays: Sequence[tuple[float, float]], radius: float) -> Mask:
    """`rays` are (degrees, length)."""
    return np.asarray(np.any([spike(canvas, centre, *ray, radius) for ray in rays], axis=0))


def twinkle(canvas: Canvas, x: int, y: int, reach: int) -> Mask:
    """A four-pointed star on one pixel."""
    across, down = abs(canvas.x - x), abs(canvas.y - y)
    return np.asarray((across + 0.4) ** 0.6 + (down + 0.4) ** 0.6 <= (reach + 0.5) ** 0.6 + 0.58)


def fill_outlined(canvas: Canvas, shape: Mask, tone: int = 7, edge: int = 0) -> None:
    """A shape with a line round it, so that it reads on any background."""
    canvas.fill(grown(shape), edge)
    canvas.fill(shape, tone)


def quarter_turned(square: Canvas) -> Canvas:
    """What pointed right points up."""
    turned = Canvas(square.width, square.height)
    turned.tones[:] = np.rot90(square.tones)
    return turned


def lens(length: int, height: int, tone: int) -> Canvas:
    """A long thin ellipse: a wisp of cloud, or a patch of sand."""
    shape = Canvas(length, height)
    shape.fill(shape.ellipse(length / 2, height * 0.62, length / 2, height * 0.62), tone)
    return shape
