from dataclasses import replace
from functools import reduce
from operator import or_

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monorail.profile.progress import (
    DAYS_KEPT,
    VERSIONS_KEPT,
    EndlessRecord,
    Medal,
    Progress,
    SeriesRecord,
    TrainRecord,
    available_medals,
    earned_medals,
)
from monorail.profile.progress_format import from_json, to_json

FINISH, UNHURT, PAR = Medal.FINISH, Medal.UNHURT, Medal.PAR
counts = st.integers(0, 10**9)


def on_some_versions(kind, *fields):
    one = st.builds(
        kind, *fields, identity=st.sampled_from(["", "a", "b"]), order=st.integers(0, 2)
    )
    return st.lists(one, min_size=1, max_size=3).map(lambda several: reduce(or_, several))


endless_records = on_some_versions(EndlessRecord, st.integers(1, 10**9), counts)
records = on_some_versions(TrainRecord, st.frozensets(st.sampled_from(Medal)), counts, counts)
progresses = st.builds(
    Progress,
    st.dictionaries(st.sampled_from(["a", "b", "größe"]), records),
    endless_records,
    st.dictionaries(st.integers(20260101, 20260103), endless_records),
    series=st.dictionaries(
        st.sampled_from(["marathon", "boss-rush"]),
        on_some_versions(SeriesRecord, st.tuples(counts, counts)),
    ),
)


def won(*names):
    return Progress(dict.fromkeys(names, TrainRecord(frozenset({FINISH}), 1, 1)))


@given(progresses, progresses)
def test_merging_goes_either_way_round_and_twice_changes_nothing(ours, theirs):
    assert ours | theirs == theirs | ours == ours | theirs | theirs


@given(progresses)
def test_what_is_written_is_read_back(progress):
    assert from_json(to_json(progress)) == progress


def test_each_part_of_a_record_is_the_best_of_any_ride():
    quick = TrainRecord(frozenset({FINISH, PAR}), ticks=100, score=5)
    careful = TrainRecord(frozenset({FINISH, UNHURT}), ticks=900, score=70)
    assert quick | careful == TrainRecord(frozenset({FINISH, UNHURT, PAR}), ticks=100, score=70)


def won_on_versions(count):
    older = [
        TrainRecord(frozenset(), 5000 + n, 0, identity=f"{n:024}", order=n) for n in range(count)
    ]
    latest = older.pop()
    return replace(latest, medals=frozenset(Medal), older=tuple(reversed(older)))


def test_a_version_that_is_won_again_gets_its_record_back_and_becomes_the_latest():
    record = None
    for identity, ticks, medal in (("b", 100, UNHURT), ("a", 900, FINISH), ("b", 300, FINISH)):
        win = TrainRecord(frozenset({medal}), ticks, 0, identity=identity).after(record)
        record = record | win if record else win
        assert record.identity == identity
    assert [(each.identity, each.ticks) for each in record.versions()] == [("b", 100), ("a", 900)]
    assert record.medals == {FINISH, UNHURT}


def test_of_hundreds_of_versions_the_first_the_latest_and_every_medal_are_kept():
    record = (Progress({"a": won_on_versions(300)}) | Progress()).trains["a"]
    assert [each.order for each in record.versions()] == [*range(299, 300 - VERSIONS_KEPT, -1), 0]
    assert record.medals == set(Medal)


def test_many_much_edited_trains_fit_the_first_releases_limit_and_cost_the_others_nothing():
    trains = dict.fromkeys(map(str, range(500)), won_on_versions(100))
    progress = Progress(trains | {"seldom edited": won_on_versions(4)}) | Progress()
    assert len(to_json(progress)) < 2**20
    assert progress.trains["seldom edited"] == won_on_versions(4)


def test_only_the_latest_days_are_kept():
    progress = Progress(days=dict.fromkeys(range(100), EndlessRecord(1, 1))) | Progress()
    assert list(progress.days) == list(range(100 - DAYS_KEPT, 100))


@pytest.mark.parametrize(
    ("names", "opened"), [("", 1), ("a", 2), ("b", 3), ("abc", 3), ("z", 1), ("c", 3)]
)
def test_trains_are_open_up_to_the_one_after_the_furthest_won(names, opened):
    assert won(*names).unlocked_count(["a", "b", "c"]) == opened


@pytest.mark.parametrize(
    ("ticks", "par", "hurt", "medals"),
    [
        (59, 60, False, {FINISH, UNHURT, PAR}),
        (60, 60, False, {FINISH, UNHURT}),
        (59, 60, True, {FINISH, PAR}),
        (59, 0, True, {FINISH}),
    ],
)
def test_a_win_earns_the_medals_that_it_deserves(ticks, par, hurt, medals):
    assert earned_medals(ticks, par, hurt) == medals


def test_a_train_with_no_par_offers_no_medal_for_it():
    assert available_medals(par=0) == [FINISH, UNHURT]


@pytest.mark.parametrize("assists_on", [False, True])
def test_the_record_shown_fits_the_options_or_is_the_only_one(assists_on):
    plain, helped = (TrainRecord(frozenset({FINISH}), ticks, 0) for ticks in (900, 600))
    progress = Progress(
        {"both": plain, "plain": plain}, assisted_trains={"both": helped, "helped": helped}
    )
    shown = [progress.record_to_show(name, assists_on) for name in ("plain", "helped", "neither")]
    assert shown == [(plain, False), (helped, True), (None, False)]
    wanted = (helped if assists_on else plain, assists_on)
    assert progress.record_to_show("both", assists_on) == wanted
