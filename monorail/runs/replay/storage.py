"""Loads and saves replay files."""

import os
from dataclasses import replace
from pathlib import Path

from monorail.files import cause_of, decode_ascii_format, read_limited
from monorail.i18n import _
from monorail.outputs import REPLAY, OutputError, write_output
from monorail.runs.replay.json_format import parse_replay, serialize_replay
from monorail.runs.replay.level_lookup import locations_for
from monorail.runs.replay.model import Replay, ReplayError

MAX_BYTES = 10 * 2**20  # enough for MAX_TICKS of two players, with no tick repeated


def load_replay(path: Path | str) -> Replay:
    """Needs no level. Raises ReplayError, and nothing else."""
    try:
        return from_bytes(read_limited(Path(path), MAX_BYTES))
    except OSError as error:
        message = _("{path}: cannot be read: {cause}")
        raise ReplayError(message.format(path=path, cause=cause_of(error))) from error
    except ValueError as error:
        raise ReplayError(f"{path}: {error}") from error


def save_replay(replay: Replay, path: Path | str) -> None:
    """Writes all of it, and only over a replay, or raises ReplayError and changes nothing."""
    try:
        write_output(Path(path), REPLAY, to_bytes(replay, Path(path)))
    except OutputError as error:
        message = _("{path}: cannot be written: {cause}")
        raise ReplayError(message.format(path=path, cause=error.cause)) from error


def proof_path(level_path: Path, ace: bool = False) -> Path:
    """Where a level's plain proof is kept, or its fastest."""
    return level_path.with_suffix(".ace.replay" if ace else ".replay")


def from_bytes(data: bytes) -> Replay:
    """Raises ValueError."""
    # PowerShell's `>` writes UTF-16. Invalid bytes are left for the checksum to report as damage.
    return parse_replay(decode_ascii_format(data))


def to_bytes(replay: Replay, path: Path) -> bytes:
    """What to write at `path`, so that the level can be found from there."""
    folder = Path(os.path.realpath(path)).parent
    return serialize_replay(replace(replay, level_locations=locations_for(replay, folder))).encode()
