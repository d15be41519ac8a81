"""Shows how to beat a boss: brackets round what to shoot, and an arrow on what to climb."""

from dataclasses import replace
from math import sin

import pygame

from monorail.appearance.schema import WeakSpot
from monorail.gfx.fonts import display_font
from monorail.gfx.palette import BLACK, WHITE
from monorail.i18n import _
from monorail.rules.bosses.boss import Boss
from monorail.rules.entities import Car, HitResult, Prop
from monorail.rules.props.pin import can_trip
from monorail.rules.units import SUBPIXELS
from monorail.view.draw_context import DrawContext
from monorail.view.interpolation import Point

PROP_RADIUS, POINT_RADIUS = 15, 20
ARROW = ((0, 0), (9, -9), (3, -9), (3, -17), (-3, -17), (-3, -9), (-9, -9))  # from its tip


def draw_target_marker(ctx: DrawContext, boss: Boss, weak_spot: WeakSpot | None) -> None:
    spot = weak_spot or _whole_hitbox(boss)
    if point := boss.weak_point():
        (x, y), (across, down) = ctx.body_position(boss), point
        centre = x + (across - boss.middle) // SUBPIXELS, y + (down - boss.feet) // SUBPIXELS
        draw_brackets(ctx, centre, POINT_RADIUS)
    elif boss.meets_shot(-boss.facing) is HitResult.WOUND:
        _mark_weak_spot(ctx, boss, spot)
    elif boss.meets_shot(boss.facing) is HitResult.WOUND:  # only from behind
        _mark_weak_spot(ctx, boss, replace(spot, offset=(-spot.offset[0], spot.offset[1])))
    elif found := boss.finishing_prop(ctx.world):
        _mark_prop(ctx, *found)


def draw_way_up(ctx: DrawContext, boss: Boss) -> None:
    """For the lowest hero: an arrow that bobs on his next foothold."""
    hero = max(ctx.world.living_heroes, key=lambda each: each.feet, default=None)
    if hero and (place := boss.way_up(ctx.world, hero)):
        x, y = place[0] // SUBPIXELS - ctx.left, place[1] // SUBPIXELS - ctx.top
        draw_arrow(ctx, x, y - 20, -1)
        display_font().draw(ctx.canvas, _("Climb!"), x + 14, y - 22, outline=0)


def _mark_weak_spot(ctx: DrawContext, boss: Boss, weak_spot: WeakSpot) -> None:
    """The brackets start wide, and close in."""
    (x, y), (ahead, up) = ctx.body_position(boss), weak_spot.offset
    age = ctx.world.tick - boss.state_since
    draw_brackets(ctx, (x + boss.facing * ahead, y - up), weak_spot.radius + max(16 - 3 * age, 0))


def _whole_hitbox(boss: Boss) -> WeakSpot:
    half_height = boss.height // 2 // SUBPIXELS
    return WeakSpot((0, half_height), max(boss.half_width // SUBPIXELS, half_height))


def _mark_prop(ctx: DrawContext, car: Car, prop: Prop) -> None:
    """With a bobbing arrow, and words that say what to do."""
    left, top = ctx.car_position(car)
    x, y = left + prop.x // SUBPIXELS, top + prop.y // SUBPIXELS
    draw_brackets(ctx, (x, y - PROP_RADIUS), PROP_RADIUS)
    draw_arrow(ctx, x, y - 40)
    text = _("Turn and shoot!") if can_trip(ctx.world, car, prop) else _("Get past the pin!")
    middle = min(x, ctx.canvas.width - display_font().width(text) // 2 - 4)
    display_font().draw(ctx.canvas, text, middle, y - 84, align="centre", outline=0)


def draw_arrow(ctx: DrawContext, x: int, y: int, way: int = 1) -> None:
    """Its tip bobs above x, y. `way` is 1 to point down, and -1 to point up."""
    tip = y - round(5 * abs(sin(ctx.clock / 8)))
    corners = [(x + right, tip + way * down) for right, down in ARROW]
    pygame.draw.polygon(ctx.canvas, WHITE, corners)
    pygame.draw.polygon(ctx.canvas, BLACK, corners, 1)


def draw_brackets(ctx: DrawContext, centre: Point, radius: int) -> None:
    """Four pulsing corners."""
    radius += ctx.clock // 6 % 2 * 2
    for colour, margin in ((BLACK, 2), (WHITE, 0)):
        for right in (-1, 1):
            for down in (-1, 1):
                x, y = centre[0] + right * radius - 1, centre[1] + down * radius - 1
                for arm in ((x - 5 * (right > 0), y, 7, 2), (x, y - 5 * (down > 0), 2, 7)):
                    ctx.canvas.fill(colour, pygame.Rect(arm).inflate(margin, margin))
