"""Draws the exclamation mark over a coupling whose fuse is about to run out."""

from monorail.gfx.fonts import display_font
from monorail.rules.systems.couplings import WARNING_BEAT
from monorail.rules.units import SUBPIXELS
from monorail.view.draw_context import DrawContext
from monorail.view.train.couplings import fuse_place, is_fuse_warning

HEIGHT = 36  # above the fuse: in the gap, where the player looks before a jump


def draw_fuse_warnings(ctx: DrawContext) -> None:
    world = ctx.world
    for car, x, y in ctx.visible_cars:
        if is_fuse_warning(world, car):
            since_beat = (world.tick - car.cut_at) % WARNING_BEAT
            across, down = fuse_place(world, car)
            middle = x + across - car.left // SUBPIXELS
            top = y + down - car.top // SUBPIXELS - HEIGHT - max(4 - since_beat, 0)
            tone, outline = (7, 0) if since_beat < 9 or ctx.reduced_flashing else (0, 7)
            display_font().draw(ctx.canvas, "!", middle, top, tone, align="centre", outline=outline)
