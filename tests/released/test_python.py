"""The public Python names, and those that the first release's docs showed besides."""

import os
import subprocess
import sys
from enum import IntFlag

import pytest

import monorail
from monorail import Buttons, LevelError, Outcome, ReplayError, World, load_level, load_replay
from monorail import tiled as tiled_api
from monorail.runs.pilot import ride
from monorail.runs.recorder import record
from tests.released.commands import ROOT
from tests.released.maps import FLOOR, SAMPLES, Map
from tests.released.traces import EVENTS

LEVEL = SAMPLES / "small" / "two-cars.tmx"
EVERY_CLASS = SAMPLES / "small" / "every-class.tmx"


def played(world, inputs):
    for buttons in inputs:
        world.step(*buttons)
    return world


def test_the_names_are_there():
    names = [
        "Buttons",
        "LevelError",
        "Outcome",
        "ReplayError",
        "World",
        "load_level",
        "load_replay",
    ]
    assert set(monorail.__all__) >= set(names)
    assert issubclass(Buttons, IntFlag)
    buttons = [Buttons[name] for name in ("LEFT", "RIGHT", "UP", "DOWN", "JUMP", "SHOOT")]
    assert buttons == [1, 2, 4, 8, 16, 32]
    outcomes = {"WON", "SHOT", "BEATEN", "BLOWN_UP", "STRUCK", "FELL", "SWEPT", "CRASHED"}
    assert {outcome.name for outcome in Outcome} >= outcomes


def test_every_kind_of_event_keeps_its_name():
    world = World(load_level(LEVEL))
    event, *_ = world.step(Buttons.SHOOT)
    assert {kind.name for kind in type(event.what)} >= EVENTS


def test_none_of_it_needs_a_display():
    script = (
        "import sys; from monorail import *; "
        "World(load_level(sys.argv[1])).step(*load_replay(sys.argv[2]).inputs[0])"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, LEVEL, LEVEL.with_suffix(".replay")],
        cwd=ROOT,
        env=os.environ | {"SDL_VIDEODRIVER": "none"},
        capture_output=True,
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_a_new_world_is_in_map_pixels():
    world = World(level=load_level(path=str(EVERY_CLASS)), seed=0, players=1)
    (hero,) = world.heroes
    assert (world.tick, world.outcome, world.score) == (0, None, 0)
    assert (hero.x, hero.y, hero.hearts, hero.on_ground) == (40, FLOOR, 3, True)
    assert [(car.x, car.coupled) for car in world.cars] == [(512 * n, True) for n in range(7)]
    assert (world.bad_guys[0].x, world.bad_guys[0].y) == (420, FLOOR)


def test_a_copy_is_independent_and_the_digest_follows_the_state():
    inputs = load_replay(EVERY_CLASS.with_suffix(".replay")).inputs
    world = played(World(load_level(EVERY_CLASS)), inputs[:400])
    twin, before = world.copy(), world.digest()
    assert isinstance(before, str)
    assert played(world, inputs[400:]).outcome is Outcome.WON
    assert twin.digest() == before != world.digest()
    assert played(twin, inputs[400:]).digest() == world.digest()


def test_a_step_after_the_outcome_changes_nothing():
    world = played(World(load_level(LEVEL)), load_replay(LEVEL.with_suffix(".replay")).inputs)
    before = world.tick, world.digest()
    assert list(world.step(Buttons.LEFT)) == []
    assert (world.tick, world.digest()) == before


def test_a_replay_gives_its_seed_and_buttons():
    assert load_replay(path=str(SAMPLES / "endless" / "seed-7.replay")).seed == 7
    for buttons in load_replay(SAMPLES / "trains" / "two-players.replay").inputs:
        assert isinstance(buttons, tuple)
        assert [type(held) for held in buttons] == [Buttons, Buttons]


@pytest.mark.parametrize("content", [None, b"", b"<map", b"{}", b"\xff\x00\x80"])
def test_a_bad_file_raises_only_the_documented_error(content, tmp_path):
    path = tmp_path / "bad.tmx"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(ReplayError):
        load_replay(path)
    for load in (load_level, tiled_api.load_level, tiled_api.load_train):
        with pytest.raises(LevelError):
            load(path)
    assert tiled_api.read_train(path).train is None


def test_a_level_error_has_every_problem(tmp_path):
    path = Map().save(tmp_path / "empty.tmx")
    with pytest.raises(tiled_api.LevelError) as raised:
        tiled_api.load_level(path)
    assert len(raised.value.problems) == 3  # no car, no hero, no brake
    assert raised.value.problems == tiled_api.read_train(path).problems


def test_a_train_and_a_reading_have_their_fields():
    reading = tiled_api.read_train(path=LEVEL)
    assert not reading.problems
    assert {LEVEL, LEVEL.with_name("tiles.png")} <= set(reading.files)
    for train in (reading.train, tiled_api.load_train(path=LEVEL)):
        assert World(train.level).digest() == World(load_level(LEVEL)).digest()
        assert train.art is not None
        assert train.path == LEVEL
        assert list(train.car_ids) == [(1, "things"), (2, "things")]


def test_the_pilots_ride_can_be_recorded():
    level = load_level(LEVEL)
    run = ride(level=level, seed=3)
    world = played(World(level, seed=3), run.inputs)
    assert (run.seed, run.ticks, run.score) == (3, world.tick, world.score)
    assert run.won == (world.outcome is Outcome.WON)
    assert ride(level, 3).inputs == run.inputs
    replay = record(level=level, level_path=LEVEL, inputs=run.inputs, seed=3, car=None)
    assert (replay.seed, replay.inputs) == (3, run.inputs)
    assert record(level, LEVEL, run.inputs, 3) == replay
