"""Draws gantries and pylons, and the warning that covers the side which one is about to sweep."""

import pygame

from monorail.appearance import appearance_of
from monorail.gfx.fonts import display_font
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.rules.hazards.gantry_and_pylon import Sweeper
from monorail.rules.units import SUBPIXELS
from monorail.view.draw_context import DrawContext

SIGN_FROM_RAIL = {-1: -112, 1: 44}  # by side: clear of those who stand there
BOB = 6  # pixels by which the sign nods towards the safe side


def draw_sweeper(ctx: DrawContext, hazard: Sweeper, x: int) -> None:
    """Its head is at the rail, and its post is repeated from there out of the picture."""
    rig, y = sprite_sheet(f"{hazard.kind}_rig"), _row_of(ctx, hazard)
    if -rig.width < x < ctx.canvas.width + rig.width:
        for n, row in enumerate(_rows_from(ctx.canvas, y, hazard.side * rig.height)):
            rig.draw(ctx.canvas, x, row, "post" if n else "head")


def draw_warning(ctx: DrawContext, hazard: Sweeper) -> None:
    """A band of chevrons down the screen's edge, which run towards the safe side."""
    canvas, y, side = ctx.canvas, _row_of(ctx, hazard), hazard.side
    band = sprite_sheet("sweep_warning")
    for row in _rows_from(canvas, y + side * band.height // 2, side * band.height):
        band.draw(canvas, canvas.width, row, hazard.kind, ctx.clock // 2)
    nod = side * abs(ctx.clock // 2 % (2 * BOB) - BOB)
    x, y = canvas.width - band.width - 8, y + SIGN_FROM_RAIL[side]
    sprite_sheet(hazard.kind).draw(canvas, x - 12, y + 12 + nod, "icon")
    text = _(appearance_of(hazard.kind).hazard.text)
    display_font().draw(canvas, text, x - 30, y - 6, align="right", outline=0)


def _row_of(ctx: DrawContext, hazard: Sweeper) -> int:
    return hazard.y // SUBPIXELS - ctx.top


def _rows_from(canvas: pygame.Surface, first: int, step: int) -> range:
    return range(first, canvas.height + step if step > 0 else step, step)
