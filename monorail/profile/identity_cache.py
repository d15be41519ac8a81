"""Remembers each level's identity until its files change, since loading one takes many frames.

A menu needs the identity to tell a level's records from those of its older versions. The number
of its passengers is kept with it.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from monorail import folders
from monorail.files import read_limited, write_atomic
from monorail.rules.props.passenger import passengers_of
from monorail.tiled import LoadResult, read_train
from monorail.tiled.pack_scope import PackScope

LEVELS_KEPT, MAX_BYTES, MAX_PASSENGERS = 500, 8 * 2**20, 100_000
UNPLAYABLE = "unplayable"  # in place of an identity; no record has it

# An identity, how many passengers, and the stamp of each file that they came from.
_Entry = tuple[str, int, dict[str, str]]


class IdentityCache:
    def __init__(self) -> None:
        self._path = folders.home() / "identities.cache"

    def get(self, level_path: Path) -> str | None:
        """None if the level must be loaded to find out."""
        identity, _, stamps = self._entries.get(str(level_path.absolute()), (None, 0, {}))
        return identity if stamps == _stamps(map(Path, stamps)) else None

    def passenger_count(self, level_path: Path) -> int:
        """As of its last load, which `get` says is current or not."""
        return self._entries.get(str(level_path.absolute()), (None, 0, {}))[1]

    def get_or_load(self, level_path: Path, scope: PackScope | None = None) -> str:
        return self.get(level_path) or self.remember(level_path, read_train(level_path, scope))

    def remember(self, level_path: Path, loaded: LoadResult) -> str:
        """Returns the identity."""
        identity = loaded.train.level.identity if loaded.train else UNPLAYABLE
        # Art is no part of an identity, but a missing image makes a level unplayable.
        files = [each for each in loaded.files if each.suffix != ".png" or not loaded.train]
        passengers = len(passengers_of(loaded.train.level)) if loaded.train else 0
        key, entry = (
            str(level_path.absolute()),
            (identity, passengers, _stamps([level_path, *files])),
        )
        old_entry = self._entries.pop(key, None)
        self._entries[key] = entry
        if entry != old_entry:
            latest = dict(list(self._entries.items())[-LEVELS_KEPT:])
            with suppress(OSError):
                write_atomic(self._path, json.dumps(latest).encode())
        return identity

    @cached_property
    def _entries(self) -> dict[str, _Entry]:
        """By the level's path, least recently loaded first."""
        with suppress(
            OSError, ValueError, TypeError, AttributeError, OverflowError, RecursionError
        ):
            saved = json.loads(read_limited(self._path, MAX_BYTES))
            return {
                key: (str(name), min(int(count), MAX_PASSENGERS), {**stamps})
                for key, (name, count, stamps) in saved.items()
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
