"""Weather: particles that blow past the train, night and lightning, as a scenery.toml sets them.

It keeps no state. Every position is a function of the clock and the distance travelled, so a retry
or a rewind needs no reset.
"""

import math
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from random import Random

import numpy as np
import numpy.typing as npt
import pygame

from monorail.appearance.scenery import WeatherLayer, load_scenery
from monorail.gfx.palette import GREYS
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.units import VIEW_WIDTH

# Lightning strikes once in each period, and never in its first ticks. So flashes are at least
# three seconds apart, even across a retry.
LIGHTNING_PERIOD, CALM_TICKS = 480, 180
FLASH_TICKS, BOLT_TICKS, THUNDER_DELAY = 10, 24, 4
DARKEST_SKY = 4  # a darker tone is a tree, a roof or a low cloud, and stays in front of a bolt
_GOLDEN_RATIO = 0.618  # as a step, it spreads a particle's heights evenly from pass to pass

_Floats = npt.NDArray[np.float64]


class Weather:
    """`travelled` is how far the track has scrolled, and `clock` is in ticks."""

    def __init__(self, scenery: str) -> None:
        data = load_scenery(scenery)
        self.is_night, self._has_lightning = data.night, data.lightning
        self.is_calm, self.is_underground = data.calm, data.underground
        self._particles = _WeatherParticles(data.weather, Random(scenery))

    def draw(self, canvas: pygame.Surface, travelled: float, clock: float) -> None:
        """In front of the train, but before the darkness and the shots."""
        self._particles.draw(canvas, travelled, clock)

    def draw_lightning(self, canvas: pygame.Surface, clock: float) -> None:
        """Just after the backdrop. A thin bolt remains for a moment after its flash."""
        age = self._ticks_since_strike(clock)
        if 0 <= age < BOLT_TICKS:
            strike = int(clock // LIGHTNING_PERIOD)
            x = 90 + (strike * 283 + 370) % (VIEW_WIDTH - 180)
            row = "strike" if age < FLASH_TICKS else "afterglow"
            bolts, facing = sprite_sheet("bolts"), 1 if strike % 2 else -1
            area = pygame.Rect(bolts.top_left(x, 0, facing), (bolts.width, bolts.height))
            sky = canvas.subsurface(area.clip(canvas.get_rect()))
            before = pygame.surfarray.pixels2d(sky).T.copy()
            bolts.draw(canvas, x, 0, row, strike, facing)
            in_front = before & 0xFF < GREYS[DARKEST_SKY]
            np.copyto(pygame.surfarray.pixels2d(sky).T, before, where=in_front)

    def is_flashing(self, clock: float) -> bool:
        return 0 <= self._ticks_since_strike(clock) < FLASH_TICKS

    def is_dark(self, clock: float) -> bool:
        return self.is_night and not self.is_flashing(clock)

    def thunders(self, clock: int) -> bool:
        return self._ticks_since_strike(clock) == THUNDER_DELAY

    def _ticks_since_strike(self, clock: float) -> float:
        """Negative until this period's strike."""
        if not self._has_lightning:
            return -math.inf
        strike, ticks = divmod(clock, LIGHTNING_PERIOD)
        delay = (strike * 7 + 5) ** 2 % (LIGHTNING_PERIOD - CALM_TICKS - BOLT_TICKS)
        return ticks - CALM_TICKS - delay


class _WeatherParticles:
    """The particles of every layer, as arrays, so that one pass of numpy moves them all."""

    def __init__(self, layers: Sequence[WeatherLayer], rng: Random) -> None:
        self._layers = [(layer, _frames_of(layer)) for layer in layers]
        particles = [(layer, number) for layer in layers for number in range(layer.count)]
        randoms = [(rng.uniform(0.8, 1.2), rng.random(), rng.random()) for _ in particles]
        self._speeds, starts, self._heights = np.reshape(randoms, (-1, 3)).T.copy()

        def column(value_of: Callable[[WeatherLayer], float]) -> _Floats:
            return np.array([value_of(layer) for layer, _ in particles], float)

        self._phases = np.array([number for _, number in particles], float)
        self._parallax, self._wind = column(lambda it: it.parallax), column(lambda it: it.wind)
        self._sway, self._bounce = column(lambda it: it.sway), column(lambda it: it.bounce)
        self._fall, self._period = column(lambda it: it.fall), column(lambda it: it.period)
        self._top = column(lambda it: it.rows[0] - sprite_sheet(it.sprite.sheet).origin[1])
        self._band = column(lambda it: it.rows[1] - it.rows[0])
        self._starts = starts * self._period

    def draw(self, canvas: pygame.Surface, travelled: float, clock: float) -> None:
        blown = (travelled * self._parallax + clock * self._wind) * self._speeds
        passes, along = _divmod(blown + self._starts, self._period)
        start_y = (self._heights + passes * _GOLDEN_RATIO) * self._band
        fallen = start_y + clock * self._fall * self._speeds
        swing = np.sin(clock * self._speeds / 12 + self._phases)
        lift = self._bounce * abs(swing) - self._sway * swing
        x = (VIEW_WIDTH - along).astype(int)
        y = (self._top + _divmod(fallen, self._band)[1] - lift).astype(int)
        positions = zip(x.tolist(), y.tolist(), strict=True)
        for layer, frames in self._layers:
            first = int(clock // layer.frame_ticks) % len(frames) if layer.frame_ticks else 0
            sprites = islice(cycle(frames), first, first + layer.count)
            canvas.fblits(zip(sprites, positions, strict=False))


def _frames_of(layer: WeatherLayer) -> list[pygame.Surface]:
    sheet, row = sprite_sheet(layer.sprite.sheet), layer.sprite.row
    return [sheet.frame(row, number) for number in range(sheet.frame_counts[row])]


def _divmod(dividend: _Floats, divisor: _Floats) -> tuple[_Floats, _Floats]:
    """As np.divmod, which on floats is many times slower."""
    quotient = np.floor(dividend / divisor)
    return quotient, dividend - quotient * divisor
