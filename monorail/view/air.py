"""Smoke and wind. Both are functions of the distance travelled, and so have no state."""

import math

import pygame

from monorail.view.moment import Moment
from monorail.view.sprites import sheet
from monorail.view.tones import TONES, WHITE

PUFF_SPACING = 11
PLUME_RISE = 128
DRIFT_PER_PIXEL, DRIFT_PER_TICK = 0.4, 0.9  # it still drifts when the train has stopped

WIND_LINES = 7
WIND_LANE = 1500  # each line crosses the screen once in this many of its own pixels
GUST_LINES, GUST_LANE = 26, 800


def draw_plume(moment: Moment, mouth_x: int, mouth_y: int) -> None:
    """From a chimney at that place on the canvas, however far off to the right it is."""
    puffs = sheet("puffs")
    drift = moment.travelled * DRIFT_PER_PIXEL + (moment.clock + moment.blend) * DRIFT_PER_TICK
    nearest = max(mouth_x - moment.canvas.width - puffs.width, 0)
    newest = math.floor((drift - nearest) / PUFF_SPACING)
    oldest = math.ceil((drift - mouth_x - puffs.width) / PUFF_SPACING)
    for number in range(oldest, newest + 1):
        blown = drift - number * PUFF_SPACING
        # Slow swells gather the puffs into clouds, with clear air between once they have thinned.
        swell = math.sin(number * 0.085) + 0.5 * math.sin(number * 0.31)
        thinned = min(blown / 900, 1)
        size = min(3 + blown / 14, 10) - thinned * (8.5 - 3.2 * swell) + 2.4 * _scatter(number)
        if size >= 1:
            spread = min(blown / 120, 1)
            wobble = 9 * math.sin(number * 0.13) + 11 * _scatter(number + 0.5)
            y = mouth_y - 3 - PLUME_RISE * (1 - math.exp(-blown / 130)) + spread * wobble
            row = "dark" if blown < 420 + 90 * _scatter(number) + 240 * max(swell, 0) else "mid"
            place = round(mouth_x - blown), round(y)
            puffs.draw(moment.canvas, *place, row, puffs.held(row, int(size)))


def draw_wind(moment: Moment, pace: float) -> None:
    for line in range(WIND_LINES):
        lap, along = divmod(moment.travelled * (1.5 + line / 9) + line * 613, WIND_LANE)
        length = round((40 + 28 * _scatter(lap + line)) * pace)
        y = round(170 + 120 * _scatter(lap * WIND_LINES + line))
        streak = moment.canvas.get_rect().clip(moment.canvas.width - round(along), y, length, 1)
        moment.canvas.fill(WHITE, streak)


def draw_gust(moment: Moment, span: pygame.Rect) -> None:
    """A band of long, thick streaks."""
    canvas, seen = moment.canvas, span.clip(moment.canvas.get_rect())
    for line in range(GUST_LINES):
        lap, along = divmod(moment.travelled * (1.9 + line % 5 / 8) + line * 211, GUST_LANE)
        y = round(170 + 135 * _scatter(lap * GUST_LINES + line))
        streak = pygame.Rect(canvas.width - round(along), y, 70 + 18 * (line % 4), 1)
        canvas.fill(WHITE, seen.clip(streak))
        canvas.fill(TONES[3], seen.clip(streak.move(12, 1)))


def _scatter(number: float) -> float:
    """From -1 to 1, the same every time, and unrelated to its neighbours."""
    return math.sin(number * 12.9898) * 43758.5453 % 2 - 1
