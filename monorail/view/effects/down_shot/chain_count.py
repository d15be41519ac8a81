"""The count of a chain of down-shot hits. It follows the hero, over his shoulder."""

from monorail.gfx.fonts import display_font
from monorail.gfx.sprites import sprite_sheet
from monorail.view.draw_context import DrawContext

SHOWN_FROM = 2  # links
BEHIND, ABOVE = 24, 48  # pixels from his feet
HIGHEST = 38  # below the top bar


def draw_chain_counts(ctx: DrawContext) -> None:
    marks = sprite_sheet("marks")
    for hero in [] if ctx.world.outcome else ctx.world.living_heroes:
        if hero.chain >= SHOWN_FROM:
            x, y = ctx.body_position(hero)
            x, y = x - BEHIND * hero.facing, max(y - ABOVE, HIGHEST)
            settled = marks.frame_counts["chain"] - 1  # the frames before it are larger
            age = ctx.world.tick - hero.down_shot_at
            marks.draw(
                ctx.canvas, x, y, "chain", min(age // 3, settled) if hero.loaded else settled
            )
            display_font().draw(ctx.canvas, str(hero.chain), x, y - 7, align="centre", outline=0)
