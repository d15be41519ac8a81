"""Land modelled as a map of heights and then looked at, so that its shadows fall truly.

A map is indexed [distance, column], with the nearest row first, and joins end to end.
"""

from random import Random

import numpy as np
import numpy.typing as npt

from tools.art.canvas import Mask, shifted
from tools.art.scenery.strip import Strip

Map = npt.NDArray[np.float64]


class Relief(Strip):
    """A blank strip that knows what land each pixel shows. `tilt` is how steeply we look down."""

    def __init__(self, heights: Map, tilt: float) -> None:
        depth, length = heights.shape
        self._heights = heights
        skyline = np.maximum.accumulate(heights + np.arange(depth)[:, None] * tilt)
        super().__init__(length, int(skyline.max()) + 2)
        up = np.arange(self.height)[::-1]
        distance = np.array([np.searchsorted(column, up) for column in skyline.T]).T
        self.land: Mask = distance < depth
        self.distance = np.minimum(distance, depth - 1)
        self.altitude = up[:, None] - self.distance * tilt

    def seen(self, values: Map) -> Map:
        """A map's values, moved to the pixels that show them."""
        return np.asarray(values[self.distance, self.x])

    def sunlit(self, fall: float) -> Mask:
        """The sun is to the right and a little behind us; its rays drop by `fall` for each row."""
        shadow = self._heights.copy()
        for row in range(1, len(shadow)):
            shadow[row] = np.maximum(shadow[row], np.roll(shadow[row - 1], -5) - fall)
        return self.land & tidied(self.seen(shadow - self._heights) < 0.3)

    def steepness(self) -> Map:
        return self.seen(np.hypot(*np.gradient(self._heights)))

    def brinks(self, gap: int) -> Mask:
        """Edges with at least so many rows of hidden land beyond them."""
        hidden = np.roll(self.distance, 1, axis=0) - self.distance
        return np.asarray(self.land & (hidden > gap))


def lumpy(chance: Random, shape: tuple[int, ...], span: float, tall: float = 1) -> Map:
    """Noise from -1 to 1, with lumps `span` wide and `tall` times that from row to row."""
    rows, length = shape
    across, down = round(length / span), int(rows / span / tall) + 2
    knots = np.array([[chance.uniform(-1, 1) for _ in range(across)] for _ in range(down)])
    columns = np.arange(length) * across / length
    lines = np.array([np.interp(columns, range(across), row, period=across) for row in knots])
    share, row = np.modf(np.arange(rows) / span / tall)
    near, far = lines[row.astype(int)], lines[row.astype(int) + 1]
    return np.asarray(near + (far - near) * share[:, None])


def tidied(mask: Mask) -> Mask:
    """Without lone pixels and hairs, which would read as noise."""
    around = [np.roll(shifted(mask, 0, dy), dx, axis=1) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
    return np.asarray(np.sum(around, axis=0) > 4)
