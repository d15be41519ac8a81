"""Draws a medal: won, not yet won, or in the animation that awards it."""

import math

import pygame

from monorail.gfx.palette import TONES
from monorail.gfx.sprites import sprite_sheet

FALL_TICKS, RAY_TICKS = 5, 14
RAYS = 12
GLINT_INTERVAL = 180
ROW_MIDDLE, ROW_WIDTH, SPACING = 540, 120, 38  # between the middles of medals


def medal_x(column: int, count: int) -> int:
    """In the row at the right of a menu's panel."""
    spacing = min(SPACING, ROW_WIDTH // max(1, count - 1))
    return ROW_MIDDLE + (2 * column - count + 1) * spacing // 2


def draw_medal(canvas: pygame.Surface, name: str, x: int, y: int, won: bool, clock: int) -> None:
    """x, y is the middle of the top of its ribbon. A glint passes along a row from the left."""
    medals = sprite_sheet("medals")
    glint = (clock - x // 5) % GLINT_INTERVAL // 3
    frame = glint if glint < medals.frame_counts[name] else 0
    # The row NAME_wanted shows a medal that has not been won.
    medals.draw(canvas, x, y, name if won else f"{name}_wanted", frame)


def draw_medal_award(
    canvas: pygame.Surface, name: str, x: int, y: int, age: int, flash: bool = True
) -> None:
    """It falls into place and throws out rays. `age` is 0 as it lands, and negative before."""
    if age >= RAY_TICKS:
        draw_medal(canvas, name, x, y, True, age)
    elif age >= 0:
        _draw_rays(canvas, pygame.Vector2(x, y + 29), age / RAY_TICKS)
        sprite_sheet("medals").draw(
            canvas, x, y + (2 if age < 4 else 0), name, flash=flash and age < 2
        )
    else:
        draw_medal(canvas, name, x, y, False, 0)
        if age >= -FALL_TICKS:
            sprite_sheet("medals").draw(canvas, x, y - age**2, name)


def _draw_rays(canvas: pygame.Surface, centre: pygame.Vector2, progress: float) -> None:
    near, far = 15 + 6 * progress, 18 + 4 * math.sqrt(progress)
    colour = TONES[7 - int(4 * progress)]
    for ray in range(RAYS):
        direction = pygame.Vector2(1, 0).rotate(360 * ray / RAYS)
        pygame.draw.line(canvas, colour, centre + direction * near, centre + direction * far)
