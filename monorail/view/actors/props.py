"""Draws the props that stand on the cars, each as its appearance file describes it."""

from monorail.rules.entities import Prop
from monorail.rules.units import SUBPIXELS
from monorail.view.actors.animation import find_clip
from monorail.view.draw_context import DrawContext

RIPPLE = 4  # pixels along the car for each tick of lag, so a row of loot spins in a wave


def draw_props(ctx: DrawContext) -> None:
    for car, x, y in ctx.visible_cars:
        deck = y + ctx.sway(car)
        for prop in car.props:
            _draw_prop(ctx, prop, x + prop.x // SUBPIXELS, deck + prop.y // SUBPIXELS)


def _draw_prop(ctx: DrawContext, prop: Prop, x: int, y: int) -> None:
    tick = ctx.world.tick
    if clip := find_clip(prop.kind, prop.properties, prop.animation(tick) or "unused"):
        clock = ctx.clock - prop.x // SUBPIXELS // RIPPLE
        frame = clip.frame(tick - prop.used_at, clock, hits=prop.times_used)
        clip.sheet.draw(ctx.canvas, x, y, clip.row, frame)
