"""The only file here that uses private names. It follows them when they are renamed."""

from monorail.profile import best_runs, level_catalog
from monorail.profile.progress_store import ProgressStore


def identity_of(level):
    return level.identity


def records():
    """By train, as the game reads them from the per-user folder: medals, ticks and score."""
    return {
        name: ({medal.value for medal in record.medals}, record.ticks, record.score)
        for name, record in ProgressStore().progress.trains.items()
    }


def open_trains():
    campaign = [path.stem for path in level_catalog.campaign()]
    return campaign[: ProgressStore().progress.unlocked_count(campaign)]


def best_run(level_path, players, assisted):
    return best_runs.load_best_run(level_path, players, assisted)
