"""The river behind the train, its fish and its flotsam. All are placed by noise, with no state."""

import math
from collections.abc import Iterator

import numpy as np
import pygame

from monorail.gfx.clipping import clipped
from monorail.gfx.noise import hash_noise
from monorail.gfx.sprites import sprite_sheet
from monorail.view.draw_context import DrawContext
from monorail.view.flood.shading import BODY
from monorail.view.flood.surface import Surface

STEP = 4  # columns from one corner of the water's outline to the next
MARGIN = 64  # beyond the screen, for what is partly on it
SHOAL = ((0, 0), (-15, -7), (-19, 6), (-34, -1), (-44, 9))
FISH_DEPTH, DEEPEST_FISH = 22, 190


def draw_riverbed(ctx: DrawContext, surface: Surface) -> None:
    """Open water hides the land, from the surface down to the rails."""
    canvas, bed = ctx.canvas, ctx.world.level.rails - ctx.top
    rows = np.append(surface.rows[::STEP], surface.rows[-1]).clip(max=bed).tolist()
    outline = zip(range(0, canvas.width + STEP, STEP), rows, strict=True)
    with clipped(canvas, pygame.Rect(0, 0, canvas.width, max(bed, 0))):
        pygame.draw.polygon(canvas, BODY, [*outline, (canvas.width, bed), (0, bed)])
    with clipped(canvas, pygame.Rect(0, surface.level + STEP, canvas.width, canvas.height)):
        for number, x in _passing(ctx, ctx.travelled / 4 + ctx.left / 2, 230):
            sprite_sheet("riverbed").draw(canvas, x, bed, "sunk", number)


def draw_fish(ctx: DrawContext, surface: Surface) -> None:
    """They keep up with the train, nearly, and so are seen inside it."""
    sheet, bed = sprite_sheet("river_life"), ctx.world.level.rails - ctx.top
    for number, x in _passing(ctx, ctx.left + ctx.clock * 0.4, 170):
        y = bed - round(FISH_DEPTH + DEEPEST_FISH * abs(hash_noise(number + 0.5)))
        row, places = ("minnow", SHOAL[: 2 + number % 4]) if number % 3 else ("catfish", SHOAL[:1])
        for ahead, down in places:
            wag = ctx.clock + ahead * 3
            # Where the water is too low for them, they keep under it.
            lowest = max(y, surface.level + FISH_DEPTH) + down + round(2 * math.sin(wag / 17))
            sheet.draw(ctx.canvas, x + ahead, lowest, row, wag // 6)


def draw_flotsam(ctx: DrawContext, surface: Surface) -> None:
    for number, x in _passing(ctx, ctx.left + ctx.travelled / 8, 330):
        sprite_sheet("river_life").draw(ctx.canvas, x, surface.row_at(x), "flotsam", number)


def _passing(ctx: DrawContext, scrolled: float, apart: int) -> Iterator[tuple[int, int]]:
    """The number and the column of each of a row of things, which are unevenly spaced."""
    first, last = ((scrolled + x) / apart for x in (-MARGIN, ctx.canvas.width + MARGIN))
    for number in range(math.floor(first), math.ceil(last) + 1):
        yield number, round((number + hash_noise(number) / 3) * apart - scrolled)
