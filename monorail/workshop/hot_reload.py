"""Hot reload: polls the files of a level, a scene or a page, and reads it again on every save."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from monorail.tiled import LoadResult
from monorail.workshop.check import inspect_level

POLL_EVERY = 0.1  # seconds

FileVersion = tuple[int, ...] | None  # None is a missing file


class _NamesItsFiles(Protocol):
    @property
    def files(self) -> tuple[Path, ...]: ...


Reading = TypeVar("Reading", bound=_NamesItsFiles)


class FileWatcher(Generic[Reading]):
    reading: Reading

    def __init__(
        self,
        path: Path,
        read: Callable[[Path], Reading],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._path, self._clock = path, clock
        self._read_file: Callable[[Path], Reading] = read
        self._next_poll = 0.0
        self._seen = _versions([path.absolute()])
        self._read()

    def poll(self) -> Reading | None:
        """The new reading, if there is one."""
        if self._clock() < self._next_poll:
            return None
        self._next_poll = self._clock() + POLL_EVERY
        before, self._seen = self._seen, _versions(self.reading.files)
        # Debounce: waiting for two polls to agree lets an editor finish writing.
        if self._seen == self._as_read or self._seen != before:
            return None
        self._read()
        return self.reading

    def _read(self) -> None:
        """Keeps the versions from before the read, so that a save during it is not missed."""
        self.reading = self._read_file(self._path)
        self._as_read = {
            path: self._seen[path] if path in self._seen else _version(path)
            for path in self.reading.files
        }


class LevelWatcher(FileWatcher[LoadResult]):
    """Its readings have the warnings of `check` among their problems."""

    def __init__(self, path: Path, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__(path, inspect_level, clock)


def _versions(paths: Iterable[Path]) -> dict[Path, FileVersion]:
    return {path: _version(path) for path in paths}


def _version(path: Path) -> FileVersion:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
