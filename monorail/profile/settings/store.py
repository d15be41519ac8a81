"""Keeps the player's settings: in memory whatever happens, and on disk if it can."""

from contextlib import suppress
from dataclasses import replace

from monorail import folders
from monorail.profile.save_file import SaveFile
from monorail.profile.settings.ini_format import ParsedSettings, from_bytes, to_text
from monorail.profile.settings.merge import merged
from monorail.profile.settings.schema import Settings

MOST_COMPLAINTS = 5


class SettingsStore:
    def __init__(self) -> None:
        self.file = SaveFile(folders.home() / "settings.ini", from_bytes)
        reading = self.file.load()
        self.settings, self._complaints = reading or (Settings(), [])
        self._saved = replace(self.settings)
        if reading is None:  # so that there is a file to find and edit
            with suppress(OSError):  # the player is told of a bad disk anyway
                self._write()

    @property
    def notices(self) -> list[str]:
        """About the file as it was when last read, which is at the start and at each save."""
        complaints = self._complaints[:MOST_COMPLAINTS]
        if more := len(self._complaints) - len(complaints):
            complaints.append(f"and {more} more.")
        return self.file.notices + [f"{self.file.path.name}, {each}" for each in complaints]

    def save(self) -> None:
        """Only if something has changed, so that a player's own remarks last. Raises OSError."""
        if self.settings != self._saved:
            self._write()

    def _write(self) -> None:
        self.file.update(self._merged_with)
        self._saved = replace(self.settings)

    def _merged_with(self, on_disk: ParsedSettings | None) -> bytes:
        """Another copy of the game, or the player, may have changed the file meanwhile."""
        theirs, self._complaints = on_disk or (self._saved, [])
        return to_text(merged(self._saved, self.settings, theirs)).encode()
