"""Shows what a down-shot would do: whether the gun is loaded, and what there is to hit.

The marks come from the rules' own targets, so none can promise a hit that a press would not make.
"""

import pygame

from monorail.gfx.palette import BLACK, WHITE
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.collision import floor_below
from monorail.rules.entities import Car, Hero
from monorail.rules.systems.hero import down_shot
from monorail.rules.systems.hero.down_shot import Target
from monorail.rules.units import SUBPIXELS, VIEW_WIDTH, px
from monorail.view.actors.target_markers import draw_brackets
from monorail.view.draw_context import DrawContext

MARKED_WITHIN = px(190)  # ahead of a hero in the air: at full steam, 0.6 s of notice
ABOVE_TARGET = 14  # pixels, which clears a hat
BELOW_FEET = 9
DOT_SPACING = 7
MARGIN = 4  # between a hitbox and its brackets
BLAST_TICKS = 4  # the blast has the space below him to itself for this long


def draw_aim(ctx: DrawContext) -> None:
    for hero in [] if ctx.world.outcome else ctx.world.living_heroes:
        in_air = not (hero.on_ground or hero.climbing or hero.ride)
        aiming = in_air and ctx.world.tick - hero.down_shot_at >= BLAST_TICKS
        locked = down_shot.find_target(ctx.world, hero) if aiming else None
        if locked and down_shot.glances_off(ctx.world, locked):
            locked = None
        for target in down_shot.targets_near(ctx.world, hero, px(VIEW_WIDTH)):
            area = _area_of(ctx, target)
            if isinstance(target.what, Car):
                _draw_mark(ctx, "coupling", *area.center)
            elif in_air and target != locked and _is_coming_up(ctx, hero, target, aiming):
                row = "armoured" if down_shot.glances_off(ctx.world, target) else "target"
                _draw_mark(ctx, row, area.centerx, area.top - ABOVE_TARGET)
        x, y = ctx.body_position(hero)
        if locked:
            _draw_lock(ctx, x, y, _area_of(ctx, locked))
        if aiming and hero.loaded:
            _draw_mark(ctx, "loaded", x, y + BELOW_FEET)


def _is_coming_up(ctx: DrawContext, hero: Hero, target: Target, aiming: bool) -> bool:
    """Whether it is near, not yet passed, below his head and not under a roof."""
    box = target.hitbox
    x, above = (box.left + box.right) // 2, min(hero.feet, box.top - 2 * hero.height)
    nearest = 2 * down_shot.HALF_WIDTH * (-1 if aiming else 1)
    return (
        nearest < (x - hero.middle) * hero.facing < MARKED_WITHIN
        and -hero.height < box.top - hero.feet < down_shot.RANGE + hero.height
        and not floor_below(ctx.world, x, x + 1, above, box.top - above - 1, solid_only=True)
    )


def _area_of(ctx: DrawContext, target: Target) -> pygame.Rect:
    left, top, right, bottom = (edge // SUBPIXELS for edge in target.hitbox)
    return pygame.Rect(left - ctx.left, top - ctx.top, right - left, bottom - top)


def _draw_mark(ctx: DrawContext, row: str, x: int, y: int) -> None:
    sprite_sheet("marks").draw(ctx.canvas, x, y, row, ctx.clock // 5)


def _draw_lock(ctx: DrawContext, x: int, feet: int, area: pygame.Rect) -> None:
    """Dots fall from his feet to the target, which is in brackets."""
    for y in range(feet + 2 * BELOW_FEET + ctx.clock % DOT_SPACING, area.top - MARGIN, DOT_SPACING):
        ctx.canvas.fill(BLACK, (x - 2, y - 1, 4, 4))
        ctx.canvas.fill(WHITE, (x - 1, y, 2, 2))
    draw_brackets(ctx, area.center, max(area.size) // 2 + MARGIN)
