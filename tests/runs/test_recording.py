import tracemalloc
from dataclasses import replace

import pytest

from monorail.rules.outcome import Outcome
from monorail.rules.version import RULES_VERSION
from monorail.rules.world import World
from monorail.runs import recorder
from monorail.runs.recorder import Recorder
from monorail.runs.replay import Stance
from monorail.runs.replay.playback import Playback
from monorail.runs.replay.verification import verify
from tests.rules.trains import LEFT, NONE, RIGHT, UP, train
from tests.runs.puzzles import LADDER
from tests.runs.recordings import LEVEL, PICTURE, WIN, recorded

WIDER_GAP = train(PICTURE.replace("######  ", "        ", 1), fuses=[3])


def test_a_recording_holds_the_ride_up_to_its_end_and_no_further():
    replay, world = recorded(), World(LEVEL)
    for tick, buttons in enumerate(replay.inputs, 1):
        world.step(*buttons)
        assert replay.track[0][tick][:2] == (world.heroes[0].x // 1, world.heroes[0].y // 1)
    assert (replay.outcome, replay.ticks, replay.score) == (Outcome.WON, world.tick, world.score)
    assert replay.ticks < len(WIN)


def test_the_track_shows_how_the_hero_stood():
    assert {step.stance for step in recorded().track[0]} == {
        Stance.ON_GROUND,
        Stance.DUCKING,
        Stance.IN_AIR,
    }
    assert recorded([RIGHT] * 27 + [UP] * 9, LADDER).track[0][-1].stance is Stance.CLIMBING
    assert recorded([LEFT] * 99).track[0][-1][2:] == (-1, Stance.FALLEN)


def test_the_aftermath_is_not_recorded():
    taking = Recorder(World(LEVEL), "line.tmx", 0)
    for buttons in WIN:
        taking.step(buttons)
        if taking.world.outcome:
            taking.world.coast()
    assert taking.replay() == recorded()


def test_a_ride_too_long_to_keep_goes_on_and_its_start_verifies(monkeypatch):
    monkeypatch.setattr(recorder, "MAX_TICKS", 100)
    replay = recorded()
    assert (replay.ticks, replay.outcome) == (100, None)
    assert verify(replay, LEVEL).ok


def test_a_recording_grows_by_only_a_few_bytes_a_tick():
    taking, ticks = Recorder(World(train("@      B\n########", time=60)), "line.tmx", 0), 1200
    tracemalloc.start()
    for _ in range(ticks):
        taking.step(NONE)
    grown, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert taking.replay().ticks == ticks
    assert grown < 30 * ticks


def test_a_ride_under_way_cannot_be_recorded():
    world = World(LEVEL)
    world.step(NONE)
    with pytest.raises(ValueError, match="tick 0"):
        Recorder(world, "line.tmx", 0)


@pytest.mark.parametrize(
    "options", [{}, {"buttons": []}, {"buttons": WIN[:70]}, {"players": 2}, {"car": 1, "seed": -7}]
)
def test_a_ride_verifies_against_its_own_level(options):
    verdict = verify(recorded(**options), LEVEL)
    assert verdict.ok
    assert verdict.departs_at is None
    assert "changed" not in verdict.report


def test_an_edit_that_spoils_the_ride_is_named_with_the_tick_that_it_departs():
    replay = recorded()
    verdict = verify(replay, WIDER_GAP)
    over_the_edge = next(tick for tick, step in enumerate(replay.track[0]) if step.x >= 12 * 16 + 6)
    assert not verdict.ok
    assert verdict.departs_at == over_the_edge
    assert "level has changed" in verdict.report
    assert f"tick {over_the_edge}" in verdict.report


def test_a_harmless_edit_verifies_and_is_still_mentioned():
    verdict = verify(recorded(), train(PICTURE, fuses=[3, 9]))
    assert verdict.ok
    assert verdict.departs_at is None
    assert "level has changed" in verdict.report


def test_the_checks_notice_a_difference_that_never_touches_the_hero():
    replay = recorded()
    verdict = verify(replay, train(PICTURE.replace("$", " "), fuses=[3]))
    past_the_loot = next(tick for tick, step in enumerate(replay.track[0]) if step.x > 22 * 16)
    assert verdict.left_track_at is None
    assert past_the_loot <= verdict.departs_at < past_the_loot + 60


def test_other_rules_and_unknown_assists_are_mentioned():
    older = replace(recorded(), rules_version=RULES_VERSION - 1, assists={"wings": 2})
    report = verify(older, LEVEL).report
    assert "rules have changed" in report
    assert "lacks: wings" in report
    assert "level has changed" not in report


@pytest.mark.parametrize("boast", [{"score": 99_999}, {"outcome": Outcome.WON}])
def test_a_replay_that_boasts_does_not_verify(boast):
    assert not verify(replace(recorded(WIN[:70]), **boast), LEVEL).ok


def test_a_replay_from_a_car_that_is_gone_fails_without_crashing():
    assert not verify(recorded(car=1), LADDER).ok


def test_seeking_anywhere_gives_the_world_that_stepping_does():
    replay = recorded()
    stepped = Playback(replay, LEVEL)
    digests = [stepped.world.digest()]
    while not stepped.finished:
        stepped.step()
        digests.append(stepped.world.digest())
    assert stepped.in_sync
    assert stepped.step() == []

    sought = Playback(replay, LEVEL)
    for tick in (200, 0, 121, 120, 119, replay.ticks, 7, 10**9, -5):
        sought.seek(tick)
        assert sought.world.digest() == digests[min(max(tick, 0), replay.ticks)]


def test_an_unfaithful_playback_still_follows_the_track_to_its_end():
    replay = recorded()
    playback = Playback(replay, WIDER_GAP)
    assert not playback.in_sync
    playback.seek(replay.ticks - 1)
    assert not playback.finished
    playback.step()
    assert playback.finished
    assert playback.track_points == (replay.track[0][-1],)
