"""What falls and blows past the train, and the lightning. It has no state: a clock is all it needs.

So that it never hides a shot or passes for one, nothing is white, and whatever is more than a
speck or a hairline keeps above or below the fighting.
"""

import math
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

import numpy as np
import pygame

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.view.sprites import sheet
from monorail.view.tones import GREYS

# One bolt falls in each spell, and never in its calm: three seconds even from a retry.
SPELL, CALM = 480, 180
FLASH_TICKS, BOLT_TICKS, THUNDER_DELAY = 10, 24, 4
DARKEST_SKY = 4  # anything darker is a tree, a roof or a low cloud, and stands in front of a bolt


class Drift(NamedTuple):
    """Many of one thing, blowing left. Speeds are in pixels a tick."""

    sheet: str
    row: str
    number: int
    pace: float  # its share of the track's speed
    wind: float  # how it moves when the train has stopped
    fall: float = 0
    rows: tuple[int, int] = (0, VIEW_HEIGHT + 16)
    sway: float = 0
    bounce: float = 0
    lane: int = 700  # how far each goes before it comes round again: longer is rarer
    frame_ticks: int = 0  # none if each keeps to one frame


_LOW, _HIGH = (338, 358), (36, 110)
DRIFTS = {
    "desert": (
        Drift("motes", "dust", 14, 0.8, 1, rows=(296, 356), sway=3),
        Drift("motes", "tumbleweed", 2, 0.5, 1.5, 0, (358, 364), 0, 34, 3100, frame_ticks=4),
    ),
    "canyon": (
        Drift("motes", "grit", 50, 0.8, 2, fall=0.6, sway=5),
        Drift("motes", "dust", 18, 1.1, 2, rows=(296, 356), sway=4),
    ),
    "pines": (
        Drift("motes", "needle", 16, 0.4, 0.6, fall=0.8, sway=6, frame_ticks=7),
        Drift("wisps", "mist", 4, 0.6, 0.4, rows=_LOW, sway=2, lane=1500),
    ),
    "storm": (
        Drift("motes", "drizzle", 150, 0.25, 2, fall=6),
        Drift("motes", "rain", 60, 0.4, 3.5, fall=10),
        Drift("motes", "splash", 14, 1, 0, rows=(328, 358), frame_ticks=3),
    ),
    "snow": (
        Drift("motes", "powder", 150, 0.2, 0.5, fall=0.8, sway=4),
        Drift("motes", "flake", 60, 0.42, 0.8, fall=1.4, sway=7),
    ),
    "city": (
        Drift("motes", "soot", 26, 0.3, 0.5, fall=0.5, sway=5),
        Drift("motes", "paper", 2, 0.45, 1, rows=_HIGH, sway=14, lane=2300, frame_ticks=6),
        Drift("motes", "paper", 2, 0.7, 1, rows=_LOW, sway=10, lane=2900, frame_ticks=5),
    ),
    "skyway": (
        Drift("wisps", "cloud", 2, 0.8, 1, rows=_HIGH, sway=2, lane=2600),
        Drift("wisps", "cloud", 4, 1.2, 1, rows=_LOW, sway=2, lane=2100),
    ),
}


class _Motes:
    """The things in one drift, each with its own speed and starting place."""

    def __init__(self, drift: Drift, chance: Random) -> None:
        self._drift = drift
        self._sheet = sheet(drift.sheet)
        frames = range(self._sheet.lengths[drift.row])
        self._frames = [self._sheet.frame(drift.row, frame) for frame in frames]
        self._numbers = np.arange(drift.number)
        self._speeds, self._starts, self._heights = np.array(
            [(chance.uniform(0.8, 1.2), chance.random(), chance.random()) for _ in self._numbers]
        ).T

    def draw(self, canvas: pygame.Surface, travelled: float, clock: float) -> None:
        drift, speeds = self._drift, self._speeds
        blown = (travelled * drift.pace + clock * drift.wind) * speeds
        laps, along = np.divmod(blown + self._starts * drift.lane, drift.lane)
        top, bottom = drift.rows
        fallen = (self._heights + laps * 0.618) * (bottom - top) + clock * drift.fall * speeds
        swing = np.sin(clock * speeds / 12 + self._numbers)
        y = top + fallen % (bottom - top) + drift.sway * swing - drift.bounce * abs(swing)
        corners = np.column_stack((VIEW_WIDTH - along, y - self._sheet.origin[1])).astype(int)
        first = int(clock // drift.frame_ticks) % len(self._frames) if drift.frame_ticks else 0
        frames = islice(cycle(self._frames), first, None)
        canvas.fblits(zip(frames, corners.tolist(), strict=False))


class Weather:
    """`travelled` is how far the track has slid left, and `clock` is in ticks."""

    def __init__(self, scenery: str) -> None:
        self.is_night = scenery == "storm"
        chance = Random(scenery)
        self._drifts = [_Motes(drift, chance) for drift in DRIFTS[scenery]]

    def draw(self, canvas: pygame.Surface, travelled: float, clock: float) -> None:
        """In front of the train, but before the darkness and the shots."""
        for motes in self._drifts:
            motes.draw(canvas, travelled, clock)

    def draw_sky(self, canvas: pygame.Surface, clock: float) -> None:
        """Just after the backdrop. A bolt lingers as a thread once its flash is over."""
        age = self._since_strike(clock)
        if 0 <= age < BOLT_TICKS:
            spell = int(clock // SPELL)
            x = 90 + (spell * 283 + 370) % (VIEW_WIDTH - 180)
            row = "strike" if age < FLASH_TICKS else "afterglow"
            land = pygame.surfarray.array2d(canvas)
            sheet("bolts").draw(canvas, x, 0, row, spell, facing=1 if spell % 2 else -1)
            nearer = land & 0xFF < GREYS[DARKEST_SKY]
            np.copyto(pygame.surfarray.pixels2d(canvas), land, where=nearer, casting="unsafe")

    def is_lit(self, clock: float) -> bool:
        """Whether lightning is turning night into day."""
        return 0 <= self._since_strike(clock) < FLASH_TICKS

    def is_dark(self, clock: float) -> bool:
        return self.is_night and not self.is_lit(clock)

    def thunders(self, clock: int) -> bool:
        return self._since_strike(clock) == THUNDER_DELAY

    def _since_strike(self, clock: float) -> float:
        """Negative until this spell's bolt has fallen."""
        if not self.is_night:
            return -math.inf
        spell, into = divmod(clock, SPELL)
        return into - CALM - (spell * 7 + 5) ** 2 % (SPELL - CALM - BOLT_TICKS)
