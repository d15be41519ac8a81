"""Medals: hanging, waiting to be won, or being stamped on."""

import math

import pygame

from monorail.gfx.palette import TONES
from monorail.gfx.sprites import sprite_sheet

FALL_TICKS, RAY_TICKS = 5, 14
RAYS = 12
SHINE_EVERY = 180


def draw_medal(canvas: pygame.Surface, name: str, x: int, y: int, won: bool, clock: int) -> None:
    """x, y is the middle of the top of its ribbon. A glint passes along a row from the left."""
    medals = sprite_sheet("medals")
    glint = (clock - x // 5) % SHINE_EVERY // 3
    number = glint if glint < medals.frame_counts[name] else 0
    medals.draw(canvas, x, y, name if won else f"{name}_wanted", number)


def stamp_medal(
    canvas: pygame.Surface, name: str, x: int, y: int, since: int, flash: bool = True
) -> None:
    """`since` counts the ticks from when it lands, and is negative before."""
    if since >= RAY_TICKS:
        draw_medal(canvas, name, x, y, True, since)
    elif since >= 0:
        _draw_rays(canvas, pygame.Vector2(x, y + 29), since / RAY_TICKS)
        sprite_sheet("medals").draw(
            canvas, x, y + (2 if since < 4 else 0), name, flash=flash and since < 2
        )
    else:
        draw_medal(canvas, name, x, y, False, 0)
        if since >= -FALL_TICKS:
            sprite_sheet("medals").draw(canvas, x, y - since**2, name)


def _draw_rays(canvas: pygame.Surface, centre: pygame.Vector2, spent: float) -> None:
    for ray in range(RAYS):
        way = pygame.Vector2(1, 0).rotate(360 * ray / RAYS)
        near, far = 15 + 6 * spent, 18 + 4 * math.sqrt(spent)
        pygame.draw.line(canvas, TONES[7 - int(4 * spent)], centre + way * near, centre + way * far)
