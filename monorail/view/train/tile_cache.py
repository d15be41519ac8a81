"""Loads one level's tileset images, and caches its tiles, flipped, scaled and rotated."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate, product
from pathlib import Path

import numpy as np
import pygame

from monorail.gfx import images
from monorail.gfx.surface_cache import surface_cache
from monorail.tiled.art import ImageRegion, PlacedTile, TileSprite
from monorail.tiled.limits import ALL_PIXELS
from monorail.view.train.tile_sampling import sample_tile

PIECE_SIZE = 256  # a larger tile is rendered a piece at a time
CACHED_PIXELS = 2**25

Piece = tuple[int, int, int, int]  # a rectangle of a tile's bounds; a Rect cannot be a cache key


class TileCache:
    """Each level has its own, which is freed with it."""

    def __init__(self) -> None:
        # An image is kept as it was first read, so that a bad save of it does not spoil the ride.
        self.source_image = surface_cache(ALL_PIXELS.maximum)(_load_current)
        self._cached_render = surface_cache(CACHED_PIXELS)(self._render)
        self._cached_render_rle = surface_cache(CACHED_PIXELS)(self._render_rle)
        self._frame_ends = cache(_frame_ends)

    def bake_into(
        self, surface: pygame.Surface, tiles: Iterable[PlacedTile], left: int, top: int
    ) -> None:
        """Draws the tiles' first frames. `left` and `top` are the surface's position among them."""
        for tile in tiles:
            x, y, sprite = tile
            region = sprite.frames[0].region
            if _is_untransformed(sprite, region):  # most are, and can come straight from the image
                image = self.source_image(region.image, region.transparent)
                source = region.x, region.y, region.width, region.height
                surface.blit(image, (x - left, y - top), source)
                continue
            area = area_of(tile).move(-left, -top)
            if max(area.size) <= PIECE_SIZE:
                surface.blit(self._cached_render(sprite, 0, (0, 0, *area.size)), area)
            elif seen := area.clip(surface.get_rect()):
                piece = seen.x - area.x, seen.y - area.y, *seen.size
                surface.blit(self._render(sprite, 0, piece), seen)

    def frame_at(self, sprite: TileSprite, ms: int, piece: Piece) -> pygame.Surface:
        """A piece of an animated tile's frame at this time, ready to blit."""
        ends = self._frame_ends(sprite)
        frame = bisect_right(ends, ms % (ends[-1] or 1)) % len(ends)
        return self._cached_render_rle(sprite, frame, piece)

    def _render(self, sprite: TileSprite, frame: int, piece: Piece) -> pygame.Surface:
        region = sprite.frames[frame].region
        image, area = self.source_image(region.image, region.transparent), pygame.Rect(piece)
        if _is_untransformed(sprite, region):
            return images.from_indexed(image, area.move(region.x, region.y))
        return sample_tile(image, region, sprite, area)

    def _render_rle(self, sprite: TileSprite, frame: int, piece: Piece) -> pygame.Surface:
        return images.rle_encode(self._render(sprite, frame, piece))


def area_of(tile: PlacedTile) -> pygame.Rect:
    """Its bounds, after rotation."""
    x, y, sprite = tile
    if not sprite.rotation:
        return pygame.Rect(x, y, sprite.width, sprite.height)
    return pygame.Rect((x, y), sprite.rotated_size).move(sprite.rotated_offset)


def pieces_of(tile: PlacedTile) -> Iterator[tuple[pygame.Rect, Piece]]:
    """Each with where it goes."""
    area = area_of(tile)
    for x, y in product(range(0, area.width, PIECE_SIZE), range(0, area.height, PIECE_SIZE)):
        place = area.clip(area.x + x, area.y + y, PIECE_SIZE, PIECE_SIZE)
        yield place, (x, y, *place.size)


def _load_current(path: Path, transparent: tuple[int, int, int] | None) -> pygame.Surface:
    try:
        stat = path.stat()
        return _load_version(path, transparent, (stat.st_mtime_ns, stat.st_ctime_ns))
    except (OSError, pygame.error):  # it was valid when the level loaded, but is being edited
        return images.indexed(np.full((1, 1), images.TRANSPARENT_INDEX, np.uint8))


def _frame_ends(sprite: TileSprite) -> list[int]:
    return list(accumulate(frame.milliseconds for frame in sprite.frames))


def _is_untransformed(sprite: TileSprite, region: ImageRegion) -> bool:
    changed = sprite.flip_x or sprite.flip_y or sprite.flip_diagonal or sprite.rotation
    return not changed and sprite.width == region.width and sprite.height == region.height


@surface_cache(ALL_PIXELS.maximum)
def _load_version(
    path: Path, transparent: tuple[int, int, int] | None, _version: tuple[int, int]
) -> pygame.Surface:
    """`_version` is only part of the cache key, so that a changed file is read again."""
    return images.load(path, transparent)
