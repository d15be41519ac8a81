"""The fallible pilot among movers, rides, switches and checkpoints, and its forward model."""

from collections import Counter
from math import inf
from random import Random

import pytest

from monorail.profile.level_catalog import campaign, endless_library
from monorail.rules.buttons import RIGHT
from monorail.rules.events import EventKind
from monorail.rules.level.plan import Blast
from monorail.rules.outcome import Outcome
from monorail.rules.world import World
from monorail.runs.pilot import candidates, measure_difficulty, ride, ride_until_won, rides
from monorail.runs.pilot.forward_model import predict_step
from monorail.runs.pilot.navigation.distance_map import DistanceMap
from monorail.runs.pilot.perception import Perception
from monorail.runs.pilot.plans import hold
from monorail.runs.pilot.rollout_planner import RolloutPlanner
from monorail.runs.replay.storage import load_replay
from monorail.tiled import load_level
from tests.rules.moves.set_pieces import DECK, block, flatcar, level_of, path, thing, trigger
from tests.rules.text_trains import only, train
from tests.rules.two_sided import LOWER, RAIL, UPPER, two_decker
from tests.runs.moving_levels import LEVELS

LAST_CAR = flatcar(400, 64, thing("brake", 48))
DOOR = block(112, DECK - 64, 16, 64, path((0, -64)), tags=(1,))
# The nav graph takes time in proportion to the floor.
SHORT_LEVELS = {
    "spark": level_of(
        flatcar(0, 128, thing("charge", 96, push=240), fuse=4, blast=Blast.FIRE), LAST_CAR
    ),
    "horse": level_of(flatcar(0, 64, thing("horse", 56)), LAST_CAR),
    "ferry": level_of(
        flatcar(0, 64),
        LAST_CAR,
        line=[block(300, DECK, 48, path=path((-200, 0), speed=100, repeat="bounce"))],
    ),
    "switch": level_of(
        flatcar(
            0,
            176,
            thing("switch", 8, targets=(1,)),
            thing("brake", 160),
            walls=[(96, 256, 16, 80)],
            movers=(DOOR,),
        ),
        start=(80, DECK),
    ),
}


def played(level, run):
    world = World(level, run.seed)
    return world, [event for buttons in run.inputs for event in world.step(*buttons)]


@pytest.mark.parametrize(
    ("name", "needed"),
    [
        ("recoil", EventKind.DOWN_SHOT_MISSED),
        ("bouncers", EventKind.BOUNCER_HIT),
        ("springboard behind", EventKind.SPRUNG),
        ("spark", EventKind.CHARGE_FIRED),
        ("hook", EventKind.RIDE_LEFT),
        ("cannon", EventKind.SPRUNG),
        ("pyramid", EventKind.BAD_GUY_DOWN),
        ("cable", EventKind.MOVER_STARTED),
        ("horse", EventKind.RIDE_TAKEN),
        ("switch", EventKind.SWITCH_THROWN),
        ("ferry", EventKind.MOVER_STARTED),
    ],
)
def test_it_finds_the_one_way_on(name, needed):
    level = SHORT_LEVELS.get(name) or LEVELS[name]
    world, events = played(level, ride(level))
    assert world.outcome is Outcome.WON
    assert only(needed, events)


@pytest.mark.parametrize(("kind", "floor"), [("gantry", UPPER), ("pylon", LOWER)])
def test_it_changes_sides_for_a_gantry_or_a_pylon(kind, floor):
    things = thing(kind, 48, RAIL), thing("springboard", 160, LOWER, height=200)
    brakes = [thing("brake", 620, y) for y in (UPPER, LOWER)]
    level = level_of(two_decker(0, 640, *things, *brakes), start=(40, floor))
    world, events = played(level, ride(level))
    assert world.outcome is Outcome.WON
    assert not only(EventKind.HERO_HIT, events)


def test_it_fires_no_down_shot_where_a_plain_jump_will_do():
    level = level_of(flatcar(0, 160), flatcar(208, 96, thing("brake", 80)))
    world, events = played(level, ride(level))
    assert world.outcome is Outcome.WON
    assert not only(EventKind.DOWN_SHOT_MISSED, events)


