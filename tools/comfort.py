"""Measures flashes and legibility over every frame of the proofs: python -m tools.comfort

docs/art.md has the method and today's figures.
"""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

import numpy as np
import pygame

from monorail.gfx import images
from monorail.gfx.palette import GREYS
from monorail.profile.level_catalog import campaign, dares
from monorail.rules.units import SUBPIXELS, VIEW_HEIGHT, VIEW_WIDTH, seconds
from monorail.runs.replay.storage import proof_path
from monorail.ui.flash_limit import MAX_FLASHES, FlashMeter, Greys
from monorail.view.draw_context import DrawContext
from tools.automation.proof_frames import play_proof

MIN_CONTRAST = 0.25

_TONE = np.searchsorted(GREYS, np.arange(256))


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
    parser.add_argument("levels", nargs="*", type=Path, metavar="LEVEL", help="default: all")
    failed = False
    print(f"{'train':32}{'flashes a second':>18}{'hero':>8}{'shots':>8}")
    paths = parser.parse_args(arguments).levels or [*campaign(), *dares()]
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
