"""The locomotive's smoke: procedural, a function of the distance travelled with no state."""

import math
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import pygame

from monorail.gfx.noise import hash_noise_array
from monorail.gfx.palette import GREYS
from monorail.view.draw_context import DrawContext

BILLOW_SPACING = 9
PLUME_RISE, PLUME_LENGTH = 104, 1250
DRIFT_PER_PIXEL, DRIFT_PER_TICK = 0.4, 0.9  # it still drifts when the train has stopped
# A billow is one ellipse of smoke. All are drawn in three passes, so that they merge: shadow, body
# and highlight.
# Each pass has a scale, an offset up and to the right (in radii), and how many tones paler it is.
PASSES = np.array([(1, 0, 0), (0.86, 0.2, 1), (0.56, 0.5, 2)])
PALES_AT = np.array([330, 600, 780])  # pixels from the chimney, a tone at each
_PIXELS = [grey * 0x010101 for grey in GREYS]  # quicker to draw with than colours

FloatArray = npt.NDArray[np.float64]


class Billows(NamedTuple):
    """Many billows, as a structure of arrays."""

    x: FloatArray
    y: FloatArray
    radius: FloatArray
    stretch: FloatArray  # how many times longer than tall
    shade: npt.NDArray[np.intp]  # the darkest tone of each


def draw_billows(canvas: pygame.Surface, billows: Billows, palest: int) -> None:
    x, y, radius, stretch, shade = billows
    scale, offset, paler = PASSES.T[:, :, None]
    sizes = np.array([2 * radius * stretch * scale, 2 * radius * scale]).astype(int)
    centres = np.rint([x + radius * offset, y - radius * offset]).astype(int)
    ovals = np.concatenate([centres - sizes // 2, sizes]).reshape(4, -1).T.tolist()
    tones = np.minimum(shade + paler.astype(int), palest).ravel().tolist()
    for tone, oval in zip(tones, ovals, strict=True):
        pygame.draw.ellipse(canvas, _PIXELS[tone], oval)


def draw_plume(ctx: DrawContext, chimney_x: int, chimney_y: int) -> None:
    draw_plume_at(ctx.canvas, chimney_x, chimney_y, ctx.travelled, ctx.clock + ctx.interpolation)


def draw_plume_at(
    canvas: pygame.Surface, chimney_x: int, chimney_y: int, travelled: float, clock: float
) -> None:
    """From a chimney at that place on the canvas. It is gone a couple of screens downwind."""
    drift = travelled * DRIFT_PER_PIXEL + clock * DRIFT_PER_TICK
    nearest = max(chimney_x - canvas.width - 64, 0)
    oldest = math.ceil((drift - min(chimney_x + 64, PLUME_LENGTH)) / BILLOW_SPACING)
    newest = math.floor((drift - nearest) / BILLOW_SPACING)
    if oldest <= newest:
        plume = _plume(np.arange(oldest, newest + 1), drift, chimney_x, chimney_y)
        draw_billows(canvas, plume, palest=4)


def _plume(number: npt.NDArray[np.intp], drift: float, chimney_x: int, chimney_y: int) -> Billows:
    """Each billow swells as it rises, then pales and is drawn out into a thread by the wind."""
    blown, noise = drift - number * BILLOW_SPACING, hash_noise_array(number)
    age, spread = blown / PLUME_LENGTH, np.minimum(blown / 140, 1)
    swell = np.sin(number * 0.21) + 0.6 * noise
    radius = (5 + 17 * spread) * (1 - age) ** 2 * (1 + 0.22 * swell) + 2 * age * (swell - 0.6)
    wander = 7 * np.sin(number * 0.11) + 9 * hash_noise_array(number + 0.5)
    y = chimney_y - 3 - PLUME_RISE * (1 - np.exp(-blown / 150)) + spread * wander
    shade = 1 + PALES_AT.searchsorted(blown + 60 * noise, "right")
    x, stretch, visible = chimney_x - blown, 1 + age + 22 * age**3, radius >= 1
    return Billows(x[visible], y[visible], radius[visible], stretch[visible], shade[visible])
