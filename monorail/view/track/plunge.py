"""A car that plunges: it breaks down through the trestle, storey by storey, to the track below.

As in a collapse, nothing is kept: each timber's place follows from the time since the drop began.
"""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from monorail.gfx.noise import hash_noise, hash_noise_array
from monorail.rules.level.path import Path
from monorail.rules.level.plan import Track
from monorail.rules.units import SUBPIXELS
from monorail.view.draw_context import DrawContext
from monorail.view.effects.smoke import Billows, draw_billows
from monorail.view.scenery.scrolling import FULL_SPEED
from monorail.view.track import collapse
from monorail.view.track.collapse import FLIGHT_TICKS, THROW, THROWN_KINDS, Break, Toss
from monorail.view.track.profile import Span
from monorail.view.track.trestle import BAY, STOREY, Trestle

TIMBER_SPACING = 900  # pixels of a car's length for each timber that it breaks off in a tick
LANDING_SPACING = 40  # and for each that its landing throws up
LONGEST = 640  # no more of a car's length than this makes timbers or dust
DUST_TICKS, DUST_SPACING, LANDING_BILLOWS = 44, 300, 14


def sheared(spans: Iterable[Span], plunges: list[Break]) -> Iterator[Span]:
    """A track does not bend down to a car that has plunged: it ends, and goes on below."""
    for span in spans:
        if any(span.left <= each.right and span.right >= each.left for each in plunges):
            low = max(span.start_y, span.end_y)
            yield span._replace(start_y=low, end_y=low)
        else:
            yield span


def is_falling(plunge: Break) -> bool:
    path = plunge.car.plan.path
    return path is not None and not path.is_finished(plunge.car.travelled)


def draw_plunge(ctx: DrawContext, trestle: Trestle, plunge: Break) -> None:
    path = plunge.car.plan.path
    if path is None or plunge.right < -BAY or plunge.left > ctx.canvas.width + BAY:
        return
    if plunge.car.plan.track is Track.BELOW:
        collapse.draw_bloom(ctx.canvas, plunge)
        _draw_dust(ctx, plunge, path)
        _draw_timbers(trestle, plunge, path)
        if is_falling(plunge):
            collapse.draw_fallen_deck(ctx, trestle, plunge)
    if not is_falling(plunge):
        bottom = _wheels_at(plunge, path, path.trip_ticks)
        landing = plunge._replace(y=bottom, age=max(plunge.age - path.trip_ticks, 0))
        if (
            plunge.car.plan.track is Track.NONE
            and trestle.has_footings
            and bottom >= trestle.ground
        ):
            _draw_ground_dust(ctx, landing)  # it came through the air, and broke nothing
        else:
            _draw_landing(trestle, landing)


def _wheels_at(plunge: Break, path: Path, tick: int) -> int:
    return plunge.y + path.offset(tick)[1] // SUBPIXELS


def _births(plunge: Break, path: Path, spacing: int, life: int) -> Iterator[tuple[int, float]]:
    """The number of each piece that is still in the air, and the tick when it broke off."""
    rate = min(plunge.right - plunge.left, LONGEST) / spacing
    first, last = max(plunge.age - life, 0), min(plunge.age, path.trip_ticks)
    return ((n, n / rate) for n in range(math.ceil(first * rate), math.ceil(last * rate)))


def _draw_timbers(trestle: Trestle, plunge: Break, path: Path) -> None:
    for number, born in _births(plunge, path, TIMBER_SPACING, FLIGHT_TICKS):
        toss = Toss(plunge.age - born, THROW * 0.3, number + plunge.car.index / 7)
        _throw(trestle, plunge, number, _wheels_at(plunge, path, int(born)), toss)


def _draw_landing(trestle: Trestle, landing: Break) -> None:
    collapse.draw_bloom(trestle.canvas, landing)
    if landing.age < FLIGHT_TICKS:
        for number in range(min(landing.right - landing.left, LONGEST) // LANDING_SPACING):
            toss = Toss(landing.age, THROW * (0.6 + number % 3 / 5), number + landing.car.index / 9)
            _throw(trestle, landing, number, landing.y, toss)


def _draw_ground_dust(ctx: DrawContext, landing: Break) -> None:
    """It squirts out from under the wheels."""
    if (life := landing.age / DUST_TICKS) < 1:
        along, spread = np.linspace(-1, 1, LANDING_BILLOWS), 1 - (1 - life) ** 3
        noise, half = hash_noise_array(along + landing.car.index), landing.car.width / 2
        x = landing.left + half + along * (half + 60 * spread) - 70 * life**2
        y = landing.y - 6 - (26 + 14 * noise + 24 * abs(along)) * spread
        radius = (17 + 5 * noise) * min(life * 8 + 0.3, 1) * (1 - life**2)
        shade = np.full(len(x), 4)
        draw_billows(ctx.canvas, Billows(x, y, radius, np.full_like(x, 1.3), shade), palest=6)


def _throw(trestle: Trestle, plunge: Break, number: int, y: int, toss: Toss) -> None:
    along = (plunge.right - plunge.left) * (hash_noise(toss.seed + 0.3) + 1) / 2
    x = round(plunge.left + along - BAY // 2 - FULL_SPEED * toss.age)
    collapse.draw_piece(trestle, ("thrown", number % THROWN_KINDS), (x, y - STOREY // 2), toss)


def _draw_dust(ctx: DrawContext, plunge: Break, path: Path) -> None:
    """It hangs where the wheels were, and so streams up past the car."""
    if not (births := list(_births(plunge, path, DUST_SPACING, DUST_TICKS))):
        return
    number, born = np.array(births).T
    noise, life = hash_noise_array(number + plunge.car.index / 7), (plunge.age - born) / DUST_TICKS
    x = plunge.left + (plunge.right - plunge.left) * (noise + 1) / 2 - 50 * life
    y = np.array([_wheels_at(plunge, path, int(tick)) for tick in born]) + 30.0
    size = 24 + 8 * hash_noise_array(number + 0.5)
    radius = size * np.minimum(life * 6 + 0.4, 1) * (1 - life**2)
    draw_billows(ctx.canvas, Billows(x, y, radius, 1.2 - life / 2, np.full(len(x), 3)), palest=5)
