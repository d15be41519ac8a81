"""Water with no alpha: whatever is under the surface is drawn again, wavering, through a palette.

It works as gfx/darkness.py does. Each pixel's grey plus a shade indexes an 8-bit surface, whose
palette holds the resulting tone. The shades come from one picture of the water, whose columns are
slid up and down to follow the surface.
"""

from functools import cache

import numpy as np
import numpy.typing as npt
import pygame

from monorail.gfx.noise import hash_noise_array
from monorail.gfx.palette import GREYS, TONES
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.view.flood.surface import Surface

AIR, EDGE, FOAM, GLOW, SHALLOW, MIDDLE, DEEP = range(7)
# What each tone becomes, in each shade. White stays pale, because it marks outlines and footholds.
TONE_MAPS = (
    (0, 1, 2, 3, 4, 5, 6, 7),
    (0, 1, 1, 2, 2, 2, 2, 3),
    (7, 7, 7, 7, 7, 7, 7, 7),
    (3, 3, 4, 4, 4, 5, 6, 6),
    (1, 2, 2, 3, 3, 4, 5, 6),
    (0, 1, 1, 2, 2, 3, 4, 6),
    (0, 0, 1, 1, 1, 2, 3, 5),
)
BODY = TONES[5]  # open water, before it is shaded
ABOVE, FROTH_ROWS, DEPTHS = 2, 18, VIEW_HEIGHT + 160  # rows of the picture
FROTH_PACE, LIGHT_PACE = 0.6, 0.05  # shares of the land's speed
WAVER_ROWS, WAVER_TICKS = 5, 9  # to a radian

Shades = npt.NDArray[np.uint8]


def shade_water(canvas: pygame.Surface, surface: Surface, travelled: float, clock: int) -> None:
    top = max(int(surface.rows.min()) - ABOVE, 0)
    if top < canvas.height:
        area = pygame.Rect(0, top, canvas.width, canvas.height - top)
        indexed = _lookup_surface(canvas.get_size()).subsurface(area)
        shades = _shades(surface, area, travelled + clock)
        _write_indices(indexed, canvas.subsurface(area), shades, surface.level + 6 - top, clock)
        canvas.blit(indexed, area)


def _shades(surface: Surface, area: pygame.Rect, flow: float) -> Shades:
    """For each pixel, as [y, x]. Any above the picture are clipped to its first, which is air."""
    froth, light = (round(flow * pace) % VIEW_WIDTH for pace in (FROTH_PACE, LIGHT_PACE))
    depths = max(area.bottom + ABOVE - int(surface.rows.min()), FROTH_ROWS)
    picture = _picture()[:depths, light : light + area.width].copy()
    picture[:FROTH_ROWS] = _picture()[:FROTH_ROWS, froth : froth + area.width]
    starts = np.arange(area.width) + (ABOVE - surface.rows) * area.width
    return picture.take(
        np.arange(area.top, area.bottom)[:, None] * area.width + starts, mode="clip"
    )


def _write_indices(
    indexed: pygame.Surface, source: pygame.Surface, shades: Shades, wavers_from: int, clock: int
) -> None:
    """The arrays lock their surfaces, and unlock them when this returns."""
    indices = pygame.surfarray.pixels2d(indexed).T
    np.copyto(indices, pygame.surfarray.pixels2d(source).T, casting="unsafe")  # the low byte
    under = indices[max(wavers_from, 0) :]
    sway = np.sin(np.arange(len(under)) / WAVER_ROWS - clock / WAVER_TICKS)
    under[sway > 0.5, 1:] = under[sway > 0.5, :-1]
    under[sway < -0.5, :-1] = under[sway < -0.5, 1:]
    indices += shades


@cache
def _picture() -> Shades:
    """Level water, twice over so that any screen's width of it can be cut out."""
    depth, x = np.ogrid[-ABOVE : DEPTHS - ABOVE, :VIEW_WIDTH]
    turn = 2 * np.pi / VIEW_WIDTH
    # Each pair of rows is rippled by itself, so one shade gives way to the next in long streaks.
    phase = hash_noise_array(depth // 2) * np.pi
    streaks = np.sin(x * turn * 9 + phase * 3) + np.sin(x * turn * 4 + phase * 7)
    slant = (x + depth * 0.4) * turn
    is_sunlit = np.sin(slant * 5) + np.sin(slant * 8 + 1) * 0.7 > 0.7
    lit_depth = np.where(is_sunlit & (depth > FROTH_ROWS), depth * 0.55, depth)
    shades = GLOW + np.digitize(lit_depth + streaks * np.minimum(2 + depth / 9, 9), (7, 44, 150))
    shades[(depth < 12) & (depth % 3 == 0) & (streaks > 1.1 + depth / 18)] = FOAM
    shades[(depth < 2 + (streaks > 0.6)).nonzero()] = FOAM
    shades[:ABOVE] = [[AIR], [EDGE]]
    return np.tile(shades.astype(np.uint8), 2)


@cache
def _lookup_surface(size: tuple[int, int]) -> pygame.Surface:
    surface = pygame.Surface(size, 0, 8)
    for shade, tones in enumerate(TONE_MAPS):
        for grey, tone in zip(GREYS, tones, strict=True):
            surface.set_palette_at(grey + shade, TONES[tone])
    return surface
