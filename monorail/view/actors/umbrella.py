"""Crake's umbrella, over a hero who is floating down under it."""

import pygame

from monorail.gfx.sprites import sprite_sheet

GRIP = (-7, 24)  # ahead and up from his feet
OPENING_FRAME_TICKS, SWAYING_FRAME_TICKS = 2, 7


def draw_umbrella(canvas: pygame.Surface, x: int, feet: int, facing: int, age: int) -> None:
    """`age` is the ticks since he opened it."""
    sheet, frame = sprite_sheet("umbrella"), age // OPENING_FRAME_TICKS
    is_opening = frame < sheet.frame_counts["opening"]
    pose = ("opening", frame) if is_opening else ("open", age // SWAYING_FRAME_TICKS)
    sheet.draw(canvas, x + GRIP[0] * facing, feet - GRIP[1], *pose, facing)
