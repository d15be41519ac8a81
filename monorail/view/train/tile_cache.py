"""Loads one level's tileset images, and caches its tiles, flipped, scaled and rotated."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from pathlib import Path

import pygame

from monorail.gfx import images
from monorail.gfx.palette import COLORKEY
from monorail.gfx.surface_cache import surface_cache
from monorail.tiled.art import ImageRegion, PlacedTile, TileSprite
from monorail.tiled.limits import ALL_PIXELS, IMAGE_PIXELS


class TileCache:
    """Each level has its own, which is freed with it."""

    def __init__(self) -> None:
        # An image is kept as it was first read, so that a bad save of it does not spoil the ride.
        self.source_image = surface_cache(ALL_PIXELS.maximum)(_load_current)
        # Room for the largest tile object, which rotation can double in size.
        self._cached_render = surface_cache(2 * IMAGE_PIXELS.maximum)(self._render)
        self._cached_render_rle = surface_cache(2 * IMAGE_PIXELS.maximum)(self._render_rle)
        self._frame_ends = cache(_frame_ends)

    def bake_into(
        self, surface: pygame.Surface, tiles: Iterable[PlacedTile], left: int, top: int
    ) -> None:
        """Draws the tiles' first frames. `left` and `top` are the surface's position among them."""
        for x, y, sprite in tiles:
            region = sprite.frames[0].region
            if _is_untransformed(sprite, region):  # most are, and can come straight from the image
                image = self.source_image(region.image, region.transparent)
                area = region.x, region.y, region.width, region.height
                surface.blit(image, (x - left, y - top), area)
            else:
                surface.blit(self._cached_render(sprite, 0), (x - left, y - top))

    def frame_at(self, sprite: TileSprite, ms: int) -> pygame.Surface:
        """An animated tile's frame at this time, ready to blit."""
        ends = self._frame_ends(sprite)
        return self._cached_render_rle(sprite, bisect_right(ends, ms % (ends[-1] or 1)) % len(ends))

    def area_of(self, tile: PlacedTile) -> pygame.Rect:
        x, y, sprite = tile
        if sprite.rotation:
            return self._cached_render(sprite, 0).get_rect(x=x, y=y)
        return pygame.Rect(x, y, sprite.width, sprite.height)

    def recentre(self, tile: PlacedTile) -> PlacedTile:
        """Moves a rotated tile, whose image is larger, so that it keeps its centre."""
        x, y, sprite = tile
        if not sprite.rotation:
            return tile
        area = self.area_of(tile)
        dx, dy = (sprite.width - area.width) // 2, (sprite.height - area.height) // 2
        return PlacedTile(x + dx, y + dy, sprite)

    def _render(self, sprite: TileSprite, frame: int) -> pygame.Surface:
        region = sprite.frames[frame].region
        area = pygame.Rect(region.x, region.y, region.width, region.height)
        image = self.source_image(region.image, region.transparent)
        return _transform(images.from_indexed(image, area), sprite)

    def _render_rle(self, sprite: TileSprite, frame: int) -> pygame.Surface:
        return images.rle_encode(self._render(sprite, frame))


def _load_current(path: Path, transparent: tuple[int, int, int] | None) -> pygame.Surface:
    try:
        stat = path.stat()
        return _load_version(path, transparent, (stat.st_mtime_ns, stat.st_ctime_ns))
    except (OSError, pygame.error):  # it was valid when the level loaded, but is being edited
        return images.transparent_surface((1, 1))


def _frame_ends(sprite: TileSprite) -> list[int]:
    return list(accumulate(frame.milliseconds for frame in sprite.frames))


def _transform(image: pygame.Surface, sprite: TileSprite) -> pygame.Surface:
    if sprite.flip_diagonal:
        image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
    image = pygame.transform.flip(image, sprite.flip_x, sprite.flip_y)
    image = pygame.transform.scale(image, (sprite.width, sprite.height))
    image.set_colorkey(COLORKEY)
    return pygame.transform.rotate(image, -sprite.rotation) if sprite.rotation else image


def _is_untransformed(sprite: TileSprite, region: ImageRegion) -> bool:
    changed = sprite.flip_x or sprite.flip_y or sprite.flip_diagonal or sprite.rotation
    return not changed and sprite.width == region.width and sprite.height == region.height


@surface_cache(ALL_PIXELS.maximum)
def _load_version(
    path: Path, transparent: tuple[int, int, int] | None, _version: tuple[int, int]
) -> pygame.Surface:
    """`_version` is only part of the cache key, so that a changed file is read again."""
    return images.load(path, transparent)
