"""A canvas for a car seen from the side: x counts from the rear, and heights up from the rails."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.masks import Mask, grown, shifted

# White is kept for the edges that can be stood on.
_BRIGHTEST_PAINT = 6


class CarCanvas(Canvas):
    """One piece seen from the side, at one `frame` of its wheels' turn."""

    def __init__(self, width: int, height: int, seed: str = "", frame: int = 0) -> None:
        super().__init__(width, height)
        self.rng = Random(seed)
        self.frame = frame
        self.up = height - 1 - self.y

    def area(self, x: int, low: int, width: int, height: int) -> Mask:
        return self.box(x, self.height - low - height, width, height)

    def disc(self, x: float, up: float, radius: float, radius_up: float | None = None) -> Mask:
        return self.ellipse(x, self.height - up, radius, radius_up)

    def ring(self, x: float, up: float, radius: float, thickness: float = 1) -> Mask:
        return self.disc(x, up, radius) & ~self.disc(x, up, radius - thickness)

    def path(self, *points: Point, width: int = 1) -> Mask:
        return self.line(*[(x, self.height - 1 - up) for x, up in points], width=width)

    def shape(self, *corners: Point) -> Mask:
        return self.polygon([(x, self.height - 1 - up) for x, up in corners])

    def fill_area(self, x: int, low: int, width: int, height: int, tone: int) -> None:
        self.rect(x, self.height - low - height, width, height, tone)

    def fill_rows(self, x: int, top: int, width: int, tones: str) -> None:
        """Horizontal stripes, one digit to a row of pixels, downwards from `top`."""
        for depth, tone in enumerate(tones):
            self.fill_area(x, top - 1 - depth, width, 1, int(tone))

    def fill_columns(self, x: int, low: int, height: int, tones: str) -> None:
        """Vertical stripes, one digit to a column of pixels."""
        for across, tone in enumerate(tones):
            self.fill_area(x + across, low, 1, height, int(tone))

    def place(self, picture: Canvas, x: int, low: int) -> None:
        self.paste(picture, x, self.height - low - picture.height)

    def shade(self, mask: Mask, steps: int) -> None:
        """Lighten or darken what is already painted, keeping its texture."""
        painted = mask & self.drawn
        lit = np.maximum(self.tones[painted] + steps, 0)  # np.clip is slow on so few
        self.tones[painted] = np.minimum(lit, _BRIGHTEST_PAINT)

    def emboss(self, mask: Mask, tone: int) -> None:
        """A raised shape: outlined in black, and lit along its top."""
        self.fill(grown(mask), 0)
        self.fill(mask, tone)
        self.shade(mask & ~shifted(mask, 0, 1), 1)

    def panel(self, x: int, low: int, width: int, height: int, tone: int, edge: int = 0) -> None:
        self.fill_area(x, low, width, height, edge)
        self.fill_area(x + 1, low + 1, width - 2, height - 2, tone)
