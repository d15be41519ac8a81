"""The tornado, the updraught and the falling house front."""

import pytest

from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.props.house_front import FALL_TICKS
from monorail.rules.units import seconds
from tests.rules.moves.set_pieces import DECK, flatcar, hang, ride, thing, trigger
from tests.rules.text_trains import DOWN, NONE, RIGHT, hold, hold_until, only


def chased(*aboard, players=1, **tornado):
    """Three cars that touch."""
    first = flatcar(0, 320, thing("tornado", 10, **tornado), *aboard)
    return ride(first, flatcar(320), flatcar(640, 640), players=players)


def taken(events):
    return [event.car for event in only(EventKind.WHIRLED_AWAY, events)]


@pytest.mark.parametrize(
    ("does", "cars"), [("chases", [0, 1]), ("engulfs", [0, 1]), ("leaves", [])]
)
def test_a_tornado_takes_each_car_that_the_hero_has_left(does, cars):
    world = chased(does=does)
    events = hold(world, RIGHT, seconds(4.5))
    assert taken(events) == cars
    assert [event.car for event in only(EventKind.CUT_LOOSE, events)] == cars
    assert not world.outcome


def test_it_takes_those_aboard_too_and_a_passenger_bails_out():
    world = chased(thing("gunman", 20, tags=(9,)), thing("passenger", 12))
    events = hold(world, RIGHT, seconds(3))
    assert len(only(EventKind.BAILED_OUT, events)) == 1
    assert (world.live_bad_guys, world.rescued) == ([], 0)


def test_it_takes_no_car_from_under_a_partner():
    world = chased(players=2, gains=0)
    assert not taken([event for _ in range(seconds(4)) for event in world.step(RIGHT, NONE)])


def test_it_lights_the_fuse_of_a_hero_who_stands_and_then_sweeps_him_off():
    world = chased()
    hold(world, RIGHT, 50)
    hold_until(world, NONE, lambda: only(EventKind.FUSE_WARNING, world.events))
    assert hold_until(world, NONE, lambda: not world.live_cars[0].coupled) >= seconds(2)
    hold_until(world, NONE, lambda: world.outcome)
    assert world.outcome is Outcome.SWEPT
    assert world.heroes[0].middle > world.camera.left
    assert taken(world.step_aftermath()) == [0]


def test_one_that_engulfs_lights_no_fuse():
    world = chased(does="engulfs")
    assert not only(EventKind.FUSE_WARNING, hold(world, RIGHT, 50) + hold(world, NONE, 600))


def test_a_checkpoint_puts_it_back_at_the_edge_of_the_screen():
    world = chased(thing("checkpoint", 150))
    hold(world, RIGHT, 30)
    hold(world, NONE, 100)
    assert world.tornado.x > world.camera.left
    hold_until(world, RIGHT, lambda: only(EventKind.CHECKPOINT, world.events))
    assert world.tornado.x == world.camera.left


def beside_an_updraught():
    return ride(flatcar(0, 640, thing("updraught", 100, width=64, height=200)), start=(100, DECK))


def test_an_updraught_carries_a_hero_to_its_top_and_holds_him_there():
    world = beside_an_updraught()
    hero = world.heroes[0]
    assert hold_until(world, NONE, lambda: hero.y < DECK - 200) < seconds(1)
    heights = [DECK - hero.y for _ in range(200) if world.step(NONE) is not None]
    assert 180 < min(heights) < max(heights) < 230


def test_down_sinks_through_an_updraught_and_stepping_aside_leaves_it():
    for buttons in (DOWN, RIGHT):
        world = beside_an_updraught()
        hold(world, NONE, 60)
        hold(world, buttons, 90)
        assert world.heroes[0].y == DECK


def test_an_updraught_stops_the_fastest_fall_and_reloads_the_down_shot():
    world = beside_an_updraught()
    hero = world.heroes[0]
    hang(hero, 100, 0)
    hero.loaded = False
    assert max(hero.y for _ in range(90) if world.step(NONE) is not None) < DECK - 170
    assert hero.loaded


@pytest.mark.parametrize(("stops_at", "hearts"), [(250, 2), (280, 3), (310, 3), (330, 2), (999, 2)])
def test_a_house_front_spares_only_a_hero_in_its_window(stops_at, hearts):
    world = ride(flatcar(0, 640, thing("house_front", 300)))
    hero = world.heroes[0]
    hold_until(world, RIGHT, lambda: only(EventKind.TEETERED, world.events))
    for _ in range(FALL_TICKS):
        events = world.step(RIGHT if hero.x < stops_at else NONE)
    assert only(EventKind.TOPPLED, events)
    assert hero.hearts == hearts


def test_a_named_house_front_falls_on_the_gang_and_spares_the_one_in_its_window():
    gang = [thing("gunman", x, tags=(9,)) for x in (240, 300, 360)]
    world = ride(flatcar(0, 640, thing("house_front", 300, tags=(1,)), trigger(40, 1), *gang))
    hold(world, NONE, FALL_TICKS + 5)
    assert [guy.x for guy in world.live_bad_guys] == [300]
