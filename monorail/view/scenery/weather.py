"""What falls and blows past the train, and the lightning. It has no state: a clock is all it needs.

So that it never hides a shot or passes for one, nothing is white, and whatever is more than a
speck or a hairline keeps above or below the fighting.
"""

import math
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import pygame

from monorail.gfx.palette import GREYS
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH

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
    """The things in all of a scenery's drifts, as arrays: one pass moves every one of them."""

    def __init__(self, drifts: Sequence[Drift], rng: Random) -> None:
        self._drifts = [(drift, _frames_of(drift)) for drift in drifts]
        motes = [(drift, number) for drift in drifts for number in range(drift.number)]
        self._speeds, starts, self._heights = np.array(
            [(rng.uniform(0.8, 1.2), rng.random(), rng.random()) for _ in motes]
        ).T.copy()

        def each(measure: Callable[[Drift], float]) -> npt.NDArray[np.float64]:
            return np.array([measure(drift) for drift, _ in motes], float)

        self._numbers = np.array([number for _, number in motes], float)
        self._pace, self._wind = each(lambda it: it.pace), each(lambda it: it.wind)
        self._sway, self._bounce = each(lambda it: it.sway), each(lambda it: it.bounce)
        self._fall, self._lane = each(lambda it: it.fall), each(lambda it: it.lane)
        self._top = each(lambda it: it.rows[0] - sprite_sheet(it.sheet).origin[1])
        self._depth = each(lambda it: it.rows[1] - it.rows[0])
        self._starts = starts * self._lane

    def draw(self, canvas: pygame.Surface, travelled: float, clock: float) -> None:
        blown = (travelled * self._pace + clock * self._wind) * self._speeds
        laps, along = _wrapped(blown + self._starts, self._lane)
        fallen = (self._heights + laps * 0.618) * self._depth + clock * self._fall * self._speeds
        swing = np.sin(clock * self._speeds / 12 + self._numbers)
        lift = self._bounce * abs(swing) - self._sway * swing
        x = (VIEW_WIDTH - along).astype(int)
        y = (self._top + _wrapped(fallen, self._depth)[1] - lift).astype(int)
        corners = zip(x.tolist(), y.tolist(), strict=True)
        for drift, frames in self._drifts:
            first = int(clock // drift.frame_ticks) % len(frames) if drift.frame_ticks else 0
            pictures = islice(cycle(frames), first, first + drift.number)
            canvas.fblits(zip(pictures, corners, strict=False))


def _frames_of(drift: Drift) -> list[pygame.Surface]:
    pictures = sprite_sheet(drift.sheet)
    return [pictures.frame(drift.row, frame) for frame in range(pictures.frame_counts[drift.row])]


def _wrapped(
    lengths: npt.NDArray[np.float64], lap: npt.NDArray[np.float64]
) -> tuple[npt.NDArray[np.float64], npt.NDArray[np.float64]]:
    """As np.divmod, which on floats is many times slower."""
    laps = np.floor(lengths / lap)
    return laps, lengths - laps * lap


class Weather:
    """`travelled` is how far the track has slid left, and `clock` is in ticks."""

    def __init__(self, scenery: str) -> None:
        self.is_night = scenery == "storm"
        self._motes = _Motes(DRIFTS[scenery], Random(scenery))

    def draw(self, canvas: pygame.Surface, travelled: float, clock: float) -> None:
        """In front of the train, but before the darkness and the shots."""
        self._motes.draw(canvas, travelled, clock)

    def draw_sky(self, canvas: pygame.Surface, clock: float) -> None:
        """Just after the backdrop. A bolt lingers as a thread once its flash is over."""
        age = self._since_strike(clock)
        if 0 <= age < BOLT_TICKS:
            spell = int(clock // SPELL)
            x = 90 + (spell * 283 + 370) % (VIEW_WIDTH - 180)
            row = "strike" if age < FLASH_TICKS else "afterglow"
            bolts, facing = sprite_sheet("bolts"), 1 if spell % 2 else -1
            area = pygame.Rect(bolts.top_left(x, 0, facing), (bolts.width, bolts.height))
            sky = canvas.subsurface(area.clip(canvas.get_rect()))
            land = pygame.surfarray.pixels2d(sky).T.copy()
            bolts.draw(canvas, x, 0, row, spell, facing)
            nearer = land & 0xFF < GREYS[DARKEST_SKY]
            np.copyto(pygame.surfarray.pixels2d(sky).T, land, where=nearer)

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
