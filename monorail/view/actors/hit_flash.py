"""The hit flash: a sprite drawn in one pale tone for a moment, inside a black outline.

A down-shot's victim is squashed instead, since he would be lost in its white blast.
"""

from functools import lru_cache

import pygame

from monorail.gfx import images
from monorail.gfx.palette import BLACK, TONES
from monorail.gfx.sprites import SpriteSheet
from monorail.rules.entities import NEVER, BadGuy
from monorail.view.draw_context import DrawContext
from monorail.view.interpolation import Point

FLASH_TICKS = 3
FLASH_TONE = 5  # only a hero flashes white, so nobody else is taken for him
SQUASH = ((1.3, 0.65), (1.3, 0.65), (1.15, 0.8), (1, 1), (0.9, 1.1))  # scales, tick by tick


def is_flashing(guy: BadGuy, tick: int) -> bool:
    return guy.hit_at != NEVER and tick - guy.hit_at < FLASH_TICKS


def draw_with_flash(
    ctx: DrawContext,
    sprites: SpriteSheet,
    position: Point,
    pose: tuple[str, int],
    facing: int,
    flash: bool,
    tone: int = FLASH_TONE,
) -> None:
    """`pose` is a row and a frame. Without its outline, a flash would be lost on a pale sky."""
    frame = sprites.frame(*pose, facing, flash)
    ctx.canvas.blit(_outlined(frame, tone) if flash else frame, sprites.top_left(*position, facing))


def draw_squashed(
    ctx: DrawContext,
    sprites: SpriteSheet,
    position: Point,
    pose: tuple[str, int],
    facing: int,
    age: int,
) -> None:
    """Squash and stretch, about his feet. `age` is less than the length of SQUASH."""
    (x, y), (left, top), (wide, tall) = position, sprites.top_left(0, 0, facing), SQUASH[age]
    frame = pygame.transform.scale_by(sprites.frame(*pose, facing), (wide, tall))
    ctx.canvas.blit(frame, (x + round(left * wide), y + round(top * tall)))


def erode(shape: pygame.Mask) -> pygame.Mask:
    """The shape without its outermost pixels."""
    inside = shape
    for offset in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        inside = inside.overlap_mask(shape, offset)
    return inside


@lru_cache(maxsize=128)
def _outlined(frame: pygame.Surface, tone: int) -> pygame.Surface:
    shape = pygame.mask.from_surface(frame)
    edge = shape.copy()
    edge.erase(erode(shape), (0, 0))
    plain = shape.to_surface(frame.copy(), setcolor=TONES[tone], unsetcolor=None)
    return images.rle_encode(edge.to_surface(plain, setcolor=BLACK, unsetcolor=None))
