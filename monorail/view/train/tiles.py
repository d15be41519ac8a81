"""The pictures of one level's tiles, cut from its images."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from pathlib import Path

import pygame

from monorail.gfx import images
from monorail.gfx.palette import COLORKEY
from monorail.gfx.surface_cache import surface_cache
from monorail.tiled.art import ImageRegion, PlacedTile, TileSprite
from monorail.tiled.limits import ALL_PIXELS, IMAGE_PIXELS


class Tiles:
    """What it remembers goes when the level does."""

    def __init__(self) -> None:
        # Held as first read, so that the train outlasts a bad save of one of its images.
        self.sheet = surface_cache(ALL_PIXELS.maximum)(_as_last_saved)
        # Room for the largest tile object, which turning can make twice as large again.
        self._still = surface_cache(2 * IMAGE_PIXELS.maximum)(self._cut)
        self._sealed = surface_cache(2 * IMAGE_PIXELS.maximum)(self._cut_and_sealed)
        self._frame_ends = cache(_frame_ends)

    def paint(
        self, surface: pygame.Surface, stamps: Iterable[PlacedTile], left: int, top: int
    ) -> None:
        """The stamps' first frames, on a surface whose corner is at that place among them."""
        for x, y, look in stamps:
            clip = look.frames[0].region
            if _is_plain(look, clip):  # most are, and can come straight from the image
                sheet = self.sheet(clip.image, clip.transparent)
                surface.blit(sheet, (x - left, y - top), (clip.x, clip.y, clip.width, clip.height))
            else:
                surface.blit(self._still(look, 0), (x - left, y - top))

    def picture_at(self, look: TileSprite, ms: int) -> pygame.Surface:
        """Of an animated tile, ready for the screen."""
        ends = self._frame_ends(look)
        return self._sealed(look, bisect_right(ends, ms % (ends[-1] or 1)) % len(ends))

    def area_of(self, stamp: PlacedTile) -> pygame.Rect:
        x, y, look = stamp
        size = self._still(look, 0).size if look.rotation else (look.width, look.height)
        return pygame.Rect((x, y), size)

    def turned(self, stamp: PlacedTile) -> PlacedTile:
        """A turned picture is larger, and keeps its centre."""
        x, y, look = stamp
        if not look.rotation:
            return stamp
        width, height = self.area_of(stamp).size
        return PlacedTile(x + (look.width - width) // 2, y + (look.height - height) // 2, look)

    def _cut(self, look: TileSprite, frame: int) -> pygame.Surface:
        clip = look.frames[frame].region
        area = pygame.Rect(clip.x, clip.y, clip.width, clip.height)
        return _posed(images.from_indexed(self.sheet(clip.image, clip.transparent), area), look)

    def _cut_and_sealed(self, look: TileSprite, frame: int) -> pygame.Surface:
        return images.rle_encode(self._cut(look, frame))


def _as_last_saved(path: Path, transparent: tuple[int, int, int] | None) -> pygame.Surface:
    try:
        saved = path.stat()
        return _sheet(path, transparent, (saved.st_mtime_ns, saved.st_ctime_ns))
    except (OSError, pygame.error):  # it was sound when the level loaded; an editor has it now
        return images.transparent_surface((1, 1))


def _frame_ends(look: TileSprite) -> list[int]:
    return list(accumulate(frame.milliseconds for frame in look.frames))


def _posed(picture: pygame.Surface, look: TileSprite) -> pygame.Surface:
    if look.flip_diagonal:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
    picture = pygame.transform.flip(picture, look.flip_x, look.flip_y)
    picture = pygame.transform.scale(picture, (look.width, look.height))
    picture.set_colorkey(COLORKEY)
    return pygame.transform.rotate(picture, -look.rotation) if look.rotation else picture


def _is_plain(look: TileSprite, clip: ImageRegion) -> bool:
    changed = look.flip_x or look.flip_y or look.flip_diagonal or look.rotation
    return not changed and look.width == clip.width and look.height == clip.height


@surface_cache(ALL_PIXELS.maximum)
def _sheet(
    path: Path, transparent: tuple[int, int, int] | None, _version: tuple[int, int]
) -> pygame.Surface:
    return images.load(path, transparent)
