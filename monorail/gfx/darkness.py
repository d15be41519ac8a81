"""Night and tunnels: what has been drawn goes dark, except in pools of light.

No blend mode lands on our unevenly spaced greys, but a palette does. Each pixel's grey plus the
light on it indexes an 8-bit surface, whose palette holds the tone that results; one blit of that
surface then darkens the canvas.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import pygame

from monorail.gfx.palette import GREYS, TONES

# What each tone becomes. White hardly dims, because it marks bandits' rims and every foothold.
DARK = (0, 0, 1, 1, 2, 3, 4, 6)
HALF_LIT = (0, 1, 1, 2, 3, 4, 5, 7)
_NEAR = (DARK, HALF_LIT, range(len(TONES)))
_BY_LIGHT = (*_NEAR, *[DARK] * len(_NEAR))  # and then the same lights on what is out of reach
RIM = 26  # the width over which a large pool fades out
_DITHER = np.array([[0, 2], [3, 1]]) / 4


class Light(NamedTuple):
    """In canvas pixels. The radius includes the rim."""

    x: float
    y: float
    radius: float


def exclude_from_lighting(canvas: pygame.Surface, area: pygame.Rect) -> None:
    """No light will fall on what is there now. It is a trace too blue until it is darkened."""
    pixels = pygame.surfarray.pixels2d(canvas.subsurface(area.clip(canvas.get_rect())))
    pixels += len(_NEAR)


def darken(
    canvas: pygame.Surface, lights: Sequence[Light], area: pygame.Rect | None = None
) -> None:
    """Only within `area`, if one is given."""
    area = canvas.get_clip() if area is None else canvas.get_clip().clip(area)
    if not area:
        return
    indexed = _indexed(canvas.get_size()).subsurface(area)
    _index(indexed, canvas.subsurface(area), _light_on(area, lights))
    canvas.blit(indexed, area)


def _index(indexed: pygame.Surface, picture: pygame.Surface, light: npt.NDArray[np.uint8]) -> None:
    """The arrays lock their surfaces, and let go as this returns."""
    indices = pygame.surfarray.pixels2d(indexed).T
    np.copyto(indices, pygame.surfarray.pixels2d(picture).T, casting="unsafe")  # the low byte
    indices += light


def _light_on(area: pygame.Rect, lights: Sequence[Light]) -> npt.NDArray[np.uint8]:
    """For each pixel as [y, x], 0 for dark, 1 for half lit or 2 for lit."""
    light = np.zeros((area.height, area.width), np.uint8)
    for x, y, radius in lights:
        reach = max(round(radius), 0)
        square = pygame.Rect(round(x) - reach, round(y) - reach, 2 * reach, 2 * reach)
        if shown := square.clip(area):
            under = _part(light, area, shown)
            np.maximum(under, _part(_pool(reach), square, shown), out=under)
    return light


def _part(
    pixels: npt.NDArray[np.uint8], whole: pygame.Rect, part: pygame.Rect
) -> npt.NDArray[np.uint8]:
    left, top = part.x - whole.x, part.y - whole.y
    return pixels[top : top + part.height, left : left + part.width]


@lru_cache(maxsize=128)
def _pool(radius: int) -> npt.NDArray[np.uint8]:
    """Two steps down to the dark, each dithered into the next so that no edge shows."""
    pool, rim = np.zeros((2 * radius, 2 * radius), np.uint8), min(RIM, radius / 2)
    squares = np.arange(0.5 - radius, radius, dtype=np.float32) ** 2
    for (row, column), threshold in np.ndenumerate(_DITHER):
        rows, columns = slice((row + radius) % 2, None, 2), slice((column + radius) % 2, None, 2)
        distances = squares[rows, None] + squares[columns]
        outer, inner = ((radius - rim * (step + float(threshold)) / 2) ** 2 for step in (0, 1))
        pool[rows, columns] = np.add(distances < outer, distances < inner, dtype=np.uint8)
    return pool


@cache
def _indexed(size: tuple[int, int]) -> pygame.Surface:
    surface = pygame.Surface(size, 0, 8)
    for light, tones in enumerate(_BY_LIGHT):
        for grey, tone in zip(GREYS, tones, strict=True):
            surface.set_palette_at(grey + light, TONES[tone])
    return surface
