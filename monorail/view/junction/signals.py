"""Draws a signal: its two boards, its arm, and an arrow on each car that it is set to send."""

import pygame

from monorail.gfx.clipping import clipped
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import NEVER, Car
from monorail.rules.junction.signal import HIGH_BOARD, LOW_BOARD, Signal
from monorail.rules.units import SUBPIXELS
from monorail.view.draw_context import DrawContext

BOARDS_AHEAD = 34  # of the post
BOARDS = ((HIGH_BOARD, 82), (LOW_BOARD, 40))  # and how far up the foot of each is
PIVOT = 80
# The arm's frames run from down to up, with one more at each end for it to overshoot to.
SWING = (2, 3, 4, 5, 6, 6, 6, 5)  # tick by tick, on the way up
ARROW_HOP = (0, 1, 3, 5, 6, 5, 3, 1)
ARROW_HEIGHT = 28
STANDS_TICKS, SINKING_SPEED = 40, 6


def draw_signals(ctx: DrawContext) -> None:
    for car, x, y in () if ctx.world.level.classic else ctx.visible_carriers:
        for prop in car.props:
            if isinstance(prop, Signal):
                along = prop.x // SUBPIXELS
                foot = y + prop.y // SUBPIXELS + ctx.sway_at(car, along)
                with clipped(ctx.canvas, pygame.Rect(0, 0, ctx.canvas.width, max(foot, 0))):
                    _draw_signal(ctx, prop, x + along, foot + _sunk(ctx, prop))
                if prop.used_at == NEVER:
                    _mark_cars(ctx, prop)


def _sunk(ctx: DrawContext, signal: Signal) -> int:
    """Soon after it locks it goes down into the floor, and so is not taken for the next."""
    if signal.used_at == NEVER:
        return 0
    return SINKING_SPEED * max(ctx.world.tick - signal.used_at - STANDS_TICKS, 0)


def _draw_signal(ctx: DrawContext, signal: Signal, x: int, y: int) -> None:
    canvas, is_open = ctx.canvas, signal.used_at == NEVER
    sprite_sheet("signal").draw(canvas, x, y, "open" if is_open else "locked")
    for (board, up), is_high in zip(BOARDS, (True, False), strict=True):
        row, is_chosen = str(board.read(signal.properties)), is_high == signal.is_high
        is_lit = is_chosen and not _sunk(ctx, signal)
        if is_open or is_chosen:
            sprite_sheet("signal_boards").draw(canvas, x + BOARDS_AHEAD, y - up, row, is_lit)
    age = len(SWING) if signal.thrown_at == NEVER else ctx.world.tick - signal.thrown_at
    frame = SWING[min(age, len(SWING) - 1)]
    frame = frame if signal.is_high else max(SWING) - frame
    sprite_sheet("signal_arm").draw(canvas, x, y - PIVOT, "swing", frame)


def _mark_cars(ctx: DrawContext, signal: Signal) -> None:
    chosen, _ = signal.lines
    for car, x, y in ctx.visible_cars:
        if _waits_for(car, chosen):
            hop = ARROW_HOP[ctx.clock // 3 % len(ARROW_HOP)]
            place = x + car.width // 2 + hop, y + car.plan.wheels - ARROW_HEIGHT - hop
            sprite_sheet("signal_arm").draw(ctx.canvas, *place, "arrow")


def _waits_for(car: Car, tags: tuple[int, ...]) -> bool:
    return bool(car.plan.branch and car.travelled == NEVER and set(tags) & set(car.plan.tags))
