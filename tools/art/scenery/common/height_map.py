"""Renders a height map from the side, with cast shadows.

A height map is indexed [distance, column], with the nearest row first, and joins end to end.
"""

import numpy as np

from tools.art.drawing.masks import Mask, despeckled
from tools.art.drawing.noise import Field
from tools.art.scenery.strip import TilingStrip


class HeightMapView(TilingStrip):
    """A blank strip that maps each pixel to a point of land. `tilt` is the view's slope."""

    def __init__(self, heights: Field, tilt: float) -> None:
        depth, length = heights.shape
        self._heights = heights
        skyline = np.maximum.accumulate(heights + np.arange(depth)[:, None] * tilt)
        super().__init__(length, int(skyline.max()) + 2)
        up = np.arange(self.height)[::-1]
        distance = np.array([np.searchsorted(column, up) for column in skyline.T]).T
        self.land: Mask = distance < depth
        self.distance = np.minimum(distance, depth - 1)
        self.altitude = up[:, None] - self.distance * tilt

    def project(self, values: Field) -> Field:
        """A map's values, moved to the pixels that show them."""
        return np.asarray(values[self.distance, self.x])

    def sunlit(self, fall: float) -> Mask:
        """The sun is to the right and a little behind us; its rays drop by `fall` for each row."""
        shadow = self._heights.copy()
        for row in range(1, len(shadow)):
            shadow[row] = np.maximum(shadow[row], np.roll(shadow[row - 1], -5) - fall)
        return self.land & despeckled(self.project(shadow - self._heights) < 0.3)

    def steepness(self) -> Field:
        return self.project(np.hypot(*np.gradient(self._heights)))

    def ridge_edges(self, gap: int) -> Mask:
        """Edges with at least so many rows of hidden land beyond them."""
        hidden = np.roll(self.distance, 1, axis=0) - self.distance
        return np.asarray(self.land & (hidden > gap))
