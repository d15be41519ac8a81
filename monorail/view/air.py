"""Smoke and wind. Both are functions of the distance travelled, and so have no state."""

import math
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from monorail.view.moment import Moment
from monorail.view.tones import TONES, WHITE

BILLOW_SPACING = 9
PLUME_RISE, PLUME_LENGTH = 104, 1250
DRIFT_PER_PIXEL, DRIFT_PER_TICK = 0.4, 0.9  # it still drifts when the train has stopped
# Billows are painted three times over, so that they merge: shade, body and sunlit top.
# Each coat is a share of a billow's size, and how far up and to the right it sits.
COATS = ((1, 0), (0.86, 0.2), (0.56, 0.5))
PALES_AT = (330, 600, 780)

WIND_LINES, LONGEST_LINE = 7, 68
WIND_LANE = 1500  # each line crosses the screen once in this many of its own pixels
GUST_LINES, GUST_LANE = 26, 800


class Billow(NamedTuple):
    x: float
    y: float
    radius: float
    stretch: float  # how many times longer than tall
    shade: int  # its darkest tone


def draw_billows(canvas: pygame.Surface, billows: Sequence[Billow], palest: int) -> None:
    for coat, (share, lift) in enumerate(COATS):
        for x, y, radius, stretch, shade in billows:
            oval = pygame.Rect(0, 0, 2 * radius * stretch * share, 2 * radius * share)
            oval.center = round(x + radius * lift), round(y - radius * lift)
            pygame.draw.ellipse(canvas, TONES[min(shade + coat, palest)], oval)


def draw_plume(moment: Moment, mouth_x: int, mouth_y: int) -> None:
    """From a chimney at that place on the canvas. It is gone a couple of screens downwind."""
    draw_billows(moment.canvas, list(_plume(moment, mouth_x, mouth_y)), palest=4)


def _plume(moment: Moment, mouth_x: int, mouth_y: int) -> Iterator[Billow]:
    """Each billow swells as it rises, then pales and is drawn out into a thread by the wind."""
    drift = moment.travelled * DRIFT_PER_PIXEL + (moment.clock + moment.blend) * DRIFT_PER_TICK
    nearest = max(mouth_x - moment.canvas.width - 64, 0)
    oldest = math.ceil((drift - min(mouth_x + 64, PLUME_LENGTH)) / BILLOW_SPACING)
    for number in range(oldest, math.floor((drift - nearest) / BILLOW_SPACING) + 1):
        swell, wander, paling = _temper(number)
        blown = drift - number * BILLOW_SPACING
        age, spread = blown / PLUME_LENGTH, min(blown / 140, 1)
        radius = (5 + 17 * spread) * (1 - age) ** 2 * (1 + 0.22 * swell) + 2 * age * (swell - 0.6)
        if radius >= 1:
            y = mouth_y - 3 - PLUME_RISE * (1 - math.exp(-blown / 150)) + spread * wander
            shade = 1 + bisect(PALES_AT, blown + paling)
            yield Billow(mouth_x - blown, y, radius, 1 + age + 22 * age**3, shade)


@lru_cache(maxsize=256)
def _temper(number: int) -> tuple[float, float, float]:
    """How much one billow swells, how far it wanders, and how early it pales."""
    swell = math.sin(number * 0.21) + 0.6 * scatter(number)
    return swell, 7 * math.sin(number * 0.11) + 9 * scatter(number + 0.5), 60 * scatter(number)


def draw_wind(moment: Moment, pace: float) -> None:
    canvas = moment.canvas
    for line in range(WIND_LINES):
        lap, along = divmod(moment.travelled * (1.5 + line / 9) + line * 613, WIND_LANE)
        if along < canvas.width + LONGEST_LINE:
            length = round((40 + 28 * scatter(lap + line)) * pace)
            y = round(170 + 120 * scatter(lap * WIND_LINES + line))
            canvas.fill(WHITE, canvas.get_rect().clip(canvas.width - round(along), y, length, 1))


def draw_gust(moment: Moment, span: pygame.Rect) -> None:
    """A band of long, thick streaks."""
    canvas, seen = moment.canvas, span.clip(moment.canvas.get_rect())
    for line in range(GUST_LINES):
        lap, along = divmod(moment.travelled * (1.9 + line % 5 / 8) + line * 211, GUST_LANE)
        y = round(170 + 135 * scatter(lap * GUST_LINES + line))
        streak = pygame.Rect(canvas.width - round(along), y, 70 + 18 * (line % 4), 1)
        canvas.fill(WHITE, seen.clip(streak))
        canvas.fill(TONES[3], seen.clip(streak.move(12, 1)))


def scatter(number: float) -> float:
    """From -1 to 1, the same every time, and unrelated to its neighbours."""
    return math.sin(number * 12.9898) * 43758.5453 % 2 - 1
