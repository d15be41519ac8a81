"""Parallax scrolling: one layer, which repeats for ever and moves at a fraction of the speed."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import numpy.typing as npt
import pygame

from monorail.gfx import images

# A run-length blit walks whole rows, on screen or not, so long images are cut into chunks.
CHUNK_WIDTH = 320
CHUNKS_ON_SCREEN = 4  # at most, and only these are kept as 32-bit surfaces

_Mask = npt.NDArray[np.bool_]


class ParallaxLayer:
    """An image whose bottom row is solid is ground: that row's tone fills the screen below it.

    The numbers are those of a `Layer`, in appearance/scenery.py.
    """

    def __init__(
        self,
        image: pygame.Surface,
        y: int,
        parallax_x: float,
        parallax_y: float,
        x: int = 0,
        period: int | None = None,
    ) -> None:
        self.x, self.y, self.parallax_x, self.parallax_y = x, y, parallax_x, parallax_y
        self.width, self.height = image.get_size()
        self.period = period or self.width
        image = images.to_indexed(image)
        solid = pygame.surfarray.pixels2d(image).T != images.TRANSPARENT_INDEX
        self._chunks = list(_split_into_chunks(image, solid))
        self._cached_surface = lru_cache(CHUNKS_ON_SCREEN)(_to_surface)
        solid_rows = solid.all(axis=1)[::-1].cumprod().sum()  # counting up, until the first gap
        self._ground_rows = int(solid_rows) if self.period <= self.width else 0
        self._ground_tone = image.get_at((0, self.height - 1))

    @property
    def is_ground(self) -> bool:
        return bool(self._ground_rows)

    def opaque_from(self, bottom: int, climb: int) -> int:
        """The screen row, `bottom` at most, from which this layer hides all that is behind it."""
        if not self._ground_rows:
            return bottom
        return min(bottom, self._top(climb) + self.height - self._ground_rows)

    def draw(self, canvas: pygame.Surface, travelled: float, climb: int) -> None:
        top, clip = self._top(climb), canvas.get_clip()
        right = clip.right
        first = -((math.floor(travelled * self.parallax_x) - self.x) % self.period)
        for left in range(first, right, self.period):
            start = (clip.left - left) // CHUNK_WIDTH if left < clip.left else 0
            for chunk, x, y in self._chunks[start : (right - 1 - left) // CHUNK_WIDTH + 1]:
                canvas.blit(self._cached_surface(chunk), (left + x, top + y))
        bottom = top + self.height
        if self._ground_rows and bottom < clip.bottom:
            canvas.fill(self._ground_tone, (0, bottom, right, canvas.height - bottom))

    def _top(self, climb: int) -> int:
        return self.y + round(climb * self.parallax_y)


def _split_into_chunks(
    image: pygame.Surface, solid: _Mask
) -> Iterator[tuple[pygame.Surface, int, int]]:
    """Indexed chunks from left to right, each cropped to what it shows, with its corner."""
    for left in range(0, image.width, CHUNK_WIDTH):
        part = solid[:, left : left + CHUNK_WIDTH]
        (x, width), (y, height) = _extent(part.T), _extent(part)
        yield image.subsurface(left + x, y, width, height).copy(), left + x, y


def _to_surface(chunk: pygame.Surface) -> pygame.Surface:
    return images.rle_encode(images.from_indexed(chunk))


def _extent(mask: _Mask) -> tuple[int, int]:
    """The first row with a solid pixel, and the number of rows from there to the last."""
    rows = np.flatnonzero(mask.any(axis=1))
    return (int(rows[0]), int(rows[-1] - rows[0]) + 1) if rows.size else (0, 0)
