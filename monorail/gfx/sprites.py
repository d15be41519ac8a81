"""Sprite sheets from assets/sprites: one animation to a row, drawn facing right."""

import json
from functools import cache
from pathlib import Path

import pygame

from monorail.folders import ASSETS
from monorail.gfx import images
from monorail.gfx.palette import COLORKEY, WHITE

SPRITES = ASSETS / "sprites"
MAX_CACHED_PIXELS = 1_100_000  # for each sheet; a screenful of the largest is 900,000


class SpriteSheet:
    def __init__(self, name: str, folder: Path = SPRITES) -> None:
        self.name = name
        path = folder / f"{name}.png"
        index = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
        self.width: int = index["frame"][0]
        self.height: int = index["frame"][1]
        self.origin: tuple[int, int] = tuple(index["origin"])
        self.frame_counts: dict[str, int] = index["rows"]
        # Each row is cropped to its frames, since half of a sheet is blank after its short rows.
        image = images.load(path)
        self._rows = {
            animation: image.subsurface(
                0, row * self.height, frames * self.width, self.height
            ).copy()
            for row, (animation, frames) in enumerate(self.frame_counts.items())
        }
        self._frames: dict[tuple[str, int, bool, bool], pygame.Surface] = {}

    def frame(
        self, animation: str, number: int = 0, facing: int = 1, flash: bool = False
    ) -> pygame.Surface:
        """`number` wraps round, so a clock can drive a loop directly."""
        key = (animation, number % self.frame_counts[animation], facing < 0, flash)
        frame = self._frames.get(key)
        if frame is None:
            if len(self._frames) * self.width * self.height > MAX_CACHED_PIXELS:
                del self._frames[next(iter(self._frames))]  # the oldest
            frame = self._frames[key] = self._render_frame(*key)
        return frame

    def draw(
        self,
        canvas: pygame.Surface,
        x: int,
        y: int,
        animation: str,
        number: int = 0,
        facing: int = 1,
        flash: bool = False,
    ) -> None:
        """Draws a frame with its origin at x, y."""
        canvas.blit(self.frame(animation, number, facing, flash), self.top_left(x, y, facing))

    def top_left(self, x: int, y: int, facing: int = 1) -> tuple[int, int]:
        """Where a frame's top left corner goes to put its origin at x, y."""
        left = self.origin[0] if facing >= 0 else self.width - self.origin[0]
        return x - left, y - self.origin[1]

    def clear_cache(self) -> None:
        self._frames.clear()

    def _render_frame(
        self, animation: str, number: int, mirrored: bool, flash: bool
    ) -> pygame.Surface:
        cell = pygame.Rect(number * self.width, 0, self.width, self.height)
        frame = images.from_indexed(self._rows[animation], cell)
        frame = pygame.transform.flip(frame, mirrored, False)
        if flash:
            pygame.mask.from_surface(frame).to_surface(frame, setcolor=WHITE, unsetcolor=COLORKEY)
        return images.rle_encode(frame)


@cache
def sprite_sheet(name: str) -> SpriteSheet:
    return SpriteSheet(name)


def preload_sprite_sheets() -> None:
    """Loads every sheet now, to avoid a hitch in play. It also frees their cached frames."""
    for path in SPRITES.glob("*.png"):
        sprite_sheet(path.stem).clear_cache()
