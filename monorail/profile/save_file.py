"""One of the player's files, kept safe from crashes, damage and other copies of the game."""

import filecmp
import shutil
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from monorail.files import NewerFormatError, cause_of, read_limited, write_atomic
from monorail.profile.lock import locked

MAX_BYTES = 2**20
_DRAFT = ".draft"

Content = TypeVar("Content")


class SaveFile(Generic[Content]):
    """`parse` raises ValueError for a damaged file, and NewerFormatError for a later game's."""

    def __init__(
        self, path: Path, parse: Callable[[bytes], Content], max_bytes: int = MAX_BYTES
    ) -> None:
        self.path = path
        self.notices: list[str] = []  # what the player should be told, in sentences
        self._parse, self._max_bytes = parse, max_bytes

    def load(self) -> Content | None:
        """The file, or failing that its backup, or failing that None. It never raises."""
        try:
            if not self.path.exists():
                return None
            with locked(self.path.parent):
                return self._read_and_mend()
        except OSError:
            return self._salvage()

    def save(self, data: bytes) -> None:
        """Raises OSError."""
        self.update(lambda _: data)

    def update(self, revise: Callable[[Content | None], bytes | None]) -> bool:
        """Saves what `revise` makes of the file, with no other copy of the game coming between.

        If that is None, nothing is saved and the answer is False. Raises OSError.
        """
        with locked(self.path.parent):
            data = revise(self._read_and_mend())
            if data is not None:
                write_atomic(self.path, data, _DRAFT)
                with suppress(OSError):  # it is saved, even if there is no room for a second copy
                    write_atomic(self._backup, data, _DRAFT)
        return data is not None

    def matches_its_backup(self) -> bool:
        """If so, it is as some version of the game saved it."""
        try:
            return filecmp.cmp(self.path, self._backup, shallow=False)
        except OSError:
            return False

    @property
    def _backup(self) -> Path:
        return self.path.with_name(f"{self.path.name}.backup")

    def _read(self, path: Path) -> Content:
        return self._parse(read_limited(path, self._max_bytes))

    def _read_and_mend(self) -> Content | None:
        try:
            return self._read(self.path)
        except FileNotFoundError:
            return None  # whoever deleted it wants a fresh start, and not the backup
        except NewerFormatError:
            self._step_aside()
        except ValueError as damage:
            self._mend(damage)
        return self._read_and_mend()

    def _step_aside(self) -> None:
        newer, self.path = self.path, self.path.with_stem(f"{self.path.stem}-older")
        self._tell(
            f"{newer.name} is from a newer Monorail and has been left as it is. "
            f"This one saves to {self.path.name}."
        )

    def _mend(self, damage: ValueError) -> None:
        """The damaged file is copied, not moved: a crash must not leave it looking deleted."""
        spare = self._sound_backup()
        aside = _copy_aside(self.path)
        if spare is None:
            self.path.unlink()
        else:
            write_atomic(self.path, spare, _DRAFT)
        sequel = "There was no backup to use." if spare is None else "Its backup is in its place."
        self._tell(
            f"{self.path.name} was damaged and is set aside as {aside.name}. {sequel}\n"
            f"The damage: {damage}"
        )

    def _sound_backup(self) -> bytes | None:
        try:
            data = read_limited(self._backup, self._max_bytes)
            with suppress(NewerFormatError):
                self._parse(data)
        except FileNotFoundError:
            return None
        except ValueError:
            _copy_aside(self._backup)
            return None
        return data

    def _salvage(self) -> Content | None:
        """What can be had without writing anything, as on a read-only disk."""
        try:
            return self._read(self.path)
        except FileNotFoundError:
            return None
        except NewerFormatError:
            self._step_aside()
            return self._salvage()
        except (OSError, ValueError) as error:
            trouble = f"{self.path.name} cannot be read ({cause_of(error)})."
        try:
            content = self._read(self._backup)
        except (OSError, ValueError):
            self._tell(trouble)
            return None
        self._tell(f"{trouble} Its backup is being used.")
        return content

    def _tell(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)


def _copy_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
    aside = next(name for name in names if not name.exists())
    try:
        shutil.copyfile(path, aside)
    except OSError:
        aside.unlink(missing_ok=True)
        raise
    return aside
