"""A level's art, ready to draw. It outlives an attempt, so a retry bakes nothing."""

from functools import lru_cache

import pygame

from monorail.gfx import images
from monorail.rules.level.plan import Level
from monorail.tiled.art import BackgroundLayer, CarArt, TrainArt
from monorail.view.train.baked_layers import BakedLayer, ChunkCache

LARGEST_PORTRAIT = 448
CARS_KEPT = 48


class CarGraphics:
    def __init__(self, art: CarArt, kiln: ChunkCache) -> None:
        body = [coat.tiles for coat in art.layers if not coat.facade]
        facade = [stamp for coat in art.layers if coat.facade for stamp in coat.tiles]
        self.coats = [BakedLayer(stamps, kiln) for stamps in body]
        self.facade = BakedLayer(facade, kiln)
        self.walls = [pygame.Rect(x, y, look.width, look.height) for x, y, look in facade]
        self.signs = art.signs


class LevelGraphics:
    def __init__(self, art: TrainArt) -> None:
        layers = max((len(car.layers) for car in art.cars), default=0) + len(art.backgrounds)
        self.art, self._kiln = art, ChunkCache(layers)
        self.car = lru_cache(CARS_KEPT)(self._paint)
        self._drapes = [(drape, BakedLayer(drape.tiles, self._kiln)) for drape in art.backgrounds]
        looks = {look for car in art.cars for coat in car.layers for _, _, look in coat.tiles}
        for clip in {look.frames[0].region.image: look.frames[0].region for look in looks}.values():
            # Now, rather than in the frame that first shows one of its tiles.
            self._kiln.tiles.sheet(clip.image, clip.transparent)
        # As (car, x, y). Its smoke trails over the whole train, long before it is in view.
        self.chimneys = [
            (index, x + look.width // 2, y)
            for index, car in enumerate(art.cars)
            for coat in car.layers
            for x, y, look in coat.tiles
            if look.smoke
        ]

    def portrait(self, level: Level, index: int) -> pygame.Surface:
        """One car on its own, or the front of a very long one, to be turned or shrunk."""
        plan, painted = level.cars[index], self.car(level.design_of(index))
        width, height = min(plan.width, LARGEST_PORTRAIT), min(plan.height, LARGEST_PORTRAIT)
        picture = images.transparent_surface((width, height))
        for mural in (*painted.coats, painted.facade):
            mural.paint(picture, width - plan.width, height - plan.height)
        drawn = picture.get_bounding_rect()
        return picture.subsurface(0, drawn.top, width, height - drawn.top)

    def draw_background_layers(
        self,
        canvas: pygame.Surface,
        left: int,
        top: int,
        in_front: bool,
        ms: int = 0,
        travelled: float = 0,
    ) -> None:
        """`left` and `top` are the canvas's place on the map."""
        for drape, mural in self._drapes:
            if drape.in_front == in_front:
                xs = self._places(drape, 0, left, canvas.width, travelled)
                for y in self._places(drape, 1, top, canvas.height, 0):
                    for x in xs:
                        mural.draw(canvas, x, y, ms, ms)

    def _places(
        self, drape: BackgroundLayer, axis: int, edge: int, span: int, travelled: float
    ) -> range:
        """Where a drape's origin falls along one axis: as in Tiled, and once for each repeat."""
        share = drape.parallax[axis]
        place = (1 - share) * (edge + span / 2 - self.art.parallax_origin[axis]) - edge
        if not drape.repeat[axis]:
            return range(round(place), round(place) + 1)
        # What repeats along the line is land, and rushes past with the rest of it.
        x, y, look = drape.tiles[0]
        corner, size = ((x, look.width), (y, look.height))[axis]
        first = round(place + corner - travelled * share) % size - size
        return range(first - corner, span - corner, size)

    def _paint(self, index: int) -> CarGraphics:
        return CarGraphics(self.art.cars[index], self._kiln)
