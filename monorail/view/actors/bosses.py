"""Draws the bosses: each from the sheet of his phase, with his ropes and his target marker."""

from monorail.appearance import appearance_of
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.bosses.boss import Boss, bosses
from monorail.view.actors.animation import find_clip
from monorail.view.actors.fading import shaded
from monorail.view.actors.hit_flash import is_flashing
from monorail.view.actors.ropes import draw_rope
from monorail.view.actors.target_markers import draw_target_marker, draw_way_up
from monorail.view.draw_context import DrawContext

JOLT = 3  # pixels
OVERHANG = (32, 48)  # of his picture beyond his hit box, both sides together


def draw_bosses(ctx: DrawContext) -> None:
    for boss in bosses(ctx.world):
        # A lost ride sets everybody idle, which must not bring a dead boss back into view.
        if (boss.health or not boss.is_idle) and not boss.pursues:
            _draw_boss(ctx, boss)


def _draw_boss(ctx: DrawContext, boss: Boss) -> None:
    clip = find_clip(boss.kind, boss.properties, boss.animation, bool(boss.vx), boss.phase)
    if not clip:
        return
    appearance, tick = appearance_of(boss.kind, boss.properties), ctx.world.tick
    frame = clip.frame(tick - boss.state_since, ctx.clock)
    for rope in appearance.ropes:
        if boss.animation in rope.during:
            draw_rope(ctx, boss, rope, frame)
    # So large a sprite would glare if it flashed white at every hit, so it is jolted instead.
    x, y = ctx.body_position(boss)
    if boss.rides_lift:
        _draw_lift(ctx, x, y)
    jolt = JOLT * boss.facing * is_flashing(boss, tick)
    image = clip.sheet.frame(clip.row, frame, boss.facing)
    if boss.health and ctx.is_behind_hero(ctx.hitbox(boss).inflate(OVERHANG)):
        image = shaded(image)
    ctx.canvas.blit(image, clip.sheet.top_left(x - jolt, y, boss.facing))
    draw_target_marker(ctx, boss, appearance.weak_spot)
    draw_way_up(ctx, boss)


def _draw_lift(ctx: DrawContext, x: int, y: int) -> None:
    """Its floor, and chains from there to the top of the screen."""
    sheet = sprite_sheet("lift")
    for foot in range(y, 0, -sheet.origin[1]):
        sheet.draw(ctx.canvas, x, foot, "chains")
    sheet.draw(ctx.canvas, x, y, "floor")
