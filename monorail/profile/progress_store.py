"""Keeps the player's progress: in memory whatever happens, and on disk if it can."""

from monorail import folders
from monorail.profile.progress import Progress
from monorail.profile.progress_format import from_json, to_json
from monorail.profile.save_file import SaveFile


class ProgressStore:
    def __init__(self) -> None:
        self.file = SaveFile(folders.home() / "progress.json", from_json)
        self.progress = self.file.load() or Progress()

    def add(self, news: Progress) -> None:
        """Raises OSError if it cannot be saved, in which case the next entry tries again."""
        self.progress |= news
        self.file.update(self._merged_with)

    def _merged_with(self, saved: Progress | None) -> bytes:
        """Another copy of the game may have saved since this one looked."""
        self.progress |= saved or Progress()
        return to_json(self.progress)
