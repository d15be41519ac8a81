"""Cars far behind are unloaded, but a coupled one is still there when the hero goes back."""

import pytest

from monorail.rules.assists import Assists
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.units import seconds
from monorail.rules.world import World
from tests.rules.text_trains import JUMP, LEFT, NONE, RIGHT, SHOOT, hold, hold_until, ride, train

PITCH = 22 * 16


def flatcars(*loads):
    """Each is 20 tiles long, with its load drawn from its rear end."""
    deck = "..".join(load.ljust(20, ".") for load in loads)
    return deck + "\n" + "..".join(["#" * 20] * len(loads))


def run_to(world, x):
    """Jumps each gap. Returns the events on the way."""
    hero, events = world.heroes[0], []
    forward = x > hero.x
    while (hero.x < x if forward else hero.x > x) and not world.outcome:
        along = hero.x % PITCH
        at_the_edge = 305 < along < 340 if forward else not 15 < along < 340
        events += world.step((RIGHT if forward else LEFT) | (JUMP if at_the_edge else NONE))
        assert world.tick < seconds(120)
    return events


def is_loaded(world, index):
    return world.car(index) is not None


def test_a_car_is_as_it_was_left():
    world = ride(flatcars("c.$..@..$", "", "", "", ""))
    world.step(LEFT)
    hold(world, SHOOT, 2)
    hold(world, NONE, 20)
    run_to(world, 4 * PITCH + 100)
    assert (is_loaded(world, 0), world.score) == (False, 50)
    run_to(world, 100)
    assert (world.outcome, world.score, world.heroes[0].car) == (None, 50, 0)
    assert [(prop.kind, prop.times_used) for prop in world.cars[0].props] == [
        ("crate", 1),
        ("loot", 0),
    ]


def test_the_living_come_back_with_their_car_and_the_dead_do_not():
    world = ride(flatcars("s........@.......g", "", "", "", ""))
    hold_until(world, SHOOT, lambda: len(world.bad_guys) == 1)
    (shieldman,) = world.bad_guys
    run_to(world, 4 * PITCH + 100)
    assert world.bad_guys == []
    run_to(world, 300)
    assert [(guy.id, guy.x) for guy in world.bad_guys] == [(shieldman.id, shieldman.x)]


def test_cars_behind_the_start_are_there_too():
    world = ride(flatcars("s...$", "", "", "", "....@"))
    assert not is_loaded(world, 0)
    run_to(world, 70)
    assert (world.outcome, world.score) == (None, 50)
    assert [guy.kind for guy in world.bad_guys] == ["shieldman"]


def test_a_copy_that_goes_back_leaves_the_originals_cars_untouched():
    world = ride(flatcars("$....@", "", "", "", ""))
    run_to(world, 4 * PITCH + 100)
    digest, copy = world.digest(), world.copy()
    run_to(copy, 10)
    assert (copy.score, world.digest()) == (50, digest)
    run_to(world, 10)
    assert world.digest() == copy.digest()


@pytest.mark.parametrize("percent", [100, 200])
def test_a_fuse_burns_on_while_its_car_is_unloaded(percent):
    world = ride(flatcars("@", "", "", "", ""), fuses=[20])
    world.assists = Assists(fuses=percent)
    run_to(world, 4 * PITCH + 100)
    run_to(world, PITCH + 100)
    hold_until(world, NONE, lambda: not world.cars[0].coupled, limit=seconds(40))
    assert world.tick == pytest.approx(seconds(20) * percent // 100, abs=2)


def test_a_car_whose_fuse_ran_out_unseen_is_gone_with_all_behind_it():
    world = ride(flatcars("@", "", "", "", "", ""), fuses=[0, 10])
    events = run_to(world, 5 * PITCH + 100) + run_to(world, 0)
    assert EventKind.CUT_LOOSE not in {event.what for event in events}
    assert (world.outcome, world.cars[0].index) == (Outcome.FELL, 2)


def test_a_pin_cuts_only_the_car_behind_though_it_is_too_far_off_to_be_loaded():
    world = ride("@...  " + "." * 60 + "p......\n####  " + "#" * 67)
    hold(world, RIGHT | JUMP, 1)
    hold(world, RIGHT, 14)
    hold_until(world, RIGHT, lambda: world.heroes[0].on_ground)
    hold_until(world, RIGHT | JUMP, lambda: world.heroes[0].x > 1100)
    assert not is_loaded(world, 0)
    hold(world, LEFT, 1)
    hold(world, SHOOT, 20)
    assert (world.score, world.has_cars_behind, world.first_coupled_car) == (100, False, 1)


def test_going_back_works_from_any_starting_car():
    world = World(train(flatcars("@", *[""] * 8)), car=7)
    run_to(world, 100)
    assert (world.outcome, [car.index for car in world.cars]) == (None, list(range(9)))


def test_each_car_is_back_before_it_comes_into_view_with_its_own_bad_guys():
    world = ride(flatcars("w....@", "w", "w", "w", "", "", ""))
    world.heroes[0].invulnerable_ticks = seconds(120)
    run_to(world, 6 * PITCH + 100)
    for x in range(6 * PITCH, 100, -16):
        run_to(world, x)
        rearmost = world.live_cars[0]
        assert world.outcome is None
        assert rearmost.index == 0 or rearmost.left - 32 * 240 < world.camera.left
        assert sorted(guy.car for guy in world.live_bad_guys) == [
            car.index for car in world.live_cars if car.index < 4
        ]


def test_a_cut_takes_the_unloaded_cars_behind_it_too():
    world = ride(flatcars("@", "", "", "", ""), fuses=[0, 0, 0, 3])
    run_to(world, 4 * PITCH + 100)
    assert world.has_cars_behind
    hold_until(world, NONE, lambda: not world.car(3).coupled)
    assert (world.has_cars_behind, world.unloaded_cars) == (False, ())
