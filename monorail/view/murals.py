"""Turns a level's stamps into a few large surfaces, so that a car costs a blit or two to draw."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

import pygame

from monorail.tiled.art import Stamp
from monorail.view import images, tiles
from monorail.view.keeping import kept

PANEL = 256  # baked when first seen, so a car of any size costs only what is on screen
PANELS_KEPT = 96  # enough for eight layers that each fill the screen


class Mural:
    """Stamps that keep still are baked into panels; those that move are drawn over them."""

    def __init__(self, stamps: Iterable[Stamp]) -> None:
        self._stamps = [tiles.turned(stamp) for stamp in stamps]
        self._moving = [stamp for stamp in self._stamps if _moves(stamp)]
        self._moving_areas = [tiles.area_of(stamp) for stamp in self._moving]
        by_panel: dict[tuple[int, int], list[tuple[Stamp, pygame.Rect]]] = defaultdict(list)
        for stamp in self._stamps:
            if not _moves(stamp):
                area = tiles.area_of(stamp)
                for panel in _panels_under(area):
                    by_panel[panel].append((stamp, area))
        self._still: list[tuple[Stamp, ...]] = []
        self._still_areas: list[pygame.Rect] = []  # each panel's, cropped to its stamps
        for (column, row), pairs in by_panel.items():
            still, areas = zip(*pairs, strict=True)
            self._still.append(still)
            covered = areas[0].unionall(areas)
            self._still_areas.append(covered.clip(column * PANEL, row * PANEL, PANEL, PANEL))

    def draw(
        self, canvas: pygame.Surface, x: int, y: int, ms: int = 0, rolled: int = 0, sway: int = 0
    ) -> None:
        """`ms` is the clock for animated tiles, and `rolled` the one for those on the rails."""
        seen = canvas.get_clip().move(-x, -y).inflate(0, 2 * sway)
        for panel in seen.collidelistall(self._still_areas):
            area = self._still_areas[panel]
            canvas.blit(self._baked(panel), (x + area.x, y + area.y + sway))
        for number in seen.collidelistall(self._moving_areas):
            left, top, look = self._moving[number]
            picture = tiles.picture_at(look, rolled if look.rolling else ms)
            canvas.blit(picture, (x + left, y + top + (0 if look.rolling else sway)))

    def paint(self, surface: pygame.Surface, x: int, y: int) -> None:
        """Once, at rest. A panel that went to another surface would have to be encoded again."""
        tiles.paint(surface, sorted(self._stamps, key=_moves), -x, -y)

    @kept(PANELS_KEPT * PANEL**2)
    def _baked(self, panel: int) -> pygame.Surface:
        area = self._still_areas[panel]
        surface = images.blank(area.size)
        tiles.paint(surface, self._still[panel], area.x, area.y)
        return images.seal(surface)


def _moves(stamp: Stamp) -> bool:
    return len(stamp.look.frames) > 1 or stamp.look.rolling


def _panels_under(area: pygame.Rect) -> Iterable[tuple[int, int]]:
    columns = range(area.left // PANEL, (area.right - 1) // PANEL + 1)
    return product(columns, range(area.top // PANEL, (area.bottom - 1) // PANEL + 1))
