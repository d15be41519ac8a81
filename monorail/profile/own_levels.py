"""Lists the maps in the player's levels folder with their titles, a frame's worth at a time."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from monorail import folders
from monorail.files import JUNK_NAME
from monorail.packs.pack import MAP_SUFFIXES
from monorail.profile import level_catalog
from monorail.profile.level_summary import title_from_file_name
from monorail.tiled.peek import FileKind, peek_map

MAX_DEPTH = 32  # folders inside each other
MAX_NAMES = 100_000  # of files and folders, in case a link leads to a whole disk
# The work of one batch, counted in bytes of maps. Opening a file or seeing a name counts too.
BATCH_COST, FILE_COST, NAME_COST = 60_000, 4000, 100

_SUFFIXES = (*MAP_SUFFIXES, ".json")


class OwnLevel(NamedTuple):
    path: Path
    title: str
    location: str  # from the levels folder, if it is in there
    save_name: str


def scan_own_levels(dropped: Iterable[Path] = ()) -> Iterator[list[OwnLevel]]:
    """Batches, which may be empty. `dropped` are maps from elsewhere, to be listed last."""
    folder, dropped = folders.own_levels(), list(dropped)
    batch: list[OwnLevel] = []
    cost, seen = 0, set()
    for path in chain(islice(_walk(folder, MAX_DEPTH, set()), MAX_NAMES), dropped):
        cost += NAME_COST
        with suppress(OSError):
            if (path in dropped or _may_be_level(path)) and path.resolve() not in seen:
                seen.add(path.resolve())
                cost += FILE_COST + path.stat().st_size
                batch += filter(None, [_describe(path, folder)])
        if cost >= BATCH_COST:
            yield batch
            batch, cost = [], 0
    yield batch


def natural_key(name: str) -> list[str | int]:
    """Sorts level2 before level10, whatever their case."""
    parts = re.split(r"(\d+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def _walk(folder: Path, depth: int, visited: set[Path]) -> Iterator[Path]:
    """Everything but junk, in natural order. Links are followed, but to no folder twice."""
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
    """The map of cars to copy from, which `monorail new` puts in every project."""
    return path.match("yard/yard.tmx") and any(path.parent.parent.glob("*.tiled-project"))


def _describe(path: Path, folder: Path) -> OwnLevel | None:
    """A broken map is listed, so that choosing it can say what is wrong."""
    kind, title = peek_map(path)
    if kind is FileKind.OTHER or (kind is FileKind.UNREADABLE and path.suffix.lower() == ".json"):
        return None
    location = path.relative_to(folder).as_posix() if path.is_relative_to(folder) else str(path)
    return OwnLevel(
        path, title or title_from_file_name(path), location, level_catalog.save_name(path)
    )
