"""Turns a level's stamps into a few large surfaces, so that a car costs a blit or two to draw."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from pathlib import Path

import pygame

from monorail.tiled.art import Clip, Look, Stamp
from monorail.view import images
from monorail.view.tones import CLEAR

PANEL = 256  # baked when first seen, so a car of any size costs only what is on screen


class Mural:
    """Stamps that keep still are baked into panels; those that move are drawn over them."""

    def __init__(self, stamps: Iterable[Stamp]) -> None:
        self._still: dict[tuple[int, int], list[Stamp]] = defaultdict(list)
        self._moving: dict[tuple[int, int], list[Stamp]] = defaultdict(list)
        self._panels: dict[tuple[int, int], pygame.Surface] = {}
        for stamp in map(_turned, stamps):
            moves = len(stamp.look.frames) > 1 or stamp.look.rolling
            for panel in _panels_under(stamp.x, stamp.y, *picture_of(stamp.look, 0).get_size()):
                (self._moving if moves else self._still)[panel].append(stamp)

    def draw(
        self, canvas: pygame.Surface, x: int, y: int, ms: int = 0, rolled: int = 0, sway: int = 0
    ) -> None:
        """`ms` is the clock for animated tiles, and `rolled` the one for those on the rails."""
        seen = canvas.get_clip().move(-x, -y)
        panels = list(_panels_under(seen.x, seen.y - sway, seen.width, seen.height + sway))
        for column, row in panels:
            if (column, row) in self._still:
                canvas.blit(self._baked(column, row), (x + column * PANEL, y + row * PANEL + sway))
        for panel in panels:
            for left, top, look in self._moving.get(panel, ()):
                picture = picture_of(look, _frame_at(look, rolled if look.rolling else ms))
                canvas.blit(picture, (x + left, y + top + (0 if look.rolling else sway)))

    def _baked(self, column: int, row: int) -> pygame.Surface:
        if (column, row) not in self._panels:
            panel = images.blank((PANEL, PANEL))
            for x, y, look in self._still[column, row]:
                panel.blit(picture_of(look, 0), (x - column * PANEL, y - row * PANEL))
            self._panels[column, row] = images.seal(panel)
        return self._panels[column, row]


@lru_cache(maxsize=8192)
def picture_of(look: Look, frame: int) -> pygame.Surface:
    picture = _cut(look.frames[frame].clip)
    if look.flip_diagonal:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
    picture = pygame.transform.flip(picture, look.flip_x, look.flip_y)
    picture = pygame.transform.scale(picture, (look.width, look.height))
    picture.set_colorkey(CLEAR)
    return pygame.transform.rotate(picture, -look.rotation) if look.rotation else picture


def _turned(stamp: Stamp) -> Stamp:
    """A turned picture is larger, and keeps its centre."""
    x, y, look = stamp
    if not look.rotation:
        return stamp
    width, height = picture_of(look, 0).get_size()
    return Stamp(x + (look.width - width) // 2, y + (look.height - height) // 2, look)


def _frame_at(look: Look, ms: int) -> int:
    ms %= sum(frame.milliseconds for frame in look.frames) or 1
    for number, frame in enumerate(look.frames):
        ms -= frame.milliseconds
        if ms < 0:
            return number
    return 0


def _panels_under(x: int, y: int, width: int, height: int) -> Iterable[tuple[int, int]]:
    columns = range(x // PANEL, (x + width - 1) // PANEL + 1)
    return product(columns, range(y // PANEL, (y + height - 1) // PANEL + 1))


def _cut(clip: Clip) -> pygame.Surface:
    picture = images.blank((clip.width, clip.height))
    try:
        saved = clip.image.stat()
        sheet = _sheet(clip.image, clip.transparent, (saved.st_mtime_ns, saved.st_size))
    except (OSError, pygame.error):  # it was sound when the level loaded; an editor has it now
        return picture
    picture.blit(sheet, (-clip.x, -clip.y))
    return picture


@lru_cache(maxsize=16)
def _sheet(
    path: Path, transparent: tuple[int, int, int] | None, _version: tuple[int, int]
) -> pygame.Surface:
    return images.in_our_greys(pygame.image.load(path), transparent)
