"""Draws a hero from recorded positions: a best run's ghost, or a replay that no longer plays."""

from monorail.gfx.sprites import sprite_sheet
from monorail.rules.buttons import LEFT, RIGHT
from monorail.runs.replay import Replay, Stance
from monorail.view.actors.heroes import HERO_SHEETS
from monorail.view.actors.outline import hollow_outline
from monorail.view.draw_context import DrawContext


def draw_ghost(ctx: DrawContext, replay: Replay, tick: int, solid: bool = False) -> None:
    steps = zip(replay.track_points(tick - 1), replay.track_points(tick), strict=True)
    for player, (name, (before, now)) in enumerate(zip(HERO_SHEETS, steps, strict=False)):
        runs = now.x != before.x and (ctx.world.level.classic or _steers(replay, tick, player))
        x = before.x + round((now.x - before.x) * ctx.interpolation) - ctx.left
        y = before.y + round((now.y - before.y) * ctx.interpolation) - ctx.top
        if max(abs(x), abs(y)) > 2 * ctx.canvas.width:  # it may be too far off even for a Rect
            continue
        row, frame_number = {
            Stance.ON_GROUND: ("run", tick // 3) if runs else ("idle", tick // 6),
            Stance.IN_AIR: ("rise" if now.y < before.y else "fall", 0),
            Stance.CLIMBING: ("climb", now.y // 7),
            Stance.DUCKING: ("duck", 0),
            Stance.FALLEN: ("flail", 0),
        }[now.stance]
        sprites = sprite_sheet(name)
        frame = sprites.frame(row, frame_number, now.facing)
        ctx.canvas.blit(
            frame if solid else hollow_outline(frame), sprites.top_left(x, y, now.facing)
        )


def _steers(replay: Replay, tick: int, player: int) -> bool:
    """Otherwise it is the floor that moves."""
    return 0 < tick <= replay.ticks and bool(replay.inputs[tick - 1][player] & (LEFT | RIGHT))
