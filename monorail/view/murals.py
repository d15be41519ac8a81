"""Turns a level's stamps into a few large surfaces, so that a car costs a blit or two to draw."""

from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import wraps
from itertools import product
from pathlib import Path
from typing import TypeVarTuple

import pygame

from monorail.tiled.art import Clip, Look, Stamp
from monorail.tiled.limits import ALL_PIXELS
from monorail.view import images
from monorail.view.tones import CLEAR

PANEL = 256  # baked when first seen, so a car of any size costs only what is on screen

_Key = TypeVarTuple("_Key")
_Making = Callable[[*_Key], pygame.Surface]
MOST_KEPT = 4096  # or the tiles of every train ever opened would stay


def _kept(most_pixels: int) -> Callable[[_Making[*_Key]], _Making[*_Key]]:
    """Like lru_cache, but counting pixels: one tile object can be as large as 65,000 tiles."""

    def keeping(make: _Making[*_Key]) -> _Making[*_Key]:
        kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        pixels = 0

        @wraps(make)
        def fetch(*key: *_Key) -> pygame.Surface:
            nonlocal pixels
            if key in kept:
                kept.move_to_end(key)
                return kept[key]
            kept[key] = made = make(*key)
            pixels += made.width * made.height
            while pixels > most_pixels or len(kept) > MOST_KEPT:
                _, oldest = kept.popitem(last=False)
                pixels -= oldest.width * oldest.height
            return made

        return fetch

    return keeping


class Mural:
    """Stamps that keep still are baked into panels; those that move are drawn over them."""

    def __init__(self, stamps: Iterable[Stamp]) -> None:
        self._still: dict[tuple[int, int], list[Stamp]] = defaultdict(list)
        self._moving: dict[tuple[int, int], list[Stamp]] = defaultdict(list)
        for stamp in map(_turned, stamps):
            moves = len(stamp.look.frames) > 1 or stamp.look.rolling
            for panel in _panels_under(stamp.x, stamp.y, *_size_of(stamp.look)):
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

    @_kept(512 * PANEL**2)
    def _baked(self, column: int, row: int) -> pygame.Surface:
        panel = images.blank((PANEL, PANEL))
        for x, y, look in self._still[column, row]:
            panel.blit(picture_of(look, 0), (x - column * PANEL, y - row * PANEL))
        return images.seal(panel)


@_kept(ALL_PIXELS.most // 2)
def picture_of(look: Look, frame: int) -> pygame.Surface:
    picture = _cut(look.frames[frame].clip)
    if look.flip_diagonal:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
    picture = pygame.transform.flip(picture, look.flip_x, look.flip_y)
    picture = pygame.transform.scale(picture, (look.width, look.height))
    picture.set_colorkey(CLEAR)
    return pygame.transform.rotate(picture, -look.rotation) if look.rotation else picture


def _size_of(look: Look) -> tuple[int, int]:
    return picture_of(look, 0).size if look.rotation else (look.width, look.height)


def _turned(stamp: Stamp) -> Stamp:
    """A turned picture is larger, and keeps its centre."""
    x, y, look = stamp
    if not look.rotation:
        return stamp
    width, height = _size_of(look)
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
        sheet = _sheet(clip.image, clip.transparent, (saved.st_mtime_ns, saved.st_ctime_ns))
    except (OSError, pygame.error):  # it was sound when the level loaded; an editor has it now
        return picture
    picture.blit(sheet, (-clip.x, -clip.y))
    return picture


@_kept(ALL_PIXELS.most)
def _sheet(
    path: Path, transparent: tuple[int, int, int] | None, _version: tuple[int, int]
) -> pygame.Surface:
    return images.in_our_greys(pygame.image.load(path), transparent)
