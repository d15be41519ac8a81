"""Flips, scales, repeats and rotates a tile by inverse mapping: each pixel looks up its source.

Unlike pygame.transform it can make just a part, so a tile of any size costs only what is seen.
"""

import math

import numpy as np
import pygame
from numpy.typing import NDArray

from monorail.gfx import images
from monorail.tiled.art import ImageRegion, TileSprite

_Coordinates = NDArray[np.floating]


def sample_tile(
    source: pygame.Surface, region: ImageRegion, sprite: TileSprite, part: pygame.Rect
) -> pygame.Surface:
    """`region` of the indexed `source`, as `sprite` shows it. `part` is of its rotated bounds."""
    x, y = _before_rotation(sprite, part)
    inside = (x >= 0) & (x < sprite.width) & ((y >= 0) & (y < sprite.height))
    width, height = region.width, region.height
    if sprite.flip_diagonal:
        width, height = height, width
    across = _source_indices(x, sprite.width, width, sprite.flip_x, sprite.repeats)
    down = _source_indices(y, sprite.height, height, sprite.flip_y, sprite.repeats)
    if sprite.flip_diagonal:
        across, down = down, across
    across, down = across + region.x, down + region.y
    inside &= (across < source.width) & (down < source.height)  # the file may have shrunk since
    tones = pygame.surfarray.pixels2d(source)[
        across.clip(0, source.width - 1), down.clip(0, source.height - 1)
    ]
    return images.from_indexed(images.indexed(np.where(inside, tones, images.TRANSPARENT_INDEX)))


def _before_rotation(sprite: TileSprite, part: pygame.Rect) -> tuple[_Coordinates, _Coordinates]:
    """Where the centre of each pixel is in the upright tile. The arrays broadcast to [x, y]."""
    width, height = sprite.rotated_size
    x = np.arange(part.left, part.right)[:, None] + (1 - width) / 2
    y = np.arange(part.top, part.bottom)[None, :] + (1 - height) / 2
    if sprite.rotation:
        angle = math.radians(sprite.rotation)
        cos, sin = math.cos(angle), math.sin(angle)
        x, y = x * cos + y * sin, y * cos - x * sin
    return x + sprite.width / 2, y + sprite.height / 2


def _source_indices(
    at: _Coordinates, length: int, source_length: int, flipped: bool, repeats: bool
) -> NDArray[np.int32]:
    """Along one axis."""
    indices = (at % source_length if repeats else at * source_length / length).astype(np.int32)
    return source_length - 1 - indices if flipped else indices
