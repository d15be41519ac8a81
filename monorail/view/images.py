"""Loads pictures as the fastest surfaces to draw: our greys, with a run-length colour key."""

from functools import cache
from pathlib import Path

import numpy as np
import pygame

from monorail.view.tones import CLEAR, GREYS

_NEAREST_GREY = np.array(
    [min(GREYS, key=lambda grey: abs(grey - level)) for level in range(256)], dtype=np.uint8
)
_LUMA = np.array([77, 150, 29], dtype=np.uint16)  # Rec. 601, in 256ths


def opaque(size: tuple[int, int]) -> pygame.Surface:
    """A surface in the one pixel format that the game uses. It needs no display."""
    return pygame.Surface(size, 0, 32)


def blank(size: tuple[int, int]) -> pygame.Surface:
    """A see-through surface to compose on; `seal` it when it is finished."""
    surface = opaque(size)
    surface.fill(CLEAR)
    surface.set_colorkey(CLEAR)
    return surface


def seal(surface: pygame.Surface) -> pygame.Surface:
    """Run-length encode a finished surface: quick to draw, but slow to read or change."""
    surface.set_colorkey(CLEAR, pygame.RLEACCEL)
    return surface


def in_our_greys(picture: pygame.Surface) -> pygame.Surface:
    """Any picture with each pixel made the nearest tone, and either solid or clear."""
    width, height = picture.get_size()
    rgba = np.frombuffer(pygame.image.tobytes(picture, "RGBA"), np.uint8).reshape(height, width, 4)
    grey = _NEAREST_GREY[(rgba[..., :3] @ _LUMA) >> 8]
    pixels = np.where(rgba[..., 3:] >= 128, grey[..., None], np.array(CLEAR, np.uint8))
    surface = blank((width, height))
    pygame.surfarray.blit_array(surface, pixels.swapaxes(0, 1))
    return surface


@cache
def load(path: Path) -> pygame.Surface:
    """One of the game's own pictures, shared and unsealed: cut or copy it, never draw on it."""
    return in_our_greys(pygame.image.load(path))
