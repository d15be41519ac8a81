"""The prover on levels that need height, waiting, a ride or the down-shot, and its ace line."""

from dataclasses import replace
from functools import cache
from multiprocessing import active_children
from pathlib import Path

import pytest

from monorail.profile.level_catalog import campaign
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.units import SUBPIXELS, seconds
from monorail.rules.world import World
from monorail.runs.prover import StopReason, culprits, prove
from monorail.runs.prover.route import is_humanly_possible
from monorail.tiled import load_level
from tests.rules.moves.set_pieces import DECK, flatcar, level_of, thing
from tests.rules.text_trains import RIGHT, only, train
from tests.runs import puzzle_levels
from tests.runs.moving_levels import LEVELS, behind_a_door, bouncers, switch

SAMPLES = Path(__file__).parents[1] / "workshop" / "samples"
SHORT_PATIENCE = 3000
BELLS = level_of(
    flatcar(0, 1200, thing("brake", 1160), *bouncers(*((x, 390) for x in range(150, 900, 150))))
)
proof_of = cache(prove)


def events_of_win(level, proof):
    world = World(level)
    events = [event for buttons in proof.inputs for event in world.step(*buttons)]
    assert world.outcome is Outcome.WON, proof.report
    assert not only(EventKind.HERO_HIT, events)
    assert is_humanly_possible([held for (held,) in proof.inputs])
    return events


@pytest.mark.parametrize("name", ["tower", "keg-opens-floor", "long-gust"])
def test_a_map_that_needs_climbing_a_keg_or_waiting_is_won(name):
    level = load_level(SAMPLES / f"{name}.tmx")
    events_of_win(level, prove(level))


@pytest.mark.parametrize("name", ["ZIGZAG", "KEG_BEHIND", "LONGER_GUST"])
def test_so_are_others_of_those_kinds(name):
    level = getattr(puzzle_levels, name)
    events_of_win(level, prove(level))


@pytest.mark.parametrize(
    ("name", "event", "down_shots"),
    [
        ("recoil", EventKind.DOWN_SHOT_MISSED, 1),
        ("bouncers", EventKind.BOUNCER_HIT, 3),
        ("springboard behind", EventKind.SPRUNG, 0),
        ("hook", EventKind.RIDE_LEFT, 0),
        ("cannon", EventKind.SPRUNG, 0),
        ("pyramid", EventKind.BAD_GUY_DOWN, 0),
        ("horse", EventKind.RIDE_TAKEN, 0),
        ("gun in the way", EventKind.BAD_GUY_DOWN, 0),
        ("switch overhead", EventKind.SWITCH_THROWN, 0),
        ("switch behind", EventKind.SWITCH_THROWN, 0),
        ("slow trigger", EventKind.MOVER_STARTED, 0),
        ("ferry", EventKind.MOVER_STARTED, 0),
        ("lift", EventKind.MOVER_STARTED, 0),
        ("car that closes a gap", EventKind.MOVER_STARTED, 0),
        ("climb and plunge", EventKind.JUMPED, 0),
    ],
)
def test_a_set_piece_is_won_with_no_more_down_shots_than_it_needs(name, event, down_shots):
    proof = prove(LEVELS[name])
    assert only(event, events_of_win(LEVELS[name], proof))
    assert proof.down_shots == down_shots


def test_a_proof_does_not_wait_for_a_fuse_while_the_search_is_stalled():
    level = load_level(campaign()[1])  # its second car has a wall that is too high to jump
    deck = min(level.cars[12].terrain.solids, key=lambda box: box.top)
    brake = thing("brake", deck.left // SUBPIXELS + 16, deck.top // SUBPIXELS)
    proof = prove(replace(level, cars=(*level.cars[:12], replace(level.cars[12], spawns=(brake,)))))
    assert proof.down_shots
    assert len(proof.inputs) < proof.running_ticks + seconds(2)


def test_the_plain_proof_runs_where_the_ace_chains_down_shots():
    plain, ace = prove(BELLS), proof_of(BELLS, ace=True)
    assert not only(EventKind.JUMPED, events_of_win(BELLS, plain))
    assert len(only(EventKind.DOWN_SHOT_HIT, events_of_win(BELLS, ace))) >= 4
    assert len(ace.inputs) < 0.8 * ace.running_ticks
    assert ace.running_ticks == pytest.approx(len(plain.inputs), abs=6)
    assert "less time than running" in ace.report


def test_a_second_process_does_not_change_the_ace_line():
    assert prove(BELLS, ace=True, parallel=True).inputs == proof_of(BELLS, ace=True).inputs


def test_ctrl_c_ends_both_of_the_aces_searches():
    def interrupt(_):
        assert active_children()
        raise KeyboardInterrupt

    proof = prove(BELLS, ace=True, parallel=True, on_progress=interrupt)
    assert (proof.stop, active_children()) == (StopReason.INTERRUPTED, [])


def test_an_ace_takes_no_hit_even_to_win():
    proof = prove(puzzle_levels.GAUNTLET, ace=True, patience=SHORT_PATIENCE)
    assert not proof.found
    assert "What stopped it: a gunman" in proof.report


def test_it_stands_in_the_window_of_a_house_front_that_would_flatten_a_runner():
    proof = prove(level_of(flatcar(0, 640, thing("house_front", 300), thing("brake", 600))))
    assert (proof.found, proof.hits) == (True, 0)
    runner = World(level_of(flatcar(0, 640, thing("house_front", 300))))
    while not only(EventKind.HERO_HIT, runner.step(RIGHT)):
        assert not runner.outcome
    assert culprits.culprit(runner, Outcome.CRUSHED) == "a house_front"


def test_it_dives_under_a_wall_in_a_flood():
    things = thing("flood", 8, 300, rate=480.0, current=0.0), thing("brake", 300, 300)
    level = level_of(flatcar(0, 320, *things, walls=[(128, 0, 64, 352)]))
    assert prove(level, patience=SHORT_PATIENCE).found


def test_it_rides_an_updraught_to_a_brake_too_high_to_jump_at():
    draught = thing("updraught", 200, width=64, height=200)
    level = level_of(flatcar(0, 320, draught, thing("brake", 260, DECK - 170)))
    assert prove(level, patience=SHORT_PATIENCE).found


@pytest.mark.parametrize(
    ("level", "culprit"),
    [
        (puzzle_levels.gust_over_a_gap(60, run_up=30, time=9), "a gust"),
        (train(f".@ T{' ' * 80}B\n.{'#' * 85}"), "a tunnel"),
        (train(f"@{' ' * 28}B\n{'#' * 30}", time=2), "the time limit"),
    ],
    ids=["gust", "tunnel", "time"],
)
def test_a_failure_names_what_stopped_it(level, culprit):
    proof = prove(level, patience=SHORT_PATIENCE)
    assert not proof.found
    assert f"What stopped it: {culprit}" in proof.report


def test_a_switch_that_cannot_be_hit_is_named():
    level = behind_a_door(switch(720), start=560)
    proof = prove(replace(level, down_shot=False), patience=SHORT_PATIENCE)
    assert "without firing the switch at x=720, y=400" in proof.report
