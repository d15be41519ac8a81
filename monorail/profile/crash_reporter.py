"""Writes a crash report after an unexpected error: a log, and a replay of the ride."""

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
from monorail.i18n import _
from monorail.rules.version import RULES_VERSION
from monorail.runs.replay import Replay
from monorail.runs.replay.storage import save_replay

LOG_NAME, REPLAY_NAME = "log.txt", "ride.replay"
_UNSEEN_MARKER = ".untold"  # marks a report that the title screen has not yet shown


class CrashReporter:
    def __init__(self) -> None:
        self.latest_replay: Callable[[], Replay] | None = None

    def report(self, error: Exception) -> str:
        """Returns what to tell the player. It never raises."""
        log = _format_log(error)
        for parent in (_reports_folder(), None):
            with suppress(OSError):
                location = self._write(parent, log)
                return " ".join((_("Monorail has hit an unexpected error."), location))
        message = _("Monorail has hit an unexpected error, and could not save this log:\n\n{log}")
        return message.format(log=log)

    def _write(self, parent: Path | None, log: str) -> str:
        """Returns a sentence on where it is: with no `parent`, among the temporary files."""
        if parent:
            parent.mkdir(parents=True, exist_ok=True)
        prefix = f"monorail-{datetime.now():%Y-%m-%d-%H%M%S}-"
        folder = Path(tempfile.mkdtemp(prefix=prefix, dir=parent))
        if self.latest_replay:
            try:
                save_replay(self.latest_replay(), folder / REPLAY_NAME)
            except Exception as failure:  # what broke the game may have broken the recording
                log += f"\nThe ride could not be saved: {failure!r}\n"
        write_atomic(folder / LOG_NAME, log.encode(errors="backslashreplace"))
        if parent:
            (folder / _UNSEEN_MARKER).touch()
        return _describe_location(folder)


def take_unseen_reports() -> list[str]:
    """A notice of the latest crash, given once, for a player with no terminal. Raises OSError."""
    markers = sorted(_reports_folder().glob(f"*/{_UNSEEN_MARKER}"))
    for marker in markers:
        marker.unlink(missing_ok=True)
    heading = _("Last time, the game hit an error.")
    return [f"{heading} {_describe_location(marker.parent)}" for marker in markers[-1:]]


def _reports_folder() -> Path:
    return folders.home() / "crashes"


def _describe_location(folder: Path) -> str:
    if (folder / REPLAY_NAME).exists():
        return _("A log and a replay of the ride are in {folder}").format(folder=folder)
    return _("A log is in {folder}").format(folder=folder)


def _format_log(error: Exception) -> str:
    sdl = ".".join(map(str, pygame.get_sdl_version()))
    return (
        f"Monorail, rules version {RULES_VERSION}, on {platform.platform()}\n"
        f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}, SDL {sdl}\n"
        f"Arguments: {sys.argv[1:]}\n\n{''.join(traceback.format_exception(error))}"
    )
