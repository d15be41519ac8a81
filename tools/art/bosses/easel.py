"""A frame big enough for a boss and his machine, addressed like a figure's: (ahead, up)."""

from collections.abc import Sequence

import numpy as np

from tools.art.canvas import Canvas, Mask, Point, grown, shifted
from tools.art.figures import frame
from tools.art.figures.frame import INK
from tools.art.figures.part import Part
from tools.art.figures.pose import Spot
from tools.art.props.smoke import Shades, paint_ball

WIDTH, HEIGHT = 136, 140
ORIGIN = (68, 128)
RIM = 7
IRON: Shades = (1, 2, 4)
STEAM: Shades = (5, 7, 7)


class Easel(Canvas):
    def __init__(self) -> None:
        super().__init__(WIDTH, HEIGHT)
        self.ahead, self.up = self.x - ORIGIN[0], ORIGIN[1] - self.y

    def slab(self, back: int, front: int, bottom: int, top: int) -> Mask:
        """All four edges are included."""
        return self.box(ORIGIN[0] + back, ORIGIN[1] - top, front - back + 1, top - bottom + 1)

    def disc(self, centre: Point, radius: float, radius_up: float | None = None) -> Mask:
        x, y = _on_canvas(centre)
        return self.ellipse(x + 0.5, y + 0.5, radius, radius_up)

    def shape(self, corners: Sequence[Point]) -> Mask:
        return self.polygon([_on_canvas(corner) for corner in corners])

    def cord(self, *points: Point, width: int = 1) -> Mask:
        return self.line(*map(_on_canvas, points), width=width)

    def mould(self, mask: Mask, shades: Shades) -> None:
        """A solid piece with a line of ink round it, lit from above and ahead."""
        shadow, body, light = shades
        self.fill(grown(mask), INK)
        self.fill(mask, body)
        self.fill(mask & ~shifted(mask, 2, -2), shadow)
        self.fill(mask & ~(shifted(mask, 0, 1) & shifted(mask, -1, 0)), light)

    def stud(self, spots: Sequence[Spot], tone: int = 5) -> None:
        """Rivets, each with its shadow."""
        for ahead, up in spots:
            self.fill(self.slab(ahead - 1, ahead, up - 1, up) & self.drawn, INK)
            self.fill(self.slab(ahead, ahead, up, up) & self.drawn, tone)

    def put(self, part: Part, spot: Spot) -> None:
        part.paste_on(self, ORIGIN[0] + spot[0], ORIGIN[1] - spot[1])

    def stand(self, figure: Canvas, feet: Spot) -> None:
        """A figure from the rig."""
        self.put(Part(figure, *frame.ORIGIN), feet)

    def rim(self) -> None:
        """Round the silhouette. Small holes and narrow gaps are inked, or they would sparkle."""
        edge = grown(self.drawn) & ~self.drawn
        self.fill(edge, INK)
        self.fill(edge & grown(~self.drawn), RIM)

    def vent(self, source: Point, drift: Point, turn: float) -> None:
        """A string of puffs. It loops as `turn` goes from 0 to 1."""
        puffs = Easel()
        for age in (np.arange(3) + turn) / 3:
            centre = source[0] + drift[0] * age**1.5, source[1] + drift[1] * age
            radius = 1.5 + 36 * age * age * (1 - age)
            paint_ball(puffs, _on_canvas(centre), radius, STEAM, roll=200 * age)
        puffs.outline(3)
        self.paste(puffs, 0, 0)


def _on_canvas(point: Point) -> Point:
    return ORIGIN[0] + point[0], ORIGIN[1] - point[1]
