from functools import cache
from itertools import groupby

import pytest

from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.world import World
from monorail.runs.prover import StopReason, prove, search_node
from monorail.runs.prover.route import Route
from monorail.runs.prover.route_smoothing import RouteSmoother
from tests.rules.text_trains import DOWN, JUMP, LEFT, RIGHT, SHOOT, UP, only, train
from tests.runs import puzzle_levels
from tests.runs.puzzle_levels import gap
from tests.runs.sample_cars import mixed_train

SHORT_PATIENCE = 8000  # enough for a small level that cannot be won
FIGHTS = mixed_train(6, fuse=3)
proof_of = cache(prove)


def played(level, proof, **start):
    world = World(level, **start)
    return world, [event for buttons in proof.inputs for event in world.step(*buttons)]


def presses(proof):
    return [(held, len(list(alike))) for (held,), alike in groupby(proof.inputs)]


@pytest.mark.parametrize(
    "level",
    [
        FIGHTS,
        puzzle_levels.LADDER,
        puzzle_levels.SWITCHBACK,
        puzzle_levels.CELLAR,
        puzzle_levels.WAITING,
        puzzle_levels.TUNNEL,
        puzzle_levels.CRATE_IN_THE_WAY,
    ],
    ids=["fights", "ladder", "back and up", "back and down", "waiting", "tunnel", "crate"],
)
def test_a_proof_wins_unhurt_within_human_limits(level):
    proof = proof_of(level)
    world, events = played(level, proof)
    assert (world.outcome, world.tick, world.score) == (Outcome.WON, len(proof.inputs), proof.score)
    assert (proof.found, proof.hits, proof.stop) == (True, 0, StopReason.PROVED)
    assert not only(EventKind.HERO_HIT, events)
    assert all(ticks >= 6 for _, ticks in presses(proof)[:-1])
    assert "no hit" in proof.report


def test_the_waiting_level_is_won_only_after_its_fuse():
    assert len(proof_of(puzzle_levels.WAITING).inputs) > puzzle_levels.WAITING.cars[0].fuse


def test_a_boss_who_is_seldom_open_to_fire_is_outlasted(monkeypatch):
    monkeypatch.setattr(BREEDS["leader"], "full_health", 3)
    level = puzzle_levels.boss_fight("leader")
    world, events = played(level, prove(level))
    assert world.outcome is Outcome.WON
    assert only(EventKind.BOSS_DOWN, events)
    assert not only(EventKind.HERO_HIT, events)


def can_be_jumped(level):
    """By trying a full jump on every tick in turn."""
    runner = World(level)
    while not runner.outcome:
        jumper = runner.copy()
        while not jumper.outcome:
            jumper.step(RIGHT | JUMP)
        if jumper.outcome is Outcome.WON:
            return True
        runner.step(RIGHT)
    return False


@cache
def widest_gap():
    return next(tiles for tiles in range(5, 20) if not can_be_jumped(gap(tiles + 1)))


@pytest.mark.parametrize("run_up", range(6, 13, 2))
def test_the_widest_gap_is_proved_wherever_its_edge_falls(run_up):
    assert prove(gap(widest_gap(), run_up)).found


def test_a_gap_one_tile_wider_fails_at_its_edge():
    proof = prove(gap(widest_gap() + 1, run_up=10), patience=SHORT_PATIENCE)
    assert not proof.found
    assert proof.furthest.car == 0
    assert proof.furthest.x == pytest.approx(160, abs=6)
    assert list(proof.causes) == ["fell"]
    assert any(160 < place.x < 160 + 16 * 10 for place, _ in proof.deaths)
    for words in ("no route found", "car 1", "fell"):
        assert words in proof.report
    assert "wall" not in proof.report


def test_a_wall_is_named_with_its_place():
    wall = "\n".join(["." + " " * 20 + "#"] * 4)
    level = train(f"{wall}\n.@                  #    B\n.#######  ################")
    proof = prove(level, patience=SHORT_PATIENCE)
    assert (proof.found, proof.furthest.car, proof.furthest.x) == (False, 1, 21 * 16 - 6)
    assert "wall" in proof.report
    assert "car 2" in proof.report


def test_a_fuse_too_short_fails_on_its_car():
    picture = f"@{' ' * 52}B\n######  {'#' * 36}  ########"
    proof = prove(train(picture, fuses=[0, 1]), patience=SHORT_PATIENCE)
    assert (proof.found, proof.furthest.car) == (False, 1)
    assert proof.causes.most_common(1)[0][0] == "left behind"
    assert prove(train(picture, fuses=[0, 3])).found


