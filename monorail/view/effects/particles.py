"""The particle system: thousands of sparks and splinters, moved and drawn as numpy arrays."""

import math
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import pygame

from monorail.appearance.schema import ParticleName
from monorail.gfx.palette import GREYS
from monorail.view.draw_context import DrawContext

MAX_PARTICLES = 4096
X, Y, VX, VY, LIFE, GRAVITY, PIXEL, STREAK = range(8)
WIND = -5.0  # pixels a tick that the air would carry a particle
AIR_DRAG = 0.035
_STREAK_STEPS = np.linspace(0, 1, 5, dtype=np.float32)[:, None]


class ParticleKind(NamedTuple):
    """Speeds are pixels a tick; the cone is in degrees either side."""

    tones: tuple[int, ...]
    speed: float
    cone: float
    life: int
    gravity: float
    streak: float  # its length, in ticks of travel; at 0 it is a two-pixel chip


SPARKS = ParticleKind((7, 7, 6), speed=4.5, cone=55, life=22, gravity=0.16, streak=1.4)
BURST = ParticleKind((7, 7, 0), speed=5.0, cone=180, life=16, gravity=0.08, streak=1.3)
SPLINTERS = ParticleKind((0, 1, 2, 6), speed=5.0, cone=70, life=50, gravity=0.2, streak=0)
GLASS = ParticleKind((7, 7, 5), speed=3.6, cone=100, life=44, gravity=0.14, streak=0.5)
CASING = ParticleKind((0, 7), speed=2.6, cone=18, life=45, gravity=0.2, streak=0)
PARTICLE_KINDS: dict[ParticleName, ParticleKind] = {
    "sparks": SPARKS,
    "burst": BURST,
    "splinters": SPLINTERS,
    "glass": GLASS,
    "casing": CASING,
}


class Particles:
    def __init__(self) -> None:
        self._array = np.zeros((8, 0), np.float32)
        self._pending: list[tuple[float, ...]] = []  # joined to the array in one go
        self._rng = np.random.default_rng(0)

    def __len__(self) -> int:
        return min(self._array.shape[1] + len(self._pending), MAX_PARTICLES)

    def spray(
        self, kind: ParticleKind, x: float, y: float, count: int, degrees: float = 90
    ) -> None:
        """`degrees` is the way they go: 0 is right and 90 is up."""
        # Most sprays are of a particle or two, for which a loop is far quicker than arrays.
        tones, top_speed, cone, life, gravity, streak = kind
        rolls = self._rng.random((3, count)).T.tolist()
        for angle_roll, speed_roll, life_roll in rolls:
            angle = math.radians(degrees + cone * (2 * angle_roll - 1))
            speed = top_speed * (0.4 + 0.6 * speed_roll)
            vx, vy = speed * math.cos(angle), -speed * math.sin(angle)
            pixel = GREYS[tones[self._rng.integers(len(tones))]] * 0x010101
            ticks = life * (1 + life_roll) / 2
            self._pending.append((x, y, vx, vy, ticks, gravity, pixel, streak))

    def update(self, pace: float, rails: int) -> None:
        if not len(self):
            return
        particles = self._all()
        particles = self._array = particles.compress(particles[LIFE] > 1, axis=1)
        x, y, vx, vy, life, gravity, _, _ = particles
        vx += (WIND * pace - vx) * AIR_DRAG
        vy += gravity
        x += vx
        y += vy
        life -= 1
        np.multiply(vy, -0.45, out=vy, where=(y > rails + 4) & (vy > 0))

    def draw(self, ctx: DrawContext) -> None:
        if not len(self):
            return
        x, y, vx, vy, _, _, pixel, streak = self._all()
        canvas = ctx.canvas
        behind = 1 - ctx.interpolation + _STREAK_STEPS * streak
        chip = _STREAK_STEPS * (streak == 0)
        columns = (x - vx * behind + chip - ctx.left).astype(np.intp)
        rows = (y - vy * behind - ctx.top).astype(np.intp)
        visible = (columns >= 0) & (columns < canvas.width) & (rows >= 0) & (rows < canvas.height)
        colours = pixel[visible.nonzero()[1]]
        pygame.surfarray.pixels2d(canvas)[columns[visible], rows[visible]] = colours

    def _all(self) -> npt.NDArray[np.float32]:
        """A row for each of X, Y and the rest, and a column for each particle."""
        if self._pending:
            pending = np.array(self._pending, np.float32).T
            self._array = np.concatenate([self._array, pending], axis=1)[:, -MAX_PARTICLES:]
            self._pending.clear()
        return self._array
