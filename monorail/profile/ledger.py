"""Keeps the player's progress: in memory whatever happens, and on disk if it can."""

import os
from pathlib import Path

from monorail import folders
from monorail.profile.aside import set_aside
from monorail.profile.progress import Progress
from monorail.profile.progress_format import from_json, to_json

MAX_BYTES = 2**20


class Ledger:
    def __init__(self) -> None:
        self.path = folders.home() / "progress.json"
        self.progress = Progress()
        self.trouble = ""  # why the file cannot be read
        self._catch_up()

    def enter(self, news: Progress) -> None:
        """Raises OSError if it cannot be saved, in which case it lasts until the game closes."""
        self.progress |= news
        self._catch_up()  # another copy of the game may have saved since
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.trouble:
            set_aside(self.path)
            self.trouble = ""
        _write(self.path.resolve(), to_json(self.progress))

    def _catch_up(self) -> None:
        self.trouble = ""
        try:
            if self.path.exists():
                self.progress |= _read(self.path)
        except OSError as error:
            self.trouble = error.strerror or str(error)
        except ValueError as error:
            self.trouble = str(error)


def _read(path: Path) -> Progress:
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        raise ValueError("it is not a progress file")
    return from_json(path.read_bytes())


def _write(path: Path, data: bytes) -> None:
    """All of it, or else the old file stays as it was."""
    draft = path.with_name(f".{os.getpid()}.progress-draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
