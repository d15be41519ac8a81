"""A typed piece of a figure, such as a head or a boot, and the pixel that it hangs by."""

from dataclasses import dataclass
from math import cos, radians, sin

import numpy as np

from tools.art.canvas import CLEAR, Canvas

_ROOM = 32  # how far from its anchor a part can reach once it is turned or leaned
_DOUBLINGS = 3
_DUSTY = (0, 3, 4, 5, 5, 6, 7, 7)  # what each tone becomes


@dataclass(frozen=True)
class Part:
    picture: Canvas
    x: int
    y: int

    @classmethod
    def typed(cls, x: int, y: int, grid: str) -> "Part":
        """`x` and `y` are the anchor's column and row in the grid."""
        return cls(Canvas.typed(grid), x, y)

    def paste_on(self, canvas: Canvas, x: int, y: int) -> None:
        canvas.paste(self.picture, x - self.x, y - self.y)

    def dusty(self) -> "Part":
        """Paler in all but its ink."""
        result = Canvas(self.picture.width, self.picture.height)
        for tone, paler in enumerate(_DUSTY):
            result.fill(self.picture.tones == tone, paler)
        return Part(result, self.x, self.y)

    def leaned(self, slope: float) -> "Part":
        """Rows slide right by `slope` for each row above the anchor, which keeps them crisp."""
        result = Canvas(2 * _ROOM, 2 * _ROOM)
        for row in range(self.picture.height):
            rise = self.y - row
            strip = self.picture.cut(0, row, self.picture.width, 1)
            result.paste(strip, _ROOM - self.x + round(rise * slope), _ROOM - rise)
        return Part(result, _ROOM, _ROOM)

    def tipped(self, slope: float) -> "Part":
        """Columns slide up by `slope` for each column ahead of the anchor."""
        result = Canvas(2 * _ROOM, 2 * _ROOM)
        for column in range(self.picture.width):
            ahead = column - self.x
            strip = self.picture.cut(column, 0, 1, self.picture.height)
            result.paste(strip, _ROOM + ahead, _ROOM - self.y - round(ahead * slope))
        return Part(result, _ROOM, _ROOM)

    def turned(self, degrees: float) -> "Part":
        """Anticlockwise about the anchor, sampled from a smooth enlargement to keep lines."""
        large = self.picture.cut(-1, -1, self.picture.width + 2, self.picture.height + 2)
        for _ in range(_DOUBLINGS):
            large = _doubled(large)
        result = Canvas(2 * _ROOM, 2 * _ROOM)
        across, down = result.x - _ROOM, result.y - _ROOM
        along, aside = cos(radians(degrees)), sin(radians(degrees))
        x = (across * along - down * aside + self.x + 1.5) * 2**_DOUBLINGS
        y = (across * aside + down * along + self.y + 1.5) * 2**_DOUBLINGS
        inside = (x >= 0) & (x < large.width) & (y >= 0) & (y < large.height)
        result.tones[inside] = large.tones[y[inside].astype(int), x[inside].astype(int)]
        return Part(result, _ROOM, _ROOM)


def _doubled(picture: Canvas) -> Canvas:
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
