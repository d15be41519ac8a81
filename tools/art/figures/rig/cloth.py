"""Scarves and coat tails, which flutter on a travelling sine wave."""

from math import cos, hypot, sin, tau

import numpy as np

from tools.art.drawing.canvas import Point
from tools.art.drawing.masks import shifted
from tools.art.figures.rig.figure_canvas import ORIGIN, FigureCanvas
from tools.art.figures.rig.pose import Pose, Spot

_WAVELENGTH = 17


def wave_path(root: Point, length: int, sway: float, pose: Pose) -> list[Point]:
    """A point for each pixel of length, on a wave that travels to the loose end and grows."""
    slope = pose.cloth_slope
    if pose.slack:
        slope, length, sway = -0.85, length * 3 // 4, sway * 0.8
    step = 1 / hypot(1, slope)
    path = []
    for n in range(length):
        wave = sway * (n / length) ** 0.7 * sin(tau * (n / _WAVELENGTH - pose.wind))
        path.append((root[0] - (n - wave * slope) * step, root[1] + (n * slope + wave) * step))
    return path


def ribbon(
    path: list[Point],
    radii: tuple[float, float, float],
    tones: tuple[int, int],
    like: FigureCanvas | None = None,
) -> FigureCanvas:
    """`radii` are at the root, the middle and the tip; `tones` are the top edge and the rest."""
    layer = like.blank() if like else FigureCanvas()
    band = layer.stroke(path, list(np.interp(np.linspace(0, 2, len(path)), range(3), radii)))
    layer.fill(band, tones[0])
    layer.fill(band & shifted(band, 0, 1), tones[1])
    return layer


def skirt(
    collar: Spot, length: int, flare: int, pose: Pose, tones: tuple[int, int]
) -> FigureCanvas:
    """The back of a coat, blown out to a corner. `tones` are the cloth and its hem."""
    layer = FigureCanvas()
    x, y = ORIGIN[0] + collar[0], ORIGIN[1] - collar[1]
    if pose.slack:
        flare //= 2
    flap, billow = sin(tau * pose.wind), cos(tau * pose.wind)
    corner = (x - flare - billow, y + length * (0.65 - 0.5 * pose.cloth_slope) + 1.6 * flap)
    back = (x - flare * 0.4, (y + corner[1]) / 2 - billow)
    hem = (x - flare * 0.5, (y + length + corner[1]) / 2 + billow)
    shape = layer.polygon([(x + 2, y), (x, y), back, corner, hem, (x + 2, y + length)])
    layer.fill(shape, tones[1])
    layer.fill(shape & shifted(shape, 0, -1), tones[0])
    return layer
