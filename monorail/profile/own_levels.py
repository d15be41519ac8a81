"""Lists the player's packs and maps, and the game's samples, a frame's worth at a time."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import Enum, auto
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from monorail import folders
from monorail.files import JUNK_NAME
from monorail.packs import Pack, is_pack, load_pack
from monorail.packs.archive import is_zip
from monorail.packs.pack import MAP_SUFFIXES
from monorail.packs.removal import installed_key
from monorail.profile.level_summary import title_from_file_name
from monorail.tiled import LevelError
from monorail.tiled.pack_scope import MANIFEST, PackScope
from monorail.tiled.peek import FileKind, peek_map

MAX_DEPTH = 32  # folders inside each other
MAX_NAMES = 100_000  # of files and folders, in case a link leads to a whole disk
MAX_TITLE_LENGTH = 200
# The work of one batch, counted in bytes of maps. Opening a file or seeing a name counts too.
BATCH_COST, FILE_COST, NAME_COST = 60_000, 4000, 100

_SUFFIXES = (*MAP_SUFFIXES, ".json")


class EntryKind(Enum):
    MAP = auto()
    PACK = auto()
    BROKEN_PACK = auto()
    ZIP = auto()  # not opened until it is chosen


class Entry(NamedTuple):
    kind: EntryKind
    path: Path  # a pack's folder, or a file
    title: str
    location: str  # from the levels folder, if it is in there
    pack: Pack | None = None
    scope: PackScope | None = None  # that its trains are read with
    installed_key: str | None = None
    is_sample: bool = False

    @property
    def trains(self) -> tuple[Path, ...]:
        if self.pack:
            return self.pack.trains
        return (self.path,) if self.kind is EntryKind.MAP else ()

    @property
    def folder(self) -> Path:
        if self.scope:
            return self.scope.folder
        return self.path if self.kind is EntryKind.BROKEN_PACK else self.path.parent


def scan_own_levels(dropped: Iterable[Path] = ()) -> Iterator[list[Entry]]:
    """Batches, which may be empty. `dropped` are maps and packs from elsewhere."""
    scan, batch = _Scan(), []
    for entry in scan.entries(list(dropped)):
        batch += [entry] if entry else []
        if scan.cost >= BATCH_COST:
            yield batch
            batch, scan.cost = [], 0
    yield batch


class _Scan:
    def __init__(self) -> None:
        self.cost = 0
        self._root = folders.own_levels()
        self._visited: set[Path] = set()  # folders, by their real paths
        self._listed: set[Path] = set()  # real paths, with those of the listed packs' trains
        self._installed: dict[str, Path] = {}  # folders, by key

    def entries(self, dropped: list[Path]) -> Iterator[Entry | None]:
        """One for each name that is looked at, so that the caller can pause anywhere."""
        walk = islice(_walk(self._root, MAX_DEPTH, self._visited), MAX_NAMES)
        for path in chain([self._root], walk):
            yield self._look_at(path)
        for path in dropped:
            yield self._look_at(path, was_dropped=True)
        for path in _walk(folders.LEVELS / "samples", 0, set()):
            entry = self._look_at(path) if os.path.isdir(path) else None  # noqa: PTH112
            yield entry and entry._replace(is_sample=True)

    def _look_at(self, path: Path, was_dropped: bool = False) -> Entry | None:
        self.cost += NAME_COST
        with suppress(OSError):
            if is_zip(path):
                return self._zip(path) if path.is_file() else None
            if os.path.lexists(path / MANIFEST) or (was_dropped and is_pack(path)):
                return self._pack(path.parent if path.name == MANIFEST else path)
            if was_dropped or _may_be_level(path):
                return self._map(path)
        return None

    def _zip(self, path: Path) -> Entry | None:
        entry = Entry(EntryKind.ZIP, path, title_from_file_name(path), self._location(path))
        return entry if self._claim(path) else None

    def _pack(self, folder: Path) -> Entry | None:
        """A broken one is listed, so that choosing it can say what is wrong."""
        pack = None
        with suppress(LevelError):
            pack = load_pack(folder)
            folder = pack.folder
        self.cost += 2 * FILE_COST
        key = installed_key(folder, pack)
        if key and self._installed.setdefault(key, folder) != folder:  # a killed install left two
            self._visited.add(folder.resolve())
            return None
        if not self._claim(folder):
            return None
        location = self._location(folder)
        if pack is None:
            title = title_from_file_name(folder)
            return Entry(EntryKind.BROKEN_PACK, folder, title, location, installed_key=key)
        self._listed.update(Path(os.path.realpath(train)) for train in pack.trains)
        self.cost += 5 * NAME_COST * len(pack.trains)
        return Entry(EntryKind.PACK, folder, pack.title, location, pack, pack.scope, key)

    def _map(self, path: Path) -> Entry | None:
        """A broken one is listed too."""
        if not self._claim(path):
            return None
        self.cost += FILE_COST + path.stat().st_size
        # A map that is left over in an installed pack is as much a stranger's as its trains are.
        around = (each for each in self._installed.values() if path.is_relative_to(each))
        scope = next(map(PackScope, around), None)
        kind, title = peek_map(path, scope)
        is_broken_map = kind is FileKind.UNREADABLE and path.suffix.lower() != ".json"
        if kind is not FileKind.MAP and not is_broken_map:
            return None
        title = title[:MAX_TITLE_LENGTH] or title_from_file_name(path)
        return Entry(EntryKind.MAP, path, title, self._location(path), scope=scope)

    def _claim(self, path: Path) -> bool:
        """Whether this is the first way that has led to it."""
        is_first = path.resolve() not in self._listed
        self._listed.add(path.resolve())
        return is_first

    def _location(self, path: Path) -> str:
        is_inside = self._root in path.parents
        return path.relative_to(self._root).as_posix() if is_inside else str(path)


def natural_key(name: str) -> list[str | int]:
    """Sorts level2 before level10, whatever their case."""
    parts = re.split(r"(\d+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def _walk(folder: Path, depth: int, visited: set[Path]) -> Iterator[Path]:
    """Everything but junk, in natural order. Links are followed, but to no folder twice.

    A folder comes before what is in it, and can be passed over by adding it to `visited`.
    """
    with suppress(OSError):
        if folder.resolve() in visited:
            return
        visited.add(folder.resolve())
        paths = [path for path in folder.iterdir() if not JUNK_NAME.fullmatch(path.name)]
        for path in sorted(paths, key=lambda path: (natural_key(path.stem), path.name)):
            yield path
            if depth and os.path.isdir(path):  # noqa: PTH112, as Path.is_dir can raise
                yield from _walk(path, depth - 1, visited)


def _may_be_level(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES and path.is_file() and not _is_project_yard(path)


def _is_project_yard(path: Path) -> bool:
    """A map of cars to copy from, which `monorail new` puts in every project."""
    return path.match("yard/*.tmx") and any(path.parent.parent.glob("*.tiled-project"))