def test_it_mans_a_gun_until_nobody_is_left_in_front_of_it():
    things = thing("mounted_gun", 80), thing("sergeant", 270), thing("brake", 300)
    level = level_of(flatcar(0, 320, *things))
    _, events = played(level, ride(level))
    story = EventKind.RIDE_TAKEN, EventKind.BAD_GUY_DOWN, EventKind.RIDE_LEFT, EventKind.BRAKED
    assert tuple(event.what for event in events if event.what in story) == story


@pytest.mark.parametrize("delay", [0.0, 2.0])
def test_it_cannot_foresee_what_a_trigger_starts(delay):
    trap = block(200, DECK - 96, path=path((0, 64)), tags=(1,))
    world = World(level_of(flatcar(0, 640, trigger(120, 1, delay=delay), movers=(trap,))))
    perception = Perception(world, Random(0))

    def expects_it_to_start():
        belief = perception.belief()
        events = [event for _ in range(160) for event in predict_step(belief, RIGHT)]
        return bool(only(EventKind.MOVER_STARTED, events)) or belief.live_movers[0].path_y > 0

    while not only(EventKind.MOVER_WARNED, world.events):
        if world.tick % 20 == 0:
            assert not expects_it_to_start()
        world.step(RIGHT)
        perception.update(RIGHT)
    for _ in range(15):
        perception.update(0)
    assert expects_it_to_start()


# The floor falls away before the brake can be reached.
RISKY = level_of(
    flatcar(0, 96, thing("checkpoint", 64)),
    flatcar(96, 176, trigger(48, 1), path=path((0, 200), speed=600), tags=(1,), derails=True),
    flatcar(272, 48, thing("brake", 32), y=-48),
)


def test_after_a_loss_it_restarts_from_the_checkpoint_and_each_try_replays(monkeypatch):
    monkeypatch.setattr(rides, "MOST_TRIES", 3)
    tries = ride_until_won(RISKY)
    assert len(tries) > 1
    assert tries[0] == ride(RISKY, tries[0].seed)
    (taken,) = tries[0].checkpoints
    assert len({each.inputs[:taken] for each in tries}) == 1
    assert len({each.inputs for each in tries}) > 1
    for each in tries:
        assert (played(RISKY, each)[0].outcome is Outcome.WON) == each.won


def test_the_report_gives_the_tries_and_is_the_same_on_any_number_of_cores():
    stats = measure_difficulty(RISKY, 2)
    assert measure_difficulty(RISKY, 2, processes=2) == stats
    assert f"with a median of {stats.median_tries:g}" in stats.report
    assert "After checkpoint 1: " in stats.report


def test_a_ride_on_an_endless_train_is_stopped(monkeypatch):
    monkeypatch.setattr(rides, "ENDLESS_CARS", 1)
    run = ride(load_level(endless_library()))
    assert (run.end.cause, run.end.place.car) == (rides.STILL_GOING, 1)


def test_the_forward_model_moves_the_hero_as_the_rules_do():
    second = campaign()[1]
    level, proof = load_level(second), load_replay(second.with_suffix(".ace.replay"))
    world, buttons = World(level, proof.seed), [int(each[0]) for each in proof.inputs]
    agreed = []
    for start in range(0, len(buttons), 30):
        predicted = world.copy()
        for each in buttons[start : start + 30]:
            predict_step(predicted, each)
            world.step(each)
        (guess,), (hero,) = predicted.heroes, world.heroes
        agreed.append(guess == hero)
    assert sum(agreed) > 0.9 * len(agreed)  # the rest met someone who had yet to appear


def test_bounds_change_no_choice():
    level = train("@      l  $        B\n#########    #######")
    world, distances = World(level), DistanceMap(level, None)

    class Exhaustive(RolloutPlanner):
        def cost(self, move, limit=inf):
            return super().cost(move)

    chosen = set()
    while world.heroes[0].on_ground:
        bounded, exhaustive = (
            kind(world, distances, Counter()).choose(hold(RIGHT), candidates.on_the_ground(0, []))
            for kind in (RolloutPlanner, Exhaustive)
        )
        assert bounded == exhaustive
        chosen.add(bounded.move)
        for _ in range(12):
            world.step(RIGHT)
    assert len(chosen) > 1
