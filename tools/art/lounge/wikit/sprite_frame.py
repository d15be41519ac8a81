"""The frame of Wikit's sprites: one square of the pitch, with a margin to overhang it."""

from collections.abc import Mapping, Sequence

from monorail.lounge.wikit.view.sprites import SQUARE
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.sprite_sheet import save_sheet

FOLDER = "lounge/wikit"
LEFT, TOP = 4, 8  # of the square, within the frame
MIDDLE, FLOOR = LEFT + SQUARE // 2, TOP + SQUARE - 2


def blank_frame() -> Canvas:
    return Canvas(SQUARE + 2 * LEFT, TOP + SQUARE + 2)


def with_shadow(picture: Canvas, rim: int, shadow: float) -> Canvas:
    """Outlined, and standing on a shadow of that radius."""
    picture.outline(rim)
    frame = blank_frame()
    frame.fill(frame.ellipse(MIDDLE, FLOOR, shadow, 2.2), 2)
    frame.paste(picture, 0, 0)
    return frame


def save_frames(name: str, animations: Mapping[str, Sequence[Canvas]]) -> None:
    save_sheet(name, animations, (MIDDLE, TOP), FOLDER)
