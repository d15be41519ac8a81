"""Measures flashes and legibility over every frame of the proofs: python -m tools.comfort

docs/art.md has the method and today's figures.
"""

import argparse
import sys
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

import numpy as np
import numpy.typing as npt
import pygame

from monorail.gfx import images
from monorail.gfx.palette import GREYS
from monorail.profile.level_catalog import campaign
from monorail.rules.units import SUBPIXELS, TICKS_PER_SECOND, VIEW_HEIGHT, VIEW_WIDTH, seconds
from monorail.runs.replay.storage import proof_path
from monorail.view.draw_context import DrawContext
from tools.automation.proof_frames import play_proof

Greys = npt.NDArray[np.uint8]

MAX_FLASHES = 3
MIN_CONTRAST = 0.25

# WCAG 2.3.1: a change of a tenth in relative luminance, over a quarter of a 10 degree field of
# view, which it puts at a third of the screen each way.
_LUMINANCE_STEP, _AREA = 0.1, 0.25
_SAMPLE_EVERY = 4  # pixels
_BLOCKS, _FIELD = (20, 18), (7, 6)  # blocks on the screen, and in a field of view
_SRGB = np.arange(256) / 255
_LUMINANCE = np.where(_SRGB <= 0.04045, _SRGB / 12.92, ((_SRGB + 0.055) / 1.055) ** 2.4)
_TONE = np.searchsorted(GREYS, np.arange(256))


class FlashMeter:
    """A flash is a large change one way and then the other."""

    def __init__(self) -> None:
        self.worst = 0.0  # flashes in any one second
        self._previous: npt.NDArray[np.float64] | None = None
        self._last_direction = np.zeros(np.subtract(_BLOCKS, _FIELD) + 1, int)
        self._reversals: deque[npt.NDArray[np.bool_]] = deque(maxlen=TICKS_PER_SECOND)

    def add_frame(self, greys: Greys) -> None:
        """`greys[x, y]` is one frame."""
        now = _LUMINANCE[greys[::_SAMPLE_EVERY, ::_SAMPLE_EVERY]]
        change = now - (now if self._previous is None else self._previous)
        self._previous = now
        brighter, darker = (
            _share_of_each_field(change >= _LUMINANCE_STEP),
            _share_of_each_field(change <= -_LUMINANCE_STEP),
        )
        direction = np.where(
            np.maximum(brighter, darker) > _AREA, np.where(brighter > darker, 1, -1), 0
        )
        self._reversals.append((direction != 0) & (direction != self._last_direction))
        self._last_direction = np.where(direction != 0, direction, self._last_direction)
        if self._reversals[-1].any():
            self.worst = max(self.worst, float(np.sum(self._reversals, axis=0).max()) / 2)


def _share_of_each_field(changed: npt.NDArray[np.bool_]) -> npt.NDArray[np.float64]:
    columns, rows = _BLOCKS
    blocks = changed.reshape(columns, -1, rows, changed.shape[1] // rows).mean(axis=(1, 3))
    fields = np.lib.stride_tricks.sliding_window_view(blocks, _FIELD)
    return np.asarray(fields.mean(axis=(2, 3)))


def contrast_share(behind: Greys, shown: Greys, box: pygame.Rect) -> float:
    """The share of a box that differs by two tones or more from what would be there without it."""
    area = np.s_[box.left : box.right, box.top : box.bottom]
    return float(np.mean(np.abs(_TONE[shown[area]] - _TONE[behind[area]]) >= 2))


@dataclass
class ComfortStats:
    flashes: FlashMeter = field(default_factory=FlashMeter)
    hero: list[float] = field(default_factory=list)
    shots: list[float] = field(default_factory=list)

    @property
    def lowest_contrast(self) -> tuple[float, float]:
        """The first percentile for the hero, and for enemy shots."""
        return float(np.percentile(self.hero, 1)), float(np.percentile(self.shots or [1], 1))


def measure(path: Path, ace: bool = False) -> ComfortStats:
    comfort, canvas = ComfortStats(), images.opaque_surface((VIEW_WIDTH, VIEW_HEIGHT))
    screen, behind = canvas.get_rect(), np.zeros(canvas.size, np.uint8)

    def capture_background(ctx: DrawContext) -> None:
        np.copyto(behind, pygame.surfarray.pixels_red(ctx.canvas))

    for world, view in play_proof(path, aftermath=seconds(4), ace=ace):
        ctx = view.draw(canvas, 1, [capture_background])
        shown = pygame.surfarray.array_red(canvas)
        comfort.flashes.add_frame(shown)
        if world.outcome:
            continue
        x, y = ctx.body_position(world.heroes[0])
        height = 16 if world.heroes[0].ducking else 28
        boxes = [(comfort.hero, pygame.Rect(x - 6, y - height, 12, height))]
        for shot in world.shots:
            x, y = shot.x // SUBPIXELS - ctx.left, shot.y // SUBPIXELS - ctx.top
            boxes += [] if shot.gun else [(comfort.shots, pygame.Rect(x - 4, y - 4, 8, 8))]
        for shares, box in boxes:
            if screen.contains(box) and box.top > 22:
                shares.append(contrast_share(behind, shown, box))
    return comfort


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.comfort", description=__doc__)
    parser.add_argument("levels", nargs="*", type=Path, metavar="LEVEL", help="default: campaign")
    failed = False
    print(f"{'train':32}{'flashes a second':>18}{'hero':>8}{'shots':>8}")
    paths = parser.parse_args(arguments).levels or campaign()
    for path, ace in product(paths, (False, True)):
        if ace and not proof_path(path, ace).exists():
            continue
        comfort, name = measure(path, ace), proof_path(path, ace).stem
        hero, shots = comfort.lowest_contrast
        print(f"{name:32}{comfort.flashes.worst:18}{hero:8.0%}{shots:8.0%}", flush=True)
        failed |= comfort.flashes.worst > MAX_FLASHES or min(hero, shots) < MIN_CONTRAST
    return failed


if __name__ == "__main__":
    sys.exit(main())
