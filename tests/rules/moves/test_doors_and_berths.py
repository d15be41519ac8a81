"""Doors, folding berths, and what waits for a signal before it can be used."""

from dataclasses import replace

import pytest

from monorail.rules.buttons import DOWN, JUMP, RIGHT, SHOOT, UP
from monorail.rules.entities import Shot
from monorail.rules.events import EventKind
from monorail.rules.systems import couplings
from monorail.rules.units import px
from monorail.runs import pilot
from monorail.runs.prover import prove
from tests.rules.moves.set_pieces import DECK, flatcar, level_of, ride, thing, trigger
from tests.rules.text_trains import only

WALL = (160, 0, 16, DECK)


def play(world, buttons, ticks):
    return [event for _ in range(ticks) for event in world.step(buttons)]


def two_rooms(*things, door=40, **options):
    doors = thing("door", door), thing("door", 240)
    return ride(flatcar(0, 480, *doors, *things, walls=[WALL]), **options)


def test_up_leads_through_a_wall_to_the_nearest_twin_and_held_does_not_lead_back():
    world = two_rooms(thing("door", 400), thing("door", 200, number=2))
    events = play(world, UP, 150)
    assert (world.heroes[0].x, len(only(EventKind.RIDE_TAKEN, events))) == (240, 1)
    play(world, 0, 1)
    play(world, UP, 60)
    assert world.heroes[0].x == 400


def test_between_doors_nothing_hurts_him_and_he_takes_nothing():
    world = two_rooms(thing("loot", 120))
    play(world, UP, 1)
    hero = world.heroes[0]
    while hero.ride:
        world.shots = [Shot(hero.middle, hero.feet - px(10), -1, 0, 1)] * (hero.x < 200)
        world.step(SHOOT * (hero.x < 100))
    assert (hero.hearts, world.score, world.shots) == (3, 0, [])


def test_the_far_door_fells_those_beside_it_shield_or_no():
    world = two_rooms(thing("shieldman", 262), thing("gunman", 400))
    play(world, UP, 45)
    assert [guy.kind for guy in world.bad_guys] == ["gunman"]


def test_a_brawler_follows_and_waits_until_the_hero_is_clear():
    world = two_rooms(thing("brawler", 130))
    play(world, UP, 200)
    assert (world.bad_guys[0].x, world.bad_guys[0].animation) == (240, "indoors")
    assert world.heroes[0].hearts == 3
    play(world, RIGHT, 30)
    assert world.bad_guys[0].animation != "indoors"


@pytest.mark.parametrize("twin", ["locked", "far", "loose", "off_screen"])
def test_a_door_with_no_twin_to_use_stays_shut(twin):
    far = thing("door", 300 if twin == "far" else 100, tags=(1,) * (twin == "locked"))
    near = thing("door", 640 if twin == "off_screen" else 40)
    if twin == "off_screen":
        far = thing("door", 900)
        world = ride(flatcar(0, 960, near, far), players=2, start=(640, DECK))
        world.heroes[1].middle, world.camera.left = px(200), px(150)
    elif twin == "loose":
        world = ride(flatcar(0, 160, far), flatcar(176, 320, near))
        world.heroes[0].middle, world.heroes[0].car = px(216), 1
        couplings.cut(world, world.live_cars[0])
    else:
        world = ride(flatcar(0, 160, near), flatcar(176, 320, far))
    assert not only(EventKind.RIDE_TAKEN, play(world, UP, 10))


def test_the_prover_and_the_pilot_find_a_door_that_is_behind_them():
    things = thing("door", 30), thing("door", 240), thing("brake", 400)
    level = level_of(flatcar(0, 480, *things, walls=[WALL]), start=(100, DECK))
    assert prove(level, patience=3000).found
    assert pilot.ride(level, 0).won


@pytest.mark.parametrize("buttons", [RIGHT, SHOOT, DOWN | SHOOT])
def test_a_berth_throws_its_sleeper_once_and_a_hero_every_time(buttons):
    world = ride(flatcar(0, 640, thing("berth", 120, sleeper=True)))
    events = play(world, buttons, 30)
    assert len(only(EventKind.WOKEN, events)) == 1
    world.heroes[0].middle = px(120)
    events = play(world, SHOOT, 150)
    assert len(only(EventKind.SPRUNG, events)) >= 2
    assert world.score == 100


def test_a_sleeper_is_a_target_for_the_down_shot():
    world = ride(flatcar(0, 640, thing("berth", 100, sleeper=True)))
    play(world, RIGHT | JUMP, 18)
    play(world, 0, 1)
    assert only(EventKind.WOKEN, play(world, JUMP, 1))
    assert world.steam == 1


@pytest.mark.parametrize(
    ("kind", "used"), [("berth", EventKind.SPRUNG), ("mounted_gun", EventKind.RIDE_TAKEN)]
)
def test_one_that_is_named_cannot_be_used_until_its_signal(kind, used):
    world = ride(flatcar(0, 640, thing(kind, 40, tags=(1,)), trigger(40, 1, delay=1.0)))
    assert not only(used, play(world, 0, 55))
    assert only(used, play(world, 0, 15))


def test_an_ambush_waits_out_its_delay_and_dresses_its_gang():
    ambush = replace(thing("ambush", 300, delay=1.0, gang="nightshirt_brawler"), tags=(1,))
    world = ride(flatcar(0, 640, ambush, trigger(40, 1)))
    assert not only(EventKind.AMBUSHED, play(world, 0, 55))
    assert len(only(EventKind.AMBUSHED, play(world, 0, 30))) == 1
    assert dict(world.bad_guys[0].properties) == {"sheet": "nightshirt_brawler"}
