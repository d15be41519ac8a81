"""Draws the scaling ladders: they bow as they are strained, and whip when they spring free."""

import math

import pygame
from pygame import Vector2

from monorail.appearance import appearance_of
from monorail.gfx.palette import BLACK, TONES, WHITE
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import Car
from monorail.rules.race.scaling_ladder import MOST_STRETCH, SPRUNG_TICKS, WHOLE, ScalingLadder
from monorail.rules.units import SUBPIXELS
from monorail.view.draw_context import DrawContext

RUNGS, DEPTH = 16, 10  # its depth is in pixels, from the rail that he runs on to the other
TREMBLE, WHIP = 2.5, 30  # pixels, at its middle


def draw_ladders(ctx: DrawContext) -> None:
    for car, x, y in ctx.visible_carriers:
        for ladder in car.props:
            if isinstance(ladder, ScalingLadder):
                _draw_ladder(ctx, car, ladder, Vector2(x, y + ctx.sway(car)))


def crew_places(crew: int) -> list[float]:
    """As shares of the way up."""
    return [(man + 1.2) / (crew + 1.4) for man in range(crew)]


def _draw_ladder(ctx: DrawContext, car: Car, ladder: ScalingLadder, corner: Vector2) -> None:
    foot, top = (
        (Vector2(ladder.point_at(car, along)) - (car.left, car.top)) / SUBPIXELS + corner
        for along in (0, WHOLE)
    )
    under = (top - foot).normalize().rotate(90)
    bow = _bow(ladder, ctx.world.tick)

    def point(share: float) -> Vector2:
        return foot.lerp(top, share) + under * bow * math.sin(math.pi * share)

    near = [point(rung / RUNGS) for rung in range(RUNGS + 1)]
    far = [each + under * DEPTH for each in near]
    for tone, width in ((BLACK, 4), (TONES[5], 2)):
        for rung in zip(near, far, strict=True):
            pygame.draw.line(ctx.canvas, tone, *rung, width)
    for rail, tone in ((far, TONES[4]), (near, WHITE)):
        pygame.draw.lines(ctx.canvas, BLACK, False, rail, 5)
        pygame.draw.lines(ctx.canvas, tone, False, rail, 2)
    fittings = sprite_sheet(ladder.kind)
    fittings.draw(ctx.canvas, round(foot.x), round(foot.y), "foot")
    fittings.draw(ctx.canvas, round(top.x), round(top.y), "hook")
    for man, share in enumerate(crew_places(ladder.crew)):
        x, y = point(share)
        row, frame = ("panic", ctx.clock // 4) if ladder.stretch else ("idle", ctx.clock // 8)
        sprite_sheet(appearance_of(ladder.kind).crew_sheet).draw(
            ctx.canvas, round(x), round(y), row, frame + man
        )


def _bow(ladder: ScalingLadder, tick: int) -> float:
    if ladder.is_springing(tick):
        age = tick - ladder.used_at
        return -WHIP * (1 - age / SPRUNG_TICKS) * math.cos(age * 0.7)
    return TREMBLE * abs(ladder.stretch) / MOST_STRETCH * (1 + math.sin(tick * 1.9))
