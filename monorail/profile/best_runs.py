"""The quickest win on each train, kept as an ordinary replay."""

import hashlib
from itertools import count
from pathlib import Path

from monorail import folders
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
            _set_aside(path)
    except OSError as error:
        raise ReplayError(f"{path}: cannot be saved: {error.strerror}") from error
    save_replay(run, path)
    return True


def _path(level_path: Path, players: int) -> Path:
    """The game's own trains go by name, so that their records survive moving the game."""
    level_path = level_path.resolve()
    name = level_path.stem
    if level_path.parent != folders.CAMPAIGN:
        name += "-" + hashlib.sha256(bytes(level_path)).hexdigest()[:8]
    return folders.home() / "best" / f"{name}-{players}p.replay"


def _set_aside(path: Path) -> None:
    """A file that cannot be read may be damaged, or a newer game's: either way it is not ours."""
    names = (path.with_name(f"{path.name}.unread-{n}") for n in count(1))
    path.rename(next(name for name in names if not name.exists()))
