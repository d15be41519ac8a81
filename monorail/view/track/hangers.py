"""Draws the rods by which a car or a mover hangs from the track above it."""

import pygame

from monorail.gfx.palette import BLACK, TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.view.track.trestle import DECK_DEPTH
from monorail.view.train.level_graphics import CarGraphics

NARROWEST_PAIR = 96  # anything narrower hangs by one rod


def draw_hangers(
    canvas: pygame.Surface, graphics: CarGraphics, width: int, x: int, y: int, frame: int
) -> None:
    """x and y are its top left corner. Each rod goes down behind the first tile that it meets."""
    for along in (width // 5, width - width // 5) if width >= NARROWEST_PAIR else (width // 2,):
        draw_rod(canvas, x + along, y, y + graphics.top_at(along))
        sprite_sheet("trolley").draw(canvas, x + along, y - DECK_DEPTH, "rolling", frame)


def draw_rod(canvas: pygame.Surface, x: int, top: int, bottom: int) -> None:
    if bottom > top:
        pygame.draw.rect(canvas, BLACK, (x - 2, top, 5, bottom - top))
        pygame.draw.rect(canvas, TONES[2], (x, top, 2, bottom - top))
