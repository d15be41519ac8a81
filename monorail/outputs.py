"""Guards the files that a user names as outputs, so that a slip cannot destroy another file."""

import os
import re
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from monorail.files import cause_of, decode_ascii_format, write_atomic

_BYTES_INSPECTED = 10 * 2**20  # a whole replay, whose fields may be in any order
_OUR_SUFFIXES = {
    *(".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".tiled-project", ".tiled-session"),
    *(".toml", ".png", ".replay"),
}


class OutputKind(NamedTuple):
    name: str
    suffix: str
    signature: re.Pattern[str]  # matches the file's start, even if the rest is damaged


PICTURE = OutputKind("PNG picture", ".png", re.compile(".PNG\r\n\x1a\n"))
REPLAY = OutputKind("replay", ".replay", re.compile(r'\s*\{.*?"monorail_replay"\s*:', re.DOTALL))
PACK = OutputKind("pack", ".zip", re.compile(r"PK\x03\x04.*?pack\.toml", re.DOTALL))


class OutputError(OSError):
    """Its message names the file."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: cannot be written: {cause}")
        self.cause = cause


def check_output(path: Path, kind: OutputKind, in_use: Iterable[Path] = ()) -> None:
    """Raises OutputError unless the file is new, empty or of this kind, and can be written.

    `in_use` are the other files that the command reads or writes.
    """
    try:
        _check_kind(path, kind)
        _check_access(Path(os.path.realpath(path)))
    except OSError as error:
        raise OutputError(path, cause_of(error)) from error
    if any(_is_same_file(path, other) for other in in_use):
        raise OutputError(path, "it is one of the files that this command uses")


def write_output(path: Path, kind: OutputKind, data: bytes) -> None:
    """Whole or not at all. It checks again, as the file may have changed during the work."""
    try:
        _check_kind(path, kind)
        write_atomic(path, data)
    except OSError as error:
        raise OutputError(path, cause_of(error)) from error


def _check_kind(path: Path, kind: OutputKind) -> None:
    for suffix in (path.suffix, Path(os.path.realpath(path)).suffix):
        if suffix.lower() in _OUR_SUFFIXES - {kind.suffix}:
            raise OSError(f"a {suffix} file is not a {kind.name}; name a {kind.suffix} file")
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return
    if stat.S_ISDIR(mode):
        raise OSError("it is a folder; name a file to write")
    if not stat.S_ISREG(mode):
        raise OSError("it is not an ordinary file")
    with path.open("rb") as file:
        start = file.read(_BYTES_INSPECTED)
    if start and not kind.signature.match(decode_ascii_format(start)):
        raise OSError(f"it exists and is not a {kind.name}; choose another name, or delete it")


def _check_access(path: Path) -> None:
    if not path.parent.is_dir():
        raise OSError("its folder does not exist")
    if not os.access(path.parent, os.W_OK):
        raise OSError("its folder is read-only")
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError("it is read-only")


def _is_same_file(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)  # either may not exist yet
