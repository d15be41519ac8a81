"""Darkens a picture through a lookup table, so that it stays within the eight greys."""

import numpy as np
import pygame

from monorail.gfx.palette import GREYS


def dim(canvas: pygame.Surface, brightness: float) -> None:
    """A `brightness` of 1 changes nothing, and 0 is black."""
    table = np.zeros(256, np.uint32)
    for tone, grey in enumerate(GREYS):
        table[grey] = canvas.map_rgb([GREYS[round(tone * brightness)]] * 3)
    pixels = pygame.surfarray.pixels2d(canvas).T
    pixels[:] = table.take(pixels & 0xFF)
