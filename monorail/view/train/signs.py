"""Draws the signs on a car."""

import pygame

from monorail.gfx import images
from monorail.gfx.nine_slice import nine_slice
from monorail.own_assets import cache_per_assets
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.tiled import limits
from monorail.tiled.art import PlacedSign
from monorail.view.hud.button_prompts import (
    LabelLookup,
    Span,
    prompt_size,
    render_spans,
    split_into_spans,
)

SIGN_WIDTH = 150
# Signs are drawn from two screens' width of train, and loose cars can bring more into that.
CACHED_SIGNS = 3 * limits.SIGNS.maximum


def draw_sign(
    canvas: pygame.Surface, sign: PlacedSign, x: int, y: int, labels: LabelLookup
) -> None:
    """x and y are the car's top left corner."""
    x, y = x + sign.x, y + sign.y
    if canvas.get_rect().colliderect(x - VIEW_WIDTH // 2, y - VIEW_HEIGHT, VIEW_WIDTH, VIEW_HEIGHT):
        image = _render(split_into_spans(sign.text, labels))
        canvas.blit(image, image.get_rect(midbottom=(x, y)))


def sign_size(text: str, labels: LabelLookup) -> tuple[int, int]:
    """The size that all of the text needs. What is drawn is never larger than the screen."""
    return _board_size(*prompt_size(text, labels, SIGN_WIDTH))


@cache_per_assets(CACHED_SIGNS)
def _render(spans: tuple[Span, ...]) -> pygame.Surface:
    words = render_spans(spans, 0, SIGN_WIDTH)
    width, height = _board_size(*words.size)
    image = images.transparent_surface((min(width, VIEW_WIDTH), min(height, VIEW_HEIGHT)))
    image.blit(nine_slice("board", image.size))
    image.blit(words, (8 + (image.width - width) // 2, 4 + image.height - height))
    return images.rle_encode(image)


def _board_size(text_width: int, text_height: int) -> tuple[int, int]:
    return text_width + 16, text_height + 7
