"""A face of broken rock, which tiles both ways."""

from random import Random

import numpy as np
import numpy.typing as npt

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask


def _facets(rng: Random, c: Canvas, wide: int, tall: int) -> npt.NDArray[np.int64]:
    """Voronoi cells on a jittered grid, which tile both ways: a number for each pixel."""
    columns, rows = round(c.width / wide), round(c.height / tall)
    jitter = np.array([rng.random() for _ in range(2 * columns * rows)]).reshape(2, rows, columns)
    x, y = c.x * columns / c.width, c.y * rows / c.height
    nearest, cells = np.full(x.shape, np.inf), np.zeros(x.shape, np.int64)
    for down, across in np.ndindex(3, 3):
        column, row = x.astype(int) + across - 1, y.astype(int) + down - 1
        dx, dy = jitter[:, row % rows, column % columns]
        distance = abs(column + dx - x) ** 2 + abs(row + dy - y) ** 2
        cells = np.where(distance < nearest, row % rows * columns + column % columns, cells)
        nearest = np.minimum(nearest, distance)
    return cells


def paint_rock(rng: Random, c: Canvas, area: Mask, tone: int, wide: int, tall: int) -> None:
    """Some of its blocks are lit along the top, and others shaded underneath."""
    cells = _facets(rng, c, wide, tall)
    c.fill(area, tone)
    c.fill(area & (cells != np.roll(cells, (3, 1), (0, 1))) & (cells % 3 == 0), tone + 1)
    c.fill(area & (cells != np.roll(cells, (-3, -2), (0, 1))) & (cells % 5 < 2), tone - 1)
