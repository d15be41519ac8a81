"""The iris wipe: a screen transition in which a circle opens out of black."""

import pygame

from monorail.gfx import images
from monorail.gfx.palette import BLACK, COLORKEY

FIRST_RADIUS = 30


class IrisTransition:
    def __init__(self, x: int, y: int, ticks: int = 24) -> None:
        self._centre, self._ticks = (x, y), ticks
        self._age = 0

    def update(self) -> None:
        self._age += 1

    def draw(self, canvas: pygame.Surface) -> None:
        if self._age < self._ticks:
            progress = self._age / self._ticks
            draw_iris(canvas, self._centre, FIRST_RADIUS + canvas.width * progress**2)


def draw_iris(canvas: pygame.Surface, centre: tuple[int, int], radius: float) -> None:
    """Black out all but a circle."""
    cover = images.transparent_surface(canvas.size)
    cover.fill(BLACK)
    pygame.draw.circle(cover, COLORKEY, centre, radius)
    canvas.blit(cover, (0, 0))
