"""A save file that survives crashes, damage and other copies of the game.

Writes are atomic and made under a lock, and each file has a backup. docs/saves.md has the rules.
"""

import errno
import filecmp
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from monorail.files import NewerFormatError, cause_of, read_limited, write_atomic
from monorail.i18n import _

MAX_BYTES = 2**20
LOCK_TIMEOUT = 3.0  # seconds; a save takes a few milliseconds
_LOCK_POLL_INTERVAL = 0.002
_LOCKS_UNSUPPORTED = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP, errno.ENOTSUP, errno.EINVAL)
_TEMP_NAME = ".draft"

Content = TypeVar("Content")


class SaveFile(Generic[Content]):
    """`parse` raises ValueError for a damaged file, and NewerFormatError for a later game's."""

    def __init__(
        self, path: Path, parse: Callable[[bytes], Content], max_bytes: int = MAX_BYTES
    ) -> None:
        self.path = path
        self.notices: list[str] = []  # to show to the player
        self._parse, self._max_bytes = parse, max_bytes

    def load(self) -> Content | None:
        """The file, or failing that its backup, or failing that None. It never raises."""
        with suppress(OSError, ValueError):  # writes are atomic, so only a repair needs the lock
            return self._read(self.path) if self.path.exists() else None
        try:
            with lock_folder(self.path.parent):
                return self._read_or_repair()
        except OSError:
            return self._read_without_repair()

    def save(self, data: bytes) -> None:
        """Raises OSError."""
        self.update(lambda _saved: data)

    def update(self, revise: Callable[[Content | None], bytes | None]) -> bool:
        """Reads the file and saves what `revise` makes of it, all under the lock.

        If `revise` returns None, nothing is saved and this returns False. Raises OSError.
        """
        with lock_folder(self.path.parent):
            data = revise(self._read_or_repair())
            if data is not None:
                write_atomic(self.path, data, _TEMP_NAME)
                with suppress(OSError):  # it is saved, even if there is no room for the backup
                    write_atomic(self._backup_path, data, _TEMP_NAME)
        return data is not None

    def delete(self) -> None:
        """Raises OSError."""
        self._backup_path.unlink(missing_ok=True)
        self.path.unlink(missing_ok=True)

    def matches_backup(self) -> bool:
        """If so, it is as some version of the game saved it."""
        try:
            return filecmp.cmp(self.path, self._backup_path, shallow=False)
        except OSError:
            return False

    @property
    def _backup_path(self) -> Path:
        return self.path.with_name(f"{self.path.name}.backup")

    def _read(self, path: Path) -> Content:
        return self._parse(read_limited(path, self._max_bytes))

    def _read_or_repair(self) -> Content | None:
        try:
            return self._read(self.path)
        except FileNotFoundError:
            return None  # whoever deleted it wants a fresh start, and not the backup
        except NewerFormatError:
            self._switch_to_older_file()
        except ValueError as error:
            self._restore_backup(error)
        return self._read_or_repair()

    def _switch_to_older_file(self) -> None:
        newer, self.path = self.path, self.path.with_stem(f"{self.path.stem}-older")
        notice = _(
            "{newer} is from a newer Monorail and has been left as it is. "
            "This one saves to {older}."
        )
        self._add_notice(notice.format(newer=newer.name, older=self.path.name))

    def _restore_backup(self, error: ValueError) -> None:
        """The damaged file is copied, not moved: a crash must not leave it looking deleted."""
        backup = self._read_valid_backup()
        copy = _keep_damaged_copy(self.path)
        if backup is None:
            self.path.unlink()
            notice = _(
                "{file} was damaged and is set aside as {copy}. There was no backup to use.\n"
                "The damage: {cause}"
            )
        else:
            write_atomic(self.path, backup, _TEMP_NAME)
            notice = _(
                "{file} was damaged and is set aside as {copy}. Its backup is in its place.\n"
                "The damage: {cause}"
            )
        self._add_notice(notice.format(file=self.path.name, copy=copy.name, cause=error))

    def _read_valid_backup(self) -> bytes | None:
        try:
            data = read_limited(self._backup_path, self._max_bytes)
            with suppress(NewerFormatError):
                self._parse(data)
        except FileNotFoundError:
            return None
        except ValueError:
            _keep_damaged_copy(self._backup_path)
            return None
        return data

    def _read_without_repair(self) -> Content | None:
        """What can be read without writing anything, as on a read-only disk."""
        try:
            return self._read(self.path)
        except FileNotFoundError:
            return None
        except NewerFormatError:
            self._switch_to_older_file()
            return self._read_without_repair()
        except (OSError, ValueError) as error:
            cause = cause_of(error)
        try:
            content = self._read(self._backup_path)
            notice = _("{file} cannot be read ({cause}). Its backup is being used.")
        except (OSError, ValueError):
            content, notice = None, _("{file} cannot be read ({cause}).")
        self._add_notice(notice.format(file=self.path.name, cause=cause))
        return content

    def _add_notice(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)


@contextmanager
def lock_folder(folder: Path) -> Iterator[None]:
    """Keeps other copies of the game out. The system frees the lock of one that dies.

    It creates the folder if need be. Raises OSError.
    """
    from filelock import FileLock, Timeout  # slow to import

    folder.mkdir(parents=True, exist_ok=True)
    # The file is never deleted: a copy waiting on the old one would not see a lock on a new one.
    lock = FileLock(
        folder / ".lock", LOCK_TIMEOUT, poll_interval=_LOCK_POLL_INTERVAL, preserve_lock_file=True
    )
    with ExitStack() as cleanup:
        try:
            cleanup.enter_context(lock)
        except Timeout:
            raise TimeoutError(_("another copy of the game is using it")) from None
        except OSError as error:
            if error.errno not in _LOCKS_UNSUPPORTED:  # on such a drive, save without a lock
                raise
        yield


def _keep_damaged_copy(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
    copy = next(name for name in names if not name.exists())
    try:
        shutil.copyfile(path, copy)
    except OSError:
        copy.unlink(missing_ok=True)
        raise
    return copy
