"""Bakes tile layers into chunks: a few large surfaces, so that a car takes a blit or two."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import filterfalse, product

import pygame

from monorail.gfx import images
from monorail.tiled.art import PlacedTile
from monorail.view.train.tile_cache import TileCache

CHUNK_SIZE = 256  # a chunk is baked when first seen, so a car costs only what is on screen
# An LRU cache with room for one fewer than are on screen would bake them all in every frame.
CHUNKS_PER_LAYER, MIN_CHUNKS, MAX_CHUNKS = 24, 96, 512


@dataclass(frozen=True, slots=True, eq=False)
class Chunk:
    tiles: tuple[PlacedTile, ...]
    area: pygame.Rect  # cropped to the tiles


class ChunkCache:
    """An LRU cache of the baked chunks of one level's layers."""

    def __init__(self, layers: int) -> None:
        self.tile_cache = TileCache()
        capacity = min(max(layers * CHUNKS_PER_LAYER, MIN_CHUNKS), MAX_CHUNKS)
        self.surface_of = lru_cache(capacity)(self._bake)

    def _bake(self, chunk: Chunk) -> pygame.Surface:
        surface = images.transparent_surface(chunk.area.size)
        self.tile_cache.bake_into(surface, chunk.tiles, *chunk.area.topleft)
        return images.rle_encode(surface)


class BakedLayer:
    """Still tiles are baked into chunks. Animated tiles are drawn over them, one by one."""

    def __init__(self, tiles: Iterable[PlacedTile], chunk_cache: ChunkCache) -> None:
        self._chunk_cache, self._tile_cache = chunk_cache, chunk_cache.tile_cache
        centred = [self._tile_cache.recentre(tile) for tile in tiles]
        still = filterfalse(_is_animated, centred)
        self._chunks = list(_split_into_chunks(still, self._tile_cache))
        self._chunk_areas = [chunk.area for chunk in self._chunks]
        self._animated = [tile for tile in centred if _is_animated(tile)]
        self._animated_areas = [self._tile_cache.area_of(tile) for tile in self._animated]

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
            left, top, sprite = self._animated[index]
            image = self._tile_cache.frame_at(sprite, wheel_ms if sprite.rolling else ms)
            canvas.blit(image, (x + left, y + top + (0 if sprite.rolling else sway)))

    def bake_into(self, surface: pygame.Surface, x: int, y: int) -> None:
        """Draws it at rest, bypassing the cache: SDL re-encodes RLE for each new target."""
        visible = surface.get_rect().move(-x, -y)
        for index in visible.collidelistall(self._chunk_areas):
            area, tiles = self._chunk_areas[index].clip(visible), self._chunks[index].tiles
            self._tile_cache.bake_into(surface.subsurface(area.move(x, y)), tiles, *area.topleft)
        for index in visible.collidelistall(self._animated_areas):
            left, top, sprite = self._animated[index]
            surface.blit(self._tile_cache.frame_at(sprite, 0), (x + left, y + top))


def _is_animated(tile: PlacedTile) -> bool:
    return len(tile.sprite.frames) > 1 or tile.sprite.rolling


def _split_into_chunks(tiles: Iterable[PlacedTile], tile_cache: TileCache) -> Iterator[Chunk]:
    by_cell: dict[tuple[int, int], list[tuple[PlacedTile, pygame.Rect]]] = defaultdict(list)
    for tile in tiles:
        area = tile_cache.area_of(tile)
        columns = range(area.left // CHUNK_SIZE, (area.right - 1) // CHUNK_SIZE + 1)
        rows = range(area.top // CHUNK_SIZE, (area.bottom - 1) // CHUNK_SIZE + 1)
        for cell in product(columns, rows):
            by_cell[cell].append((tile, area))
    for (column, row), pairs in by_cell.items():
        within, areas = zip(*pairs, strict=True)
        square = pygame.Rect(column * CHUNK_SIZE, row * CHUNK_SIZE, CHUNK_SIZE, CHUNK_SIZE)
        yield Chunk(within, areas[0].unionall(areas).clip(square))
