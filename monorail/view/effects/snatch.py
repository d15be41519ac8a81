"""A boss's exit by hook: it comes in behind him, and swings him up and out of the picture."""

from math import exp, sin

import pygame

from monorail.appearance import appearance_of
from monorail.appearance.schema import Snatch
from monorail.appearance.sprite_names import SpriteName
from monorail.gfx.palette import BLACK, TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.bosses.boss import Boss
from monorail.view.draw_context import DrawContext

APPROACH_SPEED = 10  # pixels a tick
EXIT = -30, 10  # on the canvas
YANK, SWING_TICKS, DAMPING_TICKS = 70, 9, 50
KICK_TICKS = 3


def draw_coming_hook(ctx: DrawContext, boss: Boss) -> None:
    snatch = appearance_of(boss.kind, boss.properties).death.snatch
    if snatch and boss.animation in snatch.during:
        x, y = ctx.body_position(boss)
        x += round(APPROACH_SPEED * (boss.timer - ctx.interpolation))
        _draw_on_cable(ctx, snatch.hook, 0, (x, y - snatch.up), x, 1)


def draw_snatched(ctx: DrawContext, boss: Boss, snatch: Snatch, age: int) -> None:
    """The cable moves off steadily, and he swings beneath it."""
    if age >= snatch.ticks:
        return
    time = age + ctx.interpolation
    start = pygame.Vector2(boss.x - ctx.left, boss.y - snatch.up - ctx.top)
    share = min(time / snatch.ticks, 1)
    x = pygame.math.lerp(start.x, EXIT[0], share**1.6)
    y = pygame.math.lerp(start.y, EXIT[1], 0.55 * (1 - exp(-time / 7)) + 0.45 * share)
    swing = YANK * sin(time / SWING_TICKS) * exp(-time / DAMPING_TICKS)
    end = round(x - swing), round(y)
    _draw_on_cable(ctx, snatch.sprite, age // KICK_TICKS, end, round(x), boss.facing)


def _draw_on_cable(
    ctx: DrawContext, sprite: SpriteName, frame: int, end: tuple[int, int], top_x: int, facing: int
) -> None:
    """The cable is tied to the top of its frame, over its origin."""
    sheet = sprite_sheet(sprite.sheet)
    tied = end[0], end[1] - sheet.origin[1] + 3
    for colour, width in ((BLACK, 3), (TONES[4], 1)):
        pygame.draw.line(ctx.canvas, colour, (top_x, min(tied[1], 0)), tied, width)
    sheet.draw(ctx.canvas, *end, sprite.row, frame, facing)
