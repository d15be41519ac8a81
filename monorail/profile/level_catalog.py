"""Finds the level files: the campaign, the dares, the endless library and the practice yard."""

import hashlib
import os
import unicodedata
from contextlib import suppress
from pathlib import Path

from monorail import folders
from monorail.packs import Pack, load_pack, pack_around
from monorail.packs.pack import short_hash
from monorail.rules.outcome import Outcome
from monorail.runs.replay import Replay, ReplayError
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.tiled import LevelError, Train

# The last save name of each pack's train, so that a win counts if the pack moves during the ride.
_names_in_packs: dict[Path, str] = {}


def campaign_pack() -> Pack | None:
    """None if a designer has removed or broken it."""
    with suppress(LevelError):
        return load_pack(folders.CAMPAIGN)
    return None


def campaign() -> list[Path]:
    return list(pack.trains) if (pack := campaign_pack()) else []


def dares_pack() -> Pack | None:
    """Each of its trains belongs to the campaign's train in the same place."""
    with suppress(LevelError):
        return load_pack(folders.LEVELS / "dares")
    return None


def dares() -> list[Path]:
    return list(pack.trains) if (pack := dares_pack()) else []


def is_the_games_own(path: Path) -> bool:
    """A train of the campaign, a dare or the endless train."""
    folder = path.resolve().parent
    return folder in (folders.CAMPAIGN, folders.LEVELS / "dares") or is_endless_library(path)


def endless_library() -> Path:
    return folders.LEVELS / "endless" / "library.tmx"


def is_endless_library(path: Path) -> bool:
    return path.resolve() == endless_library().resolve()


def practice_yard() -> Path:
    return folders.LEVELS / "practice" / "practice-yard.tmx"


def is_practice_yard(path: Path) -> bool:
    return path.resolve() == practice_yard().resolve()


def save_name(path: Path) -> str:
    """The key of a train's records. A pack's trains keep theirs wherever the pack goes."""
    if not os.path.exists(path) and path in _names_in_packs:  # noqa: PTH110
        return _names_in_packs[path]
    pack = pack_around(path)
    if pack is None or path.resolve().parent == folders.CAMPAIGN:
        return save_name_by_place(path)
    inside = Path(os.path.relpath(path, pack.folder)).with_suffix("").as_posix()
    stem = unicodedata.normalize("NFC", path.stem).lower()
    _names_in_packs[path] = f"{stem}-{short_hash(f'{pack.key}/{inside}')}"
    return _names_in_packs[path]


def save_name_by_place(path: Path) -> str:
    """That of a map in no pack. The first release gave the campaign's trains their bare names."""
    path = path.resolve()
    if path.parent == folders.CAMPAIGN:
        return path.stem
    return f"{path.stem}-{hashlib.sha256(bytes(path)).hexdigest()[:8]}"


def load_proof(train: Train, ace: bool = False) -> Replay | None:
    """The win that is stored beside a train, unless the train has changed since."""
    try:
        proof = load_replay(proof_path(train.path, ace))
    except ReplayError:
        return None
    is_current = proof.level_identity == train.level.identity and proof.outcome is Outcome.WON
    return proof if is_current else None
