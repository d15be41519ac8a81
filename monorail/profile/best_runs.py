"""The quickest win on each train, kept as an ordinary replay."""

from pathlib import Path

from monorail import folders
from monorail.profile import shelf
from monorail.profile.aside import set_aside
from monorail.rules.outcome import Outcome
from monorail.runs.replay import Replay, ReplayError
from monorail.runs.replay_file import load_replay, save_replay


def best_run(level_path: Path, players: int = 1) -> Replay | None:
    try:
        return load_replay(_path(level_path, players))
    except ReplayError:
        return None


def keep_if_best(level_path: Path, run: Replay) -> bool:
    """Whether the run is the new best. Raises ReplayError if it is, but cannot be saved."""
    if run.outcome is not Outcome.WON or run.car is not None:
        return False
    path, best = _path(level_path, run.players), best_run(level_path, run.players)
    # A time set on another version of the train is no bar to one set on this.
    if best and best.level_identity == run.level_identity and best.ticks <= run.ticks:
        return False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if best is None and path.exists():
            set_aside(path)
    except OSError as error:
        raise ReplayError(f"{path}: cannot be saved: {error.strerror}") from error
    save_replay(run, path)
    return True


def _path(level_path: Path, players: int) -> Path:
    return folders.home() / "best" / f"{shelf.name_of(level_path)}-{players}p.replay"
