"""A figure's canvas, enlarged for a boss's machine, with shapes for drawing metal and steam."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from tools.art.drawing.canvas import CLEAR, Point
from tools.art.drawing.masks import Mask, grown, shifted
from tools.art.drawing.smoke import Shades, paint_ball
from tools.art.figures.rig.figure_canvas import INK, FigureCanvas
from tools.art.figures.rig.pose import Spot

WIDTH, HEIGHT = 136, 140
ORIGIN = (68, 128)
IRON: Shades = (1, 2, 4)
STEAM: Shades = (5, 7, 7)


class BossCanvas(FigureCanvas):
    def __init__(self, size: Spot = (WIDTH, HEIGHT), origin: Spot = ORIGIN) -> None:
        super().__init__(size, origin)
        self._origin = origin

    def disc(self, centre: Point, radius: float, radius_up: float | None = None) -> Mask:
        x, y = self._on_canvas(centre)
        return self.ellipse(x + 0.5, y + 0.5, radius, radius_up)

    def shape(self, corners: Sequence[Point]) -> Mask:
        return self.polygon([self._on_canvas(corner) for corner in corners])

    def path(self, *points: Point, width: int = 1) -> Mask:
        return self.line(*map(self._on_canvas, points), width=width)

    def emboss(self, mask: Mask, shades: Shades) -> None:
        """A solid shape with a black outline, lit from above and ahead."""
        shadow, body, light = shades
        self.fill(grown(mask), INK)
        self.fill(mask, body)
        self.fill(mask & ~shifted(mask, 2, -2), shadow)
        self.fill(mask & ~(shifted(mask, 0, 1) & shifted(mask, -1, 0)), light)

    def rivets(self, spots: Sequence[Spot], tone: int = 5) -> None:
        """Each is one bright pixel with a shadow."""
        for ahead, up in spots:
            self.fill(self.span(ahead - 1, ahead, up - 1, up) & self.drawn, INK)
            self.fill(self.span(ahead, ahead, up, up) & self.drawn, tone)

    def turned(self, pivot: Point, degrees: float) -> "BossCanvas":
        """Anticlockwise. For what is too large for `SpritePart.rotated`."""
        picture = Image.fromarray((self.tones - CLEAR).astype(np.uint8))
        x, y = self._on_canvas(pivot)
        result = BossCanvas((self.width, self.height), self._origin)
        result.tones[:] = np.asarray(picture.rotate(degrees, center=(x + 0.5, y + 0.5)), np.int8)
        result.tones += CLEAR
        return result

    def steam(self, source: Point, drift: Point, turn: float) -> None:
        """A trail of puffs. It loops as `turn` goes from 0 to 1."""
        puffs = BossCanvas((self.width, self.height), self._origin)
        for age in (np.arange(3) + turn) / 3:
            centre = source[0] + drift[0] * age**1.5, source[1] + drift[1] * age
            radius = 1.5 + 36 * age * age * (1 - age)
            paint_ball(puffs, self._on_canvas(centre), radius, STEAM, roll=200 * age)
        puffs.outline(3)
        self.paste(puffs, 0, 0)

    def _on_canvas(self, point: Point) -> Point:
        return self._origin[0] + point[0], self._origin[1] - point[1]
