"""A pursuer's end: the small engine that was inside comes on alone, until his last load lands."""

import pygame

from monorail.gfx.sprites import sprite_sheet
from monorail.rules.bosses.boss import BossState
from monorail.rules.bosses.pursuer.pursuer import Pursuer
from monorail.rules.bosses.pursuer.states import PursuerState as State
from monorail.view.draw_context import DrawContext
from monorail.view.interpolation import Point
from monorail.view.pursuer.puppet import LOW_SEAT, draw_driver
from monorail.view.track.profile import smoothstep

STATES = (State.BARE, State.GLOAT, State.FLAT, BossState.GONE)
COMES_ON, COMING_TICKS = 110, 80  # pixels that the small engine gains, and how soon
MISSES = {52: -78, 34: 88}  # by the ticks of GLOAT that are left: pixels from him
FALL_SPEED, FALL_TICKS = 13, 26  # pixels a tick
SQUASHED, LOAD_HEIGHT = 0.35, 38
PEEPS_AFTER, DRAG = 30, 0.11


def seat_x(boss: Pursuer, age: float) -> int:
    """From the tips of the jaws that he had."""
    share = min(age / COMING_TICKS, 1) if boss.state is State.BARE else 1
    left_behind = DRAG * age**2 if boss.state is BossState.GONE else 0
    return round(LOW_SEAT[0] + COMES_ON * smoothstep(share) - left_behind)


def draw_downfall(ctx: DrawContext, boss: Pursuer, foot: Point) -> None:
    age, canvas = ctx.world.tick - boss.state_since + ctx.interpolation, ctx.canvas
    body, load = sprite_sheet(f"{boss.kind}_body"), f"{boss.goods}_idle"
    x, y = foot[0] + seat_x(boss, age), foot[1]
    engine = body.frame("bare", int(ctx.travelled / 8))
    left, top = body.top_left(x - LOW_SEAT[0], y)
    if boss.state in (State.BARE, State.GLOAT):
        canvas.blit(engine, (left, top))
        has_escaped = boss.state is State.GLOAT and boss.timer < min(MISSES)
        draw_driver(ctx, boss, (x, y - LOW_SEAT[1]), State.GLOAT if has_escaped else State.BARE)
    else:
        flat = pygame.transform.scale_by(engine, (1, SQUASHED))
        canvas.blit(flat, (left, y - round((y - top) * SQUASHED)))
        peep = LOAD_HEIGHT if boss.state is BossState.GONE else (age - PEEPS_AFTER) * 4
        if peep > LOAD_HEIGHT / 2:
            draw_driver(ctx, boss, (x + 12, y - 11 - min(round(peep), LOAD_HEIGHT)), State.FLAT)
        sprite_sheet("wreckage").draw(canvas, x + 12, y - 10, load)
    for lands_at, ahead in (*MISSES.items(), (0, 12)) if boss.state is State.GLOAT else ():
        if 0 < (to_fall := boss.timer - ctx.interpolation - lands_at) < FALL_TICKS:
            place = x + ahead, y - round(to_fall * FALL_SPEED)
            sprite_sheet("wreckage").draw(canvas, *place, load, ctx.clock // 4)
