"""Clipping that nests."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame


@contextmanager
def clipped(canvas: pygame.Surface, area: pygame.Rect) -> Iterator[None]:
    """Draw only within the area, and within whatever clip was already set."""
    before = canvas.get_clip()
    canvas.set_clip(before.clip(area))
    try:
        yield
    finally:
        canvas.set_clip(before)
