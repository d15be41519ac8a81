"""Nine-slice frames of any size: `panel`, `board` and `keycap` in assets/sprites.

A frame's origin gives the size of its corners. What lies between them is tiled, never scaled.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

import pygame

from monorail.gfx import images
from monorail.gfx.sprites import sprite_sheet

CACHED_FRAMES = 64


@lru_cache(CACHED_FRAMES)
def nine_slice(name: str, size: tuple[int, int], row: str | None = None) -> pygame.Surface:
    """The sheet's first row unless another is named. The surface is shared: never draw on it."""
    slices = sprite_sheet(name)
    # A copy is quick to read piece by piece, which the sheet's sealed frame is not.
    source = images.transparent_surface((slices.width, slices.height))
    source.blit(slices.frame(row or next(iter(slices.frame_counts))))
    frame = images.transparent_surface(size)
    columns = _spans(slices.width, slices.origin[0], size[0])
    rows = _spans(slices.height, slices.origin[1], size[1])
    for (x, left, width), (y, top, height) in product(columns, rows):
        frame.blit(source, (x, y), (left, top, width, height))
    return images.rle_encode(frame)


def _spans(drawn: int, corner: int, wanted: int) -> Iterator[tuple[int, int, int]]:
    """Along one axis: where each piece goes, where it comes from, and its length."""
    # With too little room for both corners, each gives up its inner part.
    first, last = min(corner, (wanted + 1) // 2), min(corner, wanted // 2)
    tile = drawn - 2 * corner
    yield 0, 0, first
    for place in range(first, wanted - last, tile):
        yield place, corner, min(tile, wanted - last - place)
    yield wanted - last, drawn - last, last
