"""The silent film's way into a scene: a circle that opens out of black."""

import pygame

from monorail.gfx import images
from monorail.gfx.palette import BLACK, COLORKEY


class IrisTransition:
    def __init__(self, x: int, y: int, ticks: int = 24) -> None:
        self._centre, self._ticks = (x, y), ticks
        self._age = 0

    def update(self) -> None:
        self._age += 1

    def draw(self, canvas: pygame.Surface) -> None:
        if self._age < self._ticks:
            draw_iris(canvas, self._centre, 30 + canvas.width * (self._age / self._ticks) ** 2)


def draw_iris(canvas: pygame.Surface, centre: tuple[int, int], radius: float) -> None:
    """Black out all but a circle."""
    shade = images.transparent_surface(canvas.size)
    shade.fill(BLACK)
    pygame.draw.circle(shade, COLORKEY, centre, radius)
    canvas.blit(shade, (0, 0))
