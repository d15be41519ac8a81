"""Loads and saves the player's settings. If saving fails, they are still kept in memory."""

from contextlib import suppress
from dataclasses import replace

from monorail import folders
from monorail.i18n import ngettext
from monorail.profile.save_file import SaveFile
from monorail.profile.settings.ini_format import ParsedSettings, from_bytes, to_text
from monorail.profile.settings.merge import merge_settings
from monorail.profile.settings.schema import Settings

MAX_WARNINGS_SHOWN = 5


class SettingsStore:
    def __init__(self) -> None:
        self.file = SaveFile(folders.home() / "settings.ini", from_bytes)
        parsed = self.file.load()
        self.settings, self._warnings = parsed or (Settings(), [])
        self._saved = replace(self.settings)
        if parsed is None:  # so that there is a file to find and edit
            with suppress(OSError):  # the startup check reports a bad disk
                self._write()

    @property
    def notices(self) -> list[str]:
        """About the file as it was when last read, which is at the start and at each save."""
        warnings = self._warnings[:MAX_WARNINGS_SHOWN]
        if more := len(self._warnings) - len(warnings):
            text = ngettext("and {count} more.", "and {count} more.", more)
            warnings.append(text.format(count=more))
        return self.file.notices + [f"{self.file.path.name}, {each}" for each in warnings]

    def save(self) -> None:
        """Only if something has changed, so that comments in the file last. Raises OSError."""
        if self.settings != self._saved:
            self._write()

    def _write(self) -> None:
        self.file.update(self._merge_with_saved)
        self._saved = replace(self.settings)

    def _merge_with_saved(self, on_disk: ParsedSettings | None) -> bytes:
        """Another copy of the game, or the player, may have changed the file meanwhile."""
        theirs, self._warnings = on_disk or (self._saved, [])
        return to_text(merge_settings(self._saved, self.settings, theirs)).encode()
