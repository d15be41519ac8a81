"""A black box with a thin border, drawn behind text so that it can be read over any picture."""

import pygame

from monorail.gfx.palette import BLACK, TONES


def draw_text_box(canvas: pygame.Surface, box: pygame.Rect) -> None:
    """Each layer is two overlapping rectangles, which leaves its corners notched."""
    for colour, inset in ((BLACK, 0), (TONES[5], 2), (BLACK, 3)):
        layer = box.inflate(-2 * inset, -2 * inset)
        canvas.fill(colour, layer.inflate(-6, 0))
        canvas.fill(colour, layer.inflate(0, -6))
