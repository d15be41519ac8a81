from dataclasses import replace

import pytest

from monorail.rules.level.endless import Library
from monorail.rules.outcome import Outcome
from monorail.rules.version import RULES_VERSION
from monorail.runs.replay.verification import verify
from tests.rules.text_trains import train
from tests.runs.puzzle_levels import LADDER
from tests.runs.recordings import LEVEL, PICTURE, WIDER_GAP, WIN, recorded


@pytest.mark.parametrize(
    "options", [{}, {"buttons": []}, {"buttons": WIN[:70]}, {"players": 2}, {"car": 1, "seed": -7}]
)
def test_a_ride_verifies_against_its_own_level(options):
    verification = verify(recorded(**options), LEVEL)
    assert verification.ok
    assert verification.departs_at is None
    assert "changed" not in verification.report


def test_an_edit_that_desyncs_the_ride_is_named_with_the_tick_that_it_departs():
    replay = recorded()
    verification = verify(replay, WIDER_GAP)
    over_the_edge = next(tick for tick, step in enumerate(replay.track[0]) if step.x >= 12 * 16 + 6)
    assert not verification.ok
    assert verification.departs_at == over_the_edge
    assert "level has changed" in verification.report
    assert f"tick {over_the_edge}" in verification.report


def test_a_harmless_edit_verifies_and_is_still_mentioned():
    verification = verify(recorded(), train(PICTURE, fuses=[3, 9]))
    assert verification.ok
    assert verification.departs_at is None
    assert "level has changed" in verification.report


def test_the_checks_notice_a_difference_that_never_touches_the_hero():
    replay = recorded()
    verification = verify(replay, train(PICTURE.replace("$", " "), fuses=[3]))
    past_the_loot = next(tick for tick, step in enumerate(replay.track[0]) if step.x > 22 * 16)
    assert verification.off_track_at is None
    assert past_the_loot <= verification.departs_at < past_the_loot + 60


def test_other_rules_and_unknown_assists_are_mentioned():
    older = replace(recorded(), rules_version=RULES_VERSION - 1, assists={"wings": 2})
    report = verify(older, LEVEL).report
    assert "rules have changed" in report
    assert "lacks: wings" in report
    assert "level has changed" not in report


@pytest.mark.parametrize("claim", [{"score": 99_999}, {"outcome": Outcome.WON}])
def test_a_replay_with_a_false_result_does_not_verify(claim):
    assert not verify(replace(recorded(WIN[:70]), **claim), LEVEL).ok


def test_a_replay_from_a_car_that_is_gone_fails_without_crashing():
    assert not verify(recorded(car=1), LADDER).ok


def test_an_endless_ride_verifies_from_a_car_past_the_number_in_its_library():
    library = Library(LEVEL.cars, 0, LEVEL.start)
    verification = verify(recorded(WIN[:20], library, car=len(library.cars) + 5), library)
    assert verification.ok
    assert verification.departs_at is None
