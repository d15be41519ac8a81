"""Palette swaps that put a sprite in the background, so that the eye goes to what matters."""

from functools import lru_cache

import pygame

from monorail.gfx import images
from monorail.gfx.palette import COLORKEY, TONES, WHITE
from monorail.view.actors.hit_flash import erode

# What each tone becomes.
FADED = (1, 2, 2, 3, 3, 4, 4, 4)
DIMMED = (0, 1, 2, 3, 3, 4, 4, 5)
HAZY = (3, 4, 4, 4, 5, 5, 5, 5)
SHADED = (0, 0, 1, 1, 2, 2, 2, 3)


@lru_cache(maxsize=256)
def faded(frame: pygame.Surface) -> pygame.Surface:
    """For what can no longer act: it has no white rim, and neither black nor white is left."""
    rimless = _rim(frame).to_surface(_plain_copy(frame), setcolor=COLORKEY, unsetcolor=None)
    return _retoned(rimless, FADED)


@lru_cache(maxsize=64)
def dimmed(frame: pygame.Surface) -> pygame.Surface:
    """For an effect that a hero is in front of: it is two tones short of his white."""
    return _retoned(_plain_copy(frame), DIMMED)


@lru_cache(maxsize=64)
def shaded(frame: pygame.Surface) -> pygame.Surface:
    """For a large figure that a hero is in front of: nothing in it is pale but its rim."""
    dark = images.rle_decode(_retoned(_plain_copy(frame), SHADED))
    return images.rle_encode(_rim(frame).to_surface(dark, setcolor=WHITE, unsetcolor=None))


def hazy(picture: pygame.Surface) -> pygame.Surface:
    """For a car that can no longer be stood on: it is paler than any floor."""
    return images.rle_decode(_retoned(_plain_copy(picture), HAZY))


def _rim(frame: pygame.Surface) -> pygame.Mask:
    rim = pygame.mask.from_threshold(_plain_copy(frame), WHITE, (1, 1, 1))
    rim.erase(erode(pygame.mask.from_surface(frame)), (0, 0))
    return rim


def _plain_copy(frame: pygame.Surface) -> pygame.Surface:
    """Not run-length encoded, and so quick to change."""
    copy = images.transparent_surface(frame.size)
    copy.blit(frame)
    return copy


def _retoned(surface: pygame.Surface, tones: tuple[int, ...]) -> pygame.Surface:
    before = pygame.surfarray.array2d(surface)
    pixels = pygame.surfarray.pixels2d(surface)
    for old, new in enumerate(tones):
        pixels[before == surface.map_rgb(TONES[old])] = surface.map_rgb(TONES[new])
    del pixels  # which unlocks the surface
    return images.rle_encode(surface)
