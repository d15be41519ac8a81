"""Text at twice the size. Scale2x smooths its corners, so its pixels look no larger."""

from functools import lru_cache

import pygame

from monorail.gfx import images
from monorail.gfx.fonts import Font
from monorail.gfx.palette import COLORKEY, TONES

HEADROOM = 4  # for accents, before doubling


def draw_large(canvas: pygame.Surface, font: Font, text: str, middle: int, y: int) -> None:
    """In one tone. As with `Font.draw`, y is the top of the capitals."""
    _blit_centred(canvas, _render_plain(font, text), middle, y)


def draw_headline(canvas: pygame.Surface, font: Font, text: str, middle: int, y: int) -> None:
    """With a gradient and a drop shadow, like the logo."""
    _blit_centred(canvas, _render_headline(font, text), middle, y)


def _blit_centred(canvas: pygame.Surface, image: pygame.Surface, middle: int, y: int) -> None:
    canvas.blit(image, (middle - image.width // 2, y - 2 * HEADROOM))


def _doubled_mask(font: Font, text: str) -> pygame.Mask:
    small = images.transparent_surface((font.width(text) + 4, font.line_height + HEADROOM))
    font.draw(small, text, 2, HEADROOM)
    large = pygame.transform.scale2x(small)
    large.set_colorkey(COLORKEY)
    return pygame.mask.from_surface(large)


@lru_cache(maxsize=16)
def _render_plain(font: Font, text: str) -> pygame.Surface:
    mask = _doubled_mask(font, text)
    image = images.transparent_surface(mask.get_size())
    return images.rle_encode(mask.to_surface(image, setcolor=TONES[6], unsetcolor=None))


@lru_cache(maxsize=16)
def _render_headline(font: Font, text: str) -> pygame.Surface:
    mask = _doubled_mask(font, text)
    image = images.transparent_surface(mask.get_size())
    gradient = images.transparent_surface(mask.get_size())
    for tone, offset in ((2, (3, 3)), (2, (2, 2)), (0, (1, 1))):
        mask.to_surface(image, setcolor=TONES[tone], unsetcolor=None, dest=offset)
    for row in range(gradient.height):
        depth = (row - 2 * HEADROOM) / (2 * font.cap_height)
        tone = 7 - (depth > 0.4 and row % 2) - (depth > 0.7)
        gradient.fill(TONES[tone], (0, row, gradient.width, 1))
    return images.rle_encode(mask.to_surface(image, setsurface=gradient, unsetcolor=None))
