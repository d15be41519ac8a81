"""Draws the props on the cars and movers, each as its appearance file describes it."""

from collections.abc import Iterator

from monorail.appearance import appearance_of
from monorail.gfx.darkness import Light
from monorail.rules.entities import Car, Prop
from monorail.rules.props.passenger import Passenger
from monorail.rules.units import SUBPIXELS
from monorail.view.actors.animation import find_clip
from monorail.view.actors.hanging import Ropes, draw_cord
from monorail.view.actors.outline import hollow_outline
from monorail.view.draw_context import DrawContext
from monorail.view.interpolation import Point

RIPPLE = 4  # pixels along the car for each tick of lag, so a row of loot spins in a wave


def draw_props(ctx: DrawContext, ropes: Ropes) -> None:
    for car, prop, foot in _visible_props(ctx):
        appearance = appearance_of(prop.kind, prop.properties)
        if appearance.cord:
            draw_cord(ctx, foot[0], foot[1] - prop.thing.height)
        if not appearance.swing_rope or ropes.draw(ctx, car, prop, foot):
            _draw_prop(ctx, car, prop, foot)


def prop_lights(ctx: DrawContext) -> list[Light]:
    return [
        Light(x, y - prop.thing.height // 2, radius)
        for _, prop, (x, y) in _visible_props(ctx)
        if (radius := appearance_of(prop.kind, prop.properties).light)
    ]


def _visible_props(ctx: DrawContext) -> Iterator[tuple[Car, Prop, Point]]:
    for car, x, y in ctx.visible_carriers:
        for prop in car.props:
            along = prop.x // SUBPIXELS
            yield car, prop, (x + along, y + prop.y // SUBPIXELS + ctx.sway_at(car, along))


def _draw_prop(ctx: DrawContext, car: Car, prop: Prop, foot: Point) -> None:
    tick = ctx.world.tick
    if clip := find_clip(prop.kind, prop.properties, prop.animation(tick) or "unused"):
        clock = ctx.clock - prop.x // SUBPIXELS // RIPPLE
        age = max(tick - prop.used_at - clip.animation.starts_after, 0)
        frame = clip.frame(age, clock, hits=prop.times_used)
        image = clip.sheet.frame(clip.row, frame)
        if isinstance(prop, Passenger) and prop.place_on(car) in ctx.rescued_before:
            image = hollow_outline(image)
        ctx.canvas.blit(image, clip.sheet.top_left(*foot))
