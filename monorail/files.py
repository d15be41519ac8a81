"""File plumbing: size-limited reads, atomic writes and text decoding."""

import json
import math
import os
import re
import stat
import sys
import time
from contextlib import suppress
from pathlib import Path

# Hidden files, which include a Mac's `._NAME`; what unzipping a Mac's archive leaves; autosaves.
JUNK_NAME = re.compile(r"\..*|__MACOSX|.*\.autosave(\..*)?", re.IGNORECASE | re.DOTALL)
WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)\w) *(\..*)?", re.I)
# Found in any name that Windows refuses, or changes.
UNPORTABLE_NAME = re.compile(rf'[<>:"|?*\x00-\x1f]|[. ]$|^{WINDOWS_DEVICE.pattern}$', re.I)

_RENAME_RETRIES = 10 if sys.platform == "win32" else 0
_RETRY_SECONDS = 0.05
_ENCODINGS = ["ascii", "utf_8", "utf_16", "cp1252"]


class NewerFormatError(ValueError):
    """The file is not damaged: a later version of the game wrote it."""


def read_limited(path: Path, max_bytes: int) -> bytes:
    """Raises OSError, or ValueError if the file is too large."""
    _require_regular_file(path)
    with path.open("rb") as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise ValueError(f"it is too large (the limit is {max_bytes // 2**20} MB)")
    return data


def write_atomic(path: Path, data: bytes, temp_name: str | None = None) -> None:
    """Writes a temporary file and renames it, so a failure leaves the old file. Raises OSError.

    Writers that hold one lock can share a `temp_name`, so that killed ones leave one file at most.
    """
    _require_regular_file(path)
    path = Path(os.path.realpath(path))  # a link stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    temp = path.with_name(temp_name or f".{os.getpid()}.draft")
    try:
        with temp.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no old file, or no permissions on this disk
            temp.chmod(path.stat().st_mode | stat.S_IWUSR)
        _rename(temp, path)
    finally:
        with suppress(OSError):
            temp.unlink()


def decode_text(data: bytes) -> str:
    """Text as editors save it: UTF-8, UTF-16 or Windows-1252. Raises ValueError if it is none."""
    from charset_normalizer import from_bytes  # slow to import

    # The first encoding that fits counts. Left to judge which reads best, the library rejects
    # text that is mostly symbols, and takes a short UTF-8 file with "€5" in it for Windows-1252.
    matches = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    if not matches:
        raise ValueError("it is not text")
    return str(min(matches, key=lambda match: _ENCODINGS.index(match.encoding)))


def decode_ascii_format(data: bytes) -> str:
    """For formats whose own words are ASCII: UTF-8, -16 or -32, with bad bytes replaced.

    It never fails, so a comment in any code page, or a stray byte after UTF-16, cannot lose the
    rest of the file. `decode_text` would refuse or misread those.
    """
    return data.decode(json.detect_encoding(data), errors="replace")


def cause_of(error: Exception) -> str:
    """The error's message, without the number and the path that an OSError adds."""
    return (isinstance(error, OSError) and error.strerror) or str(error)


def _rename(temp: Path, path: Path) -> None:
    """Windows refuses while a virus scanner or an indexer has either file open."""
    for _ in range(_RENAME_RETRIES):
        with suppress(PermissionError):
            temp.replace(path)
            return
        time.sleep(_RETRY_SECONDS)
    temp.replace(path)


def _require_regular_file(path: Path) -> None:
    """Reading a pipe would wait for ever, and saving over a device would replace it."""
    if path.exists() and not path.is_file():
        raise OSError("it is a folder" if path.is_dir() else "it is not an ordinary file")
