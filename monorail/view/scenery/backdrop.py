"""The land that rushes past: layers of picture, each sliding at its own pace.

A scenery is a folder in assets/scenery. Its scenery.json lists the layers `behind` and `in_front`
of the train, farthest first; see `ParallaxLayer` for their fields. The first is the sky, which is
solid, starts at row 0 and never sinks, so that it backs everything else.
"""

import json
from functools import cache

import pygame

from monorail.folders import ASSETS
from monorail.gfx import images
from monorail.view.scenery.parallax import ParallaxLayer

SCENERIES = ASSETS / "scenery"
USUAL_RAILS_Y = 320


class Backdrop:
    """`travelled` is how far the track has slid left; `rails_y` is the screen row of its top."""

    def __init__(self, scenery: str) -> None:
        self._scenery = scenery
        _layers(scenery)  # now, rather than in the first frame

    @property
    def behind(self) -> tuple[ParallaxLayer, ...]:
        return _layers(self._scenery)[0]

    @property
    def in_front(self) -> tuple[ParallaxLayer, ...]:
        return _layers(self._scenery)[1]

    def draw_behind(self, canvas: pygame.Surface, travelled: float, rails_y: int) -> None:
        """Covers every pixel."""
        _draw(self.behind, canvas, travelled, rails_y - USUAL_RAILS_Y)

    def draw_in_front(self, canvas: pygame.Surface, travelled: float, rails_y: int) -> None:
        _draw(self.in_front, canvas, travelled, rails_y - USUAL_RAILS_Y)


def _draw(
    layers: tuple[ParallaxLayer, ...], canvas: pygame.Surface, travelled: float, climb: int
) -> None:
    """Each layer stops at the row where nearer ground will cover it, to save drawing twice."""
    whole = canvas.get_clip()
    left, top, width, _ = whole
    for layer, bottom in zip(layers, _bottoms(layers, whole.bottom, climb), strict=True):
        if bottom > top:
            canvas.set_clip((left, top, width, bottom - top))
            layer.draw(canvas, travelled, climb)
    canvas.set_clip(whole)


def _bottoms(layers: tuple[ParallaxLayer, ...], bottom: int, climb: int) -> list[int]:
    bottoms = []
    for layer in reversed(layers):
        bottoms.append(bottom)
        bottom = layer.shows_through_to(bottom, climb)
    return bottoms[::-1]


@cache
def _layers(scenery: str) -> tuple[tuple[ParallaxLayer, ...], tuple[ParallaxLayer, ...]]:
    """Sceneries are so large that only one is held: a ride takes the place of the title's."""
    _layers.cache_clear()
    folder = SCENERIES / scenery
    index = json.loads((folder / "scenery.json").read_text(encoding="utf-8"))

    def side(name: str) -> tuple[ParallaxLayer, ...]:
        return tuple(
            ParallaxLayer(images.load(folder / fields.pop("picture")), **fields)
            for fields in index[name]
        )

    return side("behind"), side("in_front")
