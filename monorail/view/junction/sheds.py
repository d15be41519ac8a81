"""Draws a shed cut open, behind the train, and the fittings in it."""

import pygame

from monorail.gfx.clipping import clipped
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.junction.shed import HungFitting, Shed, StandingFitting
from monorail.rules.units import SUBPIXELS
from monorail.view.draw_context import DrawContext

FAR_WALL_PARALLAX = 0.375  # slow enough for what goes on there to be seen, and not to flicker


def draw_shed(ctx: DrawContext, shed: Shed, span: pygame.Rect) -> None:
    sheet, canvas = sprite_sheet(f"shed_{shed.look}"), ctx.canvas
    floor, bay = shed.y // SUBPIXELS - ctx.top, sheet.width
    with clipped(canvas, span):
        origin = round(span.left * FAR_WALL_PARALLAX)
        for number in range(-origin // bay, (canvas.width - origin) // bay + 1):
            sheet.draw(canvas, origin + number * bay, floor, "far_wall", number)
    for x in range(span.left, span.right, bay):
        if -bay < x < canvas.width:
            sheet.draw(canvas, x, floor, "roof")
    for number, x in enumerate((span.left - 2 * bay, span.left - bay)):
        sheet.draw(canvas, x, floor, "front", number)
    sheet.draw(canvas, span.right, floor, "back")


def draw_fitting(ctx: DrawContext, fitting: HungFitting | StandingFitting, x: int) -> None:
    row = f"{fitting.look}_{'hung' if isinstance(fitting, HungFitting) else 'standing'}"
    floor = fitting.y // SUBPIXELS - ctx.top
    sprite_sheet("shed_fittings").draw(ctx.canvas, x, floor, row, ctx.clock // 3)
