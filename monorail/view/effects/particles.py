"""Sparks, casings and splinters: thousands of specks, moved and drawn as arrays."""

import math
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import pygame

from monorail.gfx.palette import GREYS
from monorail.view.draw_context import DrawContext

MOST = 4096
X, Y, VX, VY, LIFE, WEIGHT, PIXEL, STREAK = range(8)
WIND = -5.0  # pixels a tick that the air would carry a speck
AIR_DRAG = 0.035
_ALONG_A_STREAK = np.linspace(0, 1, 5, dtype=np.float32)[:, None]


class Spray(NamedTuple):
    """A kind of speck. Speeds are pixels a tick; the cone is in degrees either side."""

    tones: tuple[int, ...]
    speed: float
    cone: float
    life: int
    weight: float
    streak: float  # its length, in ticks of travel; at 0 it is a two-pixel chip


SPARKS = Spray((7, 7, 6), speed=4.5, cone=55, life=22, weight=0.16, streak=1.4)
BURST = Spray((7, 7, 0), speed=5.0, cone=180, life=16, weight=0.08, streak=1.3)
SPLINTERS = Spray((0, 1, 2, 6), speed=5.0, cone=70, life=50, weight=0.2, streak=0)
GLASS = Spray((7, 7, 5), speed=3.6, cone=100, life=44, weight=0.14, streak=0.5)
CASING = Spray((0, 7), speed=2.6, cone=18, life=45, weight=0.2, streak=0)


class Particles:
    def __init__(self) -> None:
        self._settled = np.zeros((8, 0), np.float32)
        self._newborn: list[tuple[float, ...]] = []
        self._chance = np.random.default_rng(0)

    def __len__(self) -> int:
        return min(self._settled.shape[1] + len(self._newborn), MOST)

    def spray(self, kind: Spray, x: float, y: float, count: int, degrees: float = 90) -> None:
        """`degrees` is the way they go: 0 is right and 90 is up."""
        # Most sprays are of a speck or two, for which a loop is far quicker than arrays.
        tones, top_speed, cone, life, weight, streak = kind
        for aim, vigour, stamina in zip(*self._chance.random((3, count)).tolist(), strict=True):
            angle = math.radians(degrees + cone * (2 * aim - 1))
            speed = top_speed * (0.4 + 0.6 * vigour)
            vx, vy = speed * math.cos(angle), -speed * math.sin(angle)
            pixel = GREYS[tones[self._chance.integers(len(tones))]] * 0x010101
            self._newborn.append((x, y, vx, vy, life * (1 + stamina) / 2, weight, pixel, streak))

    def update(self, pace: float, rails: int) -> None:
        if not len(self):
            return
        specks = self._specks()
        specks = self._settled = specks.compress(specks[LIFE] > 1, axis=1)
        x, y, vx, vy, life, weight, _, _ = specks
        vx += (WIND * pace - vx) * AIR_DRAG
        vy += weight
        x += vx
        y += vy
        life -= 1
        np.multiply(vy, -0.45, out=vy, where=(y > rails + 4) & (vy > 0))

    def draw(self, ctx: DrawContext) -> None:
        if not len(self):
            return
        x, y, vx, vy, _, _, pixel, streak = self._specks()
        canvas = ctx.canvas
        behind = 1 - ctx.interpolation + _ALONG_A_STREAK * streak
        chip = _ALONG_A_STREAK * (streak == 0)
        columns = (x - vx * behind + chip - ctx.left).astype(np.intp)
        rows = (y - vy * behind - ctx.top).astype(np.intp)
        seen = (columns >= 0) & (columns < canvas.width) & (rows >= 0) & (rows < canvas.height)
        pygame.surfarray.pixels2d(canvas)[columns[seen], rows[seen]] = pixel[seen.nonzero()[1]]

    def _specks(self) -> npt.NDArray[np.float32]:
        """A row for each of their measures, and a column for each speck."""
        if self._newborn:
            newborn = np.array(self._newborn, np.float32).T
            self._settled = np.concatenate([self._settled, newborn], axis=1)[:, -MOST:]
            self._newborn.clear()
        return self._settled
