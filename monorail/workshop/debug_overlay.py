"""The debug overlay (F3): hitboxes, terrain, fuses, paths, and the arc of a jump from here."""

from collections.abc import Iterator
from itertools import islice

import pygame

from monorail.gfx.fonts import body_font
from monorail.gfx.palette import BLACK, WHITE
from monorail.i18n import _
from monorail.rules import collision
from monorail.rules.entities import NEVER, Body, Car, Hero
from monorail.rules.gallop.lineside import LINESIDE
from monorail.rules.gallop.steeds import STEED
from monorail.rules.gravity import jump_speeds
from monorail.rules.hazards.registry import HAZARDS
from monorail.rules.level.terrain import Box
from monorail.rules.props.arena import ARENA
from monorail.rules.props.tornado_marker import TORNADO
from monorail.rules.props.triggers import TRIGGER
from monorail.rules.rails import fatal_depth
from monorail.rules.systems.hero import down_shot
from monorail.rules.systems.hero.health import hurtbox
from monorail.rules.systems.hero.movement import JUMP_IMPULSE
from monorail.rules.units import RUN_SPEED, SUBPIXELS, TICKS_PER_SECOND, px, seconds
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext
from monorail.view.interpolation import Point
from monorail.workshop.debug_draw import (
    Lines,
    describe_car,
    draw_box,
    draw_car_caption,
    draw_dashed_box,
    draw_fatal_depth,
    thing_box,
)
from monorail.workshop.debug_marks import (
    Carrier,
    arrow_lines,
    carriers_at_rest,
    path_lines,
    reach_lines,
)

_CAPTION_ROW = 30  # just under the HUD
_DEPTH_STEP = 8  # pixels
_MAX_ARC_TICKS = seconds(3)
_INVISIBLE_KINDS = {
    marker.name
    for marker in (*(hazard.thing for hazard in HAZARDS.values()), ARENA, TRIGGER, TORNADO)
}
_INVISIBLE_KINDS |= {STEED.name, *LINESIDE}


def draw_overlay(ctx: DrawContext) -> None:
    world, canvas = ctx.world, ctx.canvas
    for car, x, y in ctx.visible_carriers:
        _draw_terrain(canvas, car, x, y)
        for prop in car.props:
            box = thing_box(
                prop.kind, prop.properties, x + _to_pixels(prop.x), y + _to_pixels(prop.y)
            )
            draw_box(canvas, box)
            if prop.kind in _INVISIBLE_KINDS:
                _draw_label(canvas, box, prop.kind)
        if car.number:
            draw_dashed_box(canvas, pygame.Rect(x, y, car.width, car.plan.height).inflate(6, 6))
        else:
            _draw_caption(ctx, car, x)
    if not world.level.classic:
        _draw_marks(ctx)
        _draw_fatal_depth(ctx)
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
        if world.level.down_shot and not hero.on_ground:
            _draw_column(ctx, hero)


def jump_arc(world: World, hero: Hero) -> Iterator[Point]:
    """The feet, tick by tick in map pixels, of a held jump at full speed until it hits anything."""
    jumper = hero.copy()
    for vy in islice(jump_speeds(JUMP_IMPULSE), _MAX_ARC_TICKS):
        is_free = collision.slide(world, jumper, hero.facing * RUN_SPEED)
        jumper.vy = vy
        collision.move_vertically(world, jumper)
        yield _to_pixels(jumper.middle), _to_pixels(jumper.feet)
        has_fallen = jumper.feet > fatal_depth(world, jumper.middle)
        if not is_free or jumper.on_ground or jumper.vy != vy or has_fallen:
            return


def _draw_marks(ctx: DrawContext) -> None:
    """Paths, the reach of rides, and arrows from triggers and switches."""
    world, level = ctx.world, ctx.world.level
    live, ways = {}, []
    for car in world.carriers:
        x, y = ctx.car_position(car)
        x, y = x + ctx.left, y + ctx.top
        live[car.index, car.number] = Carrier(car.index, car.number, car.plan, x, y)
        ways += path_lines(car.plan, x - _to_pixels(car.path_x), y - _to_pixels(car.path_y))
        ways += (line for thing in car.plan.spawns for line in reach_lines(thing, x, y))
    area = ctx.canvas.get_rect().move(ctx.left, ctx.top)
    Lines(ways).draw_pale(ctx.canvas, area)
    if any(thing.targets for each in live.values() for thing in each.plan.spawns):
        rest = () if level.endless else carriers_at_rest(enumerate(level.cars), level.movers)
        everything = {(each.car, each.number): each for each in rest} | live
        arrows = arrow_lines(live.values(), everything.values(), level.endless)
        Lines(arrows).draw_dark(ctx.canvas, area)


def _draw_fatal_depth(ctx: DrawContext) -> None:
    first = -(ctx.left % _DEPTH_STEP)
    for x in range(first, ctx.canvas.width, _DEPTH_STEP):
        depth = _to_pixels(fatal_depth(ctx.world, px(x + ctx.left + _DEPTH_STEP // 2)))
        draw_fatal_depth(ctx.canvas, x, x + _DEPTH_STEP, depth - ctx.top)


def _draw_column(ctx: DrawContext, hero: Hero) -> None:
    """What a down-shot would sweep, and a heavy box round what it would strike."""
    x, y = ctx.body_position(hero)
    half_width, length = _to_pixels(down_shot.HALF_WIDTH), _to_pixels(down_shot.RANGE)
    draw_dashed_box(ctx.canvas, pygame.Rect(x - half_width, y, 2 * half_width, length))
    if target := down_shot.find_target(ctx.world, hero):
        draw_box(ctx.canvas, _on_screen(target.hitbox, -ctx.left, -ctx.top).inflate(4, 4))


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
