"""Draws each hero's steed, in whatever the last washing line left on her."""

from monorail.gfx.sprites import sprite_sheet
from monorail.rules.entities.steed import Gait, Steed
from monorail.rules.gallop.saddle import Astride, should_jump
from monorail.rules.gallop.steeds import STEED
from monorail.rules.rides.horse import ground_at
from monorail.rules.units import SUBPIXELS, px_per_second
from monorail.view.draw_context import DrawContext

OUTFITS = ("", "bonnet_", "bloomers_", "nightcap_")  # prefixes of her rows
LEVEL_FLIGHT = px_per_second(90)  # faster than this, she is rising or falling
STANDS_BELOW = 0.08  # of the train's full speed
CUE_HEIGHT = 74  # pixels above her hooves
PUFFS, PUFF_TICKS, PUFF_SPEED = 3, 15, 3  # of the dust behind her


def draw_steeds(ctx: DrawContext, pace: float) -> None:
    sheet, world = sprite_sheet(STEED.name), ctx.world
    for hero, steed in reversed(list(zip(world.heroes, world.steeds, strict=False))):
        lag = 1 - ctx.interpolation
        x = round((steed.middle - steed.vx * lag) / SUBPIXELS) - ctx.left
        y = round((steed.feet - steed.vy * lag) / SUBPIXELS) - ctx.top
        if isinstance(hero.ride, Astride) and not world.outcome:  # so that the two never part
            x, y = ctx.body_position(hero)
            y += (steed.feet - steed.saddle) // SUBPIXELS
        row, frame = _pose(steed, ctx.clock, pace)
        if row in ("gallop", "balk"):
            _draw_dust(ctx, x, ground_at(world, steed.middle) // SUBPIXELS - ctx.top)
        sheet.draw(ctx.canvas, x, y, _outfit(steed, hero.player) + row, frame)
        if isinstance(hero.ride, Astride) and should_jump(world, steed):
            sprite_sheet("jump_cue").draw(ctx.canvas, x, y - CUE_HEIGHT, "now", ctx.clock // 4)


def _outfit(steed: Steed, player: int) -> str:
    return OUTFITS[1 + (steed.washings - 1 + player) % (len(OUTFITS) - 1) if steed.washings else 0]


def _pose(steed: Steed, clock: int, pace: float) -> tuple[str, int]:
    if steed.gait in (Gait.HOP, Gait.LEAP):
        return "jump", 1 + (steed.vy > LEVEL_FLIGHT) - (steed.vy < -LEVEL_FLIGHT)
    if pace < STANDS_BELOW or (steed.gait is Gait.WAIT and steed.vx):
        return "sit", clock // 10
    if steed.gait is Gait.BALK and steed.vx:
        return "balk", clock // 3
    return "gallop", clock // 2


def _draw_dust(ctx: DrawContext, x: int, ground: int) -> None:
    sheet = sprite_sheet("hoof_dust")
    for puff in range(PUFFS):
        age = (ctx.clock + puff * PUFF_TICKS // PUFFS) % PUFF_TICKS
        frame = age * sheet.frame_counts["puff"] // PUFF_TICKS
        sheet.draw(ctx.canvas, x - 16 - age * PUFF_SPEED, ground, "puff", frame)
