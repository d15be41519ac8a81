import os
from dataclasses import replace

import pytest

from monorail.profile import best_runs
from monorail.profile.best_runs import load_best_run, save_if_best
from monorail.rules.buttons import Buttons
from monorail.rules.outcome import Outcome
from monorail.runs.recorder import record
from monorail.runs.replay import ReplayError
from monorail.runs.replay.storage import load_replay
from monorail.tiled import load_level
from tests.scenes import sample_levels


@pytest.fixture
def level(home):
    return sample_levels.flatcar().save(home / "levels")


@pytest.fixture
def win(level):
    def on_version(identity, delay=0):
        inputs = [(Buttons.UP,)] * delay + [(Buttons.RIGHT,)] * 200
        return replace(record(load_level(level), level, inputs), level_identity=identity)

    return on_version


def test_each_version_has_a_best_run_that_no_other_blocks_or_replaces(level, win):
    runs = [win("a", 5), win("b", 20), win("a", 9), win("b", 10), win("a", 1), win("c", 30)]
    assert [save_if_best(level, run) for run in runs] == [True, True, False, True, True, True]
    found = [load_best_run(level, identity=identity) for identity in "abcd"]
    assert found == [runs[4], runs[3], runs[5], None]


def test_an_older_run_still_says_where_its_level_is(home, level, win):
    save_if_best(level, win("../../a"))
    save_if_best(level, win("b"))
    (older,) = home.glob("best/older/*.replay")
    assert (older.parent / load_replay(older).level_locations[0]).resolve() == level.resolve()


def test_a_run_that_cannot_be_set_aside_is_not_written_over(home, level, win):
    save_if_best(level, win("a"))
    (home / "best" / "older").write_text("a file where the folder should be")
    with pytest.raises(ReplayError):
        save_if_best(level, win("b"))
    assert load_best_run(level) == win("a")


def test_past_the_limit_the_first_and_the_latest_versions_are_kept(home, level, win, monkeypatch):
    monkeypatch.setattr(best_runs, "VERSIONS_KEPT", 4)
    save_if_best(level, replace(win("a"), assists={"hearts": 5}))
    save_if_best(level, replace(win("b"), assists={"hearts": 5}))
    for identity in "abcdef":
        save_if_best(level, win(identity))
        for path in home.glob("best/older/*.replay"):  # a minute passes
            os.utime(path, (0, path.stat().st_mtime - 60))
    assert [each for each in "abcdef" if load_best_run(level, identity=each)] == [*"adef"]
    assert load_best_run(level, assisted=True, identity="a")
    assert len(list(home.glob("best/older/*.backup"))) == 4


@pytest.mark.parametrize("change", [{"outcome": Outcome.FELL}, {"car": 0}])
def test_a_lost_ride_or_one_from_a_later_car_is_no_best_run(level, win, change):
    assert not save_if_best(level, replace(win("a"), **change))
    assert load_best_run(level) is None


def test_a_tie_leaves_the_first_run_as_the_best(level, win):
    assert [save_if_best(level, win("a")) for _ in range(2)] == [True, False]
