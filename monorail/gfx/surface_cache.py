"""An LRU cache of surfaces, limited by their total pixels rather than by their number."""

from collections.abc import Callable
from typing import TypeVarTuple, cast

import pygame
from cachetools import LRUCache, cached

_Args = TypeVarTuple("_Args")
_SurfaceFactory = Callable[[*_Args], pygame.Surface]

# Each surface counts for this many pixels more than it has, so that tiny ones are limited too.
ENTRY_OVERHEAD = 1024
# There is room for this many overheads on top of the limit. One layer's screenful is 1,000 tiles.
_FREE_ENTRIES = 4096


def surface_cache(max_pixels: int) -> Callable[[_SurfaceFactory[*_Args]], _SurfaceFactory[*_Args]]:
    """Like `lru_cache`, for surfaces of any size: one tile object can cover 65,000 tiles."""

    def decorate(factory: _SurfaceFactory[*_Args]) -> _SurfaceFactory[*_Args]:
        cache = LRUCache[object, pygame.Surface](max_pixels + _FREE_ENTRIES * ENTRY_OVERHEAD, _cost)
        return cast("_SurfaceFactory[*_Args]", cached(cache, key=lambda *args: args)(factory))

    return decorate


def _cost(surface: pygame.Surface) -> int:
    return surface.width * surface.height + ENTRY_OVERHEAD
