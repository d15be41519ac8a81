"""Sparks, casings and splinters: thousands of specks, moved and drawn as arrays."""

from typing import NamedTuple

import numpy as np
import pygame

from monorail.view.moment import Moment
from monorail.view.tones import GREYS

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
        self._specks = np.zeros((8, 0), np.float32)
        self._chance = np.random.default_rng(0)

    def __len__(self) -> int:
        return int(self._specks.shape[1])

    def spray(self, kind: Spray, x: float, y: float, count: int, degrees: float = 90) -> None:
        """`degrees` is the way they go: 0 is right and 90 is up."""
        chance = self._chance
        angle = np.radians(degrees + chance.uniform(-kind.cone, kind.cone, count))
        speed = kind.speed * chance.uniform(0.4, 1, count)
        new = np.empty((8, count), np.float32)
        new[X], new[Y], new[WEIGHT], new[STREAK] = x, y, kind.weight, kind.streak
        new[VX], new[VY] = speed * np.cos(angle), -speed * np.sin(angle)
        new[LIFE] = kind.life * chance.uniform(0.5, 1, count)
        new[PIXEL] = chance.choice([GREYS[tone] * 0x010101 for tone in kind.tones], count)
        self._specks = np.concatenate([self._specks, new], axis=1)[:, -MOST:]

    def update(self, pace: float, rails: int) -> None:
        if not len(self):
            return
        specks = self._specks = self._specks[:, self._specks[LIFE] > 1]
        specks[VX] += (WIND * pace - specks[VX]) * AIR_DRAG
        specks[VY] += specks[WEIGHT]
        specks[X : Y + 1] += specks[VX : VY + 1]
        specks[LIFE] -= 1
        specks[VY, (specks[Y] > rails + 4) & (specks[VY] > 0)] *= -0.45

    def draw(self, moment: Moment) -> None:
        if not len(self):
            return
        specks, canvas = self._specks, moment.canvas
        behind = 1 - moment.blend + _ALONG_A_STREAK * specks[STREAK]
        chip = _ALONG_A_STREAK * (specks[STREAK] == 0)
        x = (specks[X] - specks[VX] * behind + chip - moment.left).astype(np.intp)
        y = (specks[Y] - specks[VY] * behind - moment.top).astype(np.intp)
        seen = (x >= 0) & (x < canvas.width) & (y >= 0) & (y < canvas.height)
        pixels = np.broadcast_to(specks[PIXEL], x.shape)
        pygame.surfarray.pixels2d(canvas)[x[seen], y[seen]] = pixels[seen]
