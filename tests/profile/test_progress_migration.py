import json
import shutil
from dataclasses import replace

import pytest

from monorail.profile.progress import UNKNOWN_IDENTITY, Medal, Progress, TrainRecord
from monorail.profile.progress_store import ProgressStore
from monorail.runs.replay.storage import load_replay, save_replay
from tests.released.maps import SAMPLES

FROZEN = SAMPLES / "home"
OLD = json.loads((FROZEN / "progress.json").read_bytes())
OWN = "train-49543390"


@pytest.fixture(autouse=True)
def _used_home(home):
    shutil.copytree(FROZEN, home, dirs_exist_ok=True, ignore=shutil.ignore_patterns("levels"))


def identity_of_best_run(name):
    return json.loads((FROZEN / "best" / f"{name}-1p.replay").read_bytes())["level_identity"]


def versions_of(name):
    record = ProgressStore().progress.trains[name]
    return [(each.identity, each.ticks, each.score) for each in record.versions()]


def test_every_medal_unlock_and_time_outlives_a_win_on_every_rebuilt_train(home):
    store, names = ProgressStore(), list(OLD["trains"])
    win = TrainRecord(frozenset({Medal.FINISH}), 9999, 1, identity="rebuilt")
    store.add(Progress({name: win.after(store.progress.trains[name]) for name in names}))
    assert json.loads((home / "progress.json").read_bytes())["format"] == 2
    progress = ProgressStore().progress
    assert progress.unlocked_count(names[:10]) == 10
    for name, old in OLD["trains"].items():
        assert progress.trains[name].medals == set(old["medals"])
        released = identity_of_best_run(name), old["ticks"], old["score"]
        assert versions_of(name) == [("rebuilt", 9999, 1), released]


def test_the_campaigns_and_the_endless_trains_records_need_no_best_runs(home):
    shutil.rmtree(home / "best")
    progress = ProgressStore().progress
    for name, record in [*progress.trains.items(), *progress.assisted_trains.items()]:
        assert record.identity == (UNKNOWN_IDENTITY if name == OWN else identity_of_best_run(name))
    library = json.loads((SAMPLES / "identities.json").read_bytes())["endless/library.tmx"]
    endless = [progress.endless, progress.assisted_endless, *progress.days.values()]
    assert [record.on_version(library).cars for record in endless] == [41, 58, 9, 17]


def test_a_time_that_the_best_run_does_not_match_is_from_an_older_version(home):
    path = home / "best" / f"{OWN}-1p.replay"
    save_replay(replace(load_replay(path), level_identity="lengthened"), path)
    progress = home / "progress.json"
    progress.write_text(progress.read_text().replace('"ticks": 417', '"ticks": 100'))
    assert versions_of(OWN) == [("lengthened", 417, 2960), (UNKNOWN_IDENTITY, 100, 2960)]


def test_the_file_is_left_in_format_1_until_there_is_something_to_save(home):
    ProgressStore()
    assert (home / "progress.json").read_bytes() == (FROZEN / "progress.json").read_bytes()


def test_a_best_run_by_two_players_names_the_version_too(home):
    (home / "best" / f"{OWN}-1p.replay").rename(home / "best" / f"{OWN}-2p.replay")
    assert versions_of(OWN) == [(identity_of_best_run(OWN), 417, 2960)]
