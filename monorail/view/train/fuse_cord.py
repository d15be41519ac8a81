"""Draws the fuse that is strung along cars which explode, its spark, and its leads to charges."""

import pygame

from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import Car
from monorail.rules.props.charge import Charge
from monorail.rules.systems.spark import is_flying, spark_x
from monorail.rules.units import SUBPIXELS, seconds
from monorail.view.draw_context import DrawContext

CORD_HEIGHT = 27  # above the rails
LAST_MOMENTS = seconds(1.2)  # of a mover's flight, in which a spark runs along it
SHEET = "fuse_cord"


def draw_fuse_cords(ctx: DrawContext) -> None:
    world = ctx.world
    for car in world.live_cars:
        if not car.plan.explodes or car.exploded:
            continue
        x, top = ctx.car_position(car)
        top += ctx.sway(car)
        y, start = top + car.plan.height - CORD_HEIGHT, x - _gap_behind(ctx, car)
        if car.is_burning:
            start = x + (spark_x(world, car) - car.left) // SUBPIXELS
        _tile(ctx.canvas, "cord", (x, y), pygame.Rect(start, y - 8, x + car.width - start, 16))
        for prop in car.props:
            at, foot = x + prop.x // SUBPIXELS, top + prop.y // SUBPIXELS
            if isinstance(prop, Charge) and at > start:
                _tile(ctx.canvas, "lead", (at, y), pygame.Rect(at - 8, foot, 16, y - foot))
        if car.is_burning:
            _draw_spark(ctx, start, y + 2)
    for mover in filter(is_flying, world.live_movers):
        if (path := mover.plan.path) and (left := path.trip_ticks - mover.travelled) < LAST_MOMENTS:
            x, top = ctx.car_position(mover)
            along = mover.width - mover.width * left // LAST_MOMENTS
            _draw_spark(ctx, x + along, top + mover.plan.height - 4)


def _draw_spark(ctx: DrawContext, x: int, y: int) -> None:
    frame = ctx.clock // (8 if ctx.reduced_flashing else 2)
    sprite_sheet(SHEET).draw(ctx.canvas, x, y, "spark", frame)


def _gap_behind(ctx: DrawContext, car: Car) -> int:
    """The cord crosses it, if it comes from the car behind."""
    behind = ctx.world.car(car.index - 1)
    if behind and behind.plan.explodes and not behind.exploded:
        return (car.left - behind.right) // SUBPIXELS
    return 0


def _tile(canvas: pygame.Surface, row: str, origin: tuple[int, int], area: pygame.Rect) -> None:
    """Repeats a frame along an area: sideways for the cord, and upward for a lead."""
    sheet, (x, y), clip = sprite_sheet(SHEET), origin, canvas.get_clip()
    if area.width <= 0 or area.height <= 0 or not (area := area.clip(clip)):
        return
    canvas.set_clip(area)
    if row == "cord":
        first = area.left - (area.left - x) % sheet.width
        places = [(at, y) for at in range(first, area.right + sheet.width, sheet.width)]
    else:
        places = [(x, at) for at in range(y, area.top - sheet.height, -sheet.height)]
    for place in places:
        sheet.draw(canvas, *place, row)
    canvas.set_clip(clip)
