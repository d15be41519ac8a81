"""Remembers each level's identity until its files change, since loading one takes many frames.

A menu needs the identity to tell a level's records from those of its older versions.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from monorail import folders
from monorail.files import read_limited, write_atomic
from monorail.tiled import LoadResult, read_train

LEVELS_KEPT, MAX_BYTES = 500, 8 * 2**20
UNPLAYABLE = "unplayable"  # in place of an identity; no record has it

_Entry = tuple[str, dict[str, str]]  # an identity, and the stamp of each file that it came from


class IdentityCache:
    def __init__(self) -> None:
        self._path = folders.home() / "identities.cache"

    def get(self, level_path: Path) -> str | None:
        """None if the level must be loaded to find out."""
        identity, stamps = self._entries.get(str(level_path.absolute()), (None, {}))
        return identity if stamps == _stamps(map(Path, stamps)) else None

    def get_or_load(self, level_path: Path) -> str:
        return self.get(level_path) or self.remember(level_path, read_train(level_path))

    def remember(self, level_path: Path, loaded: LoadResult) -> str:
        """Returns the identity."""
        identity = loaded.train.level.identity if loaded.train else UNPLAYABLE
        # Art is no part of an identity, but a missing image makes a level unplayable.
        files = [each for each in loaded.files if each.suffix != ".png" or not loaded.train]
        key, entry = str(level_path.absolute()), (identity, _stamps([level_path, *files]))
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
        with suppress(OSError, ValueError, TypeError, AttributeError, RecursionError):
            saved = json.loads(read_limited(self._path, MAX_BYTES))
            return {key: (str(name), {**stamps}) for key, (name, stamps) in saved.items()}
        return {}


def _stamps(paths: Iterable[Path]) -> dict[str, str]:
    return {str(path.absolute()): _stamp(path) for path in paths}


def _stamp(path: Path) -> str:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return "missing"
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
