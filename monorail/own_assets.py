"""A virtual file system: a level's own sheets, sceneries and sounds, mounted over the stock ones.

They are mounted only while that level is drawn or heard, so no pack can change the game's menus.
tiled/assets/ reads and checks them first, and whatever loads them here can count on them.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from monorail.folders import ASSETS

_P = ParamSpec("_P")
_T = TypeVar("_T")


class OwnAssets:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files  # by the paths that they would have in assets/
        self.caches: dict[Hashable, Callable[..., Any]] = {}

    @contextmanager
    def mounted(self) -> Iterator[None]:
        token = _mounted.set(self)
        try:
            yield
        finally:
            _mounted.reset(token)


STOCK_ONLY = OwnAssets({})
# Each thread has its own, since a level may be read on one while another draws.
_mounted = ContextVar("mounted", default=STOCK_ONLY)


def mounted_assets() -> OwnAssets:
    return _mounted.get()


def own_file(name: str) -> bytes | None:
    return _mounted.get().files.get(name)


def replaces_stock(sheet: str) -> bool:
    """For a level's own sheet, whose name may be any path."""
    return sheet.isidentifier() and (ASSETS / "sprites" / f"{sheet}.png").is_file()


def cache_per_assets(size: int | None = None) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]:
    """An `lru_cache` for whatever is made from assets. Each level's goes when the level does."""

    def decorate(function: Callable[_P, _T]) -> Callable[_P, _T]:
        @wraps(function)
        def look_up(*args: _P.args, **kwargs: _P.kwargs) -> _T:
            caches = _mounted.get().caches
            if function not in caches:
                caches[function] = lru_cache(size)(function)
            result: _T = caches[function](*args, **kwargs)
            return result

        look_up.cache_clear = lambda: _mounted.get().caches.pop(function, None)  # type: ignore[attr-defined]
        return look_up

    return decorate
