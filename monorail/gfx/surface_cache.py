"""A cache of surfaces that is bounded by their pixels."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVarTuple

import pygame

_Key = TypeVarTuple("_Key")
_Making = Callable[[*_Key], pygame.Surface]
MOST_KEPT = 4096  # however small they are; a screenful is a thousand tiles to each layer


def surface_cache(most_pixels: int) -> Callable[[_Making[*_Key]], _Making[*_Key]]:
    """Like lru_cache, but counting pixels: one tile object can be as large as 65,000 tiles."""

    def keeping(make: _Making[*_Key]) -> _Making[*_Key]:
        store: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        pixels = 0

        @wraps(make)
        def fetch(*key: *_Key) -> pygame.Surface:
            nonlocal pixels
            if key in store:
                store.move_to_end(key)
                return store[key]
            store[key] = made = make(*key)
            pixels += made.width * made.height
            while pixels > most_pixels or len(store) > MOST_KEPT:
                _, oldest = store.popitem(last=False)
                pixels -= oldest.width * oldest.height
            return made

        return fetch

    return keeping
