"""The canvas for one frame of a figure, built from layers that each get a black outline."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from tools.art.drawing.canvas import CLEAR, Canvas, Point
from tools.art.drawing.masks import Mask, grown, shifted
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.rig.pose import Spot

WIDTH, HEIGHT = 64, 56
ORIGIN = (32, 52)
INK, RIM = 0, 7  # the tones of every outline, and of the second one round a bad guy
# Black lines would clutter pale cloth, so a `soft` outline is grey where it crosses it.
_CREASE, _PALE = 3, 5


class FigureCanvas(Canvas):
    """A canvas that is addressed in (ahead, up) from its origin, between the figure's feet."""

    def __init__(self, size: tuple[int, int] = (WIDTH, HEIGHT), origin: Spot = ORIGIN) -> None:
        super().__init__(*size)
        self.origin = origin
        self.ahead, self.up = self.x - origin[0], origin[1] - self.y

    def blank(self) -> "FigureCanvas":
        return FigureCanvas((self.width, self.height), self.origin)

    def place(self, part: SpritePart, spot: Spot) -> None:
        part.paste_on(self, self.origin[0] + spot[0], self.origin[1] - spot[1])

    def as_part(self) -> SpritePart:
        return SpritePart(self, *self.origin)

    def span(self, back: int, front: int, bottom: int, top: int) -> Mask:
        """A box that includes all four of its edges."""
        x, y = self.origin
        return self.box(x + back, y - top, front - back + 1, top - bottom + 1)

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

    def add_layer(
        self, layer: "FigureCanvas", seamless: Mask | None = None, soft: bool = False
    ) -> None:
        """Add a layer and its outline, which is left out where `seamless` covers drawn pixels."""
        line = grown(layer.drawn)
        if seamless is not None:
            line &= ~(seamless & self.drawn)
        crease = line & (self.tones >= _PALE) & soft
        self.fill(line, INK)
        self.fill(crease, _CREASE)
        self.paste(layer, 0, 0)

    def add_part(self, part: SpritePart, spot: Spot) -> None:
        layer = self.blank()
        layer.place(part, spot)
        self.add_layer(layer)

    def add_rim(self, tone: int = RIM) -> None:
        """Outline the silhouette. Narrow gaps are filled with ink, or they would show as specks."""
        edge = grown(self.drawn) & ~self.drawn
        self.fill(edge, INK)
        self.fill(edge & grown(~self.drawn), tone)

    def clipped_to_floor(self) -> "FigureCanvas":
        """Clears whatever is below the floor, and returns this canvas."""
        self.fill(self.up < 1, CLEAR)
        return self


def tall_canvas() -> FigureCanvas:
    """With room for what a figure wears or holds overhead."""
    return FigureCanvas((WIDTH, 68), (ORIGIN[0], 64))
