"""Tells a hero who has reached a brake why it does not stop the train."""

import pygame

from monorail.gfx.fonts import display_font
from monorail.gfx.palette import BLACK, WHITE
from monorail.i18n import _
from monorail.rules.bosses.boss import bosses
from monorail.rules.props.brake import Brake, locking_boss_x
from monorail.rules.units import SUBPIXELS, px
from monorail.view.draw_context import DrawContext

SHOWN_WITHIN = px(48)
TEXT_HEIGHT = 64  # above the brake's foot, and so clear of the hero
MARGIN = 28  # at the side of the screen, for the arrow
ARROW = ((0, 6), (8, 6), (8, 1), (17, 9), (8, 17), (8, 12), (0, 12))  # towards the boss


def draw_brake_notice(ctx: DrawContext) -> None:
    world = ctx.world
    for car, left, top in ctx.visible_carriers:
        for prop in car.props:
            if not isinstance(prop, Brake):
                continue
            x, y = car.position_of(prop)
            distances = (max(abs(h.middle - x), abs(h.feet - y)) for h in world.living_heroes)
            if min(distances, default=SHOWN_WITHIN) < SHOWN_WITHIN:
                _draw_reason(ctx, x, left + prop.x // SUBPIXELS, top + prop.y // SUBPIXELS)
                return


def _draw_reason(ctx: DrawContext, map_x: int, x: int, foot: int) -> None:
    world = ctx.world
    if world.level.endless:
        _draw_text(ctx, _("This train does not stop!"), x, foot)
        return
    boss_x, live = locking_boss_x(world), bosses(world)
    if boss_x is None or (live and not any(boss.health for boss in live)):
        return  # it works, or is about to
    left, right = _draw_text(ctx, _("Locked! Beat the boss first"), x, foot)
    direction, edge = (-1, left) if boss_x < map_x else (1, right)
    tail = edge + direction * (5 + ctx.clock // 8 % 3)
    corners = [(tail + direction * along, foot - TEXT_HEIGHT + down) for along, down in ARROW]
    pygame.draw.polygon(ctx.canvas, WHITE, corners)
    pygame.draw.polygon(ctx.canvas, BLACK, corners, 1)


def _draw_text(ctx: DrawContext, text: str, x: int, foot: int) -> tuple[int, int]:
    """Returns its left and right edges."""
    half = display_font().width(text) // 2
    middle = min(max(x, half + MARGIN), ctx.canvas.width - half - MARGIN)
    display_font().draw(ctx.canvas, text, middle, foot - TEXT_HEIGHT, align="centre", outline=0)
    return middle - half, middle + half
