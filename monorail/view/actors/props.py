"""Draws what stands on the cars, the shots in the air, and the warning over a hot coupling."""

from monorail.gfx.fonts import display_font
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import NEVER, Prop
from monorail.rules.guns import REVOLVER
from monorail.rules.hazards.registry import HAZARDS
from monorail.rules.props.ambush import AMBUSH, RATTLE_TICKS
from monorail.rules.props.arena import ARENA
from monorail.rules.props.brake import BRAKE
from monorail.rules.props.crate import CRATE
from monorail.rules.props.keg import KEG
from monorail.rules.props.pin import PIN
from monorail.rules.systems.couplings import WARNING_BEAT
from monorail.rules.units import SUBPIXELS
from monorail.view.draw_context import DrawContext
from monorail.view.train.cars import is_fuse_warning

UNSEEN = {thing.name for thing in (ARENA, *(hazard.thing for hazard in HAZARDS.values()))}
# By gun: flying level, and flying up.
SHOT_ROWS = {
    "": ("ring", "ring"),
    REVOLVER: ("dash", "dash_up"),
    "shotgun": ("pellet", "pellet"),
    "rifle": ("slug", "slug_up"),
}
WARNING_HEIGHT = 62  # above the rails: in the gap, where the eye is before a jump


def draw_props(ctx: DrawContext) -> None:
    for car, x, y in ctx.cars:
        deck = y + ctx.sway(car)
        for prop in car.props:
            if prop.kind not in UNSEEN:
                place = x + prop.x // SUBPIXELS, deck + prop.y // SUBPIXELS
                sprite_sheet(prop.kind).draw(ctx.canvas, *place, *_pose(ctx, prop))


def draw_shots(ctx: DrawContext) -> None:
    for shot in ctx.world.shots:
        x, y = ctx.interpolator.position(id(shot), ctx.interpolation)
        row = SHOT_ROWS[shot.gun][abs(shot.vy) > abs(shot.vx)]
        place = x - ctx.left, y - ctx.top
        sprite_sheet("shots").draw(ctx.canvas, *place, row, ctx.clock // 4, shot.vx)
    for bomb in ctx.world.bombs:
        x, y = ctx.body_position(bomb)
        row = "lie" if bomb.on_ground else "spin"
        sprite_sheet("stick").draw(ctx.canvas, x, y - 4, row, ctx.clock // 3)


def draw_fuse_warnings(ctx: DrawContext) -> None:
    world = ctx.world
    for car, x, y in ctx.cars:
        if is_fuse_warning(world, car):
            since_clank = (world.tick - car.cut_at) % WARNING_BEAT
            middle = x + (world.level.cars[car.index + 1].x - car.plan.x + car.plan.width) // 2
            top = y + car.plan.height - WARNING_HEIGHT - max(4 - since_clank, 0)
            tone, outline = (7, 0) if since_clank < 9 or ctx.reduced_flashing else (0, 7)
            display_font().draw(ctx.canvas, "!", middle, top, tone, align="centre", outline=outline)


def _pose(ctx: DrawContext, prop: Prop) -> tuple[str, int]:
    pictures, age = sprite_sheet(prop.kind), ctx.world.tick - prop.used_at
    if prop.used_at == NEVER:
        # Each runs a little behind its neighbour, so a row of dollars ripples.
        return next(iter(pictures.frame_counts)), (ctx.clock - prop.x // SUBPIXELS // 4) // 6
    if prop.kind == AMBUSH.name:
        return ("rattle", age // 3) if age < RATTLE_TICKS else ("open", 0)
    if prop.kind == CRATE.name:
        return "cracked", prop.times_used - 1
    if prop.kind == KEG.name:
        return "lit", age // 4
    row, ticks = {BRAKE.name: ("pulled", 7), PIN.name: ("tripped", 3)}[prop.kind]
    return row, pictures.clamp_frame(row, age // ticks)
