"""Draws the gang. A bad guy's state names a row of his breed's sheet."""

from monorail.gfx.sprites import sprite_sheet
from monorail.rules.bad_guys.gunman import Gunman
from monorail.rules.bad_guys.lurker import HIDES_IN, Lurker
from monorail.rules.bad_guys.rider import Rider
from monorail.rules.entities import NEVER, BadGuy
from monorail.rules.level.declarations import Value
from monorail.view.draw_context import DrawContext
from monorail.view.effects.effect_sprites import draw_figure

# Ticks to a frame for the states that loop. Any other plays once and holds its last frame.
LOOPS = {"idle": 8, "run": 3, "windup": 3, "windup_run": 3, "panic": 5, "roar": 4, "march": 7}
LOOPS |= {"cower": 4, "gloat": 6}
SLOW_STATES = {"reload": 12, "recover": 14, "jump": 14, "light": 7, "peek": 8, "board": 18}
GALLOP_TICKS = 3
FLASH_TICKS = 3


def draw_bad_guys(ctx: DrawContext) -> None:
    """All but the bosses, and the riders, who are in front of the train."""
    _draw_empty_hideouts(ctx)
    for guy in ctx.world.live_bad_guys:
        if not (guy.is_boss or guy.kind == Rider.thing.name):
            _draw(ctx, guy, guy.kind)


def draw_riders(ctx: DrawContext) -> None:
    for guy in ctx.world.live_bad_guys:
        if guy.kind != Rider.thing.name or guy.animation == "idle":
            continue
        if guy.animation == "board":
            _draw(ctx, guy, Gunman.thing.name)
        else:
            sprite_sheet(guy.kind).draw(
                ctx.canvas, *ctx.body_position(guy), guy.animation, ctx.clock // GALLOP_TICKS
            )


def is_flashing(guy: BadGuy, tick: int) -> bool:
    return guy.hit_at != NEVER and tick - guy.hit_at < FLASH_TICKS


def row_of(guy: BadGuy, move: str) -> str:
    """A lurker has each move twice, for a hatch and for a window."""
    return _hideout(HIDES_IN.read(guy.properties)) + move if guy.kind == Lurker.thing.name else move


def _draw(ctx: DrawContext, guy: BadGuy, name: str) -> None:
    pictures, row, tick = sprite_sheet(name), guy.animation, ctx.world.tick
    if guy.vx and f"{row}_run" in pictures.frame_counts:
        row += "_run"
    if row in LOOPS:
        number = ctx.clock // LOOPS[row] + guy.id * 3  # a pack does not run in step
    else:
        number = pictures.clamp_frame(row, (tick - guy.state_since) // SLOW_STATES.get(row, 4))
    pose = row_of(guy, row), number
    (x, y), flash = ctx.body_position(guy), is_flashing(guy, tick)
    if flash and ctx.reduced_flashing:  # he is jolted instead, as a boss is
        x, flash = x - 2 * guy.facing, False
    draw_figure(ctx, pictures, (x, y), pose, guy.facing, flash)


def _draw_empty_hideouts(ctx: DrawContext) -> None:
    """A lurker's hatch is part of his picture, but must outlast him."""
    lurking = {round(guy.x) for guy in ctx.world.live_bad_guys if guy.kind == Lurker.thing.name}
    for car, x, y in ctx.cars:
        for spawn in car.plan.spawns:
            if spawn.kind == Lurker.thing.name and round(car.x) + spawn.x not in lurking:
                row = _hideout(spawn[HIDES_IN.name]) + "empty"
                place = x + spawn.x, y + spawn.y + ctx.sway(car)
                sprite_sheet(spawn.kind).draw(ctx.canvas, *place, row, facing=-1)


def _hideout(hides_in: Value) -> str:
    return "window_" if hides_in == "window" else ""
