"""Remembers each level's identity until its files change, since loading one takes many frames.

A menu needs the identity to tell a level's records from those of its older versions. The number
of its passengers, and whether it has an arena, are kept with it.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from monorail import folders
from monorail.files import read_limited, write_atomic
from monorail.rules.props.arena import ARENA
from monorail.rules.props.passenger import passengers_of
from monorail.tiled import LoadResult, read_train
from monorail.tiled.pack_scope import PackScope

LEVELS_KEPT, MAX_BYTES, MAX_PASSENGERS = 500, 8 * 2**20, 100_000
UNPLAYABLE = "unplayable"  # in place of an identity; no record has it


class _Entry(NamedTuple):
    identity: str
    passengers: int
    has_arena: bool
    stamps: dict[str, str]  # of each file that these came from


class IdentityCache:
    def __init__(self) -> None:
        self._path = folders.home() / "identities.cache"

    def get(self, level_path: Path) -> str | None:
        """None if the level must be loaded to find out."""
        entry = self._entry(level_path)
        is_current = entry.stamps and entry.stamps == _stamps(map(Path, entry.stamps))
        return entry.identity if is_current else None

    def passenger_count(self, level_path: Path, if_never_loaded: int = 0) -> int:
        """As of its last load, which `get` says is current or not."""
        entry = self._entry(level_path)
        return entry.passengers if entry.stamps else if_never_loaded

    def has_arena(self, level_path: Path) -> bool:
        """As of its last load too."""
        return self._entry(level_path).has_arena

    def get_or_load(self, level_path: Path, scope: PackScope | None = None) -> str:
        return self.get(level_path) or self.remember(level_path, read_train(level_path, scope))

    def remember(self, level_path: Path, loaded: LoadResult) -> str:
        """Returns the identity."""
        identity = loaded.train.level.identity if loaded.train else UNPLAYABLE
        # Art is no part of an identity, but a missing image makes a level unplayable.
        files = [each for each in loaded.files if each.suffix != ".png" or not loaded.train]
        passengers = len(passengers_of(loaded.train.level)) if loaded.train else 0
        cars = loaded.train.level.cars if loaded.train else ()
        has_arena = any(spawn.kind == ARENA.name for car in cars for spawn in car.spawns)
        key = str(level_path.absolute())
        entry = _Entry(identity, passengers, has_arena, _stamps([level_path, *files]))
        old_entry = self._entries.pop(key, None)
        self._entries[key] = entry
        if entry != old_entry:
            latest = dict(list(self._entries.items())[-LEVELS_KEPT:])
            with suppress(OSError):
                write_atomic(self._path, json.dumps(latest).encode())
        return identity

    def _entry(self, level_path: Path) -> _Entry:
        return self._entries.get(str(level_path.absolute()), _Entry(UNPLAYABLE, 0, False, {}))

    @cached_property
    def _entries(self) -> dict[str, _Entry]:
        """By the level's path, least recently loaded first."""
        with suppress(
            OSError, ValueError, TypeError, AttributeError, OverflowError, RecursionError
        ):
            saved = json.loads(read_limited(self._path, MAX_BYTES))
            return {
                key: _Entry(str(name), min(int(count), MAX_PASSENGERS), bool(arena), {**stamps})
                for key, (name, count, arena, stamps) in saved.items()
            }
        return {}


def _stamps(paths: Iterable[Path]) -> dict[str, str]:
    return {str(path.absolute()): _stamp(path) for path in paths}


def _stamp(path: Path) -> str:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return "missing"
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
