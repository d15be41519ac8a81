"""Draws a house front as it falls towards the viewer, slice by slice, in perspective.

What is below its window is behind the figures and the rest is before them, so the window is seen
to pass round whoever stands in it.
"""

import math
from collections.abc import Iterator

import numpy as np
import pygame

from monorail.gfx import images
from monorail.gfx.fonts import display_font
from monorail.gfx.palette import BLACK, WHITE
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.own_assets import cache_per_assets
from monorail.rules.entities import NEVER
from monorail.rules.props.house_front import FALL_TICKS, WINDOW_HALF_WIDTH, HouseFront
from monorail.rules.units import SUBPIXELS
from monorail.view.actors.target_markers import draw_arrow
from monorail.view.draw_context import DrawContext
from monorail.view.effects.smoke import Billows, draw_billows

WINDOW_HEIGHT = 104  # of its middle, above the foot
LOOK_DOWN = 0.2  # the rows that a pixel of depth takes on the screen
WIDENING = 0.0016  # for each pixel nearer
TEETER_TICKS, TEETER = 20, 0.2  # radians
LIES_TICKS, BLOWN_OFF_TICKS = 36, 40
DUST_TICKS, DUST_ACROSS = 40, (-128, -106, -84, -62, 62, 84, 106, 128)
MARK_DEPTH, POINTER_HEIGHT = 9, 8


def draw_house_fronts(ctx: DrawContext, in_front: bool) -> None:
    for x, y, age, waits_for_hero in _fronts(ctx):
        blown = max(age - FALL_TICKS - LIES_TICKS, 0)
        if 0 <= age - FALL_TICKS < DUST_TICKS and not in_front:
            _draw_dust(ctx.canvas, x, y, (age - FALL_TICKS) / DUST_TICKS)
        if age <= 0 and not in_front:
            sprite_sheet("house_front").draw(ctx.canvas, x, y, "unused")
        elif age > 0 and blown < BLOWN_OFF_TICKS:
            x, y = x - round(0.45 * blown**2), y + round(0.06 * blown**2)
            _draw_slices(ctx.canvas, x, y, _angle(age), in_front)
        if age < FALL_TICKS and in_front:
            _draw_mark(ctx, x, y)
        elif age < FALL_TICKS and waits_for_hero:
            _draw_pointer(ctx, x, y)


def _fronts(ctx: DrawContext) -> Iterator[tuple[int, int, float, bool]]:
    """The foot of each, the ticks since it began to fall, and whether a hero sets it off."""
    for car, x, y in ctx.visible_carriers:
        for prop in car.props:
            if isinstance(prop, HouseFront):
                age = ctx.world.tick - prop.used_at + ctx.interpolation
                foot = x + prop.x // SUBPIXELS, y + prop.y // SUBPIXELS + ctx.sway(car)
                yield *foot, 0 if prop.used_at == NEVER else age, not prop.tags


def _angle(age: float) -> float:
    """From upright. It rocks, and then goes."""
    rocking = TEETER * abs(math.sin(age * math.pi * 1.5 / TEETER_TICKS))
    share = min((age - TEETER_TICKS) / (FALL_TICKS - TEETER_TICKS), 1)
    return rocking if share < 0 else TEETER + (math.pi / 2 - TEETER) * share**1.5


def _draw_slices(canvas: pygame.Surface, x: int, y: int, angle: float, in_front: bool) -> None:
    """Each row of the screen takes one row of the picture. Past the edge-on moment, of its back."""
    depth = math.sin(angle)
    slope = math.cos(angle) - LOOK_DOWN * depth  # rows of the screen, up, to a row of the wall
    picture, foot = _plain("unused" if slope > 0 else "back"), y - WINDOW_HEIGHT * LOOK_DOWN * depth
    rows = max(round(abs(slope) * picture.height), 4)
    for row in range(rows):
        height = (row + 0.5) * picture.height / rows
        if (height > WINDOW_HEIGHT and depth > 0.75) == in_front:
            width = round(picture.width * (1 + WIDENING * height * depth * math.cos(angle / 2)))
            source = picture.subsurface(0, picture.height - 1 - int(height), picture.width, 1)
            at = x - width // 2, round(foot) + (-row - 1 if slope > 0 else row)
            canvas.blit(pygame.transform.scale(source, (width, 1)), at)


def _draw_dust(canvas: pygame.Surface, x: int, y: int, life: float) -> None:
    """From under each end, so that the window stays clear."""
    out, spread = np.array(DUST_ACROSS, float), 1 - (1 - life) ** 3
    radius = (abs(out) / 9) * min(life * 8 + 0.3, 1) * (1 - life**2)
    xs, ys = x + out * (1 + 0.4 * spread), y - 12 - abs(out) % 37 * spread
    draw_billows(canvas, Billows(xs, ys, radius, np.full_like(xs, 1.3), np.full(len(xs), 3)), 6)


def _draw_mark(ctx: DrawContext, x: int, y: int) -> None:
    """Chalked on the floor, where the window will land."""
    half = WINDOW_HALF_WIDTH // SUBPIXELS
    mark = pygame.Rect(x - half, y + 1, 2 * half, MARK_DEPTH)
    ctx.canvas.fill(BLACK, mark.inflate(2, 0).clip(ctx.canvas.get_rect()))
    pygame.draw.rect(ctx.canvas, WHITE, mark, 1)
    for ends in ((mark.topleft, mark.bottomright), (mark.bottomleft, mark.topright)):
        pygame.draw.line(ctx.canvas, WHITE, *ends, 2)


def _draw_pointer(ctx: DrawContext, x: int, y: int) -> None:
    """Over the mark, which is too flat to be noticed at a run. It goes once a hero is there."""
    if any(abs(box.centerx - x) <= WINDOW_HALF_WIDTH // SUBPIXELS for box in ctx.hero_boxes):
        return
    draw_arrow(ctx, x, y - POINTER_HEIGHT)
    top = y - POINTER_HEIGHT - 42
    display_font().draw(ctx.canvas, _("Stand here!"), x, top, align="centre", outline=0)


@cache_per_assets()
def _plain(row: str) -> pygame.Surface:
    return images.rle_decode(sprite_sheet("house_front").frame(row))
