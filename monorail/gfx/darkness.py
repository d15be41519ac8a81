"""Palette-based lighting: darkens what has been drawn, except within circles of light.

No blend mode maps our unevenly spaced greys on to each other, but a palette does. Each pixel's grey
plus its light level indexes an 8-bit surface, whose palette holds the resulting tone. One blit of
that surface then darkens the canvas.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import pygame

from monorail.gfx.palette import GREYS, TONES

# What each tone becomes. White hardly dims, because it marks outlines and footholds.
DARK = (0, 0, 1, 1, 2, 3, 4, 6)
HALF_LIT = (0, 1, 1, 2, 3, 4, 5, 7)
_LIGHT_LEVELS = (DARK, HALF_LIT, range(len(TONES)))
_TONE_MAPS = (*_LIGHT_LEVELS, *[DARK] * len(_LIGHT_LEVELS))  # the rest are for excluded pixels
FALLOFF = 26  # the width over which a large light fades out
_DITHER = np.array([[0, 2], [3, 1]]) / 4


class Light(NamedTuple):
    """In canvas pixels. The radius includes the falloff."""

    x: float
    y: float
    radius: float


def exclude_from_lighting(canvas: pygame.Surface, area: pygame.Rect) -> None:
    """No light will fall on what is there now, such as the sky.

    The pixels are marked by adding to their blue channel, which `darken` undoes.
    """
    pixels = pygame.surfarray.pixels2d(canvas.subsurface(area.clip(canvas.get_rect())))
    pixels += len(_LIGHT_LEVELS)


def darken(
    canvas: pygame.Surface, lights: Sequence[Light], area: pygame.Rect | None = None
) -> None:
    """Only within `area`, if one is given."""
    area = canvas.get_clip() if area is None else canvas.get_clip().clip(area)
    if not area:
        return
    indexed = _lookup_surface(canvas.get_size()).subsurface(area)
    _write_indices(indexed, canvas.subsurface(area), _light_map(area, lights))
    canvas.blit(indexed, area)


def _write_indices(
    indexed: pygame.Surface, source: pygame.Surface, light: npt.NDArray[np.uint8]
) -> None:
    """The arrays lock their surfaces, and unlock them when this returns."""
    indices = pygame.surfarray.pixels2d(indexed).T
    np.copyto(indices, pygame.surfarray.pixels2d(source).T, casting="unsafe")  # the low byte
    indices += light


def _light_map(area: pygame.Rect, lights: Sequence[Light]) -> npt.NDArray[np.uint8]:
    """For each pixel as [y, x], 0 for dark, 1 for half lit or 2 for lit."""
    light = np.zeros((area.height, area.width), np.uint8)
    for x, y, radius in lights:
        half = max(round(radius), 0)
        square = pygame.Rect(round(x) - half, round(y) - half, 2 * half, 2 * half)
        if shown := square.clip(area):
            under = _crop(light, area, shown)
            np.maximum(under, _crop(_light_circle(half), square, shown), out=under)
    return light


def _crop(
    pixels: npt.NDArray[np.uint8], whole: pygame.Rect, part: pygame.Rect
) -> npt.NDArray[np.uint8]:
    left, top = part.x - whole.x, part.y - whole.y
    return pixels[top : top + part.height, left : left + part.width]


@lru_cache(maxsize=128)
def _light_circle(radius: int) -> npt.NDArray[np.uint8]:
    """Light levels round a light, each dithered into the next so that no edge shows."""
    circle, falloff = np.zeros((2 * radius, 2 * radius), np.uint8), min(FALLOFF, radius / 2)
    squares = np.arange(0.5 - radius, radius, dtype=np.float32) ** 2
    for (row, column), threshold in np.ndenumerate(_DITHER):
        rows, columns = slice((row + radius) % 2, None, 2), slice((column + radius) % 2, None, 2)
        distances = squares[rows, None] + squares[columns]
        outer, inner = ((radius - falloff * (step + float(threshold)) / 2) ** 2 for step in (0, 1))
        circle[rows, columns] = np.add(distances < outer, distances < inner, dtype=np.uint8)
    return circle


@cache
def _lookup_surface(size: tuple[int, int]) -> pygame.Surface:
    surface = pygame.Surface(size, 0, 8)
    for light, tones in enumerate(_TONE_MAPS):
        for grey, tone in zip(GREYS, tones, strict=True):
            surface.set_palette_at(grey + light, TONES[tone])
    return surface
