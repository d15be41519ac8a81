"""The list of entries and its cursor, kept steady while the folder is read again."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from monorail.profile.own_levels import Entry, scan_own_levels
from monorail.ui.cursor import Cursor

FIRST_BATCHES = 4  # read at once; after those, one a tick


class Listing:
    """The cursor has one place more than there are entries: the poster for a new train."""

    def __init__(self, cursor: Cursor, dropped: Sequence[Path]) -> None:
        self.entries: list[Entry] = []
        self.cursor, self._dropped = cursor, dropped
        self._scan: Iterator[list[Entry]] | None = None
        self._found: list[Entry] = []
        self._is_whole = False  # a scan has run to its end
        self._index_at_refresh = 0

    @property
    def selected(self) -> Entry | None:
        return self.entries[self.cursor.index] if self.cursor.index < len(self.entries) else None

    @property
    def places(self) -> int:
        return len(self.entries) + 1

    @property
    def is_scanning(self) -> bool:
        return self._scan is not None

    def refresh(self) -> None:
        self._scan, self._found = scan_own_levels(self._dropped), []
        self._index_at_refresh = self.cursor.index
        self.update(FIRST_BATCHES)

    def update(self, batches: int = 1) -> None:
        """The first scan shows entries as it finds them. A later one replaces them at its end."""
        if self._scan is None:
            return
        read = list(islice(self._scan, batches))
        self._found += (entry for batch in read for entry in batch)
        if len(read) < batches:
            self._replace_entries()
            self._scan, self._is_whole = None, True
        elif not self._is_whole and len(self._found) > len(self.entries):
            self.entries = self._found

    def _replace_entries(self) -> None:
        """The cursor goes to a new arrival, unless it is in use. Otherwise it keeps its entry."""
        places = {entry.path: index for index, entry in enumerate(self._found)}
        known = {entry.path for entry in self.entries}
        arrivals = [index for path, index in places.items() if path not in known]
        if self._is_whole and arrivals and self.cursor.index == self._index_at_refresh:
            self.cursor.index = arrivals[0]
        elif self.selected:
            self.cursor.index = places.get(self.selected.path, self.cursor.index)
        elif self._is_whole:
            self.cursor.index = len(self._found)
        self.entries = self._found
        self.cursor.index = min(self.cursor.index, len(self.entries))
