"""Draws a mover that is rolled: the disc that fits in its rectangle turns, and the rim stays."""

from functools import lru_cache
from math import sqrt, tau

import pygame

from monorail.gfx import images
from monorail.rules.entities import Car
from monorail.rules.units import SUBPIXELS
from monorail.view.train.level_graphics import CarGraphics

STEPS = 48  # to a turn
RIM = 2  # pixels that do not turn, which keeps the outline clean and the light on top


def draw_turned(canvas: pygame.Surface, graphics: CarGraphics, car: Car, x: int, y: int) -> None:
    """Over its own tiles. x and y are its top left corner."""
    size = car.plan.width, car.plan.height
    step = round(car.path_x / SUBPIXELS / (min(size) / 2) / tau * STEPS) % STEPS
    if step:
        canvas.blit(_turned(graphics, size, step), (x, y))


def dip_at(car: Car, x: int) -> int:
    """In pixels: how far below its flat top its curve is, at a point on the map."""
    radius = min(car.plan.width, car.plan.height) / 2
    across = min(abs(x - (car.left + car.right) // 2) / SUBPIXELS, 0.8 * radius)
    return round(radius - sqrt(radius**2 - across**2))


@lru_cache(maxsize=2 * STEPS)
def _turned(graphics: CarGraphics, size: tuple[int, int], step: int) -> pygame.Surface:
    upright, turned = images.transparent_surface(size), images.transparent_surface(size)
    for layer in graphics.layers:
        layer.bake_into(upright, 0, 0)
    centre = upright.get_rect().center
    rotated = pygame.transform.rotate(upright, -360 * step / STEPS)
    turned.blit(rotated, rotated.get_rect(center=centre))
    disc, face = images.transparent_surface(size), images.transparent_surface(size)
    pygame.draw.circle(disc, "black", centre, min(size) // 2 - RIM)
    return pygame.mask.from_surface(disc).to_surface(face, setsurface=turned, unsetcolor=None)
