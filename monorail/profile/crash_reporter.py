"""After an unexpected error, leaves what it takes to find the cause: a log, and the ride."""

import platform
import sys
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pygame

from monorail import folders
from monorail.files import write_atomic
from monorail.rules.version import RULES_VERSION
from monorail.runs.replay import Replay
from monorail.runs.replay.storage import save_replay

LOG, RIDE = "log.txt", "ride.replay"
_UNTOLD = ".untold"  # marks a report that the game itself has not yet shown to the player


class CrashReporter:
    def __init__(self) -> None:
        self.latest_replay: Callable[[], Replay] | None = None

    def report(self, error: Exception) -> str:
        """Returns what to tell the player. It never raises: there is trouble enough."""
        log = _log_of(error)
        for parent in (_reports(), None):
            with suppress(OSError):
                return f"Monorail has hit an unexpected error. {self._write(parent, log)}"
        return f"Monorail has hit an unexpected error, and could not save this log:\n\n{log}"

    def _write(self, parent: Path | None, log: str) -> str:
        """With no `parent`, it goes among the system's temporary files."""
        if parent:
            parent.mkdir(parents=True, exist_ok=True)
        prefix = f"monorail-{datetime.now():%Y-%m-%d-%H%M%S}-"
        folder = Path(tempfile.mkdtemp(prefix=prefix, dir=parent))
        if self.latest_replay:
            try:
                save_replay(self.latest_replay(), folder / RIDE)
            except Exception as failure:  # what broke the game may have broken the recording
                log += f"\nThe ride could not be saved: {failure!r}\n"
        write_atomic(folder / LOG, log.encode(errors="backslashreplace"))
        if parent:
            (folder / _UNTOLD).touch()
        return _whereabouts(folder)


def take_unseen_reports() -> list[str]:
    """For a player with no terminal to read. Each is given once. Raises OSError."""
    marks = sorted(_reports().glob(f"*/{_UNTOLD}"))
    for mark in marks:
        mark.unlink(missing_ok=True)
    return [f"Last time, the game hit an error. {_whereabouts(mark.parent)}" for mark in marks[-1:]]


def _reports() -> Path:
    return folders.home() / "crashes"


def _whereabouts(folder: Path) -> str:
    contents = "A log and a replay of the ride are" if (folder / RIDE).exists() else "A log is"
    return f"{contents} in {folder}"


def _log_of(error: Exception) -> str:
    sdl = ".".join(map(str, pygame.get_sdl_version()))
    return (
        f"Monorail, rules version {RULES_VERSION}, on {platform.platform()}\n"
        f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}, SDL {sdl}\n"
        f"Arguments: {sys.argv[1:]}\n\n{''.join(traceback.format_exception(error))}"
    )
