"""A plain dark plate, to make a few words readable against any sky."""

import pygame

from monorail.gfx.palette import BLACK, TONES


def draw_text_box(canvas: pygame.Surface, box: pygame.Rect) -> None:
    """Its corners are notched, like a ticket's."""
    for tone, inset in ((BLACK, 0), (TONES[5], 2), (BLACK, 3)):
        plate = box.inflate(-2 * inset, -2 * inset)
        canvas.fill(tone, plate.inflate(-6, 0))
        canvas.fill(tone, plate.inflate(0, -6))
