"""An indexed-colour canvas. Shapes are boolean masks, so they combine with &, | and ~."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from textwrap import dedent

import numpy as np
import numpy.typing as npt
import pygame
from PIL import Image

from monorail.gfx.images import PALETTE, TRANSPARENT_INDEX
from tools.art.drawing.masks import Mask, grown

Point = tuple[float, float]
_Grid = npt.NDArray[np.int_]

CLEAR = -1
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])
_THRESHOLDS = (_BAYER + 0.5) / 16


@lru_cache(maxsize=16)
def _coordinates(width: int, height: int) -> tuple[_Grid, _Grid]:
    """Read-only, because every canvas of one size shares them."""
    both = np.indices((height, width))
    both.flags.writeable = False
    return both[0], both[1]


class Canvas:
    """`tones[y, x]` is 0 (black) to 7 (white), or CLEAR.

    `x` and `y` hold every pixel's own coordinates, so any formula in them is a mask:
    `c.fill(c.y % 4 == 0, 3)` paints every fourth row of the canvas `c`.
    """

    def __init__(self, width: int, height: int, tone: int = CLEAR) -> None:
        self.width, self.height = width, height
        self.tones = np.full((height, width), tone, dtype=np.int8)
        self.y, self.x = _coordinates(width, height)

    @classmethod
    def from_text(cls, grid: str, legend: Mapping[str, int] | None = None) -> "Canvas":
        """A picture written as rows of text: digits are tones, a dot is clear."""
        rows = dedent(grid).strip("\n").rstrip().splitlines()
        tones = {".": CLEAR, " ": CLEAR, **{str(n): n for n in range(8)}, **(legend or {})}
        canvas = cls(max(map(len, rows)), len(rows))
        for y, row in enumerate(rows):
            canvas.tones[y, : len(row)] = [tones[mark] for mark in row]
        return canvas

    # Shapes

    @property
    def drawn(self) -> Mask:
        return np.not_equal(self.tones, CLEAR)

    def box(self, x: int, y: int, width: int, height: int) -> Mask:
        columns, rows = self.x[:1], self.y[:, :1]  # broadcast, which is far quicker
        return ((columns >= x) & (columns < x + width)) & ((rows >= y) & (rows < y + height))

    def ellipse(self, x: float, y: float, radius_x: float, radius_y: float | None = None) -> Mask:
        """Centred on a point between pixels: add 0.5 for an odd diameter."""
        across = ((self.x[0] + 0.5 - x) / radius_x) ** 2
        down = ((self.y[:, :1] + 0.5 - y) / (radius_y or radius_x)) ** 2
        mask = np.zeros(self.tones.shape, bool)
        if len(columns := np.flatnonzero(across <= 1)):  # most are far narrower than the canvas
            reach = slice(columns[0], columns[-1] + 1)
            mask[:, reach] = across[reach] + down <= 1
        return mask

    def polygon(self, corners: Sequence[Point]) -> Mask:
        stencil = self._stencil()
        pygame.draw.polygon(stencil, 1, [(round(x), round(y)) for x, y in corners])
        return pygame.surfarray.pixels2d(stencil).T > 0

    def line(self, *points: Point, width: int = 1) -> Mask:
        stencil = self._stencil()
        pygame.draw.lines(stencil, 1, False, [(round(x), round(y)) for x, y in points], width)
        return pygame.surfarray.pixels2d(stencil).T > 0

    def dither(self, share: float | npt.NDArray[np.float64]) -> Mask:
        """A 4x4 ordered (Bayer) dither covering `share` (0 to 1, or one value per pixel)."""
        return np.asarray(_THRESHOLDS[self.y[:, 0] % 4][:, self.x[0] % 4] < share, order="C")

    def _stencil(self) -> pygame.Surface:
        return pygame.Surface((self.width, self.height), 0, 8)

    # Painting

    def fill(self, mask: Mask, tone: int) -> None:
        self.tones[mask] = tone

    def rect(self, x: int, y: int, width: int, height: int, tone: int) -> None:
        self.tones[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)] = tone

    def paste(self, other: "Canvas", x: int, y: int) -> None:
        """Lay another canvas over this one; what falls outside is lost."""
        left, top = max(x, 0), max(y, 0)
        right, bottom = min(x + other.width, self.width), min(y + other.height, self.height)
        if left < right and top < bottom:
            part = other.tones[top - y : bottom - y, left - x : right - x]
            np.copyto(self.tones[top:bottom, left:right], part, where=part != CLEAR)

    def outline(self, tone: int) -> None:
        self.fill(grown(self.drawn) & ~self.drawn, tone)

    def cut(self, x: int, y: int, width: int, height: int) -> "Canvas":
        part = Canvas(width, height)
        part.paste(self, -x, -y)
        return part

    def copy(self) -> "Canvas":
        return self.cut(0, 0, self.width, self.height)

    def centred_in(self, size: int) -> "Canvas":
        """A square canvas with this picture in the middle."""
        return self.cut((self.width - size) // 2, (self.height - size) // 2, size, size)

    def sliced(self, width: int) -> list["Canvas"]:
        """Cut into columns of that width, from left to right."""
        return [self.cut(x, 0, width, self.height) for x in range(0, self.width, width)]

    def recoloured(self, tones: Mapping[int, int]) -> "Canvas":
        """A palette swap: `tones` maps old tones to new ones."""
        copy = self.copy()
        for old, new in tones.items():
            copy.fill(self.tones == old, new)
        return copy

    def mirrored(self) -> "Canvas":
        mirror = Canvas(self.width, self.height)
        mirror.tones[:] = self.tones[:, ::-1]
        return mirror

    def save(self, path: Path) -> None:
        """With the game's own palette, which it loads several times faster than any other."""
        indices = np.where(self.drawn, self.tones, TRANSPARENT_INDEX).astype(np.uint8)
        picture = Image.fromarray(indices)
        picture.putpalette([level for colour in PALETTE for level in colour])
        path.parent.mkdir(parents=True, exist_ok=True)
        picture.save(path, transparency=TRANSPARENT_INDEX, compress_level=9)
