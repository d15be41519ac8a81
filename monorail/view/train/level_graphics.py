"""A level's art, ready to draw. It outlives an attempt, so that a retry bakes nothing again."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from monorail.gfx import images
from monorail.rules.entities import LINE, Car
from monorail.rules.level.plan import Level
from monorail.tiled.art import BackgroundLayer, CarArt, PlacedTile, TrainArt
from monorail.view.scenery.backdrop import Backdrop
from monorail.view.train.baked_layers import CHUNK_SIZE, BakedLayer, ChunkCache
from monorail.view.train.tile_cache import area_of

MAX_CAR_IMAGE_SIZE = 448
CACHED_CARS = 48


class Chimney(NamedTuple):
    """On the car or mover that has this `index` and `number`, from its top left corner."""

    car: int
    number: int
    x: int
    y: int


class CarGraphics:
    def __init__(self, art: CarArt, chunk_cache: ChunkCache) -> None:
        body = [layer.tiles for layer in art.layers if not layer.facade]
        facade = [tile for layer in art.layers if layer.facade for tile in layer.tiles]
        self.layers = [BakedLayer(tiles, chunk_cache) for tiles in body]
        self.facade = BakedLayer(facade, chunk_cache)
        self.walls = [pygame.Rect(x, y, sprite.width, sprite.height) for x, y, sprite in facade]
        self.signs = art.signs
        self.movers = [CarGraphics(mover, chunk_cache) for mover in art.movers]
        self._art = art
        self.top_at = cache(self._top_at)

    def _top_at(self, x: int) -> int:
        """The bottom of the highest tile in a column of pixels; 0 if there is none."""
        areas = (area_of(tile) for layer in self._art.layers for tile in layer.tiles)
        return min((area.bottom for area in areas if area.left <= x < area.right), default=0)


class LevelGraphics:
    def __init__(self, art: TrainArt) -> None:
        layer_count = max(map(_layer_count, art.cars), default=0) + len(art.backgrounds)
        layer_count += sum(map(_layer_count, art.movers))
        self.art, self._chunk_cache = art, ChunkCache(layer_count)
        self.car = lru_cache(CACHED_CARS)(self._build_car)
        self.backdrops: dict[str, Backdrop] = {}  # of a level whose triggers change its scenery
        self._line_movers = [CarGraphics(mover, self._chunk_cache) for mover in art.movers]
        self._backgrounds = [
            (background, BakedLayer(background.tiles, self._chunk_cache))
            for background in map(_with_large_repeat, art.backgrounds)
        ]
        self._preload_images()
        # They are found now, since smoke shows long before its car does.
        self.chimneys = [each for n, car in enumerate(art.cars) for each in _chimneys(car, n, 0)]
        self.mover_chimneys = [
            each
            for index, number, mover in _movers(art)
            for each in _chimneys(mover, index, number)
        ]

    def of(self, level: Level, car: Car) -> CarGraphics:
        """Of a live car or mover."""
        return self.carrier(LINE if car.index == LINE else level.design_of(car.index), car.number)

    def carrier(self, design: int, number: int) -> CarGraphics:
        """Of a car as it is in the map, or one of its movers, or one of the line's."""
        if design == LINE:
            return self._line_movers[-1 - number]
        return self.car(design).movers[number - 1] if number else self.car(design)

    def render_car(self, level: Level, index: int, whole: bool = False) -> pygame.Surface:
        """One car on its own, or the front of a very long one, to be rotated or scaled.

        Unless it is to be `whole`, it ends at its wheels.
        """
        plan, graphics = level.cars[index], self.car(level.design_of(index))
        bottom = plan.height if whole else plan.wheels
        width, height = min(plan.width, MAX_CAR_IMAGE_SIZE), min(bottom, MAX_CAR_IMAGE_SIZE)
        image = images.transparent_surface((width, height))
        for layer in (*graphics.layers, graphics.facade):
            layer.bake_into(image, width - plan.width, height - bottom)
        drawn = image.get_bounding_rect()
        return image.subsurface(0, drawn.top, width, height - drawn.top)

    def draw_background_layers(
        self,
        canvas: pygame.Surface,
        left: int,
        top: int,
        in_front: bool,
        ms: int = 0,
        travelled: float = 0,
    ) -> None:
        """`left` and `top` are the canvas's position on the map."""
        for background, layer in self._backgrounds:
            if background.in_front == in_front:
                xs = self._origins(background, 0, left, canvas.width, travelled)
                for y in self._origins(background, 1, top, canvas.height, 0):
                    for x in xs:
                        layer.draw(canvas, x, y, ms, ms)

    def _preload_images(self) -> None:
        """Now, rather than in the frame that first shows one of an image's tiles."""
        cars = [*self.art.cars, *(mover for _, _, mover in _movers(self.art))]
        layers = (layer for car in cars for layer in car.layers)
        sprites = {tile.sprite for layer in layers for tile in layer.tiles}
        regions = (sprite.frames[0].region for sprite in sprites)
        for image, transparent in {(region.image, region.transparent) for region in regions}:
            self._chunk_cache.tile_cache.source_image(image, transparent)

    def _origins(
        self, background: BackgroundLayer, axis: int, edge: int, span: int, travelled: float
    ) -> range:
        """Where a layer's origin falls along one axis: as in Tiled, and once for each repeat."""
        parallax = background.parallax[axis]
        origin = (1 - parallax) * (edge + span / 2 - self.art.parallax_origin[axis]) - edge
        if not background.repeat[axis]:
            return range(round(origin), round(origin) + 1)
        # A layer that repeats horizontally is landscape, and scrolls with the track.
        x, y, sprite = background.tiles[0]
        corner, size = ((x, sprite.width), (y, sprite.height))[axis]
        first = round(origin + corner - travelled * parallax) % size - size
        return range(first - corner, span - corner, size)

    def _build_car(self, index: int) -> CarGraphics:
        return CarGraphics(self.art.cars[index], self._chunk_cache)


def _layer_count(art: CarArt) -> int:
    return len(art.layers) + sum(map(_layer_count, art.movers))


def _movers(art: TrainArt) -> Iterator[tuple[int, int, CarArt]]:
    """Each with the index and the number that it has when it is live."""
    for index, car in enumerate(art.cars):
        yield from ((index, number, mover) for number, mover in enumerate(car.movers, 1))
    yield from ((LINE, -number, mover) for number, mover in enumerate(art.movers, 1))


def _chimneys(art: CarArt, index: int, number: int) -> Iterator[Chimney]:
    for layer in art.layers:
        for x, y, sprite in layer.tiles:
            if sprite.smoke:
                yield Chimney(index, number, x + sprite.width // 2, y)


def _with_large_repeat(background: BackgroundLayer) -> BackgroundLayer:
    """A small image that repeats becomes a block of copies, so that a few blits fill the screen."""
    if not any(background.repeat):
        return background
    ((x, y, sprite),) = background.tiles
    width, height = (
        side * math.ceil(CHUNK_SIZE / side) if repeats else side
        for side, repeats in zip((sprite.width, sprite.height), background.repeat, strict=True)
    )
    block = replace(sprite, width=width, height=height, repeats=True)
    return replace(background, tiles=(PlacedTile(x, y, block),))
