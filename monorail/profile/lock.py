"""Makes copies of the game take turns at a folder. The system frees the lock of one that dies."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PATIENCE = 3.0  # seconds; a save takes a few thousandths of one
_NAP = 0.002

if sys.platform == "win32":
    import msvcrt

    def _seize(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _seize(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes the folder if need be. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    # Never deleted: a copy that was waiting on the old file would not see a lock on the new.
    descriptor = os.open(folder / ".lock", os.O_RDWR | os.O_CREAT, 0o666)
    try:
        deadline = time.monotonic() + PATIENCE
        while _is_anothers(descriptor):
            if time.monotonic() > deadline:
                raise TimeoutError("another copy of the game is using it")
            time.sleep(_NAP)
        yield
    finally:
        os.close(descriptor)


def _is_anothers(descriptor: int) -> bool:
    """If not, the lock is now ours."""
    try:
        _seize(descriptor)
    except OSError as error:
        # Any other error is from a drive that has no locks, where saving without is the best bet.
        return isinstance(error, BlockingIOError | PermissionError)
    return False
