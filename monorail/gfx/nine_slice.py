"""Nine-slice scaling: draws a bordered box of any size from one small sprite.

The sprite's origin gives the size of its corners. What lies between them is tiled, never stretched.
"""

from collections.abc import Iterator
from itertools import product

import pygame

from monorail.gfx import images
from monorail.gfx.sprites import sprite_sheet
from monorail.own_assets import cache_per_assets

CACHED_BOXES = 64


@cache_per_assets(CACHED_BOXES)
def nine_slice(name: str, size: tuple[int, int], row: str | None = None) -> pygame.Surface:
    """The sheet's first row unless another is named. The surface is shared: never draw on it."""
    sheet = sprite_sheet(name)
    # A copy is quick to read piece by piece, which the sheet's RLE frame is not.
    source = images.transparent_surface((sheet.width, sheet.height))
    source.blit(sheet.frame(row or next(iter(sheet.frame_counts))))
    box = images.transparent_surface(size)
    columns = _slices(sheet.width, sheet.origin[0], size[0])
    rows = _slices(sheet.height, sheet.origin[1], size[1])
    for (x, left, width), (y, top, height) in product(columns, rows):
        box.blit(source, (x, y), (left, top, width, height))
    return images.rle_encode(box)


def _slices(source_length: int, corner: int, target_length: int) -> Iterator[tuple[int, int, int]]:
    """Along one axis: where each piece goes, where it comes from, and its length."""
    # With too little room for both corners, each loses its inner part.
    first, last = min(corner, (target_length + 1) // 2), min(corner, target_length // 2)
    tile = source_length - 2 * corner
    yield 0, 0, first
    for position in range(first, target_length - last, tile):
        yield position, corner, min(tile, target_length - last - position)
    yield target_length - last, source_length - last, last
