"""Turns a level's stamps into a few large surfaces, so that a car costs a blit or two to draw."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import filterfalse, product

import pygame

from monorail.gfx import images
from monorail.tiled.art import PlacedTile
from monorail.view.train.tiles import Tiles

PANEL = 256  # baked when first seen, so a car of any size costs only what is on screen
# Keeping even one fewer than are on screen would bake every one of them again in every frame.
PANELS_A_LAYER, FEWEST_PANELS, MOST_PANELS = 24, 96, 512


@dataclass(frozen=True, slots=True, eq=False)
class Chunk:
    stamps: tuple[PlacedTile, ...]
    area: pygame.Rect  # cropped to them


class ChunkCache:
    """Bakes the panels of one level's murals, and keeps the latest."""

    def __init__(self, layers: int) -> None:
        self.tiles = Tiles()
        room = min(max(layers * PANELS_A_LAYER, FEWEST_PANELS), MOST_PANELS)
        self.baked = lru_cache(room)(self._bake)

    def _bake(self, panel: Chunk) -> pygame.Surface:
        surface = images.transparent_surface(panel.area.size)
        self.tiles.paint(surface, panel.stamps, *panel.area.topleft)
        return images.rle_encode(surface)


class BakedLayer:
    """Stamps that keep still are baked into panels; those that move are drawn over them."""

    def __init__(self, stamps: Iterable[PlacedTile], kiln: ChunkCache) -> None:
        self._kiln = kiln
        turned = [kiln.tiles.turned(stamp) for stamp in stamps]
        self._moving = [stamp for stamp in turned if _moves(stamp)]
        self._panels = list(_panels(filterfalse(_moves, turned), kiln.tiles))
        self._panel_areas = [panel.area for panel in self._panels]
        self._moving_areas = [kiln.tiles.area_of(stamp) for stamp in self._moving]

    def draw(
        self, canvas: pygame.Surface, x: int, y: int, ms: int = 0, rolled: int = 0, sway: int = 0
    ) -> None:
        """`ms` is the clock for animated tiles, and `rolled` the one for those on the rails."""
        seen = canvas.get_clip().move(-x, -y).inflate(0, 2 * sway)
        for number in seen.collidelistall(self._panel_areas):
            panel = self._panels[number]
            canvas.blit(self._kiln.baked(panel), (x + panel.area.x, y + panel.area.y + sway))
        for number in seen.collidelistall(self._moving_areas):
            left, top, look = self._moving[number]
            picture = self._kiln.tiles.picture_at(look, rolled if look.rolling else ms)
            canvas.blit(picture, (x + left, y + top + (0 if look.rolling else sway)))

    def paint(self, surface: pygame.Surface, x: int, y: int) -> None:
        """Once, at rest. A panel that went to another surface would have to be encoded again."""
        seen, tiles = surface.get_rect().move(-x, -y), self._kiln.tiles
        for number in seen.collidelistall(self._panel_areas):
            area, stamps = self._panel_areas[number].clip(seen), self._panels[number].stamps
            tiles.paint(surface.subsurface(area.move(x, y)), stamps, *area.topleft)
        for number in seen.collidelistall(self._moving_areas):
            left, top, look = self._moving[number]
            surface.blit(tiles.picture_at(look, 0), (x + left, y + top))


def _moves(stamp: PlacedTile) -> bool:
    return len(stamp.sprite.frames) > 1 or stamp.sprite.rolling


def _panels(stamps: Iterable[PlacedTile], tiles: Tiles) -> Iterator[Chunk]:
    by_square: dict[tuple[int, int], list[tuple[PlacedTile, pygame.Rect]]] = defaultdict(list)
    for stamp in stamps:
        area = tiles.area_of(stamp)
        columns = range(area.left // PANEL, (area.right - 1) // PANEL + 1)
        for square in product(columns, range(area.top // PANEL, (area.bottom - 1) // PANEL + 1)):
            by_square[square].append((stamp, area))
    for (column, row), pairs in by_square.items():
        within, areas = zip(*pairs, strict=True)
        covered = areas[0].unionall(areas)
        yield Chunk(within, covered.clip(column * PANEL, row * PANEL, PANEL, PANEL))
