"""Loads pictures as the fastest surfaces to draw: our greys, with a run-length colour key."""

from functools import cache
from pathlib import Path

import numpy as np
import pygame

from monorail.view.tones import CLEAR, GREYS

# For each brightness, the nearest tone as a 32-bit pixel.
_NEAREST_GREY = np.array(
    [min(GREYS, key=lambda grey: abs(grey - level)) * 0x010101 for level in range(256)], np.uint32
)


def opaque(size: tuple[int, int]) -> pygame.Surface:
    """A surface in the one pixel format that the game uses. It needs no display."""
    return pygame.Surface(size, 0, 32, (0xFF0000, 0x00FF00, 0x0000FF, 0))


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


def in_our_greys(
    picture: pygame.Surface, transparent: tuple[int, int, int] | None = None
) -> pygame.Surface:
    """Any picture with each pixel made the nearest tone, and either solid or clear."""
    width, height = picture.get_size()
    rgba = np.frombuffer(pygame.image.tobytes(picture, "RGBA"), np.uint8).reshape(height, width, 4)
    red, green, blue, alpha = (rgba[..., channel].astype(np.uint16) for channel in range(4))
    solid = alpha >= 128
    if transparent:
        solid &= (rgba[..., :3] != transparent).any(axis=2)
    surface = blank((width, height))
    luma = (77 * red + 150 * green + 29 * blue) >> 8  # Rec. 601
    pixels = np.where(solid, _NEAREST_GREY[luma], np.uint32(surface.map_rgb(CLEAR)))
    pygame.surfarray.blit_array(surface, pixels.T)
    return surface


@cache
def load(path: Path) -> pygame.Surface:
    """One of the game's own pictures, shared and unsealed: cut or copy it, never draw on it."""
    return in_our_greys(pygame.image.load(path))
