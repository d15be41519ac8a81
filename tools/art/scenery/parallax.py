"""The parallax factors of each distance, and the writer of a scenery's layers and index."""

import json
from typing import NamedTuple

from monorail.appearance.scenery import SCENERIES
from monorail.rules.units import VIEW_WIDTH
from tools.art.drawing.canvas import Canvas

LayerEntry = dict[str, object]

# How much track passes before a landmark comes round again: a little over two minutes' worth.
LANDMARK_PERIOD = 60_000


class ParallaxRate(NamedTuple):
    """How far a layer moves for each pixel of travel, and for each pixel of camera climb.

    At the train's 8 px a tick, each is a whole number of pixels or of ticks: no judder.
    """

    parallax_x: float
    parallax_y: float


SKY = ParallaxRate(0, 0)
HIGH_AIR = ParallaxRate(1 / 256, 0.01)
CLOUDS = ParallaxRate(1 / 96, 0.03)
MOUNTAINS = ParallaxRate(1 / 64, 0.05)
MESAS = ParallaxRate(1 / 32, 0.07)
BUTTES = ParallaxRate(1 / 16, 0.11)
FAR = ParallaxRate(1 / 8, 0.2)
MIDDLE = ParallaxRate(1 / 4, 0.34)
NEAR = ParallaxRate(1 / 2, 0.58)
POLES = ParallaxRate(3 / 4, 0.9)
TRACK = ParallaxRate(1, 1)
BANK = ParallaxRate(9 / 8, 1.05)
FOREGROUND = ParallaxRate(2, 1.2)


class SceneryWriter:
    def __init__(self, scenery: str) -> None:
        self._path = SCENERIES / scenery

    def layer(self, name: str, picture: Canvas, rate: ParallaxRate, **position: int) -> LayerEntry:
        """Save a picture, and give its entry in scenery.json."""
        picture.save(self._path / f"{name}.png")
        return {"picture": f"{name}.png", **position, **rate._asdict()}

    def landmark(
        self, name: str, picture: Canvas, rate: ParallaxRate, foot: int, x: int
    ) -> LayerEntry:
        period = round(LANDMARK_PERIOD * rate.parallax_x) + picture.width + VIEW_WIDTH
        return self.layer(name, picture, rate, y=foot - picture.height, x=x, period=period)

    def save_index(self, behind: list[LayerEntry], in_front: list[LayerEntry]) -> None:
        index = json.dumps({"behind": behind, "in_front": in_front}, indent=2)
        (self._path / "scenery.json").write_text(index + "\n", encoding="utf-8")
