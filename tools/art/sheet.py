"""Saves animations as an ordinary sprite sheet: one to a row, with a JSON index beside it."""

import json
from collections.abc import Mapping, Sequence

from monorail.folders import ASSETS
from tools.art.canvas import Canvas


def save_sheet(
    name: str,
    animations: Mapping[str, Sequence[Canvas]],
    origin: tuple[int, int],
    folder: str = "sprites",
) -> None:
    """All frames are one size. `origin` is the point in a frame that the game positions."""
    sizes = {(frame.width, frame.height) for frames in animations.values() for frame in frames}
    ((width, height),) = sizes
    sheet = Canvas(width * max(map(len, animations.values())), height * len(animations))
    for row, frames in enumerate(animations.values()):
        for column, frame in enumerate(frames):
            sheet.paste(frame, column * width, row * height)
    path = ASSETS / folder / f"{name}.png"
    sheet.save(path)
    index = {
        "frame": [width, height],
        "origin": origin,
        "rows": {animation: len(frames) for animation, frames in animations.items()},
    }
    path.with_suffix(".json").write_text(json.dumps(index) + "\n", encoding="utf-8")
