"""Finds and reads the files that a level names. Those names are untrusted input."""

import os
import re
import stat
import unicodedata
from itertools import islice
from pathlib import Path

from monorail.tiled import limits
from monorail.tiled.limits import Limit, LimitCounter
from monorail.tiled.pack_scope import PackScope
from monorail.tiled.problems import ReadError, quoted
from monorail.tiled.stock_assets import find_stock_file, is_stock

# Windows logs in to whichever machine a network path names as soon as the path is looked at.
_NETWORK_PATH = re.compile(r"//|/\?\?/|[a-z][a-z0-9+.-]+:/", re.IGNORECASE)
_MAX_PATH_LENGTH = 1024
_MAX_LISTED = 20_000
_KEEP_BESIDE = "Keep the file in or near the map's folder, and point Tiled at it there."


class LevelFiles:
    def __init__(self, counter: LimitCounter, scope: PackScope | None = None) -> None:
        self._counter, self.scope = counter, scope
        self._requested: dict[Path, None] = {}
        self._resolved: dict[tuple[Path, str], Path] = {}
        self._listings: dict[Path, dict[str, str]] = {}

    @property
    def requested(self) -> tuple[Path, ...]:
        """Every file that was read or looked for."""
        return tuple(self._requested)

    @property
    def references(self) -> dict[tuple[Path, str], Path]:
        """What each text was resolved to, by the file that holds it and the text."""
        return dict(self._resolved)

    def resolve(self, reference: str, origin: Path) -> Path:
        """The file that `origin` refers to, whichever system saved it. It may not exist."""
        key = origin, reference
        if key not in self._resolved:
            self._counter.add(limits.FILES)
            written = reference.strip().replace("\\", "/")
            if _NETWORK_PATH.match(written):
                raise ReadError(f"{quoted(reference)} is a network path or a URL.", _KEEP_BESIDE)
            if "\0" in written or not 0 < len(written) <= _MAX_PATH_LENGTH:
                raise ReadError(f"{quoted(reference)} is not a file's name.", _KEEP_BESIDE)
            path = Path(os.path.normpath(origin.parent / written))
            self._resolved[key] = self._locate(path)
        return self._resolved[key]

    def watch(self, path: Path) -> None:
        """Counts it as looked for, so that a change to it reloads the level."""
        self._requested[path.absolute()] = None

    def read(self, path: Path, what: str, limit: Limit) -> bytes:
        self.watch(path)
        name = f"The {what} {quoted(path.name)}"
        if self.scope and self.scope.forbids(path):
            raise _outside_error(name)
        try:
            # Merely opening a pipe or a device can block, or have side effects.
            status = path.stat()
            if not stat.S_ISREG(status.st_mode):
                raise ReadError(f"{name} is not an ordinary file.", "Name a file that was saved.")
            self._counter.add(limit, status.st_size)
            with path.open("rb") as file:
                return file.read(status.st_size)
        except (FileNotFoundError, NotADirectoryError):
            raise ReadError(
                f"{name} is missing from {path.absolute().parent}.",
                "Put it there, or correct the path to it.",
            ) from None
        except (OSError, ValueError) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise ReadError(
                f"{name} cannot be read: {reason}.", "Check its name and its permissions."
            ) from None

    def list_folder(self, folder: Path) -> dict[str, str]:
        """The names in a folder, keyed as Windows and macOS would match them."""
        if folder not in self._listings:
            try:
                with os.scandir(folder) as entries:
                    names = sorted(entry.name for entry in islice(entries, _MAX_LISTED))
            except (OSError, ValueError):
                names = []
            self._listings[folder] = {case_key(name): name for name in names}
        return self._listings[folder]

    def _locate(self, path: Path) -> Path:
        """In a pack, the game's stock stands in for a file that is missing or out of bounds."""
        if self.scope is None or is_stock(path):
            return self._match_case(path)
        if self.scope.confined and not self.scope.contains(path):
            if stock := find_stock_file(path):
                return stock
            raise _outside_error(quoted(path.name))
        found = self._match_case(path)
        if self.scope.forbids(found):
            raise _outside_error(quoted(path.name))
        # A designer must hear of it if one of his own copies of the stock goes missing.
        is_his = os.path.lexists(found if self.scope.confined else found.parent)
        return found if is_his else find_stock_file(path) or found

    def _match_case(self, path: Path) -> Path:
        if os.path.lexists(path):
            return path
        found = Path()
        for index, part in enumerate(path.parts):
            if os.path.lexists(found / part):
                found /= part
            elif name := self.list_folder(found).get(case_key(part)):
                found /= name
            else:
                return found.joinpath(*path.parts[index:])
        return found


def _outside_error(name: str) -> ReadError:
    return ReadError(
        f"{name} is outside the pack, or a link that leads out of it.",
        "Move it into the pack's folder, or let `monorail pack` copy it in.",
    )


def case_key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
