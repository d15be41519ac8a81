"""Bakes tile layers into chunks: a few large surfaces, so that a car takes a blit or two."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import pygame
from cachetools import LRUCache, cached

from monorail.gfx import images
from monorail.tiled.art import PlacedTile
from monorail.tiled.limits import OVERDRAW
from monorail.view.train.tile_cache import TileCache, area_of, pieces_of

CHUNK_SIZE = 256  # a chunk is baked when first seen, so a car costs only what is on screen
# An LRU cache with room for one fewer than are on screen would bake them all in every frame.
CHUNKS_PER_LAYER, MIN_CHUNKS = 24, 96
MAX_CACHED_PIXELS = OVERDRAW.maximum * CHUNKS_PER_LAYER * CHUNK_SIZE**2


@dataclass(frozen=True, slots=True, eq=False)
class Chunk:
    tiles: tuple[PlacedTile, ...]
    area: pygame.Rect  # cropped to the tiles
    covered: int  # pixels, at most; the others take no memory once it is run-length encoded


class ChunkCache:
    """An LRU cache of the baked chunks of one level's layers, limited in number and in pixels."""

    def __init__(self, layers: int) -> None:
        self.tile_cache = TileCache()
        least_cost = MAX_CACHED_PIXELS // max(layers * CHUNKS_PER_LAYER, MIN_CHUNKS)
        cache = LRUCache[object, tuple[pygame.Surface, int]](
            MAX_CACHED_PIXELS, lambda baked: max(baked[1], least_cost)
        )
        self._cached_bake = cached(cache, key=lambda chunk: chunk)(self._bake)

    def surface_of(self, chunk: Chunk) -> pygame.Surface:
        return self._cached_bake(chunk)[0]

    def _bake(self, chunk: Chunk) -> tuple[pygame.Surface, int]:
        surface = images.transparent_surface(chunk.area.size)
        self.tile_cache.bake_into(surface, chunk.tiles, *chunk.area.topleft)
        return images.rle_encode(surface), chunk.covered


class BakedLayer:
    """Still tiles are baked into chunks. Animated tiles are drawn over them, one by one."""

    def __init__(self, tiles: Sequence[PlacedTile], chunk_cache: ChunkCache) -> None:
        self._chunk_cache, self._tile_cache = chunk_cache, chunk_cache.tile_cache
        self._chunks = list(_split_into_chunks(one for one in tiles if not one.sprite.is_animated))
        self._chunk_areas = [chunk.area for chunk in self._chunks]
        self._animated = [
            (area, piece, tile.sprite)
            for tile in tiles
            if tile.sprite.is_animated
            for area, piece in pieces_of(tile)
        ]
        self._animated_areas = [area for area, _, _ in self._animated]

    def draw(
        self, canvas: pygame.Surface, x: int, y: int, ms: int = 0, wheel_ms: int = 0, sway: int = 0
    ) -> None:
        """`ms` is the clock for animated tiles, and `wheel_ms` the clock for rolling ones."""
        visible = canvas.get_clip().move(-x, -y).inflate(0, 2 * abs(sway))
        for index in visible.collidelistall(self._chunk_areas):
            chunk = self._chunks[index]
            surface = self._chunk_cache.surface_of(chunk)
            canvas.blit(surface, (x + chunk.area.x, y + chunk.area.y + sway))
        for index in visible.collidelistall(self._animated_areas):
            area, piece, sprite = self._animated[index]
            image = self._tile_cache.frame_at(sprite, wheel_ms if sprite.rolling else ms, piece)
            canvas.blit(image, (x + area.x, y + area.y + (0 if sprite.rolling else sway)))

    def bake_into(self, surface: pygame.Surface, x: int, y: int) -> None:
        """Draws it at rest, bypassing the cache: SDL re-encodes RLE for each new target."""
        visible = surface.get_rect().move(-x, -y)
        for index in visible.collidelistall(self._chunk_areas):
            area, tiles = self._chunk_areas[index].clip(visible), self._chunks[index].tiles
            self._tile_cache.bake_into(surface.subsurface(area.move(x, y)), tiles, *area.topleft)
        for index in visible.collidelistall(self._animated_areas):
            area, piece, sprite = self._animated[index]
            surface.blit(self._tile_cache.frame_at(sprite, 0, piece), area.move(x, y))


def _split_into_chunks(tiles: Iterable[PlacedTile]) -> Iterator[Chunk]:
    by_cell: dict[tuple[int, int], list[tuple[PlacedTile, pygame.Rect]]] = defaultdict(list)
    for tile in tiles:
        area = area_of(tile)
        columns = range(area.left // CHUNK_SIZE, (area.right - 1) // CHUNK_SIZE + 1)
        rows = range(area.top // CHUNK_SIZE, (area.bottom - 1) // CHUNK_SIZE + 1)
        for cell in product(columns, rows):
            by_cell[cell].append((tile, area))
    for (column, row), pairs in by_cell.items():
        within, areas = zip(*pairs, strict=True)
        square = pygame.Rect(column * CHUNK_SIZE, row * CHUNK_SIZE, CHUNK_SIZE, CHUNK_SIZE)
        bounds = areas[0].unionall(areas).clip(square)
        covered = sum(area.width * area.height for area in map(square.clip, areas))
        yield Chunk(within, bounds, min(covered, bounds.width * bounds.height))
