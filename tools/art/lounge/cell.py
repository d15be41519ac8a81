"""The frame that Wikit's figures and things are drawn in: a square, with room to overhang it."""

from collections.abc import Mapping, Sequence

from monorail.lounge.wikit.pitch_view import SQUARE
from tools.art.canvas import Canvas
from tools.art.sheet import save_sheet

FOLDER = "lounge/wikit"
LEFT, TOP = 4, 8  # of the square, within the frame
MIDDLE, FLOOR = LEFT + SQUARE // 2, TOP + SQUARE - 2


def cell() -> Canvas:
    return Canvas(SQUARE + 2 * LEFT, TOP + SQUARE + 2)


def grounded(picture: Canvas, rim: int, shadow: float) -> Canvas:
    """Outlined, and standing on a shadow of that radius."""
    picture.outline(rim)
    frame = cell()
    frame.fill(frame.ellipse(MIDDLE, FLOOR, shadow, 2.2), 2)
    frame.paste(picture, 0, 0)
    return frame


def save_cells(name: str, animations: Mapping[str, Sequence[Canvas]]) -> None:
    save_sheet(name, animations, (MIDDLE, TOP), FOLDER)
