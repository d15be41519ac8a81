"""Saves animations as a sprite sheet: one to a row, with a JSON index beside it."""

import json
from collections.abc import Collection, Mapping, Sequence

from monorail.folders import ASSETS
from tools.art.drawing.canvas import Canvas


def save_sheet(
    name: str,
    animations: Mapping[str, Sequence[Canvas]],
    origin: tuple[int, int],
    folder: str = "sprites",
) -> None:
    """All frames are one size. `origin` is the point in a frame that the game positions."""
    width, height = _frame_size(animations.values())
    sheet = pack_rows(animations.values())
    path = ASSETS / folder / f"{name}.png"
    sheet.save(path)
    index = {
        "frame": [width, height],
        "origin": origin,
        "rows": {animation: len(frames) for animation, frames in animations.items()},
    }
    path.with_suffix(".json").write_text(json.dumps(index) + "\n", encoding="utf-8")


def pack_rows(rows: Collection[Sequence[Canvas]]) -> Canvas:
    """Frames of one size, laid out in a grid that is as wide as the longest row."""
    width, height = _frame_size(rows)
    sheet = Canvas(width * max(map(len, rows)), height * len(rows))
    for row, frames in enumerate(rows):
        for column, frame in enumerate(frames):
            sheet.paste(frame, column * width, row * height)
    return sheet


def _frame_size(rows: Collection[Sequence[Canvas]]) -> tuple[int, int]:
    (size,) = {(frame.width, frame.height) for frames in rows for frame in frames}
    return size
