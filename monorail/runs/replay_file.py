"""Replays on disk."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from monorail.runs.locations import locations_for
from monorail.runs.replay import Replay, ReplayError
from monorail.runs.replay_format import from_text, to_text

MAX_BYTES = 10 * 2**20  # holds MAX_TICKS for two players who never hold still


def load_replay(path: Path | str) -> Replay:
    """Needs no level. Raises ReplayError, and nothing else."""
    try:
        return from_text(_read(Path(path)))
    except OSError as error:
        raise ReplayError(f"{path}: cannot be read: {error.strerror or error}") from error
    except ValueError as error:
        raise ReplayError(f"{path}: {error}") from error


def save_replay(replay: Replay, path: Path | str) -> None:
    """Writes all of it or leaves the old file as it was. Raises ReplayError if it cannot."""
    try:
        target = Path(os.path.realpath(path))
        located = replace(replay, level_locations=locations_for(replay, target.parent))
        _write(target, to_text(located))
    except OSError as error:
        raise ReplayError(f"{path}: cannot be written: {error.strerror or error}") from error


def proof_path(level_path: Path) -> Path:
    """Where a level's proof is kept."""
    return level_path.with_suffix(".replay")


def _read(path: Path) -> str:
    _refuse_unless_a_file(path)
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ValueError(f"too large for a replay (the limit is {MAX_BYTES // 2**20} MB)")
    # PowerShell's `>` writes UTF-16. Stray bytes are left for the checksum to catch.
    utf_16 = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    return data.decode("utf-16" if utf_16 else "utf-8-sig", errors="replace")


def _write(path: Path, text: str) -> None:
    _refuse_unless_a_file(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}.replay-draft")
    try:
        with draft.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _refuse_unless_a_file(path: Path) -> None:
    """Reading a pipe would wait for ever, and saving over a device would replace it."""
    if path.exists() and not path.is_file():
        raise OSError("it is a folder" if path.is_dir() else "it is not an ordinary file")
