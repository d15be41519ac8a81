"""Keeps the player's settings: in memory whatever happens, and on disk if it can."""

from contextlib import suppress
from dataclasses import replace

from monorail import folders
from monorail.profile.settings import Settings
from monorail.profile.settings_format import from_bytes, to_text
from monorail.profile.storage import SaveFile

MOST_COMPLAINTS = 5


class SettingsFile:
    def __init__(self) -> None:
        self.file = SaveFile(folders.home() / "settings.ini", from_bytes)
        reading = self.file.load()
        self.settings, complaints = reading or (Settings(), [])
        self._saved = replace(self.settings)
        if reading is None:  # so that there is a file to find and edit
            with suppress(OSError):  # the player is told of a bad disk anyway
                self._write()
        if len(complaints) > MOST_COMPLAINTS:
            complaints[MOST_COMPLAINTS:] = [f"and {len(complaints) - MOST_COMPLAINTS} more."]
        self.notices = self.file.notices + [f"{self.file.path.name}, {c}" for c in complaints]

    def save(self) -> None:
        """Only if something has changed, so that a player's own remarks last. Raises OSError."""
        if self.settings != self._saved:
            self._write()

    def _write(self) -> None:
        self.file.save(to_text(self.settings).encode())
        self._saved = replace(self.settings)
