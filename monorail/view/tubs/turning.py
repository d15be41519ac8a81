"""Pixel-art rotation: it is enlarged by Scale2x, rotated and reduced, so lines stay whole."""

import math
from functools import lru_cache

import pygame

from monorail.gfx import images
from monorail.rules.tubs.rolling import Tub
from monorail.view.interpolation import Point

STEPS = 48  # to a whole turn
ENLARGED = 4


def step_of(tub: Tub) -> int:
    """Anticlockwise from level."""
    return round(math.atan2(-tub.vy, tub.vx) / math.tau * STEPS) % STEPS


def draw_turned(
    canvas: pygame.Surface, frame: pygame.Surface, pivot: Point, at: Point, step: int
) -> None:
    """`pivot` is the point of the frame that goes `at` a place, and that it turns about."""
    image, (left, top) = _turned(frame, pivot, step % STEPS)
    canvas.blit(image, (at[0] + left, at[1] + top))


@lru_cache(maxsize=512)
def _turned(frame: pygame.Surface, pivot: Point, step: int) -> tuple[pygame.Surface, Point]:
    """With its top left corner, from the pivot."""
    if not step:
        return frame, (-pivot[0], -pivot[1])
    drawn, degrees = frame.get_bounding_rect(), step * 360 / STEPS
    cropped = images.transparent_surface(drawn.size)
    cropped.blit(frame, area=drawn)
    large = pygame.transform.scale2x(pygame.transform.scale2x(cropped))
    large.set_colorkey(cropped.get_colorkey())
    large = pygame.transform.rotate(large, degrees)
    image = pygame.transform.scale(large, (large.width // ENLARGED, large.height // ENLARGED))
    centre = (pygame.Vector2(drawn.size) / 2 + drawn.topleft - pivot).rotate(-degrees)
    corner = round(centre.x - image.width / 2), round(centre.y - image.height / 2)
    return images.rle_encode(image), corner
