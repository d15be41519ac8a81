"""The parallax backdrop: a scenery's layers, behind the train and in front of it.

A scenery is a folder in assets/scenery. Its scenery.json lists the layers `behind` and `in_front`
of the train, farthest first; see `ParallaxLayer` for their fields. The first is the sky, which is
solid, starts at row 0 and never moves down, so that every pixel is covered.
"""

import json
from functools import cache

import pygame

from monorail.appearance.scenery import SCENERIES
from monorail.gfx import images
from monorail.view.scenery.parallax import ParallaxLayer

USUAL_RAILS_Y = 320  # the screen row of the rails until the camera climbs

_Layers = tuple[ParallaxLayer, ...]


class Backdrop:
    """`travelled` is how far the track has scrolled; `rails_y` is the screen row of its top."""

    def __init__(self, scenery: str, stays_loaded: bool = False) -> None:
        """Otherwise loading another scenery frees this one, until it is next drawn."""
        self._scenery = scenery
        layers = _load_layers(scenery)  # now, rather than in the first frame
        self._kept = layers if stays_loaded else None

    @property
    def behind(self) -> _Layers:
        return (self._kept or _load_layers(self._scenery))[0]

    @property
    def in_front(self) -> _Layers:
        return (self._kept or _load_layers(self._scenery))[1]

    @property
    def has_ground(self) -> bool:
        """Whether its track lies on the ground, rather than crossing a gorge or the sky."""
        return any(layer.is_ground for layer in self._track_layers)

    @property
    def _track_layers(self) -> _Layers:
        return tuple(layer for layer in self.behind if layer.parallax_y >= 1)

    def draw_behind(self, canvas: pygame.Surface, travelled: float, rails_y: int) -> None:
        """Covers every pixel."""
        _draw_layers(self.behind, canvas, travelled, rails_y - USUAL_RAILS_Y)

    def draw_land(self, canvas: pygame.Surface, travelled: float, rails_y: int) -> None:
        """As `draw_behind`, but without the track, for a train whose own is not level."""
        layers = tuple(layer for layer in self.behind if layer.parallax_y < 1)
        _draw_layers(layers, canvas, travelled, rails_y - USUAL_RAILS_Y)

    def draw_track(self, canvas: pygame.Surface, travelled: float, rails_y: int) -> None:
        _draw_layers(self._track_layers, canvas, travelled, rails_y - USUAL_RAILS_Y)

    def draw_in_front(self, canvas: pygame.Surface, travelled: float, rails_y: int) -> None:
        _draw_layers(self.in_front, canvas, travelled, rails_y - USUAL_RAILS_Y)


def _draw_layers(layers: _Layers, canvas: pygame.Surface, travelled: float, climb: int) -> None:
    """`climb` is how many pixels the camera has risen.

    Each layer is clipped at the row where nearer ground will cover it, to avoid overdraw.
    """
    clip = canvas.get_clip()
    left, top, width, _ = clip
    for layer, bottom in zip(layers, _visible_bottoms(layers, clip.bottom, climb), strict=True):
        if bottom > top:
            canvas.set_clip((left, top, width, bottom - top))
            layer.draw(canvas, travelled, climb)
    canvas.set_clip(clip)


def _visible_bottoms(layers: _Layers, bottom: int, climb: int) -> list[int]:
    bottoms = []
    for layer in reversed(layers):
        bottoms.append(bottom)
        bottom = layer.opaque_from(bottom, climb)
    return bottoms[::-1]


@cache
def _load_layers(scenery: str) -> tuple[_Layers, _Layers]:
    # Sceneries are large, so the last one is freed before the next is loaded.
    _load_layers.cache_clear()
    folder = SCENERIES / scenery
    index = json.loads((folder / "scenery.json").read_text(encoding="utf-8"))

    def load(side: str) -> _Layers:
        return tuple(
            ParallaxLayer(images.load(folder / fields.pop("picture")), **fields)
            for fields in index[side]
        )

    return load("behind"), load("in_front")
