"""Draws the shots and the sticks of dynamite."""

from monorail.appearance import appearance_of
from monorail.appearance.sprite_names import SpriteName
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import Shot
from monorail.view.draw_context import DrawContext

BAD_GUY_SHOT = SpriteName("shots", "ring")


def draw_projectiles(ctx: DrawContext) -> None:
    for shot in ctx.world.shots:
        x, y = ctx.interpolator.position(id(shot), ctx.interpolation)
        name, row = _sprite_of(shot)
        sprite_sheet(name).draw(ctx.canvas, x - ctx.left, y - ctx.top, row, ctx.clock // 4, shot.vx)
    for bomb in ctx.world.bombs:
        x, y = ctx.body_position(bomb)
        row = "lie" if bomb.on_ground else "spin"
        sprite_sheet("stick").draw(ctx.canvas, x, y - 4, row, ctx.clock // 3)


def _sprite_of(shot: Shot) -> SpriteName:
    if not shot.gun:
        return BAD_GUY_SHOT
    gun = appearance_of(shot.gun).gun
    if gun.shot_slanted and abs(shot.vy) == abs(shot.vx):
        return gun.shot_slanted
    return gun.shot_up if abs(shot.vy) > abs(shot.vx) else gun.shot
