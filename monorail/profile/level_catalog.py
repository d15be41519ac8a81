"""Finds the level files: the campaign, the endless library, the practice yard, the player's own."""

import hashlib
from pathlib import Path

from monorail import folders
from monorail.rules.outcome import Outcome
from monorail.runs.replay import Replay, ReplayError
from monorail.runs.replay.storage import load_replay, proof_path
from monorail.tiled import Train

MAP_SUFFIXES = (".tmx", ".tmj")


def campaign() -> list[Path]:
    return sorted(folders.CAMPAIGN.glob("*.tmx"))


def endless_library() -> Path:
    return folders.LEVELS / "endless" / "library.tmx"


def is_endless_library(path: Path) -> bool:
    return path.resolve() == endless_library().resolve()


def practice_yard() -> Path:
    return folders.LEVELS / "practice" / "practice-yard.tmx"


def is_practice_yard(path: Path) -> bool:
    return path.resolve() == practice_yard().resolve()


def own_levels_folder() -> Path:
    return folders.home() / "levels"


def save_name(path: Path) -> str:
    """The key of a train's records. The campaign's have no path, so moving the game keeps them."""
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
