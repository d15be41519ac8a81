"""Draws the hurdles, and the washing with whoever has been pegged out on it."""

from monorail.gfx.palette import BLACK
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities import NEVER
from monorail.rules.gallop.lineside import HURDLE_LOOK, WASHING_BAND, Hurdle, Washing
from monorail.rules.units import SUBPIXELS
from monorail.view.draw_context import DrawContext
from monorail.view.gallop.placing import in_view, places

GARMENTS_APART, PROPS_APART = 43, 430
# A trunk comes down from the height of a roof, and is on the ground well before it is met.
TRUNK_FALL, TRUNK_LANDS_AHEAD, TRUNK_FALLS_OVER = 84, 190, 190


def draw_hurdles(ctx: DrawContext) -> None:
    sheet = sprite_sheet("hurdles")
    for hurdle, left, right, ground in in_view(ctx, Hurdle):
        look = str(HURDLE_LOOK.read(hurdle.properties))
        if hurdle.smashed_at != NEVER:
            look = "smashed"
        elif look == "trunk":
            ground -= _height_of_trunk(ctx, left)
        sheet.draw(ctx.canvas, (left + right) // 2, ground, look, ctx.clock // 4)


def draw_washing(ctx: DrawContext) -> None:
    sheet, flutter = sprite_sheet("laundry"), ctx.clock // 6
    garments = [row for row in sheet.frame_counts if row not in ("post", "pegged")]
    for washing, left, right, ground in in_view(ctx, Washing):
        line = ground - WASHING_BAND[1] // SUBPIXELS
        start = max(left, 0)
        ctx.canvas.fill(BLACK, (start, line, max(right - start, 0), 1))
        for number, x in places(ctx, left + 20, right - 14, GARMENTS_APART):
            row = garments[(number + washing.span[0] // SUBPIXELS) % len(garments)]
            if number < washing.pegged:
                row = "pegged"
            sheet.draw(ctx.canvas, x, ground, row, flutter + number)
        for x in (*(x for _, x in places(ctx, left, right, PROPS_APART)), right):
            sheet.draw(ctx.canvas, x, ground, "post")


def _height_of_trunk(ctx: DrawContext, x: int) -> int:
    ahead = x - max((box.centerx for box in ctx.hero_boxes), default=0)
    to_fall = min(max(ahead - TRUNK_LANDS_AHEAD, 0) / TRUNK_FALLS_OVER, 1)
    return round(TRUNK_FALL * (1 - (1 - to_fall) ** 2))
