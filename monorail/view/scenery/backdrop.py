"""The parallax backdrop: a scenery's layers, behind the train and in front of it.

A scenery is a folder, whose scenery.json lists the layers `behind` and `in_front` of the train,
farthest first. Wherever they leave the screen bare, it shows a plain sky.
"""

from functools import cache

import pygame

from monorail.appearance.scenery import SCENERIES, Layer, is_own_scenery, load_layers
from monorail.gfx import images
from monorail.gfx.palette import TONES
from monorail.own_assets import STOCK_ONLY, OwnAssets, mounted_assets
from monorail.view.scenery.parallax import ParallaxLayer

USUAL_RAILS_Y = 320  # the screen row of the rails until the camera climbs

PLAIN_SKY = TONES[5]

_Layers = tuple[ParallaxLayer, ...]


class Backdrop:
    """`travelled` is how far the track has scrolled; `rails_y` is the screen row of its top."""

    def __init__(self, scenery: str, stays_loaded: bool = False) -> None:
        """Otherwise loading another scenery frees this one, until it is next drawn."""
        self._source = scenery, mounted_assets() if is_own_scenery(scenery) else STOCK_ONLY
        layers = _load_layers(*self._source)  # now, rather than in the first frame
        self._kept = layers if stays_loaded else None

    @property
    def behind(self) -> _Layers:
        return (self._kept or _load_layers(*self._source))[0]

    @property
    def in_front(self) -> _Layers:
        return (self._kept or _load_layers(*self._source))[1]

    @property
    def has_ground(self) -> bool:
        """Whether its track lies on the ground, rather than crossing a gorge or the sky."""
        return any(layer.is_ground for layer in self._track_layers)

    @property
    def _track_layers(self) -> _Layers:
        return tuple(layer for layer in self.behind if layer.parallax_y >= 1)

    def draw_behind(self, canvas: pygame.Surface, travelled: float, rails_y: int) -> None:
        """Covers every pixel."""
        _draw_from_the_sky(self.behind, canvas, travelled, rails_y - USUAL_RAILS_Y)

    def draw_land(self, canvas: pygame.Surface, travelled: float, rails_y: int) -> None:
        """As `draw_behind`, but without the track, for a train whose own is not level."""
        layers = tuple(layer for layer in self.behind if layer.parallax_y < 1)
        _draw_from_the_sky(layers, canvas, travelled, rails_y - USUAL_RAILS_Y)

    def draw_track(self, canvas: pygame.Surface, travelled: float, rails_y: int) -> None:
        _draw_layers(self._track_layers, canvas, travelled, rails_y - USUAL_RAILS_Y)

    def draw_in_front(self, canvas: pygame.Surface, travelled: float, rails_y: int) -> None:
        _draw_layers(self.in_front, canvas, travelled, rails_y - USUAL_RAILS_Y)


def _draw_from_the_sky(
    layers: _Layers, canvas: pygame.Surface, travelled: float, climb: int
) -> None:
    clip = canvas.get_clip()
    bare_to = min((layer.opaque_from(clip.bottom, climb) for layer in layers), default=clip.bottom)
    if bare_to > clip.top:
        canvas.fill(PLAIN_SKY, (0, 0, canvas.width, bare_to))
    _draw_layers(layers, canvas, travelled, climb)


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
def _load_layers(scenery: str, assets: OwnAssets) -> tuple[_Layers, _Layers]:
    # Sceneries are large, so the last one is freed before the next is loaded.
    _load_layers.cache_clear()
    with assets.mounted():
        layers = load_layers(scenery)

    def load(it: Layer) -> ParallaxLayer:
        own = assets.files.get(f"scenery/{scenery}/{it.picture}")
        image = images.load(own or SCENERIES / scenery / it.picture)
        return ParallaxLayer(image, it.y, it.parallax_x, it.parallax_y, it.x, it.period)

    return tuple(map(load, layers.behind)), tuple(map(load, layers.in_front))
