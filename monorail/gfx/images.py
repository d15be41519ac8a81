"""Loads images into the eight greys, and creates surfaces.

An image is stored indexed, at one byte a pixel. What is drawn is a 32-bit copy with a colorkey,
run-length encoded (RLE), which is the fastest kind for SDL to blit in software.
"""

import io
import os
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

from monorail.gfx.palette import COLORKEY, GREYS, TONES

# An indexed image's palette. Files that are saved with it, as ours are, need no work to load.
PALETTE = (*TONES, (0, 0, 0))
TRANSPARENT_INDEX = len(TONES)
_NEAREST_TONE = np.abs(np.arange(256)[:, None] - GREYS).argmin(axis=1).astype(np.uint8)


def opaque_surface(size: tuple[int, int]) -> pygame.Surface:
    """A surface in the one pixel format that the game draws in. It needs no display."""
    return pygame.Surface(size, 0, 32, (0xFF0000, 0x00FF00, 0x0000FF, 0))


def transparent_surface(size: tuple[int, int]) -> pygame.Surface:
    """A surface to compose on. Pass it to `rle_encode` when it is finished."""
    surface = opaque_surface(size)
    surface.fill(COLORKEY)
    surface.set_colorkey(COLORKEY)
    return surface


def rle_encode(surface: pygame.Surface) -> pygame.Surface:
    """Run-length encodes a finished surface: quick to draw, but slow to read or change."""
    surface.set_colorkey(COLORKEY, pygame.RLEACCEL)
    return surface


def rle_decode(surface: pygame.Surface) -> pygame.Surface:
    """A plain copy, for one that is to be stretched or read in every frame."""
    plain = transparent_surface(surface.size)
    plain.blit(surface)
    return plain


def load(path: Path | bytes, transparent: tuple[int, int, int] | None = None) -> pygame.Surface:
    return to_indexed(decode(path), transparent)


def decode(path: Path | bytes) -> pygame.Surface:
    """A file, or its content, in its own colours."""
    if isinstance(path, bytes):
        return pygame.image.load(io.BytesIO(path))
    return pygame.image.load(os.fsencode(path))  # as text, pygame finds only UTF-8 paths


def to_indexed(
    image: pygame.Surface, transparent: tuple[int, int, int] | None = None
) -> pygame.Surface:
    """Quantizes any image: each pixel becomes the nearest tone, or transparent."""
    if _has_game_palette(image) and not transparent:
        return image
    width, height = image.get_size()
    rgba = np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8).reshape(height, width, 4)
    red, green, blue, alpha = (rgba[..., channel].astype(np.uint16) for channel in range(4))
    solid = alpha >= 128
    if transparent:
        solid &= (rgba[..., :3] != transparent).any(axis=2)
    luma = (77 * red + 150 * green + 29 * blue) >> 8  # Rec. 601
    return indexed(np.where(solid, _NEAREST_TONE[luma], TRANSPARENT_INDEX).T)


def indexed(tones: NDArray[np.uint8]) -> pygame.Surface:
    """An image from an [x, y] array of indices into the palette."""
    surface = pygame.Surface(tones.shape, 0, 8)
    surface.set_palette(PALETTE)
    surface.set_colorkey(TRANSPARENT_INDEX)
    pygame.surfarray.blit_array(surface, tones)
    return surface


def from_indexed(image: pygame.Surface, area: pygame.Rect | None = None) -> pygame.Surface:
    """A 32-bit copy of an indexed image, or of a part of it."""
    surface = transparent_surface(area.size if area else image.size)
    surface.blit(image, (0, 0), area)
    return surface


def _has_game_palette(image: pygame.Surface) -> bool:
    key = image.get_colorkey()
    if image.get_bitsize() != 8 or not key or key[:3] != PALETTE[TRANSPARENT_INDEX]:
        return False
    return tuple(tuple(colour)[:3] for colour in image.get_palette()) == PALETTE
