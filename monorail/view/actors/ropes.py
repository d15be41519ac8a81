"""Draws a rope from a boss to something else: straight, or as a quadratic Bézier curve."""

import pygame
from pygame import Vector2

from monorail.appearance.schema import Rope
from monorail.gfx.palette import BLACK, WHITE
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.bosses.boss import Boss, roof_at
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext
from monorail.view.interpolation import Point

CURVE_SEGMENTS = 16


def draw_rope(ctx: DrawContext, boss: Boss, rope: Rope, frame: int) -> None:
    """`frame` is the boss's own: the rope starts wherever his hand is in it."""
    feet = ctx.body_position(boss)
    ahead, up = rope.starts[frame % len(rope.starts)] if rope.starts else (0, 0)
    start = feet[0] + boss.facing * ahead, feet[1] - up
    end = _far_end(ctx, boss, rope, feet)
    if not end:
        return
    age = ctx.world.tick - boss.state_since
    paid_out = min(age / rope.pay_out_ticks, 1) if rope.pay_out_ticks else 1
    x = start[0] + round((end[0] - start[0]) * paid_out)
    y = start[1] + round((end[1] - start[1]) * paid_out)

    path = _path(Vector2(start), Vector2(x, y - rope.load_height), rope.arc)
    pygame.draw.lines(ctx.canvas, BLACK, False, path, 3)
    pygame.draw.lines(ctx.canvas, WHITE, False, path)
    if rope.load:
        sprite_sheet(rope.load.sheet).draw(ctx.canvas, x, y, rope.load.row)
    if rope.sparks:
        sparks = sprite_sheet(rope.sparks.sheet)
        sparks.draw(ctx.canvas, x, y - 2, rope.sparks.row, ctx.clock // 2, boss.facing)


def front_car_roof(world: World, along: int) -> Point:
    """In map pixels: the point on the roof that is `along` pixels from the car's rear end."""
    x = world.live_cars[-1].left + along * SUBPIXELS
    return x // SUBPIXELS, (roof_at(world, x) or world.camera.top) // SUBPIXELS


def _far_end(ctx: DrawContext, boss: Boss, rope: Rope, feet: Point) -> Point | None:
    """On the canvas."""
    if rope.to == "front_car":
        x, y = front_car_roof(ctx.world, rope.along)
        return x - ctx.left, y - ctx.top
    if tether_end := boss.tether_end(ctx.world):
        x, y = tether_end  # measured from the boss, so that it is interpolated with him
        return feet[0] + (x - boss.middle) // SUBPIXELS, feet[1] + (y - boss.feet) // SUBPIXELS
    return None


def _path(start: Vector2, end: Vector2, arc: int) -> list[Vector2]:
    if not arc:
        return [start, end]
    control = start - (0, arc)
    steps = (number / CURVE_SEGMENTS for number in range(CURVE_SEGMENTS + 1))
    return [start.lerp(control, t).lerp(control.lerp(end, t), t) for t in steps]
