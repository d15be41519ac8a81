"""One layer of scenery: a picture that repeats for ever and slides by a share of the journey."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import numpy.typing as npt
import pygame

from monorail.gfx import images

# A run-length blit walks whole rows, on screen or not, so long pictures are cut into panels.
PANEL_WIDTH = 320
PANELS_ON_SCREEN = 4  # at most, and only these are kept unpacked

Marks = npt.NDArray[np.bool_]


class ParallaxLayer:
    """A picture whose bottom row is solid is ground, and that row's tone goes on down for ever.

    y:     the screen row of the picture's top while the camera has not climbed
    pace:  its share of the track's speed
    sink:  its share of the camera's climb
    x:     the screen column of its left edge before any travel
    every: how far apart its repeats are, for a landmark; otherwise they touch
    """

    def __init__(
        self,
        picture: pygame.Surface,
        y: int,
        pace: float,
        sink: float,
        x: int = 0,
        every: int | None = None,
    ) -> None:
        self.x, self.y, self.pace, self.sink = x, y, pace, sink
        self.width, self.height = picture.get_size()
        self.every = every or self.width
        picture = images.to_indexed(picture)
        solid = pygame.surfarray.pixels2d(picture).T != images.TRANSPARENT_INDEX
        self._panels = list(_panels(picture, solid))
        self._sealed = lru_cache(PANELS_ON_SCREEN)(_sealed)
        solid_rows = solid.all(axis=1)[::-1].cumprod().sum()  # counting up, until the first gap
        self._ground_rows = int(solid_rows) if self.every <= self.width else 0
        self._ground_tone = picture.get_at((0, self.height - 1))

    def shows_through_to(self, bottom: int, climb: int) -> int:
        """The screen row, `bottom` at most, from which this layer hides all that is behind it."""
        if not self._ground_rows:
            return bottom
        return min(bottom, self._top(climb) + self.height - self._ground_rows)

    def draw(self, canvas: pygame.Surface, travelled: float, climb: int) -> None:
        top, right = self._top(climb), canvas.width
        first = -((math.floor(travelled * self.pace) - self.x) % self.every)
        for left in range(first, right, self.every):
            start = -left // PANEL_WIDTH if left < 0 else 0
            for panel, x, y in self._panels[start : (right - 1 - left) // PANEL_WIDTH + 1]:
                canvas.blit(self._sealed(panel), (left + x, top + y))
        foot = top + self.height
        if self._ground_rows and foot < canvas.get_clip().bottom:
            canvas.fill(self._ground_tone, (0, foot, right, canvas.height - foot))

    def _top(self, climb: int) -> int:
        return self.y + round(climb * self.sink)


def _panels(picture: pygame.Surface, solid: Marks) -> Iterator[tuple[pygame.Surface, int, int]]:
    """Packed pieces from left to right, each cropped to what it shows, with its corner."""
    for left in range(0, picture.width, PANEL_WIDTH):
        part = solid[:, left : left + PANEL_WIDTH]
        (x, width), (y, height) = _extent(part.T), _extent(part)
        yield picture.subsurface(left + x, y, width, height).copy(), left + x, y


def _sealed(panel: pygame.Surface) -> pygame.Surface:
    return images.rle_encode(images.from_indexed(panel))


def _extent(marks: Marks) -> tuple[int, int]:
    """The first row with a mark in it, and how many rows there are from there to the last."""
    marked = np.flatnonzero(marks.any(axis=1))
    return (int(marked[0]), int(marked[-1] - marked[0]) + 1) if marked.size else (0, 0)
