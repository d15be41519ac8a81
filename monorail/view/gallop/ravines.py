"""Draws a ravine over the scenery: its far wall, the trestle across it, and its two brinks."""

import pygame

from monorail.gfx.clipping import clipped
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.gallop.lineside import Ravine
from monorail.rules.rides.horse import HOOVES_BELOW_RAILS
from monorail.rules.units import SUBPIXELS
from monorail.view.draw_context import DrawContext
from monorail.view.gallop.placing import in_view

WALL_PARALLAX = 1 / 8


def draw_ravines(ctx: DrawContext) -> None:
    canvas, travelled = ctx.canvas, ctx.travelled + ctx.left
    for _, left, right, ground in in_view(ctx, Ravine):
        rails = ground - HOOVES_BELOW_RAILS // SUBPIXELS
        with clipped(canvas, pygame.Rect(left, 0, right - left, canvas.height)):
            for name, parallax in (("ravine_wall", WALL_PARALLAX), ("ravine_trestle", 1)):
                sheet = sprite_sheet(name)
                first = -(int(travelled * parallax) % sheet.width)
                for x in range(first, canvas.width, sheet.width):
                    sheet.draw(canvas, x, rails, "strip")
        for x, facing in ((left, 1), (right, -1)):
            sprite_sheet("ravine_brink").draw(canvas, x, rails, "brink", facing=facing)
