"""Single instance: a second `play --watch` hands its ride to the game that is already open.

The open game holds a lock, which the system frees however that game ends. A later one that cannot
get the lock writes a request file, and waits for the open game to take it.
"""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from monorail.files import write_atomic
from monorail.folders import home

# It is in the files' names, so that games whose requests differ in form never meet.
FORMAT = 1
POLL_EVERY = 0.1  # seconds
PATIENCE = 10.0  # seconds; the open game may still be starting, or be loading a large train


class PlayRequest(NamedTuple):
    """The arguments of `play`. The rearmost `car` is 1."""

    level: Path
    car: int | None
    car_id: int | None
    players: int
    seed: int
    record: Path | None


class HandOver:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        from filelock import FileLock  # slow to import

        self._clock, self._next_poll = clock, 0.0
        self._file = home() / f".watch-{FORMAT}.request"
        self._lock = FileLock(self._file.with_suffix(".lock"), timeout=0, preserve_lock_file=True)

    def offer(self, request: PlayRequest) -> bool:
        """Whether an open game took it. If none did, this one is to play it, and then to `poll`."""
        with suppress(OSError):  # a folder that cannot be written is no reason not to play
            self._file.unlink(missing_ok=True)  # any earlier request is out of date now
            if self._try_lock():
                return False
            write_atomic(self._file, _encode(request))
            deadline = self._clock() + PATIENCE
            while self._file.exists():
                if self._try_lock() or self._clock() > deadline:  # that game has ended, or hangs
                    self._file.unlink(missing_ok=True)
                    return False
                time.sleep(POLL_EVERY / 4)
            return True
        return False

    def poll(self) -> PlayRequest | None:
        """The request of a later `play --watch`, if there is one. It can be called every frame."""
        if self._clock() < self._next_poll:
            return None
        self._next_poll = self._clock() + POLL_EVERY
        try:
            if not (self._lock.is_locked or self._try_lock()):  # the game that hung is still there
                return None
            # Renamed first, so that a request written during the read is not deleted unread.
            taken = self._file.replace(self._file.with_suffix(".taken"))
            return _decode(taken.read_bytes())
        except (OSError, ValueError, TypeError):
            return None

    def close(self) -> None:
        self._lock.release()

    def _try_lock(self) -> bool:
        with suppress(TimeoutError):
            self._lock.acquire()
        return self._lock.is_locked


def _encode(request: PlayRequest) -> bytes:
    """With absolute paths, since the open game has a working folder of its own."""
    return json.dumps(request._asdict(), default=lambda path: str(path.absolute())).encode()


def _decode(data: bytes) -> PlayRequest:
    request = PlayRequest(**json.loads(data))
    return request._replace(
        level=Path(request.level), record=request.record and Path(request.record)
    )
