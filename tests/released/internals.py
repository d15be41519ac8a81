"""The only file here that uses private names. It follows them when they are renamed."""

from monorail.profile import best_runs, shelf
from monorail.profile.ledger import Ledger


def identity_of(level):
    return level.identity


def records():
    """By train, as the game reads them from the per-user folder: medals, ticks and score."""
    return {
        name: ({medal.value for medal in record.medals}, record.ticks, record.score)
        for name, record in Ledger().progress.trains.items()
    }


def open_trains():
    campaign = [path.stem for path in shelf.campaign()]
    return campaign[: Ledger().progress.trains_open(campaign)]


def best_run(level_path, players, assisted):
    return best_runs.best_run(level_path, players, assisted)
