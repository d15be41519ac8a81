"""How far off each layer is, and the folder in which a scenery's layers are saved."""

import json
from typing import NamedTuple

from monorail.rules.units import VIEW_WIDTH
from monorail.view.scenery.backdrop import SCENERIES
from tools.art.canvas import Canvas

Entry = dict[str, object]

# How much track passes before a landmark comes round again: a little over two minutes' worth.
LANDMARK_CIRCUIT = 60_000


class Depth(NamedTuple):
    """At the train's 8 px a tick, each pace is a whole number of pixels or of ticks: no judder."""

    pace: float
    sink: float


SKY = Depth(0, 0)
HIGH_AIR = Depth(1 / 256, 0.01)
CLOUDS = Depth(1 / 96, 0.03)
MOUNTAINS = Depth(1 / 64, 0.05)
MESAS = Depth(1 / 32, 0.07)
BUTTES = Depth(1 / 16, 0.11)
FAR = Depth(1 / 8, 0.2)
MIDDLE = Depth(1 / 4, 0.34)
NEAR = Depth(1 / 2, 0.58)
POLES = Depth(3 / 4, 0.9)
TRACK = Depth(1, 1)
BANK = Depth(9 / 8, 1.05)
FOREGROUND = Depth(2, 1.2)


class Folder:
    def __init__(self, scenery: str) -> None:
        self._path = SCENERIES / scenery

    def layer(self, name: str, picture: Canvas, depth: Depth, **place: int) -> Entry:
        """Save a picture, and give its entry in scenery.json."""
        picture.save(self._path / f"{name}.png")
        return {"picture": f"{name}.png", **place, **depth._asdict()}

    def landmark(self, name: str, picture: Canvas, depth: Depth, foot: int, x: int) -> Entry:
        every = round(LANDMARK_CIRCUIT * depth.pace) + picture.width + VIEW_WIDTH
        return self.layer(name, picture, depth, y=foot - picture.height, x=x, every=every)

    def save_index(self, behind: list[Entry], in_front: list[Entry]) -> None:
        index = json.dumps({"behind": behind, "in_front": in_front}, indent=2)
        (self._path / "scenery.json").write_text(index + "\n", encoding="utf-8")
