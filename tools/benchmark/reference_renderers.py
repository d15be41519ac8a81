"""The two usual ways to draw a Tiled level in pygame, to compare with: a tile loop and pyscroll."""

import json
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

import pygame
import pyscroll
from pytmx.util_pygame import load_pygame

from monorail.appearance.scenery import SCENERIES
from monorail.view.scenery.backdrop import USUAL_RAILS_Y
from tools.benchmark.draw_capture import CapturedFrame
from tools.benchmark.timing import CANVAS_SIZE

MARGIN = 40  # empty tiles all round the map, since pyscroll blanks a screen that overhangs it


class _ReferenceParallax:
    def __init__(self, folder: Path, fields: dict[str, Any]) -> None:
        picture = pygame.image.load(folder / fields["picture"]).convert_alpha()
        solid = pygame.surfarray.array_alpha(picture) == 255
        self._picture = picture.convert() if solid.all() else picture
        self._x, self._y = fields.get("x", 0), fields["y"]
        self._parallax_x, self._parallax_y = fields["parallax_x"], fields["parallax_y"]
        self._period = fields.get("period", picture.width)
        is_ground = self._period <= picture.width and solid[:, -1].all()
        self._ground = picture.get_at((0, picture.height - 1)) if is_ground else None

    def draw(self, screen: pygame.Surface, frame: CapturedFrame) -> None:
        y = self._y + round((frame.rails_y - USUAL_RAILS_Y) * self._parallax_y)
        first = -((int(frame.travelled * self._parallax_x // 1) - self._x) % self._period)
        for x in range(first, screen.width, self._period):
            screen.blit(self._picture, (x, y))
        foot = y + self._picture.height
        if self._ground and foot < screen.height:
            screen.fill(self._ground, (0, foot, screen.width, screen.height - foot))


class ReferenceRenderer(ABC):
    """Scenery and sprites are the same for both. A display must be open."""

    def __init__(self, path: Path) -> None:
        self.map = _load_map(path)
        folder = SCENERIES / self.map.properties["scenery"]
        index = json.loads((folder / "scenery.json").read_text(encoding="utf-8"))
        self._behind = [_ReferenceParallax(folder, fields) for fields in index["behind"]]
        self._in_front = [_ReferenceParallax(folder, fields) for fields in index["in_front"]]

    def draw(self, screen: pygame.Surface, frame: CapturedFrame) -> None:
        behind_the_train, aboard, nearest = frame.groups
        for layer in self._behind:
            layer.draw(screen, frame)
        behind_the_train.draw(screen)
        corner = frame.left + MARGIN * self.map.tilewidth, frame.top + MARGIN * self.map.tileheight
        self.draw_tiles(screen, pygame.Rect(corner, screen.size), frame.ms)
        aboard.draw(screen)
        for layer in self._in_front:
            layer.draw(screen, frame)
        nearest.draw(screen)

    @abstractmethod
    def draw_tiles(self, screen: pygame.Surface, camera: pygame.Rect, ms: int) -> None: ...


class TileLoopRenderer(ReferenceRenderer):
    """One blit for each tile in view."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        tiles = self.map.tile_properties.items()
        self._animations = {gid: tile["frames"] for gid, tile in tiles if tile.get("frames")}

    def draw_tiles(self, screen: pygame.Surface, camera: pygame.Rect, ms: int) -> None:
        width, height = self.map.tilewidth, self.map.tileheight
        columns = range(camera.left // width, (camera.right - 1) // width + 1)
        rows = range(camera.top // height, (camera.bottom - 1) // height + 1)
        for index in self.map.visible_tile_layers:
            cells = self.map.layers[index].data
            for row in rows:
                for column in columns:
                    if gid := cells[row][column]:
                        if frames := self._animations.get(gid):
                            gid = frames[ms // frames[0].duration % len(frames)].gid
                        place = column * width - camera.left, row * height - camera.top
                        screen.blit(self.map.get_tile_image_by_gid(gid), place)


class PyscrollRenderer(ReferenceRenderer):
    """Its buffer has alpha, for the scenery to show through."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._data = _FixedClockMapData(self.map)
        self._renderer = pyscroll.BufferedRenderer(self._data, CANVAS_SIZE, alpha=True)

    def draw_tiles(self, screen: pygame.Surface, camera: pygame.Rect, ms: int) -> None:
        self._data.ms = ms
        self._renderer.center(camera.center)
        self._renderer.draw(screen, screen.get_rect())


class _FixedClockMapData(pyscroll.TiledMapData):  # type: ignore[misc]
    """pyscroll animates by the wall clock, and these frames are not drawn in real time."""

    ms = 0

    def _update_time(self) -> None:
        self._last_time = self.ms


def _load_map(path: Path) -> Any:
    tiled = load_pygame(str(path))
    tiled.width, tiled.height = tiled.width + 2 * MARGIN, tiled.height + 2 * MARGIN
    for index in list(tiled.visible_tile_layers):
        layer, side, sky = tiled.layers[index], [0] * MARGIN, [[0] * tiled.width] * MARGIN
        layer.data = [*sky, *([*side, *row, *side] for row in layer.data), *sky]
        layer.visible = not layer.properties.get("facade")  # outer walls slide, and so are sprites
    return tiled
