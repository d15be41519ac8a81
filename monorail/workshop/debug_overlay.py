"""The debug overlay (F3): hitboxes, terrain, fuses, and the arc of a jump from here."""

from collections.abc import Iterator
from itertools import islice

import pygame

from monorail.gfx.fonts import body_font
from monorail.gfx.palette import BLACK, WHITE
from monorail.i18n import _
from monorail.rules import collision
from monorail.rules.entities import NEVER, Body, Car, Hero
from monorail.rules.gravity import jump_speeds
from monorail.rules.hazards.registry import HAZARDS
from monorail.rules.level.terrain import Box
from monorail.rules.props.arena import ARENA
from monorail.rules.systems.hero.health import hurtbox
from monorail.rules.systems.hero.movement import JUMP_IMPULSE
from monorail.rules.units import RUN_SPEED, SUBPIXELS, TICKS_PER_SECOND, px, seconds
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext
from monorail.view.interpolation import Point
from monorail.workshop.debug_draw import (
    describe_car,
    draw_box,
    draw_car_caption,
    draw_dashed_box,
    thing_box,
)

_CAPTION_ROW = 30  # just under the HUD
_MAX_ARC_TICKS = seconds(3)
_INVISIBLE_KINDS = {
    marker.name for marker in (*(hazard.thing for hazard in HAZARDS.values()), ARENA)
}


def draw_overlay(ctx: DrawContext) -> None:
    world, canvas = ctx.world, ctx.canvas
    for car, x, y in ctx.visible_cars:
        _draw_terrain(canvas, car, x, y)
        for prop in car.props:
            box = thing_box(
                prop.kind, prop.properties, x + _to_pixels(prop.x), y + _to_pixels(prop.y)
            )
            draw_box(canvas, box)
            if prop.kind in _INVISIBLE_KINDS:
                _draw_label(canvas, box, prop.kind)
        _draw_caption(ctx, car, x)
    for guy in world.live_bad_guys:
        box = _hitbox(guy, ctx.body_position(guy))
        draw_box(canvas, box)
        _draw_label(canvas, box, guy.animation)
    for hero in world.living_heroes:
        x, y = ctx.body_position(hero)
        draw_box(canvas, _hitbox(hero, (x, y)))
        origin = x - _to_pixels(hero.middle), y - _to_pixels(hero.feet)
        draw_dashed_box(canvas, _on_screen(Box(*hurtbox(hero)), *origin))
        _draw_arc(ctx, hero)


def jump_arc(world: World, hero: Hero) -> Iterator[Point]:
    """The feet, tick by tick in map pixels, of a held jump at full speed until it hits anything."""
    jumper = hero.copy()
    for vy in islice(jump_speeds(JUMP_IMPULSE), _MAX_ARC_TICKS):
        is_free = collision.slide(world, jumper, hero.facing * RUN_SPEED)
        jumper.vy = vy
        collision.move_vertically(world, jumper)
        yield _to_pixels(jumper.middle), _to_pixels(jumper.feet)
        if not is_free or jumper.on_ground or jumper.vy != vy or jumper.y > world.level.rails:
            return


def _draw_arc(ctx: DrawContext, hero: Hero) -> None:
    points = [(x - ctx.left, y - ctx.top) for x, y in jump_arc(ctx.world, hero)]
    for x, y in points[::-2]:
        ctx.canvas.fill(BLACK, (x - 2, y - 2, 4, 4))
        ctx.canvas.fill(WHITE, (x - 1, y - 1, 2, 2))
    draw_dashed_box(ctx.canvas, _hitbox(hero, points[-1]))


def _draw_terrain(canvas: pygame.Surface, car: Car, x: int, y: int) -> None:
    terrain = car.terrain
    for solid in terrain.solids:
        draw_box(canvas, _on_screen(solid, x, y))
    for platform in terrain.platforms:
        draw_dashed_box(canvas, _on_screen(platform._replace(bottom=platform.top + px(3)), x, y))
    for ladder in terrain.ladders:
        draw_dashed_box(canvas, _on_screen(ladder, x, y))


def _draw_caption(ctx: DrawContext, car: Car, x: int) -> None:
    world, number = ctx.world, car.index + 1
    if not car.coupled:
        text = _("car {number}: loose").format(number=number)
    elif car.cut_at == NEVER:
        text = describe_car(world.level, car.index)
    else:
        left = f"{max(car.cut_at - world.tick, 0) / TICKS_PER_SECOND:.1f}"
        text = _("car {number}: cut in {seconds} s").format(number=number, seconds=left)
    span = pygame.Rect(x, _CAPTION_ROW, car.plan.width, 1)
    draw_car_caption(ctx.canvas, span, text, ctx.canvas.get_rect())


def _draw_label(canvas: pygame.Surface, box: pygame.Rect, text: str) -> None:
    body_font().draw(canvas, text, box.centerx, box.top - 16, align="centre", outline=0)


def _hitbox(actor: Body, feet: Point) -> pygame.Rect:
    box = pygame.Rect(0, 0, _to_pixels(2 * actor.half_width), _to_pixels(actor.height))
    return box.move_to(midbottom=feet)


def _on_screen(box: Box, x: int, y: int) -> pygame.Rect:
    left, top, right, bottom = map(_to_pixels, box)
    return pygame.Rect(x + left, y + top, right - left, bottom - top)


def _to_pixels(subpixels: int) -> int:
    return subpixels // SUBPIXELS
