"""Smoke and wind. Both are functions of the distance travelled, and so have no state."""

import math
from typing import Any, NamedTuple

import numpy as np
import numpy.typing as npt
import pygame

from monorail.gfx.palette import GREYS, TONES, WHITE
from monorail.view.draw_context import DrawContext

BILLOW_SPACING = 9
PLUME_RISE, PLUME_LENGTH = 104, 1250
DRIFT_PER_PIXEL, DRIFT_PER_TICK = 0.4, 0.9  # it still drifts when the train has stopped
# Billows are painted three times over, so that they merge: shade, body and sunlit top.
# Each coat is a share of a billow's size, how far up and to the right it sits, and how much paler.
COATS = np.array([(1, 0, 0), (0.86, 0.2, 1), (0.56, 0.5, 2)])
PALES_AT = np.array([330, 600, 780])
_PIXELS = [grey * 0x010101 for grey in GREYS]  # quicker to draw with than colours

WIND_LINES, LONGEST_LINE = 7, 68
WIND_LANE = 1500  # each line crosses the screen once in this many of its own pixels
GUST_LINES, GUST_LANE = 26, 800


Numbers = npt.NDArray[np.float64]


class Billows(NamedTuple):
    """Many of them, as arrays."""

    x: Numbers
    y: Numbers
    radius: Numbers
    stretch: Numbers  # how many times longer than tall
    shade: npt.NDArray[np.intp]  # the darkest tone of each


def draw_billows(canvas: pygame.Surface, billows: Billows, palest: int) -> None:
    x, y, radius, stretch, shade = billows
    share, lift, coat = COATS.T[:, :, None]
    sizes = np.array([2 * radius * stretch * share, 2 * radius * share]).astype(int)
    centres = np.rint([x + radius * lift, y - radius * lift]).astype(int)
    ovals = np.concatenate([centres - sizes // 2, sizes]).reshape(4, -1).T.tolist()
    tones = np.minimum(shade + coat.astype(int), palest).ravel().tolist()
    for tone, oval in zip(tones, ovals, strict=True):
        pygame.draw.ellipse(canvas, _PIXELS[tone], oval)


def draw_plume(ctx: DrawContext, mouth_x: int, mouth_y: int) -> None:
    """From a chimney at that place on the canvas. It is gone a couple of screens downwind."""
    drift = ctx.travelled * DRIFT_PER_PIXEL + (ctx.clock + ctx.interpolation) * DRIFT_PER_TICK
    nearest = max(mouth_x - ctx.canvas.width - 64, 0)
    oldest = math.ceil((drift - min(mouth_x + 64, PLUME_LENGTH)) / BILLOW_SPACING)
    newest = math.floor((drift - nearest) / BILLOW_SPACING)
    if oldest <= newest:
        plume = _plume(np.arange(oldest, newest + 1), drift, mouth_x, mouth_y)
        draw_billows(ctx.canvas, plume, palest=4)


def _plume(number: npt.NDArray[np.intp], drift: float, mouth_x: int, mouth_y: int) -> Billows:
    """Each billow swells as it rises, then pales and is drawn out into a thread by the wind."""
    blown, luck = drift - number * BILLOW_SPACING, scatter_all(number)
    age, spread = blown / PLUME_LENGTH, np.minimum(blown / 140, 1)
    swell = np.sin(number * 0.21) + 0.6 * luck
    radius = (5 + 17 * spread) * (1 - age) ** 2 * (1 + 0.22 * swell) + 2 * age * (swell - 0.6)
    wander = 7 * np.sin(number * 0.11) + 9 * scatter_all(number + 0.5)
    y = mouth_y - 3 - PLUME_RISE * (1 - np.exp(-blown / 150)) + spread * wander
    shade = 1 + PALES_AT.searchsorted(blown + 60 * luck, "right")
    x, stretch, seen = mouth_x - blown, 1 + age + 22 * age**3, radius >= 1
    return Billows(x[seen], y[seen], radius[seen], stretch[seen], shade[seen])


def draw_wind(ctx: DrawContext, pace: float) -> None:
    canvas = ctx.canvas
    for line in range(WIND_LINES):
        lap, along = divmod(ctx.travelled * (1.5 + line / 9) + line * 613, WIND_LANE)
        if along < canvas.width + LONGEST_LINE:
            length = round((40 + 28 * scatter(lap + line)) * pace)
            y = round(170 + 120 * scatter(lap * WIND_LINES + line))
            canvas.fill(WHITE, canvas.get_rect().clip(canvas.width - round(along), y, length, 1))


def draw_gust(ctx: DrawContext, span: pygame.Rect) -> None:
    """A band of long, thick streaks."""
    canvas, seen = ctx.canvas, span.clip(ctx.canvas.get_rect())
    for line in range(GUST_LINES):
        lap, along = divmod(ctx.travelled * (1.9 + line % 5 / 8) + line * 211, GUST_LANE)
        y = round(170 + 135 * scatter(lap * GUST_LINES + line))
        streak = pygame.Rect(canvas.width - round(along), y, 70 + 18 * (line % 4), 1)
        canvas.fill(WHITE, seen.clip(streak))
        canvas.fill(TONES[3], seen.clip(streak.move(12, 1)))


def scatter(number: float) -> float:
    """From -1 to 1, the same every time, and unrelated to its neighbours."""
    return math.sin(number * 12.9898) * 43758.5453 % 2 - 1


def scatter_all(numbers: npt.NDArray[np.number[Any]]) -> Numbers:
    return np.asarray(np.sin(numbers * 12.9898) * 43758.5453 % 2 - 1)
