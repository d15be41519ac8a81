"""Keeps a train's records when its project becomes a pack, which changes the key they are under."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from monorail.profile.best_runs import peek_latest_runs, save_if_best
from monorail.profile.level_catalog import save_name, save_name_by_place
from monorail.profile.progress import Progress
from monorail.profile.progress_store import ProgressStore
from monorail.runs.replay import ReplayError

_Record = TypeVar("_Record")


def adopt_records(store: ProgressStore, trains: Iterable[Path]) -> None:
    """Copies what was earned on these maps before a pack listed them. A failure loses nothing."""
    for path in trains:
        old, new, progress = save_name_by_place(path), save_name(path), store.progress
        adopted = Progress(
            _renamed(progress.trains, old, new),
            assisted_trains=_renamed(progress.assisted_trains, old, new),
            passengers=_renamed(progress.passengers, old, new),
        )
        if old != new and adopted != Progress() and progress | adopted != progress:
            with suppress(OSError, ReplayError):
                store.add(adopted)
                for run in peek_latest_runs(old, False) + peek_latest_runs(old, True):
                    save_if_best(path, run)


def _renamed(records: Mapping[str, _Record], old: str, new: str) -> dict[str, _Record]:
    return {new: records[old]} if old in records else {}
