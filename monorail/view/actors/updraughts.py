"""Draws each updraught as a stack of rising eddies, exactly as wide and as tall as it is."""

import math

import pygame

from monorail.gfx.noise import hash_noise
from monorail.gfx.palette import TONES, WHITE
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.props.updraught import Updraught
from monorail.rules.units import SUBPIXELS
from monorail.view.draw_context import DrawContext

SPACING, RISE = 17, 1.6  # pixels from one eddy to the next, and pixels a tick
TURN, SWEEP, POINTS = 0.17, 4.3, 18  # radians a tick, and radians and points in an eddy
DEPTH = 6  # half its height
GROWS_OVER = 26  # pixels at the foot
ARROW_SPACING, ARROW_RISE = 64, 3
SHADOW = TONES[2]


def draw_updraughts(ctx: DrawContext) -> None:
    for car, x, y in ctx.visible_carriers:
        for prop in car.props:
            if isinstance(prop, Updraught):
                left, top, right, bottom = (side // SUBPIXELS for side in prop.hitbox)
                area = pygame.Rect(x + left, y + top, right - left, bottom - top)
                if seen := area.clip(ctx.canvas.get_rect().inflate(0, 2 * SPACING)):
                    _draw_eddies(ctx, area, seen)
                    _draw_arrows(ctx, area, seen)


def _draw_eddies(ctx: DrawContext, area: pygame.Rect, seen: pygame.Rect) -> None:
    clock = ctx.clock + ctx.interpolation
    for number, height in _rising(area, seen, clock * RISE, SPACING):
        radius = area.width / 2 * min(0.55 + 0.45 * height / GROWS_OVER, 1)
        start = clock * TURN + number * 1.1 + hash_noise(number) / 2
        angles = [start + SWEEP * step / POINTS for step in range(POINTS + 1)]
        x, y = area.centerx, area.bottom - height
        points = [(x + radius * math.sin(a), y + DEPTH * math.cos(a)) for a in angles]
        pygame.draw.lines(ctx.canvas, SHADOW, False, [(x, y + 1) for x, y in points], 2)
        pygame.draw.lines(ctx.canvas, WHITE, False, points[: POINTS // 3 + 1])
        pygame.draw.lines(ctx.canvas, WHITE, False, points[POINTS // 3 :], 2)


def _draw_arrows(ctx: DrawContext, area: pygame.Rect, seen: pygame.Rect) -> None:
    risen = (ctx.clock + ctx.interpolation) * ARROW_RISE
    for _, height in _rising(area, seen, risen, ARROW_SPACING):
        sprite_sheet("updraught").draw(
            ctx.canvas, area.centerx, round(area.bottom - height), "arrow"
        )


def _rising(
    area: pygame.Rect, seen: pygame.Rect, risen: float, spacing: int
) -> list[tuple[int, float]]:
    """The number and the height of each of an evenly spaced stream that can be seen."""
    lowest, highest = area.bottom - seen.bottom, area.bottom - seen.top
    numbers = range(math.ceil((risen - highest) / spacing), int((risen - lowest) // spacing) + 1)
    return [(number, risen - number * spacing) for number in numbers]
