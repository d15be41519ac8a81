"""A short run finds nothing, and each detector finds a fault that is put into the game."""

import shlex
from itertools import count

import pytest

from monorail.rules import collision
from monorail.rules.bosses.leader import Leader
from monorail.rules.entities import CommonState
from monorail.rules.systems import bad_guy_updates
from monorail.rules.systems.hero import movement
from monorail.rules.world import World
from monorail.runs.recorder import Recorder
from monorail.view.ride_view import RideView
from tests.rules.boss_fights import ONE_CAR, arena
from tests.rules.text_trains import RIGHT, facing_a, hold_until, ride
from tests.runs.recordings import write_level
from tools.benchmark import scripted_game
from tools.fuzz.__main__ import main
from tools.fuzz.dead_ends import dead_end
from tools.fuzz.rides import SLOW_FRAME_MS, Fuzzer
from tools.fuzz.walls import body_in_a_wall


@pytest.fixture
def level(tmp_path):
    """The brake is a step from the hero."""
    return write_level(tmp_path / "line.tmx", brake_x=44)


def test_a_short_run_finds_nothing_and_steers_both_heroes(tmp_path, capsys, monkeypatch):
    steered, step = set(), Recorder.step  # only the scenes record

    def noting_who_steers(recorder, *buttons):
        steered.update((len(buttons), player) for player, held in enumerate(buttons) if held)
        return step(recorder, *buttons)

    monkeypatch.setattr(Recorder, "step", noting_who_steers)
    status = main(["--levels=3", "--frames=80", "--ticks=1200", "--slow=0", f"--out={tmp_path}"])
    report = capsys.readouterr().out
    assert (status, list(tmp_path.iterdir())) == (0, []), report
    assert "3 levels, 240 frames" in report
    assert steered == {(1, 0), (2, 0), (2, 1)}


def test_a_level_with_a_finding_is_kept_and_can_be_ridden_again(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(movement, "move_heroes", lambda world: 1 / 0)
    assert main(["--seed=5", "--levels=1", "--frames=0", f"--out={tmp_path}"]) == 1
    first = capsys.readouterr().out
    (command,) = (line for line in first.splitlines() if line.startswith("To repeat"))
    assert main(shlex.split(command.partition("tools.fuzz")[2])) == 1
    for report in (first, capsys.readouterr().out):
        assert report.startswith("Seed 5: ZeroDivisionError")


def test_an_exception_in_drawing_is_found(level, monkeypatch):
    monkeypatch.setattr(RideView, "draw", lambda *_: [][0])
    assert Fuzzer(5, 0, None).ride(level, 0).what.startswith("IndexError")


@pytest.mark.parametrize(("recurs", "found"), [(True, "a slow frame"), (False, None)])
def test_a_slow_frame_is_found_only_if_it_recurs(level, monkeypatch, recurs, found):
    """The clock is a fake, which only drawing moves."""
    spent, draws, draw = [], count(), RideView.draw

    def draw_slowly(*arguments):
        spent.append(SLOW_FRAME_MS + 1 if recurs or next(draws) == 2 else 1)
        return draw(*arguments)

    monkeypatch.setattr(RideView, "draw", draw_slowly)
    monkeypatch.setattr(scripted_game, "cpu_ms", lambda: sum(spent))
    fuzzer = Fuzzer(4, 0)
    finding = fuzzer.ride(level, 0)
    assert fuzzer.slowest_frame_ms == (SLOW_FRAME_MS + 1 if recurs else 1)
    assert max(spent) > SLOW_FRAME_MS
    assert (finding and finding.what) == found


def test_a_replay_that_plays_differently_is_found(level, monkeypatch):
    step, steps = World.step, count()

    def step_with_hidden_state(world, *buttons):
        world.score_breakdown.loot = next(steps)
        return step(world, RIGHT)

    monkeypatch.setattr(World, "step", step_with_hidden_state)
    assert Fuzzer(200, 0, None).ride(level, 0).what == "a replay that does not verify"


def test_a_hero_who_sinks_into_the_floor_is_found(level, monkeypatch):
    monkeypatch.setattr(collision, "floor_below", lambda *_, **__: None)
    assert Fuzzer(0, 60, None).ride(level, 0).what == "a hero inside a wall"


def test_a_bad_guy_in_a_wall_is_found_unless_the_designer_put_him_there():
    world = facing_a("g")
    assert body_in_a_wall(world) is None
    world.live_bad_guys[0].feet += 1
    assert body_in_a_wall(world) == "gunman"
    assert body_in_a_wall(ride("....#\n@...g\n#####")) is None


@pytest.mark.parametrize(
    "fault", [(Leader, "is_vulnerable"), (bad_guy_updates, "_wakes")], ids=["armour", "asleep"]
)
def test_an_arena_whose_boss_cannot_be_hurt_is_found(fault, monkeypatch):
    world = arena("leader", ONE_CAR)
    hold_until(world, RIGHT, lambda: world.arena)
    assert dead_end(world) is None
    monkeypatch.setattr(*fault, lambda *_: False)
    world.live_bad_guys[0].enter(world, CommonState.IDLE)
    assert dead_end(world) == "the arena waits for a boss who can never be hurt: leader"


def test_a_hero_whom_the_rules_pen_in_is_found_but_not_one_in_a_pit(monkeypatch):
    monkeypatch.setattr("tools.fuzz.dead_ends.FULL_SEARCH", 30)
    assert dead_end(ride("#.#\n" * 5 + "#@#\n###")) is None
    world = facing_a("g")
    world.live_bad_guys[0].feet = world.camera.top  # off screen, so he never shoots
    assert dead_end(world) is None
    monkeypatch.setattr(movement, "limit_move", lambda world, _, dx: 0 if world.bad_guys else dx)
    assert "can neither win nor die" in dead_end(world)


def test_a_pit_in_an_arena_is_no_finding_though_a_fuse_would_have_ended_the_ride():
    pit = "...#.#..........\n" * 5 + "...#@#...X......\n############..##"
    world = arena("gatling", pit, fuses=[0.5])
    hold_until(world, RIGHT, lambda: world.arena)
    assert dead_end(world) is None


def test_the_rides_look_for_dead_ends(level, monkeypatch):
    monkeypatch.setattr("tools.fuzz.rides.dead_end", lambda world: "stuck")
    assert Fuzzer(2, 0, None).ride(level, 0).what == "stuck"
    assert Fuzzer(0, 2, None).ride(level, 0).what == "stuck"
