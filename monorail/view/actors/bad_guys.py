"""Draws the bad guys other than bosses, each as his appearance file describes him."""

from monorail.appearance import appearance_of, sheet_of
from monorail.appearance.schema import Appearance, DrawLayer
from monorail.appearance.sprite_names import rows_of
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import BadGuy, CommonState
from monorail.rules.units import SUBPIXELS
from monorail.view.actors.animation import find_clip, find_row
from monorail.view.actors.fading import faded
from monorail.view.actors.hit_flash import SQUASH, draw_squashed, draw_with_flash, is_flashing
from monorail.view.draw_context import DrawContext

JOLT = 2  # pixels
REEL = (0, 1, 2, 2, 1, 0, -1, -2, -2, -1)  # pixels to the side, as a staggered man totters
STARS_OVERHEAD = 13


def draw_bad_guys(ctx: DrawContext, layer: DrawLayer) -> None:
    for guy in ctx.world.live_bad_guys:
        appearance = appearance_of(guy.kind, guy.properties)
        if appearance.layer == layer and not (guy.is_boss or appearance.missile):
            _draw_bad_guy(ctx, guy, appearance)


def draw_left_behind(ctx: DrawContext) -> None:
    """What a bad guy leaves where he was placed, such as the hatch that he hid in."""
    for car, x, y in ctx.visible_carriers:
        for spawn in car.plan.spawns:
            appearance = appearance_of(spawn.kind, spawn.properties)
            if appearance.left_behind and not _is_at(ctx, spawn.kind, round(car.x) + spawn.x):
                sheet = sheet_of(spawn.kind, spawn.cosmetics)
                sheet = sheet if appearance.left_behind in rows_of(sheet) else spawn.kind
                row = find_row(appearance, sheet, appearance.left_behind)
                position = x + spawn.x, y + spawn.y + ctx.sway_at(car, spawn.x)
                sprite_sheet(sheet).draw(ctx.canvas, *position, row, facing=-1)


def _draw_bad_guy(ctx: DrawContext, guy: BadGuy, appearance: Appearance) -> None:
    clip = find_clip(guy.kind, guy.properties, guy.animation, bool(guy.vx))
    if not clip:
        return
    tick = ctx.world.tick
    frame = clip.frame(tick - guy.state_since, ctx.clock, stagger=guy.id * appearance.stagger)
    (x, y), flash = ctx.body_position(guy), is_flashing(guy, tick)
    if tick - guy.hit_at < len(SQUASH) and _was_shot_from_above(ctx, guy):
        draw_squashed(ctx, clip.sheet, (x, y), (clip.row, frame), guy.facing, tick - guy.hit_at)
        return
    if guy.state is CommonState.PANIC and not flash:  # he has given up
        image = faded(clip.sheet.frame(clip.row, frame, guy.facing))
        ctx.canvas.blit(image, clip.sheet.top_left(x, y, guy.facing))
        return
    if flash and ctx.reduced_flashing:  # he is jolted instead, as a boss is
        x, flash = x - JOLT * guy.facing, False
    staggered = guy.state is CommonState.HURT and guy.hit_at < guy.state_since  # by a jolt
    x += REEL[(tick // 2 + guy.id) % len(REEL)] * staggered
    draw_with_flash(ctx, clip.sheet, (x, y), (clip.row, frame), guy.facing, flash)
    if staggered:
        above = y - guy.height // SUBPIXELS - STARS_OVERHEAD
        sprite_sheet("down_shot").draw(ctx.canvas, x, above, "dizzy", tick // 2)


def _was_shot_from_above(ctx: DrawContext, guy: BadGuy) -> bool:
    return any(hero.chain and hero.down_shot_at == guy.hit_at for hero in ctx.world.heroes)


def _is_at(ctx: DrawContext, kind: str, x: int) -> bool:
    """One who flies is never drawn with what he leaves."""
    guys = (guy for guy in ctx.world.live_bad_guys if not guy.flies)
    return any(guy.kind == kind and round(guy.x) == x for guy in guys)
