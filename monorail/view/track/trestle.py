"""Draws a trestle along a profile: a deck that bends, on storeys of posts and braces."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import numpy.typing as npt
import pygame

from monorail.gfx import images
from monorail.gfx.sprites import sprite_sheet
from monorail.own_assets import cache_per_assets
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.view.track.profile import Span, Stretch, smoothstep

BAY, STOREY = 128, 64  # the size of a frame of its sheet
DECK_DEPTH = 21
LEGS_START = 10  # rows below the rail: the deck hides their ragged top
FOOTING_DEPTH = 14  # it is sunk so far into the ground
CURVE_PIECE = 256  # a long curve is mapped a piece at a time, and only where it shows

_LEG_ROWS = ("far_side", "bay", "distant_bay")
_LEVEL_ROWS = ("deck", "distant_deck", "footing")
_Indices = npt.NDArray[np.intp]


@dataclass(frozen=True, slots=True)
class Trestle:
    """In canvas pixels. It keeps within the canvas's clip."""

    canvas: pygame.Surface
    sheet: str
    scroll: int  # how far along the track the canvas's left edge is
    ground: int  # the storeys are counted from this row
    has_footings: bool  # otherwise its legs go down for ever
    far_side_parallax: float = 7 / 8  # the far legs lag, which gives it breadth

    def draw_legs(self, spans: Sequence[Span]) -> None:
        steps = self._steps(spans)
        self._draw_legs(steps, "far_side", round(self.scroll * self.far_side_parallax))
        self._draw_legs(steps, "bay", self.scroll)
        if self.has_footings:
            self._draw_footings(steps)

    def draw_distant(self, spans: Sequence[Span]) -> None:
        """Pale and without braces, since the fight goes on in front of it."""
        self._draw_legs(self._steps(spans), "distant_bay", self.scroll)
        self.draw_deck(spans, "distant_deck")

    def draw_deck(self, spans: Sequence[Span], row: str = "deck") -> None:
        deck = _tiled(self.sheet, row)
        for span in self._shown(spans):
            if span.start_y == span.end_y:
                left = max(span.left, 0)
                area = (left + self.scroll) % BAY, 0, span.right - left, DECK_DEPTH
                self.canvas.blit(deck, (left, span.start_y), area)
            else:
                self._draw_curve(span, row)

    def _shown(self, spans: Sequence[Span]) -> list[Span]:
        clip = self.canvas.get_clip().inflate(2 * DECK_DEPTH, 0)
        return [span for span in spans if span.right > clip.left and span.left < clip.right]

    def _steps(self, spans: Sequence[Span]) -> list[Stretch]:
        clip = self.canvas.get_clip()
        return [step for span in spans for step in span.steps(clip.left, clip.right)]

    def _draw_legs(self, steps: list[Stretch], row: str, scroll: int) -> None:
        legs, bottom = _tiled(self.sheet, row), self.canvas.height
        if self.has_footings:
            bottom = min(bottom, self.ground + FOOTING_DEPTH)
        for left, right, y in steps:
            top = max(y + LEGS_START, 0)
            if top < bottom:
                corner = (left + scroll) % BAY, (top - self.ground) % STOREY
                self.canvas.blit(legs, (left, top), (corner, (right - left, bottom - top)))

    def _draw_footings(self, steps: list[Stretch]) -> None:
        footings, top = _tiled(self.sheet, "footing"), self.ground + FOOTING_DEPTH - STOREY
        for left, right, y in steps:
            if y + LEGS_START < self.ground:
                area = (left + self.scroll) % BAY, 0, right - left, STOREY
                self.canvas.blit(footings, (left, top), area)

    def _draw_curve(self, span: Span, row: str) -> None:
        """Texture mapping: each pixel of the curve looks up its place on the level deck."""
        clip, (colours, solid) = self.canvas.get_clip(), _texture(self.sheet, row)
        width, drop = span.right - span.left, span.end_y - span.start_y
        first = max(clip.left - DECK_DEPTH - span.left, 0) // CURVE_PIECE * CURVE_PIECE
        for start in range(first, min(width, clip.right + DECK_DEPTH - span.left), CURVE_PIECE):
            x, y, along, depth = _curve_pixels(width, drop, start)
            x, y, along = x + span.left, y + span.start_y, (along + span.left + self.scroll) % BAY
            shown = (x >= clip.left) & (x < clip.right) & (y >= clip.top) & (y < clip.bottom)
            shown &= solid[along, depth]
            pixels = pygame.surfarray.pixels2d(self.canvas)
            pixels[x[shown], y[shown]] = colours[along[shown], depth[shown]]


def preload_trestle(sheet: str) -> None:
    """Now, rather than in the frame that first shows one."""
    for row in _LEG_ROWS + _LEVEL_ROWS:
        _tiled(sheet, row)


@lru_cache(maxsize=32)
def _curve_pixels(width: int, drop: int, start: int) -> _Indices:
    """Rows of x, y, distance along and depth, for the deck of a piece of a curve from (0, 0)."""
    length = min(CURVE_PIECE, width - start)
    samples = min(round(1.7 * (length + 1.5 * abs(drop) * length / width)), 2048)
    along = np.linspace(start, start + length, samples, endpoint=False)
    share, depth = along / width, np.arange(0.25, DECK_DEPTH, 0.5)[:, None]
    angle = np.arctan(6 * share * (1 - share) * drop / width)
    x = np.floor(along - depth * np.sin(angle)).astype(np.intp)
    y = np.floor(drop * smoothstep(share) + depth * np.cos(angle)).astype(np.intp)
    columns = np.stack(np.broadcast_arrays(x, y, along.astype(np.intp), depth.astype(np.intp)))
    # Of the samples that fall on one pixel, the first is the shallowest: the rail is never broken.
    _, firsts = np.unique(y * 4 * CURVE_PIECE + x, return_index=True)
    return columns.reshape(4, -1)[:, firsts]


@cache_per_assets()
def _texture(sheet: str, row: str) -> tuple[npt.NDArray[np.uint32], npt.NDArray[np.bool_]]:
    frame = sprite_sheet(sheet).frame(row).copy()
    colours = pygame.surfarray.array2d(frame).astype(np.uint32)
    return colours, pygame.surfarray.array_colorkey(frame) > 0


@cache_per_assets()
def _tiled(sheet: str, row: str) -> pygame.Surface:
    """Wider than the canvas by a bay, so that any part of it takes one blit."""
    storeys = VIEW_HEIGHT // STOREY + 2 if row in _LEG_ROWS else 1
    surface = images.transparent_surface((VIEW_WIDTH + 2 * BAY, storeys * STOREY))
    frame = sprite_sheet(sheet).frame(row).copy()
    for x in range(0, surface.width, BAY):
        surface.fblits([(frame, (x, y)) for y in range(0, surface.height, STOREY)])
    return images.rle_encode(surface)
