import weakref

from monorail.gfx import images
from monorail.gfx.surface_cache import surface_cache

MEGAPIXEL = (1024, 1024)


def cached_surfaces(megapixels):
    @surface_cache(megapixels * 2**20)
    def surface(_name, size):
        return images.opaque_surface(size)

    return surface


def test_the_least_recently_used_surface_is_evicted_first():
    surface = cached_surfaces(2)
    used, unused = (weakref.ref(surface(name, MEGAPIXEL)) for name in ("used", "unused"))
    for name in range(10):
        assert surface("used", MEGAPIXEL) is used()
        surface(name, MEGAPIXEL)
    assert unused() is None


def test_four_screenfuls_of_tiles_fit_beside_a_surface_as_large_as_the_limit():
    surface = cached_surfaces(2)
    large = weakref.ref(surface("large", (2048, 1024)))
    tiles = [weakref.ref(surface(name, (1, 1))) for name in range(4000)]
    assert all(cached() for cached in (large, *tiles))


def test_tiny_surfaces_are_limited_too():
    surface = cached_surfaces(1)
    tiles = [weakref.ref(surface(name, (1, 1))) for name in range(10_000)]
    assert sum(tile() is not None for tile in tiles) < 6000
