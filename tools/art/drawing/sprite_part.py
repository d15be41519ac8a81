"""A small picture with an anchor pixel, which can be sheared and rotated without blurring."""

from dataclasses import dataclass
from math import cos, radians, sin

import numpy as np

from tools.art.drawing.canvas import CLEAR, Canvas

_REACH = 32  # how far from its anchor a part can reach once it is rotated or sheared
_DOUBLINGS = 3
_PALER = {1: 3, 2: 4, 3: 5, 4: 5, 5: 6, 6: 7}
_SPIN_FRAMES = 8


@dataclass(frozen=True)
class SpritePart:
    picture: Canvas
    x: int
    y: int

    @classmethod
    def from_text(cls, x: int, y: int, grid: str) -> "SpritePart":
        """`x` and `y` are the anchor's column and row in the grid."""
        return cls(Canvas.from_text(grid), x, y)

    def paste_on(self, canvas: Canvas, x: int, y: int) -> None:
        canvas.paste(self.picture, x - self.x, y - self.y)

    def paler(self) -> "SpritePart":
        """Paler, except where it is black."""
        return SpritePart(self.picture.recoloured(_PALER), self.x, self.y)

    def sheared_x(self, slope: float) -> "SpritePart":
        """Rows slide right by `slope` for each row above the anchor, which keeps them crisp."""
        result = Canvas(2 * _REACH, 2 * _REACH)
        for row in range(self.picture.height):
            rise = self.y - row
            strip = self.picture.cut(0, row, self.picture.width, 1)
            result.paste(strip, _REACH - self.x + round(rise * slope), _REACH - rise)
        return SpritePart(result, _REACH, _REACH)

    def sheared_y(self, slope: float) -> "SpritePart":
        """Columns slide up by `slope` for each column ahead of the anchor."""
        result = Canvas(2 * _REACH, 2 * _REACH)
        for column in range(self.picture.width):
            ahead = column - self.x
            strip = self.picture.cut(column, 0, 1, self.picture.height)
            result.paste(strip, _REACH + ahead, _REACH - self.y - round(ahead * slope))
        return SpritePart(result, _REACH, _REACH)

    def rotated(self, degrees: float) -> "SpritePart":
        """Anticlockwise about the anchor. As in RotSprite, it samples a Scale2x enlargement."""
        large = self.picture.cut(-1, -1, self.picture.width + 2, self.picture.height + 2)
        for _ in range(_DOUBLINGS):
            large = _scale2x(large)
        result = Canvas(2 * _REACH, 2 * _REACH)
        across, down = result.x - _REACH, result.y - _REACH
        along, aside = cos(radians(degrees)), sin(radians(degrees))
        x = (across * along - down * aside + self.x + 1.5) * 2**_DOUBLINGS
        y = (across * aside + down * along + self.y + 1.5) * 2**_DOUBLINGS
        inside = (x >= 0) & (x < large.width) & (y >= 0) & (y < large.height)
        result.tones[inside] = large.tones[y[inside].astype(int), x[inside].astype(int)]
        return SpritePart(result, _REACH, _REACH)

    def spin_frames(self, size: int, outline: int) -> list[Canvas]:
        """One whole turn about the anchor, in square frames of that size."""
        frames = [Canvas(size, size) for _ in range(_SPIN_FRAMES)]
        for n, frame in enumerate(frames):
            self.rotated(360 * n / _SPIN_FRAMES).paste_on(frame, size // 2, size // 2)
            frame.outline(outline)
        return frames


def _scale2x(picture: Canvas) -> Canvas:
    """Twice the size, with stair steps filled in to make diagonals."""
    padded = np.pad(picture.tones, 1, constant_values=CLEAR)
    rows = (padded[:-2, 1:-1], padded[2:, 1:-1])
    columns = (padded[1:-1, :-2], padded[1:-1, 2:])
    on_an_edge = (rows[0] != rows[1]) & (columns[0] != columns[1])
    result = Canvas(2 * picture.width, 2 * picture.height)
    for y, over in enumerate(rows):
        for x, beside in enumerate(columns):
            result.tones[y::2, x::2] = np.where(on_an_edge & (over == beside), over, picture.tones)
    return result
