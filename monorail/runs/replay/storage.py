"""Replays on disk."""

import os
from dataclasses import replace
from pathlib import Path

from monorail.files import cause_of, read_limited, write_atomic
from monorail.runs.replay.json_format import from_text, to_text
from monorail.runs.replay.level_lookup import locations_for
from monorail.runs.replay.model import Replay, ReplayError

MAX_BYTES = 10 * 2**20  # holds MAX_TICKS for two players who never hold still


def load_replay(path: Path | str) -> Replay:
    """Needs no level. Raises ReplayError, and nothing else."""
    try:
        return from_bytes(read_limited(Path(path), MAX_BYTES))
    except OSError as error:
        raise ReplayError(f"{path}: cannot be read: {cause_of(error)}") from error
    except ValueError as error:
        raise ReplayError(f"{path}: {error}") from error


def save_replay(replay: Replay, path: Path | str) -> None:
    """Writes all of it or leaves the old file as it was. Raises ReplayError if it cannot."""
    try:
        write_atomic(Path(path), to_bytes(replay, Path(path)))
    except OSError as error:
        raise ReplayError(f"{path}: cannot be written: {cause_of(error)}") from error


def proof_path(level_path: Path) -> Path:
    """Where a level's proof is kept."""
    return level_path.with_suffix(".replay")


def from_bytes(data: bytes) -> Replay:
    """Raises ValueError."""
    # PowerShell's `>` writes UTF-16. Stray bytes are left for the checksum to catch.
    utf_16 = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    return from_text(data.decode("utf-16" if utf_16 else "utf-8-sig", errors="replace"))


def to_bytes(replay: Replay, path: Path) -> bytes:
    """What to write at `path`, so that the level can be found from there."""
    folder = Path(os.path.realpath(path)).parent
    return to_text(replace(replay, level_locations=locations_for(replay, folder))).encode()
