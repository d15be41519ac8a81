from dataclasses import replace

import pytest

from monorail.rules.events import EventKind
from monorail.rules.level.endless import Library
from monorail.rules.outcome import Outcome
from monorail.rules.props.passenger import passengers_of
from monorail.rules.units import seconds
from monorail.rules.world import World
from tests.rules.moves.set_pieces import (
    DECK,
    block,
    flatcar,
    hang,
    level_of,
    path,
    ride,
    thing,
    trigger,
)
from tests.rules.text_trains import JUMP, LEFT, NONE, RIGHT, SHOOT, hold, hold_until, only


@pytest.mark.parametrize(
    ("kind", "event"),
    [
        ("keg", EventKind.KEG_LIT),
        ("crate", EventKind.CRATE_BROKE),
        ("ambush", EventKind.AMBUSHED),
        ("beam", EventKind.BEAM_AHEAD),
        ("gunman", EventKind.GUN_COCKED),
        ("switch", EventKind.SWITCH_THROWN),
        ("villain", EventKind.BAILED_OUT),
    ],
)
def test_a_named_thing_waits_for_its_trigger(kind, event):
    world = ride(flatcar(0, 640, thing(kind, 100, tags=(7,)), trigger(260, 7)), start=(180, DECK))
    assert not only(event, hold(world, NONE, 100))
    assert len(only(event, hold(world, RIGHT, 35))) == 1


@pytest.mark.parametrize("tags", [(), (7,)])
def test_the_villain_is_never_reached_or_shot(tags):
    world = ride(flatcar(0, 640, thing("villain", 400, tags=tags)))
    hold_until(world, RIGHT | SHOOT, lambda: only(EventKind.BAILED_OUT, world.events))
    assert 30 < 400 - world.heroes[0].x < 160
    assert (world.score, world.rescued) == (0, 0)


def test_a_named_car_burns_from_the_signal_and_not_from_being_reached():
    world = ride(flatcar(0, fuse=1, tags=(1,)), flatcar(320, 640, trigger(100, 1)))
    hold(world, NONE, 200)
    hold_until(world, RIGHT, lambda: world.signals)
    assert hold_until(world, NONE, lambda: not world.cars[0].coupled) == 60


def test_a_switch_fires_once_when_shot():
    world = ride(flatcar(0, 640, thing("switch", 150, targets=(1,)), thing("keg", 400, tags=(1,))))
    assert not only(EventKind.SWITCH_THROWN, hold(world, NONE, 20))
    events = hold(world, SHOOT, 60)
    assert (len(only(EventKind.SWITCH_THROWN, events)), len(only(EventKind.KEG_LIT, events))) == (
        1,
        1,
    )


def test_a_signal_reaches_a_car_that_is_loaded_later():
    cars = [flatcar(0, 2000, trigger(40, 1)), flatcar(2000, 320, thing("keg", 200, tags=(1,)))]
    assert only(EventKind.KEG_LIT, hold(ride(*cars), RIGHT, 600))


def test_triggers_that_name_each_other_each_fire_once():
    first = replace(trigger(40, 2, text="One"), tags=(1,))
    second = replace(trigger(300, 1, text="Two", music="boss", scenery="snow"), tags=(2,))
    world = ride(flatcar(0, 640, first, second))
    assert len(only(EventKind.SPOKE, hold(world, NONE, 60))) == 2
    assert (world.dialogue, world.music, world.scenery) == ("Two", "boss", "snow")


def test_on_an_endless_train_a_signal_stays_on_its_own_car():
    car = flatcar(352, 320, trigger(100, 1), thing("crate", 300, 100, tags=(1,)))
    world = World(Library((flatcar(0), car), 0, (40, DECK), down_shot=True, classic=False))
    hang(world.heroes[0], 452, DECK)
    assert len(only(EventKind.CRATE_BROKE, hold(world, NONE, 200))) == 1
    assert len(world.live_cars) > 2


def test_what_changes_play_changes_a_levels_identity_and_nothing_else_does():
    def identity(**changes):
        mover = replace(block(0, 0, path=path((0, 9))), **changes)
        return level_of(flatcar(0, movers=(mover,))).identity

    line = replace(trigger(0), cosmetics=(("text", "Hello"),))
    assert identity(spawns=(line,)) == identity(spawns=(trigger(0),))
    changes = [{}, {"path": path((0, 8))}, {"tags": (1,)}, {"derails": True}, {"x": 1}]
    assert len({identity(**each) for each in changes}) == len(changes)


def taken(world, buttons, ticks):
    return only(EventKind.CHECKPOINT, hold(world, buttons, ticks))


def test_a_checkpoint_refills_hearts_clears_shots_and_restarts_the_fuse():
    things = thing("checkpoint", 100), thing("gunman", 400)
    world = ride(flatcar(0, 640, *things, fuse=6), flatcar(672))
    world.heroes[0].hearts = 1
    hold_until(world, NONE, lambda: world.shots)
    hold_until(world, RIGHT, lambda: only(EventKind.CHECKPOINT, world.events))
    assert (world.heroes[0].hearts, world.shots) == (3, [])
    assert world.cars[0].cut_at >= world.tick + seconds(6)
    assert not taken(world, LEFT, 20) + taken(world, RIGHT, 30)


def test_a_checkpoint_waits_for_coupled_still_footing():
    for first in ({"fuse": 0.1}, {"path": path((0, -8), repeat="bounce")}):
        world = ride(flatcar(0, 160, thing("checkpoint", 100), **first), flatcar(160))
        hold_until(world, RIGHT, lambda: world.checkpoint_due)  # noqa: B023
        hold_until(world, RIGHT | JUMP, lambda: not world.checkpoint_due)  # noqa: B023
        assert world.heroes[0].car == 1


