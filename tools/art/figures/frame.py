"""One frame of a figure, built up in layers that each get a line of ink round them."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from tools.art.canvas import CLEAR, Canvas, Mask, Point, grown, shifted
from tools.art.figures.part import Part
from tools.art.figures.pose import Spot

WIDTH, HEIGHT = 64, 56
ORIGIN = (32, 52)
INK, RIM = 0, 7
# Ink would clutter pale cloth, so a soft line turns to a crease where it crosses some.
_CREASE, _PALE = 3, 5


class Frame(Canvas):
    """A canvas that is addressed in (ahead, up)."""

    def __init__(self, size: tuple[int, int] = (WIDTH, HEIGHT), origin: Spot = ORIGIN) -> None:
        super().__init__(*size)
        self.origin = origin
        self.ahead, self.up = self.x - origin[0], origin[1] - self.y

    def blank(self) -> "Frame":
        return Frame((self.width, self.height), self.origin)

    def put(self, part: Part, spot: Spot) -> None:
        part.paste_on(self, self.origin[0] + spot[0], self.origin[1] - spot[1])

    def as_part(self) -> Part:
        return Part(self, *self.origin)

    def span(self, ahead: tuple[int, int], up: tuple[int, int]) -> Mask:
        """A box from the first of each pair to the second, both included."""
        across = (self.ahead >= ahead[0]) & (self.ahead <= ahead[1])
        return np.asarray(across & (self.up >= up[0]) & (self.up <= up[1]))

    def disc(self, centre: Point, radius: float) -> Mask:
        return np.asarray(np.hypot(self.ahead - centre[0], self.up - centre[1]) <= radius)

    def stroke(self, path: Sequence[Point], radii: Sequence[float]) -> Mask:
        """A rounded band through `path`, as thick as `radii` says at each point."""
        band = np.zeros_like(self.drawn)
        for ((x0, y0), (x1, y1)), (r0, r1) in zip(pairwise(path), pairwise(radii), strict=True):
            for t in np.linspace(0, 1, 12):
                band |= self.disc((x0 + (x1 - x0) * t, y0 + (y1 - y0) * t), r0 + (r1 - r0) * t)
        sides = [shifted(band, dx, dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))]
        return np.asarray(band & (np.sum(sides, axis=0) > 1))  # no pixel sticks out alone

    def lay(self, layer: "Frame", seamless: Mask | None = None, soft: bool = False) -> None:
        """Add a layer and its ink line, except where it is `seamless` with what lies beneath."""
        line = grown(layer.drawn)
        if seamless is not None:
            line &= ~(seamless & self.drawn)
        crease = line & (self.tones >= _PALE) & soft
        self.fill(line, INK)
        self.fill(crease, _CREASE)
        self.paste(layer, 0, 0)

    def lay_part(self, part: Part, spot: Spot) -> None:
        layer = self.blank()
        layer.put(part, spot)
        self.lay(layer)

    def standing(self) -> "Frame":
        """The same frame, rid of whatever is below the floor."""
        self.fill(self.up < 1, CLEAR)
        return self
