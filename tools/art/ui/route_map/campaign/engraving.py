"""A canvas for vignettes: outlined shapes, lit from the west and shaded with hatching."""

import math
import random

import numpy as np
import numpy.typing as npt

from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.curves import polar, spline
from tools.art.drawing.masks import Mask, grown, shifted
from tools.art.drawing.text import text_mask
from tools.art.ui.route_map import land_symbols

Field = npt.NDArray[np.float64]


def points(text: str) -> list[Point]:
    """As Tiled writes them: "0,0 10,5"."""
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


class Engraving(Canvas):
    """Later shapes cover earlier ones. `shade` is the width of the hatching on the east side."""

    def shape(self, mask: Mask, tone: int = 7, shade: int = 0) -> Mask:
        self.fill(grown(mask), 0)
        self.fill(mask, tone)
        east = mask & ~shifted(mask, -shade, 0)
        self.fill(east, max(tone - 2, 0))
        self.fill(east & ((self.x + self.y) % 3 == 0), max(tone - 5, 0))
        return mask

    def block(self, x: int, y: int, width: int, height: int, tone: int = 7, shade: int = 0) -> Mask:
        return self.shape(self.box(x, y, width, height), tone, shade)

    def outlined(self, corners: str, tone: int = 7, shade: int = 0) -> Mask:
        return self.shape(self.polygon(points(corners)), tone, shade)

    def crag(self, corners: str, shade: int) -> None:
        rock = self.outlined(corners, shade=shade)
        cracks = (self.x + self.y // 3) % 3 == 0
        broken = np.sin(self.y / 2.3 + self.x * 1.7) + np.sin(self.x / 3.1 - self.y / 5) > 0.2
        self.fill(rock & cracks & broken & (self.tones == 7), 3)

    def rounded(self, knots: str) -> Mask:
        """The inside of a smooth closed curve."""
        ring = points(knots)
        return self.polygon(spline([*ring, ring[0]]))

    def strokes(self, *lines: str, tone: int = 0, width: int = 1) -> None:
        for line in lines:
            self.fill(self.line(*points(line), width=width), tone)

    def curve(self, knots: str, width: int = 1) -> Mask:
        path = spline(points(knots))
        return self.line(*path[::3], path[-1], width=width)

    def stamp(self, grid: str, x: int, y: int) -> None:
        self.paste(Canvas.from_text(grid), x, y)

    def boards(self, wall: Mask, every: int = 3, tone: int = 5) -> None:
        self.fill(wall & (self.y % every == 0) & (self.tones > tone), tone)

    def masonry(self, wall: Mask) -> None:
        joints = (self.y % 4 == 0) | ((self.x + self.y // 4 * 3) % 7 == 0)
        self.fill(wall & joints & (self.tones > 4), 4)

    def windows(self, x: int, y: int, across: int, down: int = 1, tone: int = 1) -> None:
        """Two pixels by three, on a grid of four by six."""
        panes = ((self.x - x) % 4 < 2) & ((self.y - y) % 6 < 3)
        self.fill(self.box(x, y, 4 * across, 6 * down) & panes, tone)

    def sign(self, text: str, middle: int, top: int, post: int = 0) -> None:
        letters = text_mask(self, text, middle, top + 1)
        columns = self.x[letters]
        self.rect(middle - 1, top + 7, 2, post, 1)
        self.block(int(columns.min()) - 2, top, int(np.ptp(columns)) + 5, 7)
        self.fill(letters, 0)

    def ground(self, left: int, right: int, y: int) -> None:
        """Level lines, each shorter and fainter than the one above."""
        for row, tone in enumerate((1, 3, 4)):
            span = self.box(left + 7 * row, y + 2 * row, right - left - 14 * row, 1)
            self.fill(span & ((self.x + 5 * row) % 13 >= 2 * row), tone)

    def billows(self, *puffs: tuple[float, float, float], tone: int = 7) -> None:
        """Smoke, cloud or snow. Each puff is a centre and a radius."""
        cloud = self.box(0, 0, 0, 0)
        for x, y, radius in puffs:
            puff = self.ellipse(x, y, radius * 0.9)
            for way in range(int(x * 37) % 60, 360, 60):
                across, down = polar((0, 0), radius * 0.7, way)
                puff |= self.ellipse(x + across * 1.2, y + down * 0.8, radius * 0.3 + 1.2)
            self.fill(grown(puff) & (~cloud | (self.y < y)), 1)
            self.fill(puff, tone)
            under = puff & ~shifted(puff, -1, -round(radius * 0.7))
            self.fill(under & (self.y % 2 == 0), tone - 2 - tone // 7)
            cloud |= puff

    def peak(self, x: int, foot: int, height: int, seed: int) -> None:
        mountain = land_symbols.mountain(random.Random(seed), height, snowy=True)
        self.paste(mountain, x - mountain.width // 2, foot - mountain.height)

    def axes(self, x: float, y: float, degrees: float, scale: float = 1) -> tuple[Field, Field]:
        """Every pixel's distance along a slope and above it. The angle is clockwise."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        dx, dy = (self.x + 0.5 - x) / scale, (self.y + 0.5 - y) / scale
        return dx * cos + dy * sin, dx * sin - dy * cos

    def engine(
        self, x: float, y: float, degrees: float = 0, tone: int = 1, scale: float = 1
    ) -> None:
        """Placed by the middle of its rail, as a car is."""
        along, up = self.axes(x, y, degrees, scale)
        boiler = (abs(along - 3) < 8) & (abs(up - 7) < 3)
        cab = (abs(along + 9) < 4) & (abs(up - 9) < 5)
        roof = (abs(along + 9) < 5) & (abs(up - 14.5) < 0.6)
        stack = (abs(along - 7) < 0.6 + (up - 10) * 0.35) & (abs(up - 13) < 4)
        pilot = (along > 10) & (up > 1) & (up < 16 - along) & (up < 5)
        self.shape(boiler | cab | roof | stack | pilot | (np.hypot(along, up - 10) < 2), tone)
        self.fill(boiler & (abs(up - 8.5) < 0.6), 5 if tone < 4 else 3)
        self.fill((abs(along + 9) < 2) & (abs(up - 11) < 2), 7 if tone < 4 else 1)
        for axle, radius in ((-8.5, 2.9), (-1.5, 2.9), (6.5, 1.6)):
            from_hub = np.hypot(along - axle, up - radius - 0.6)
            self.shape(from_hub < radius)
            self.fill(from_hub < radius - 1.6, 0)

    def man(self, head: tuple[int, int], coat: str, *limbs: str) -> None:
        """Facing east."""
        x, y = head
        self.strokes(*limbs, width=2)
        self.outlined(coat, shade=2)
        self.shape(self.ellipse(x, y, 2.6))
        self.rect(x + 1, y - 1, 1, 1, 0)
        self.rect(x - 3, y - 3, 3, 3, 0)

    def car(self, x: float, y: float, degrees: float = 0, tone: int = 7) -> None:
        along, up = self.axes(x, y, degrees)
        self.fill(np.hypot(abs(along) - 6, up - 2) < 2.3, 0)
        body = self.shape((abs(along) < 10) & (abs(up - 8) < 4), tone)
        self.fill(body & (up < 5.2), max(tone - 3, 0))
        self.fill((abs(along) < 12) & (abs(up - 13) < 1), 0)
        panes = (abs(along) < 8) & ((along + 1) % 4 < 2) & (abs(up - 8.6) < 1.6)
        self.fill(panes, 1 if tone > 3 else 7)
