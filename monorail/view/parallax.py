"""One layer of scenery: a picture that repeats for ever and slides by a share of the journey."""

import math
from collections.abc import Iterator

import pygame

from monorail.view import images

# A run-length blit walks whole rows, on screen or not, so long pictures are cut into panels.
PANEL_WIDTH = 320


class Layer:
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
        self._panels = list(_panels(picture))
        self._ground_rows = _solid_rows_at_bottom(picture) if self.every <= self.width else 0
        self._ground_tone = picture.get_at((0, self.height - 1))

    def shows_through_to(self, bottom: int, climb: int) -> int:
        """The screen row, `bottom` at most, from which this layer hides all that is behind it."""
        if not self._ground_rows:
            return bottom
        return min(bottom, self._top(climb) + self.height - self._ground_rows)

    def draw(self, canvas: pygame.Surface, travelled: float, climb: int) -> None:
        window = canvas.get_clip()
        top = self._top(climb)
        first = -((math.floor(travelled * self.pace) - self.x) % self.every)
        for left in range(first, window.right, self.every):
            on_screen = slice(
                max(0, -left // PANEL_WIDTH), (window.right - 1 - left) // PANEL_WIDTH + 1
            )
            for panel, x, y in self._panels[on_screen]:
                canvas.blit(panel, (left + x, top + y))
        foot = top + self.height
        if self._ground_rows and foot < window.bottom:
            canvas.fill(self._ground_tone, (0, foot, window.right, window.bottom - foot))

    def _top(self, climb: int) -> int:
        return self.y + round(climb * self.sink)


def _panels(picture: pygame.Surface) -> Iterator[tuple[pygame.Surface, int, int]]:
    """Sealed pieces from left to right, each cropped to what it shows, with its corner."""
    whole = picture.get_rect()
    for left in range(0, whole.width, PANEL_WIDTH):
        part = picture.subsurface(whole.clip(left, 0, PANEL_WIDTH, whole.height))
        shown = part.get_bounding_rect()
        yield images.seal(images.in_our_greys(part.subsurface(shown))), left + shown.x, shown.y


def _solid_rows_at_bottom(picture: pygame.Surface) -> int:
    width, height = picture.get_size()
    for rows in range(height):
        row = picture.subsurface(0, height - 1 - rows, width, 1)
        if pygame.mask.from_surface(row).count() < width:
            return rows
    return height
