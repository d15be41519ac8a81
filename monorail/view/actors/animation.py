"""Sprite animation: from an actor's state to a sheet, a row and a frame.

Nothing here keeps a timer. A frame follows from the state's age or from the view's clock, so a
rewind or a replay needs no work.
"""

from typing import NamedTuple

from monorail.appearance import appearance_of, sheet_of
from monorail.appearance.schema import Animation, Appearance
from monorail.appearance.sprite_names import first_row_found, rows_of
from monorail.gfx.sprites import SpriteSheet, sprite_sheet
from monorail.own_assets import cache_per_assets
from monorail.rules.level.declarations import Properties


class AnimationClip(NamedTuple):
    """An animation, with the sheet and row that it is drawn from."""

    sheet: SpriteSheet
    row: str
    animation: Animation

    def frame(self, age: int, clock: int, *, stagger: int = 0, hits: int = 0) -> int:
        """`age` is the ticks since the state began. The sheet wraps a frame that is too high."""
        animation, length = self.animation, self.sheet.frame_counts[self.row]
        if animation.play == "cycle":
            return clock // animation.frame_ticks + stagger
        frame = max(hits - 1, 0) if animation.play == "hits" else age // animation.frame_ticks
        if animation.play == "loop" and frame >= length > animation.loop_from:
            return animation.loop_from + (frame - length) % (length - animation.loop_from)
        return min(frame, length - 1)


@cache_per_assets(512)
def find_clip(
    kind: str, properties: Properties, state: str, moving: bool = False, phase: int = 0
) -> AnimationClip | None:
    """None if he is hidden in this state."""
    appearance = appearance_of(kind, properties)
    if moving:
        state = appearance.animation(state).moving or state
    animation = appearance.animation(state)
    if appearance.hidden or animation.hidden:
        return None
    name = animation.sheet or _phase_sheet(sheet_of(kind, properties), phase)
    row = find_row(appearance, name, animation.row or state)
    return AnimationClip(sprite_sheet(name), row, animation)


def find_row(appearance: Appearance, sheet_name: str, row: str) -> str:
    """A sheet that lacks the row shows "idle" instead, or else its top row."""
    prefix = appearance.row_prefix
    return first_row_found(sheet_name, prefix + row, row, prefix + "idle", "idle")


def _phase_sheet(sheet: str, phase: int) -> str:
    """A boss's second phase is drawn from SHEET_2, and so on for as long as there are sheets."""
    later = (f"{sheet}_{number}" for number in range(phase + 1, 1, -1))
    return next(filter(rows_of, later), sheet)