def test_a_checkpoint_is_not_taken_by_a_hero_who_is_too_fast_to_stop_before_an_edge():
    world = ride(flatcar(0, 160, thing("checkpoint", 156)), flatcar(192))
    hold_until(world, RIGHT, lambda: world.heroes[0].x >= 156)
    assert world.checkpoint_due
    hold_until(world, RIGHT | JUMP, lambda: not world.checkpoint_due)
    assert world.heroes[0].car == 1


def test_a_checkpoint_waits_for_a_hazard_to_pass():
    world = ride(flatcar(0, 640, thing("gust", 60), thing("checkpoint", 100)))
    assert not taken(world, RIGHT, 60)
    assert taken(world, NONE, 400)


def test_a_checkpoint_leaves_ample_time_which_earns_no_points():
    world = ride(flatcar(0, 640, thing("checkpoint", 100), thing("brake", 200)), time=2)
    assert taken(world, RIGHT, 30)
    hold(world, NONE, 600)
    hold_until(world, RIGHT, lambda: world.outcome)
    assert (world.outcome, world.score_breakdown.time) == (Outcome.WON, 0)


def test_a_checkpoint_brings_back_a_lost_partner():
    world = ride(flatcar(0, 640, thing("checkpoint", 100)), players=2)
    hang(world.heroes[1], -20, DECK)
    hold_until(world, NONE, lambda: world.heroes[1].death)
    assert taken(world, RIGHT, 30)
    assert [hero.hearts for hero in world.living_heroes] == [3, 3]


def test_a_passenger_is_rescued_by_a_touch_and_is_uncounted_on_a_cut_car():
    cars = (
        flatcar(0, 320, thing("passenger", 10), fuse=2),
        flatcar(320, 640, thing("passenger", 80)),
    )
    world = ride(*cars)
    events = hold(world, RIGHT, 200)
    assert (len(only(EventKind.RESCUED, events)), len(only(EventKind.BAILED_OUT, events))) == (1, 1)
    assert world.rescued == 1
    assert list(world.rescued_from) == passengers_of(world.level)[1:]


@pytest.mark.parametrize("derails", [True, False])
def test_a_passenger_bails_out_of_a_sinking_car_only_if_it_derails(derails):
    sinking = flatcar(200, 160, thing("passenger", 80), path=path((0, 200)), derails=derails)
    world = ride(flatcar(0, 160), sinking, flatcar(400))
    assert len(only(EventKind.BAILED_OUT, hold(world, NONE, 240))) == derails


def test_with_soft_falls_each_fall_costs_a_heart():
    world = ride(flatcar(0, 160), flatcar(400), assists={"soft_falls": True})
    for hearts in (2, 1):
        hold_until(world, RIGHT, lambda: only(EventKind.SET_DOWN, world.events))
        assert (world.heroes[0].hearts, world.heroes[0].x, world.heroes[0].y) == (hearts, 144, DECK)
    hold_until(world, RIGHT, lambda: world.outcome)
    assert world.outcome is Outcome.FELL


def after_a_soft_fall(*cars):
    world = ride(*cars, assists={"soft_falls": True})
    hold_until(world, RIGHT, lambda: only(EventKind.SET_DOWN, world.events))
    return world, world.heroes[0]


def test_after_a_soft_fall_a_direction_counts_only_once_it_is_pressed_again():
    world, hero = after_a_soft_fall(flatcar(0, 160), flatcar(400))
    hold(world, RIGHT, 30)
    assert hero.x == 144
    world.step(NONE)
    hold(world, RIGHT, 3)
    assert hero.x > 144


def test_a_soft_fall_sets_him_down_clear_of_a_bad_guy():
    world = ride(flatcar(0, 320, thing("gunman", 296)), flatcar(640), assists={"soft_falls": True})
    hero = world.heroes[0]
    hang(hero, 400, DECK)
    hero.stood_at = world.bad_guys[0].middle, world.bad_guys[0].feet
    hold_until(world, NONE, lambda: only(EventKind.SET_DOWN, world.events))
    assert 48 < 296 - hero.x < 96


def test_a_soft_fall_sets_him_down_beyond_a_car_that_has_fallen():
    falls = flatcar(160, 320, path=path((0, 400), speed=400), derails=True)
    _, hero = after_a_soft_fall(flatcar(0, 160), falls, flatcar(480))
    assert (hero.car, hero.y) == (2, DECK)


def test_with_soft_falls_a_swept_hero_is_put_back_on_the_train():
    world = ride(flatcar(0, fuse=0.1), flatcar(352), assists={"soft_falls": True})
    hold(world, NONE, 400)
    assert (world.outcome, world.heroes[0].car, world.heroes[0].hearts) == (None, 1, 2)


def test_the_assist_stops_the_clock_and_earns_no_points():
    world = ride(flatcar(0, 320, thing("brake", 100)), time=3, assists={"stop_clock": True})
    assert not only(EventKind.ALARM, hold(world, NONE, 400))
    hold_until(world, RIGHT, lambda: world.outcome)
    assert (world.outcome, world.score_breakdown.time) == (Outcome.WON, 0)


def test_the_clock_stops_in_a_boss_fight():
    things = thing("arena", 320, 0, width=640), thing("gatling", 500, health=5)
    world = ride(flatcar(0, 640, *things), time=60, assists={"keep_hearts": True}, start=(10, DECK))
    assert world.boss is None
    hold_until(world, RIGHT, lambda: world.arena)
    left = world.deadline - world.tick
    hold(world, NONE, 300)
    assert (world.deadline - world.tick, world.boss.kind, world.boss.health) == (left, "gatling", 5)
