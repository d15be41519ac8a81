"""Snow and icicles. They repeat every two tiles, so that cars can stretch."""

import numpy as np

from tools.art.cars.car_canvas import CarCanvas
from tools.art.drawing.masks import Mask, shifted

_DEPTHS = np.array(list(map(int, "34555443334456666544333445554433")))
_ICICLES = np.array(list(map(int, "00720000400000029300000051000300")))


def snow_cap(side: CarCanvas, x: int, top: int, width: int, thin: int = 0) -> None:
    """Under a bare running board, which keeps the white line of a floor clear of it."""
    span, below = side.area(x, 0, width, top - 3), top - 4 - side.up
    depth = _DEPTHS[side.x % 32] - thin
    drift = span & (below < depth)
    ice = span & ~drift & (below < depth + _ICICLES[side.x % 32])
    side.shade(shifted(drift | ice, -1, 2) & span, -1)
    side.fill(drift, 6)
    side.fill(drift & (below == depth - 1), 5)
    side.fill(ice, 5)
    side.fill_rows(x, top, width, "110")


def snow_on(side: CarCanvas, shape: Mask, depth: int = 3) -> None:
    """On the upper edges of something that is not stood on."""
    side.fill(shape & ~shifted(shape, 0, depth + 1), 4)
    side.fill(shape & ~shifted(shape, 0, depth), 6)


def icicles(side: CarCanvas, x: int, top: int, width: int) -> None:
    hanging = side.area(x, 0, width, top) & (top - side.up <= _ICICLES[(side.x + 9) % 32])
    side.fill(hanging, 5)
