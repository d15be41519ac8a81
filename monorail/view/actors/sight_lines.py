"""Draws a bad guy's line of sight: dashed while it seeks, solid once he is about to fire."""

import pygame
from pygame import Vector2

from monorail.appearance import appearance_of
from monorail.gfx.palette import BLACK, WHITE
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities.bad_guy import Sight
from monorail.rules.units import SUBPIXELS
from monorail.view.draw_context import DrawContext

DASH, GAP = 5, 7  # pixels
RING_RADIUS = 20  # the line stops at the ring that is round the hero
CHEST = 18  # where it starts, for a bad guy whose file places no muzzle


def draw_sight_lines(ctx: DrawContext) -> None:
    for guy in [] if ctx.world.outcome else ctx.world.live_bad_guys:
        if sight := guy.sight():
            x, y = ctx.body_position(guy)
            ahead, up = appearance_of(guy.kind, guy.properties).muzzle or (0, CHEST)
            _draw_sight(ctx, Vector2(x + ahead * guy.facing, y - up), sight)


def _draw_sight(ctx: DrawContext, start: Vector2, sight: Sight) -> None:
    aim, marks = Vector2(sight.end) // SUBPIXELS - (ctx.left, ctx.top), sprite_sheet("sight")
    if sight.fired:
        _draw_line(ctx, start, aim, 3)
        marks.draw(ctx.canvas, int(aim.x), int(aim.y), "fired")
        return
    length = start.distance_to(aim) - RING_RADIUS
    if sight.ticks_to_shot is None:
        for along in range(ctx.clock % (DASH + GAP), round(length), DASH + GAP):
            _draw_line(
                ctx, start.move_towards(aim, along), start.move_towards(aim, along + DASH), 1
            )
        marks.draw(ctx.canvas, int(aim.x), int(aim.y), "seeking")
    else:
        if length > 0:
            _draw_line(ctx, start, start.move_towards(aim, length), 1)
        # The row's first frame is the last before the shot.
        frame = min(sight.ticks_to_shot // 6, marks.frame_counts["locked"] - 1)
        marks.draw(ctx.canvas, int(aim.x), int(aim.y), "locked", frame)


def _draw_line(ctx: DrawContext, start: Vector2, end: Vector2, width: int) -> None:
    """Black within white, like all that is the enemy's."""
    pygame.draw.line(ctx.canvas, WHITE, start, end, width + 2)
    pygame.draw.line(ctx.canvas, BLACK, start, end, width)
