"""What F3 shows: the boxes that the rules see, the fuses, and how far a jump goes from here."""

from collections.abc import Iterator

import pygame

from monorail.gfx.fonts import body_font
from monorail.gfx.palette import BLACK, WHITE
from monorail.rules import collision
from monorail.rules.entities import NEVER, Body, Car, Hero
from monorail.rules.gravity import flight
from monorail.rules.level.terrain import Box
from monorail.rules.systems.health import hurt_box
from monorail.rules.systems.movement import JUMP_IMPULSE
from monorail.rules.things import ARENA, TRACKSIDE
from monorail.rules.units import RUN_SPEED, SUBPIXELS, TICKS_PER_SECOND, px, seconds
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext, Point
from monorail.workshop.debug_draw import caption, dashed, fuse_words, outline, thing_box

_CAPTION_ROW = 30  # just under the HUD
_LONGEST_FLIGHT = seconds(3)
_UNSEEN = {marker.name for marker in (*TRACKSIDE, ARENA)}


def draw_overlay(ctx: DrawContext) -> None:
    world, canvas = ctx.world, ctx.canvas
    for car, x, y in ctx.cars:
        _draw_terrain(canvas, car, x, y)
        for prop in car.props:
            box = thing_box(prop.kind, prop.orders, x + _whole(prop.x), y + _whole(prop.y))
            outline(canvas, box)
            if prop.kind in _UNSEEN:
                _name(canvas, box, prop.kind)
        _draw_caption(ctx, car, x)
    for guy in world.live_bad_guys:
        box = _box_of(guy, ctx.body_position(guy))
        outline(canvas, box)
        _name(canvas, box, guy.state)
    for hero in world.standing:
        x, y = ctx.body_position(hero)
        outline(canvas, _box_of(hero, (x, y)))
        hurt = _on_screen(Box(*hurt_box(hero)), x - _whole(hero.middle), y - _whole(hero.feet))
        dashed(canvas, hurt)
        _draw_arc(ctx, hero)


def jump_arc(world: World, hero: Hero) -> Iterator[Point]:
    """The feet, tick by tick in map pixels, of a held jump at full speed until it hits anything."""
    jumper = hero.copy()
    for _, vy in zip(range(_LONGEST_FLIGHT), flight(JUMP_IMPULSE), strict=False):
        is_free = collision.slide(world, jumper, hero.facing * RUN_SPEED)
        jumper.vy = vy
        collision.move_vertically(world, jumper)
        yield _whole(jumper.middle), _whole(jumper.feet)
        if not is_free or jumper.on_ground or jumper.vy != vy or jumper.y > world.level.rails:
            return


def _draw_arc(ctx: DrawContext, hero: Hero) -> None:
    points = [(x - ctx.left, y - ctx.top) for x, y in jump_arc(ctx.world, hero)]
    for x, y in points[::-2]:
        ctx.canvas.fill(BLACK, (x - 2, y - 2, 4, 4))
        ctx.canvas.fill(WHITE, (x - 1, y - 1, 2, 2))
    dashed(ctx.canvas, _box_of(hero, points[-1]))


def _draw_terrain(canvas: pygame.Surface, car: Car, x: int, y: int) -> None:
    terrain = car.terrain
    for solid in terrain.solids:
        outline(canvas, _on_screen(solid, x, y))
    for platform in terrain.platforms:
        dashed(canvas, _on_screen(platform._replace(bottom=platform.top + px(3)), x, y))
    for ladder in terrain.ladders:
        dashed(canvas, _on_screen(ladder, x, y))


def _draw_caption(ctx: DrawContext, car: Car, x: int) -> None:
    world = ctx.world
    if not car.coupled:
        state = "loose"
    elif car.cut_at == NEVER:
        state = fuse_words(world.level, car.index)
    else:
        state = f"cut in {max(car.cut_at - world.tick, 0) / TICKS_PER_SECOND:.1f} s"
    span = pygame.Rect(x, _CAPTION_ROW, car.plan.width, 1)
    caption(ctx.canvas, span, f"car {car.index + 1}: {state}", ctx.canvas.get_rect())


def _name(canvas: pygame.Surface, box: pygame.Rect, words: str) -> None:
    body_font().draw(canvas, words, box.centerx, box.top - 16, align="centre", outline=0)


def _box_of(someone: Body, feet: Point) -> pygame.Rect:
    box = pygame.Rect(0, 0, _whole(2 * someone.half_width), _whole(someone.height))
    return box.move_to(midbottom=feet)


def _on_screen(box: Box, x: int, y: int) -> pygame.Rect:
    left, top, right, bottom = map(_whole, box)
    return pygame.Rect(x + left, y + top, right - left, bottom - top)


def _whole(subpixels: int) -> int:
    return subpixels // SUBPIXELS