def test_a_deadline_too_tight_fails_where_the_time_runs_out():
    picture = f"@{' ' * 28}B\n{'#' * 10}  {'#' * 20}"
    proof = prove(train(picture, time=2), patience=SHORT_PATIENCE)
    assert (proof.found, proof.furthest.car) == (False, 1)
    assert proof.furthest.x == pytest.approx(2 * 180, abs=20)
    assert list(proof.causes) == ["crashed"]
    assert prove(train(picture, time=2.7)).found


def test_a_level_that_cannot_be_won_unhurt_is_proved_with_hits_and_says_so():
    proof = prove(puzzle_levels.GAUNTLET, patience=SHORT_PATIENCE)
    world, events = played(puzzle_levels.GAUNTLET, proof)
    assert world.outcome is Outcome.WON
    assert proof.hits == len(only(EventKind.HERO_HIT, events)) == 1
    assert "Only a route with hits" in proof.report


def test_a_search_with_nothing_left_to_try_ends_by_itself():
    proof = prove(train("@        B\n##########", time=0.15), seconds=600)
    assert (proof.found, proof.stop) == (False, StopReason.OUT_OF_MOVES)


def test_only_the_allowed_buttons_are_used():
    basics = LEFT | RIGHT | JUMP | SHOOT
    assert any(held & UP for held, _ in presses(proof_of(puzzle_levels.LADDER)))
    assert not prove(puzzle_levels.LADDER, buttons=basics, patience=SHORT_PATIENCE).found
    no_shooting = prove(train("@     g     B\n#############"), buttons=RIGHT | JUMP)
    assert no_shooting.found
    assert not any(held & ~(RIGHT | JUMP) for held, _ in presses(no_shooting))


def test_a_proof_holds_for_the_seed_and_the_car_that_were_asked_for():
    proof = prove(FIGHTS, seed=5, car=4)
    assert played(FIGHTS, proof, seed=5, car=4)[0].outcome is Outcome.WON


def test_the_same_level_gives_the_same_proof_however_small_the_world_cache(monkeypatch):
    expected = proof_of(puzzle_levels.CELLAR).inputs
    monkeypatch.setattr(search_node, "MAX_CACHED_WORLDS", 200)
    assert prove(puzzle_levels.CELLAR).inputs == expected


def test_a_clear_run_is_just_running():
    assert [held for held, _ in presses(prove(train(f"@{' ' * 20}B\n{'#' * 22}")))] == [RIGHT]


def test_a_proof_jumps_for_loot_that_costs_no_time():
    level = train(f".{' ' * 9}$\n.\n.@{' ' * 18}B\n.{'#' * 20}")
    _, events = played(level, prove(level))
    assert len(only(EventKind.JUMPED, events)) == len(only(EventKind.LOOTED, events)) == 1


def test_a_proof_shoots_a_bad_guy_that_it_could_have_run_past():
    level = train(f"@{' ' * 12}g    B\n{'#' * 19}")
    assert only(EventKind.BAD_GUY_DOWN, played(level, prove(level))[1])


def test_smoothing_drops_hops_and_detours_and_keeps_the_jump_that_matters():
    level = gap(3, run_up=20)
    wasteful = [RIGHT] * 12 + [RIGHT | JUMP] * 6 + [RIGHT] * 30 + [DOWN] * 12 + [LEFT] * 12
    world = Route.simulate(World(level), tuple(wasteful)).end
    while world.heroes[0].x < 300:
        world.step(RIGHT)
        wasteful.append(RIGHT)
    smoother = RouteSmoother(
        Route.simulate(World(level), (*wasteful, *[RIGHT | JUMP] * 24, *[RIGHT] * 60))
    )
    while not smoother.finished:
        smoother.step()
    assert smoother.route.end.outcome is Outcome.WON
    assert [held for held, _ in groupby(smoother.route.buttons)] == [RIGHT, RIGHT | JUMP, RIGHT]


def test_ctrl_c_returns_what_is_known_so_far():
    def interrupt(status):
        if status.car:
            assert f"of {status.cars}" in str(status)
            raise KeyboardInterrupt

    proof = prove(mixed_train(100), on_progress=interrupt)
    assert (proof.found, proof.stop) == (False, StopReason.INTERRUPTED)
    assert proof.furthest.car > 0
    assert "interrupted" in proof.report


def test_the_time_limit_ends_a_search():
    proof = prove(FIGHTS, seconds=0)
    assert (proof.found, proof.stop) == (False, StopReason.OUT_OF_TIME)
