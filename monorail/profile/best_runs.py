"""Saves the quickest win on each version of a train as an ordinary replay, which the ghost follows.

The run that was saved last is in best/. One that it displaces from another version moves to
best/older/.
"""

import hashlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from monorail import folders
from monorail.files import cause_of
from monorail.i18n import _
from monorail.profile import level_catalog
from monorail.profile.progress import VERSIONS_KEPT, latest_and_oldest
from monorail.profile.save_file import SaveFile
from monorail.rules.outcome import Outcome
from monorail.runs.replay import Replay, ReplayError
from monorail.runs.replay.storage import MAX_BYTES, from_bytes, load_replay, to_bytes


def load_best_run(
    level_path: Path, players: int = 1, assisted: bool = False, identity: str | None = None
) -> Replay | None:
    """On the version with that identity. With none, the run that was saved last."""
    name = _run_name(level_catalog.save_name(level_path), players, assisted)
    latest = _latest_file(name).load()
    return latest if identity is None else _best_on_version(name, identity, latest)


def save_if_best(level_path: Path, run: Replay) -> bool:
    """Returns whether it is the new best on its version. Raises ReplayError if it is not saved."""
    if run.outcome is not Outcome.WON or run.car is not None:
        return False
    name = _run_name(level_catalog.save_name(level_path), run.players, bool(run.assists))
    file = _latest_file(name)

    def serialize_if_faster(latest: Replay | None) -> bytes | None:
        best = _best_on_version(name, run.level_identity, latest)
        if best and best.ticks <= run.ticks:
            return None
        if latest and latest.level_identity != run.level_identity:
            _keep_as_older(name, latest)
        return to_bytes(run, file.path)

    try:
        return file.update(serialize_if_faster)
    except OSError as error:
        message = _("{path}: cannot be saved: {cause}")
        raise ReplayError(message.format(path=file.path, cause=cause_of(error))) from error


def peek_latest_runs(save_name: str, assisted: bool) -> list[Replay]:
    """For one player and for two. It repairs nothing, as `save_name` may be any text."""
    runs = []
    for players in (1, 2):
        with suppress(ReplayError):
            name = Path(_run_name(save_name, players, assisted)).name
            runs.append(load_replay(_latest_file(name).path))
    return runs


def all_files() -> list[SaveFile[Replay]]:
    """Those in best/ itself. Raises OSError."""
    return [_save_file(path) for path in sorted(_folder().glob("*.replay"))]


def _best_on_version(name: str, identity: str, latest: Replay | None) -> Replay | None:
    runs = (latest, _older_file(name, identity).load())
    on_version = [run for run in runs if run and run.level_identity == identity]
    return min(on_version, key=lambda run: run.ticks, default=None)


def _keep_as_older(name: str, run: Replay) -> None:
    """Raises OSError, so that a run which cannot be kept is not written over."""
    file = _older_file(name, run.level_identity)
    locations = [each if Path(each).is_absolute() else f"../{each}" for each in run.level_locations]
    data = to_bytes(replace(run, level_locations=tuple(locations)), file.path)
    file.update(lambda kept: None if kept and kept.ticks < run.ticks else data)
    older = [path for path in file.path.parent.glob("*.replay") if _is_version_of(name, path)]
    older.sort(key=lambda path: path.stat().st_mtime_ns, reverse=True)
    for path in set(older) - set(latest_and_oldest(older, VERSIONS_KEPT - 1)):
        _save_file(path).delete()


def _is_version_of(name: str, older_path: Path) -> bool:
    return older_path.stem.rpartition("-")[0] == name


def _run_name(save_name: str, players: int, assisted: bool) -> str:
    return f"{save_name}-{players}p{'-assisted' * assisted}"


def _latest_file(name: str) -> SaveFile[Replay]:
    return _save_file(_folder() / f"{name}.replay")


def _older_file(name: str, identity: str) -> SaveFile[Replay]:
    # An identity that was read from a replay may be any text, so it is not used as a file's name.
    version = hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:8]
    return _save_file(_folder() / "older" / f"{name}-{version}.replay")


def _save_file(path: Path) -> SaveFile[Replay]:
    return SaveFile(path, from_bytes, MAX_BYTES)


def _folder() -> Path:
    return folders.home() / "best"
