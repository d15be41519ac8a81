"""Saves the quickest win on each train as an ordinary replay, which the ghost follows."""

from pathlib import Path

from monorail import folders
from monorail.files import cause_of
from monorail.i18n import _
from monorail.profile import level_catalog
from monorail.profile.save_file import SaveFile
from monorail.rules.outcome import Outcome
from monorail.runs.replay import Replay, ReplayError
from monorail.runs.replay.storage import MAX_BYTES, from_bytes, to_bytes


def load_best_run(level_path: Path, players: int = 1, assisted: bool = False) -> Replay | None:
    return _file_for(level_path, players, assisted).load()


def save_if_best(level_path: Path, run: Replay) -> bool:
    """Returns whether the run is the new best. Raises ReplayError if it cannot be saved."""
    if run.outcome is not Outcome.WON or run.car is not None:
        return False
    file = _file_for(level_path, run.players, bool(run.assists))

    def serialize_if_faster(best: Replay | None) -> bytes | None:
        # A time set on another version of the train does not count against this one.
        if best and best.level_identity == run.level_identity and best.ticks <= run.ticks:
            return None
        return to_bytes(run, file.path)

    try:
        return file.update(serialize_if_faster)
    except OSError as error:
        message = _("{path}: cannot be saved: {cause}")
        raise ReplayError(message.format(path=file.path, cause=cause_of(error))) from error


def all_files() -> list[SaveFile[Replay]]:
    """Raises OSError."""
    return [_file_named(path.name) for path in sorted(_folder().glob("*.replay"))]


def _file_for(level_path: Path, players: int, assisted: bool) -> SaveFile[Replay]:
    return _file_named(
        f"{level_catalog.save_name(level_path)}-{players}p{'-assisted' * assisted}.replay"
    )


def _file_named(name: str) -> SaveFile[Replay]:
    return SaveFile(_folder() / name, from_bytes, MAX_BYTES)


def _folder() -> Path:
    return folders.home() / "best"
