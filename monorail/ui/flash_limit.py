"""A flash meter, and a flash limiter that keeps a picture within the limit in docs/art.md."""

import math
from collections import deque

import numpy as np
import numpy.typing as npt
import pygame

from monorail.rules.units import TICKS_PER_SECOND

Greys = npt.NDArray[np.uint8]

MAX_FLASHES = 3  # in any second

# WCAG 2.3.1: a change of a tenth in relative luminance, over a quarter of a 10 degree field of
# view, which it puts at a third of the screen each way.
_LUMINANCE_STEP, _AREA = 0.1, 0.25
_SAMPLE_EVERY = 4  # pixels
_BLOCKS, _FIELD = (20, 18), (7, 6)  # blocks on the screen, and in a field of view
_SRGB = np.arange(256) / 255
_LUMINANCE = np.where(_SRGB <= 0.04045, _SRGB / 12.92, ((_SRGB + 0.055) / 1.055) ** 2.4)


class FlashMeter:
    """A flash is a large change one way and then the other."""

    def __init__(self) -> None:
        self.worst = 0.0  # flashes in any one second
        self._tick = 0
        self._previous: npt.NDArray[np.float64] | None = None
        self._last_direction = np.zeros(np.subtract(_BLOCKS, _FIELD) + 1, int)
        self._reversals: deque[tuple[int, npt.NDArray[np.bool_]]] = deque()  # with their ticks

    def add_frame(self, greys: Greys, ticks: int = 1, limit: float = math.inf) -> bool:
        """`greys[x, y]` is a frame, so many ticks after the last.

        If it would take the flashes past the limit it is left out, and the result is False.
        """
        self._tick += ticks
        while self._reversals and self._reversals[0][0] <= self._tick - TICKS_PER_SECOND:
            self._reversals.popleft()
        now = _LUMINANCE[greys[::_SAMPLE_EVERY, ::_SAMPLE_EVERY]]
        direction = _direction_of_each_field(
            now - (now if self._previous is None else self._previous)
        )
        reversal = (direction != 0) & (direction != self._last_direction)
        if reversal.any():
            counts = np.sum([reversal, *(each for _tick, each in self._reversals)], axis=0)
            if (flashes := float(counts.max()) / 2) > limit:
                return False
            self._reversals.append((self._tick, reversal))
            self._last_direction = np.where(reversal, direction, self._last_direction)
            self.worst = max(self.worst, flashes)
        self._previous = now
        return True


class FlashLimiter:
    """For pictures that a stranger has arranged: it repeats a frame in place of one too many."""

    def __init__(self) -> None:
        self.is_holding = False
        self._meter, self._clock = FlashMeter(), 0
        self._shown: pygame.Surface | None = None

    def apply(self, canvas: pygame.Surface, clock: int) -> None:
        """To each finished frame. The clock is in ticks."""
        ticks, self._clock = clock - self._clock, clock
        self._shown = self._shown or canvas.copy()
        greys = pygame.surfarray.pixels_red(canvas)
        self.is_holding = not self._meter.add_frame(greys, ticks, MAX_FLASHES)
        del greys  # which locks the canvas
        if self.is_holding:
            canvas.blit(self._shown)
        else:
            self._shown.blit(canvas)


def _direction_of_each_field(change: npt.NDArray[np.float64]) -> npt.NDArray[np.int_]:
    """1 where it has become much brighter, -1 where much darker, and otherwise 0."""
    brighter = _share_of_each_field(change >= _LUMINANCE_STEP)
    darker = _share_of_each_field(change <= -_LUMINANCE_STEP)
    return np.where(np.maximum(brighter, darker) > _AREA, np.where(brighter > darker, 1, -1), 0)


def _share_of_each_field(changed: npt.NDArray[np.bool_]) -> npt.NDArray[np.float64]:
    columns, rows = _BLOCKS
    blocks = changed.reshape(columns, -1, rows, changed.shape[1] // rows).mean(axis=(1, 3))
    fields = np.lib.stride_tricks.sliding_window_view(blocks, _FIELD)
    return np.asarray(fields.mean(axis=(2, 3)))
