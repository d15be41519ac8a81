"""Draws the rope that a mover hangs by: from a point above its path, or from a boss."""

import pygame

from monorail.gfx.palette import BLACK, TONES
from monorail.rules.entities import Car
from monorail.rules.systems.motion.hoisting import hoister_of
from monorail.rules.units import SUBPIXELS
from monorail.view.draw_context import DrawContext
from monorail.view.interpolation import Point

RING_HEIGHT = 18  # above the load, where the two legs of its sling meet
LEG_INSET = 12
NARROWEST_SLING = 48  # anything narrower hangs by the rope alone
TIED_ABOVE_FEET = 14  # of a boss


def draw_slings(ctx: DrawContext) -> None:
    """For every live mover, since a rope may be in the picture when its load is not."""
    for load in ctx.world.live_movers:
        if load.plan.rope and (pivot := _pivot(ctx, load)):
            (x, y), width = ctx.car_position(load), load.plan.width
            y += ctx.sway(load)
            if width < NARROWEST_SLING:
                _draw_rope(ctx.canvas, [pivot, (x + width // 2, y + load.plan.height // 2)])
                continue
            ring = x + width // 2, y - RING_HEIGHT
            _draw_rope(ctx.canvas, [(x + LEG_INSET, y + 2), ring, (x + width - LEG_INSET, y + 2)])
            _draw_rope(ctx.canvas, [pivot, ring])
            pygame.draw.circle(ctx.canvas, BLACK, ring, 4)
            pygame.draw.circle(ctx.canvas, TONES[5], ring, 3, 1)


def _pivot(ctx: DrawContext, load: Car) -> Point | None:
    if load.plan.hoisted:
        if (guy := hoister_of(ctx.world, load)) is None:
            return None
        x, y = ctx.body_position(guy)
        return x, y - TIED_ABOVE_FEET
    x, y = ctx.car_position(load)
    left, _, right, bottom = load.plan.path.bounds if load.plan.path else (0, 0, 0, 0)
    x += load.plan.width // 2 + (left + right) // 2 // SUBPIXELS - load.path_x // SUBPIXELS
    return x, y + bottom // SUBPIXELS - load.path_y // SUBPIXELS - load.plan.rope


def _draw_rope(canvas: pygame.Surface, points: list[Point]) -> None:
    pygame.draw.lines(canvas, BLACK, False, points, 3)
    pygame.draw.lines(canvas, TONES[4], False, points)
