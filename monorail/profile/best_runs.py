"""The quickest win on each train, kept as an ordinary replay."""

from pathlib import Path

from monorail import folders
from monorail.files import cause_of
from monorail.profile import level_catalog
from monorail.profile.save_file import SaveFile
from monorail.rules.outcome import Outcome
from monorail.runs.replay import Replay, ReplayError
from monorail.runs.replay.storage import MAX_BYTES, from_bytes, to_bytes


def load_best_run(level_path: Path, players: int = 1, assisted: bool = False) -> Replay | None:
    return _file_for(level_path, players, assisted).load()


def save_if_best(level_path: Path, run: Replay) -> bool:
    """Whether the run is the new best. Raises ReplayError if it cannot be saved."""
    if run.outcome is not Outcome.WON or run.car is not None:
        return False
    file = _file_for(level_path, run.players, bool(run.assists))

    def unless_beaten_by(best: Replay | None) -> bytes | None:
        # A time set on another version of the train is no bar to one set on this.
        if best and best.level_identity == run.level_identity and best.ticks <= run.ticks:
            return None
        return to_bytes(run, file.path)

    try:
        return file.update(unless_beaten_by)
    except OSError as error:
        raise ReplayError(f"{file.path}: cannot be saved: {cause_of(error)}") from error


def all_files() -> list[SaveFile[Replay]]:
    """Raises OSError."""
    return [_file(path.name) for path in sorted(_folder().glob("*.replay"))]


def _file_for(level_path: Path, players: int, assisted: bool) -> SaveFile[Replay]:
    return _file(f"{level_catalog.save_name(level_path)}-{players}p{'-assisted' * assisted}.replay")


def _file(name: str) -> SaveFile[Replay]:
    return SaveFile(_folder() / name, from_bytes, MAX_BYTES)


def _folder() -> Path:
    return folders.home() / "best"
