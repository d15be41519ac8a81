"""Darkens a picture without leaving the eight greys."""

import numpy as np
import pygame

from monorail.gfx.palette import GREYS


def dim(canvas: pygame.Surface, share: float) -> None:
    """Each tone keeps this share of its brightness: 1 changes nothing, and 0 is black."""
    darker = np.zeros(256, np.uint32)
    for tone, grey in enumerate(GREYS):
        darker[grey] = canvas.map_rgb([GREYS[round(tone * share)]] * 3)
    pixels = pygame.surfarray.pixels2d(canvas).T
    pixels[:] = darker.take(pixels & 0xFF)
