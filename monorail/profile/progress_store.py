"""Loads and saves the player's progress. If saving fails, it is still kept in memory."""

from monorail import folders
from monorail.profile.progress import Progress
from monorail.profile.progress_format import from_json, to_json
from monorail.profile.save_file import SaveFile

MAX_BYTES = 8 * 2**20


class ProgressStore:
    def __init__(self) -> None:
        self.file = SaveFile(folders.home() / "progress.json", from_json, MAX_BYTES)
        self.progress = self.file.load() or Progress()

    def add(self, progress: Progress) -> None:
        """Raises OSError if it cannot be saved, in which case the next call tries again."""
        self.progress |= progress
        self.file.update(self._merge_with_saved)

    def _merge_with_saved(self, saved: Progress | None) -> bytes:
        """Another copy of the game may have saved since this one loaded."""
        self.progress |= saved or Progress()
        return to_json(self.progress)
