"""Lettering at twice the size, with its corners smoothed so that its pixels stay the same size."""

from functools import lru_cache

import pygame

from monorail.gfx import images
from monorail.gfx.fonts import Font
from monorail.gfx.palette import COLORKEY, TONES

HEADROOM = 4  # for accents, before doubling


def draw_large(canvas: pygame.Surface, font: Font, text: str, middle: int, y: int) -> None:
    """Plain, for reading. As with `Font.draw`, y is the top of the capitals."""
    _place(canvas, _plain(font, text), middle, y)


def draw_headline(canvas: pygame.Surface, font: Font, text: str, middle: int, y: int) -> None:
    """Engraved and shadowed, like the logo."""
    _place(canvas, _engraved(font, text), middle, y)


def _place(canvas: pygame.Surface, words: pygame.Surface, middle: int, y: int) -> None:
    canvas.blit(words, (middle - words.width // 2, y - 2 * HEADROOM))


def _doubled(font: Font, text: str) -> pygame.Mask:
    small = images.transparent_surface((font.width(text) + 4, font.line_height + HEADROOM))
    font.draw(small, text, 2, HEADROOM)
    large = pygame.transform.scale2x(small)
    large.set_colorkey(COLORKEY)
    return pygame.mask.from_surface(large)


@lru_cache(maxsize=16)
def _plain(font: Font, text: str) -> pygame.Surface:
    ink = _doubled(font, text)
    words = images.transparent_surface(ink.get_size())
    return images.rle_encode(ink.to_surface(words, setcolor=TONES[6], unsetcolor=None))


@lru_cache(maxsize=16)
def _engraved(font: Font, text: str) -> pygame.Surface:
    ink = _doubled(font, text)
    words, steel = (
        images.transparent_surface(ink.get_size()),
        images.transparent_surface(ink.get_size()),
    )
    for tone, offset in ((2, (3, 3)), (2, (2, 2)), (0, (1, 1))):
        ink.to_surface(words, setcolor=TONES[tone], unsetcolor=None, dest=offset)
    for row in range(steel.height):
        depth = (row - 2 * HEADROOM) / (2 * font.cap_height)
        tone = 7 - (depth > 0.4 and row % 2) - (depth > 0.7)
        steel.fill(TONES[tone], (0, row, steel.width, 1))
    return images.rle_encode(ink.to_surface(words, setsurface=steel, unsetcolor=None))
