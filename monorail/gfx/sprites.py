"""Sprite sheets from assets/sprites: one animation to a row, drawn facing right."""

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Self

import numpy as np
import pygame

from monorail.folders import ASSETS
from monorail.gfx import images
from monorail.gfx.palette import COLORKEY, WHITE
from monorail.own_assets import cache_per_assets, mounted_assets, own_file, replaces_stock

SPRITES = ASSETS / "sprites"
MAX_CACHED_PIXELS = 1_100_000  # for each sheet; a screenful of the largest is 900,000


class SpriteSheet:
    def __init__(self, name: str, index: Mapping[str, Any], image: pygame.Surface) -> None:
        self.name = name
        self.width: int = index["frame"][0]
        self.height: int = index["frame"][1]
        self.origin: tuple[int, int] = tuple(index["origin"])
        self.frame_counts: dict[str, int] = dict(index["rows"])
        # Each row is cropped to its frames, since half of a sheet is blank after its short rows.
        self._rows = {
            animation: image.subsurface(
                0, row * self.height, frames * self.width, self.height
            ).copy()
            for row, (animation, frames) in enumerate(self.frame_counts.items())
        }
        self._frames: dict[tuple[str, int, bool, bool], pygame.Surface] = {}

    @classmethod
    def load(cls, name: str, folder: Path = SPRITES) -> Self:
        path = folder / f"{name}.png"
        return cls(name, json.loads(path.with_suffix(".json").read_bytes()), images.load(path))

    def repaint(self, other: "SpriteSheet") -> None:
        """Takes the other's rows, fitted to its own size and timing, which code relies on."""
        left, top = (own - its for own, its in zip(self.origin, other.origin, strict=True))
        for animation, available in other.frame_counts.items():
            frames = self.frame_counts.setdefault(animation, available)
            row = images.indexed(
                np.full((frames * self.width, self.height), images.TRANSPARENT_INDEX, np.uint8)
            )
            for number in range(frames):
                cell = number * available // frames * other.width, 0, other.width, other.height
                frame = row.subsurface(number * self.width, 0, self.width, self.height)
                frame.blit(other._rows[animation], (left, top), cell)
            self._rows[animation] = row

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


_stock_sheet = cache(SpriteSheet.load)


@cache_per_assets()
def sprite_sheet(name: str) -> SpriteSheet:
    index, picture = own_file(f"sprites/{name}.json"), own_file(f"sprites/{name}.png")
    if not (index and picture):
        return _stock_sheet(name)
    own = SpriteSheet(name, json.loads(index), images.load(picture))
    if not replaces_stock(name):
        return own
    sheet = SpriteSheet.load(name)
    sheet.repaint(own)
    return sheet


def preload_sprite_sheets() -> None:
    """Loads every sheet now, to avoid a hitch in play. It also frees their cached frames."""
    own = (re.fullmatch(r"sprites/(.*)\.png", file, re.DOTALL) for file in mounted_assets().files)
    for name in {path.stem for path in SPRITES.glob("*.png")} | {it[1] for it in own if it}:
        sprite_sheet(name).clear_cache()
