"""The land that rushes past: layers of picture, each sliding at its own pace.

A scenery is a folder in assets/scenery. Its scenery.json lists the layers `behind` and `in_front`
of the train, farthest first; see `Layer` for their fields. The first is the sky, which is solid,
starts at row 0 and never sinks, so that it backs everything else.
"""

import json
from functools import lru_cache

import pygame

from monorail.folders import ASSETS
from monorail.view.parallax import Layer

SCENERIES = ASSETS / "scenery"
USUAL_RAILS_Y = 320


class Backdrop:
    """`travelled` is how far the track has slid left; `rails_y` is the screen row of its top."""

    def __init__(self, scenery: str) -> None:
        self.behind, self.in_front = _layers(scenery)

    def draw_behind(self, canvas: pygame.Surface, travelled: float, rails_y: int) -> None:
        """Covers every pixel."""
        _draw(self.behind, canvas, travelled, rails_y - USUAL_RAILS_Y)

    def draw_in_front(self, canvas: pygame.Surface, travelled: float, rails_y: int) -> None:
        _draw(self.in_front, canvas, travelled, rails_y - USUAL_RAILS_Y)


def _draw(layers: tuple[Layer, ...], canvas: pygame.Surface, travelled: float, climb: int) -> None:
    """Each layer stops at the row where nearer ground will cover it, to save drawing twice."""
    whole = canvas.get_clip()
    windows = []
    bottom = whole.bottom
    for layer in reversed(layers):
        windows.append(whole.clip(0, 0, whole.right, bottom))
        bottom = max(0, layer.shows_through_to(bottom, climb))
    for layer, window in zip(layers, reversed(windows), strict=True):
        canvas.set_clip(window)
        layer.draw(canvas, travelled, climb)
    canvas.set_clip(whole)


@lru_cache(maxsize=2)  # the ride, and the title or the ride before it
def _layers(scenery: str) -> tuple[tuple[Layer, ...], tuple[Layer, ...]]:
    """Not through `images.load`, which would keep these very large pictures for good."""
    folder = SCENERIES / scenery
    index = json.loads((folder / "scenery.json").read_text(encoding="utf-8"))

    def side(name: str) -> tuple[Layer, ...]:
        return tuple(
            Layer(pygame.image.load(folder / fields.pop("picture")), **fields)
            for fields in index[name]
        )

    return side("behind"), side("in_front")
