"""The rival train, the scaling ladder, a passing train, the thief and the chef."""

from dataclasses import replace

import pytest

from monorail.rules.events import EventKind
from monorail.rules.level.terrain import Tile
from monorail.rules.race.chef import Pie
from monorail.rules.race.scaling_ladder import Scaling
from monorail.rules.units import px, px_per_second
from monorail.rules.world import World
from monorail.runs.pilot import ride as pilot_ride
from monorail.runs.prover import prove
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
from tests.rules.text_trains import DOWN, JUMP, LEFT, NONE, RIGHT, SHOOT, hold, hold_until, only
from tests.workshop.design_levels import causes_of
from tools import reflex

UPPER = DECK - 128


def rival_car(x=0, width=640, *things, **more):
    line = path((4000, 0), repeat="race")
    return block(x, UPPER, width, 16, line, *things, tile=Tile.PLATFORM, **more)


def race(*things, line=None, **options):
    return ride(flatcar(0, 2400, *things), line=line or [rival_car()], **options)


def pace(x, front, speed=240):
    return thing("pace", x, lead=front - x, speed=speed)


def front_of(world):
    return max(car.right for car in world.live_movers) // px(1)


def test_the_rival_whistles_then_runs_to_its_place_and_stops_there():
    world = race(pace(60, 1000))
    hold(world, NONE, 30)
    assert front_of(world) == 640
    hold_until(world, RIGHT, lambda: only(EventKind.SURGED, world.events))
    hold(world, NONE, 23)
    assert front_of(world) == 640
    hold(world, NONE, 200)
    assert (front_of(world), world.race.speed) == (1000, 0)


def test_it_comes_back_for_a_hero_who_goes_back():
    world = race(pace(100, 1000))
    hold(world, RIGHT, 100)
    assert only(EventKind.DROPPED_BACK, hold(world, LEFT, 96) + hold(world, NONE, 200))
    assert front_of(world) == 640


def test_it_waits_for_the_rear_hero():
    world = race(pace(100, 1000), players=2)
    hold(world, RIGHT, 90)
    assert front_of(world) == 640


def test_a_hero_whom_it_carries_back_past_the_marker_does_not_turn_it_round():
    world = race(pace(20, 1000), pace(500, 700, speed=120))
    world.step()
    hang(world.heroes[0], 560, UPPER)
    hold(world, NONE, 240)
    assert front_of(world) == 700
    assert world.heroes[0].x < 500


def test_a_marker_that_waits_is_obeyed_only_once_the_hero_has_got_off():
    world = race(thing("pace", 100, lead=900, waits=True))
    world.step()
    hang(world.heroes[0], 200, UPPER)
    assert not only(EventKind.SURGED, hold(world, NONE, 30))
    assert only(EventKind.SURGED, hold(world, DOWN | JUMP, 40))


def test_it_keeps_a_faster_pace_until_it_has_reached_the_place_for_that():
    world = race(pace(50, 1200, speed=360), pace(60, 1600, speed=60))
    hold(world, RIGHT, 20), hold(world, NONE, 70)
    assert world.race.speed == px_per_second(360)
    hold(world, NONE, 120)
    assert world.race.speed == px_per_second(60)


def test_a_ride_that_begins_further_on_finds_it_in_its_place():
    level = level_of(flatcar(0, 960, pace(100, 1500)), flatcar(992), line=[rival_car()])
    world = World(level, car=1)
    assert front_of(world) == 1500
    assert not only(EventKind.SURGED, hold(world, NONE, 5))


def test_a_copy_races_alike():
    world = race(pace(60, 1600), thing("scaling_ladder", 120))
    hold(world, RIGHT, 50)
    twin = world.copy()
    assert hold(world, RIGHT, 90) == hold(twin, RIGHT, 90)
    assert world.digest() == twin.digest()


def test_a_ladder_against_a_rival_at_rest_is_a_ramp():
    world = race(thing("scaling_ladder", 120))
    assert not only(EventKind.THROWN, hold(world, RIGHT, 130))
    assert (world.heroes[0].y, world.heroes[0].on_ground) == (UPPER, True)


def test_with_no_rival_beside_it_a_ladder_is_run_past():
    world = race(thing("scaling_ladder", 120), line=[rival_car(1200)])
    assert not only(EventKind.RIDE_TAKEN, hold(world, RIGHT, 100))


@pytest.mark.parametrize("buttons", [LEFT, DOWN | JUMP])
def test_a_hero_can_go_back_down_a_ladder_or_drop_through_it(buttons):
    world = race(thing("scaling_ladder", 120))
    hold(world, RIGHT, 55)
    assert isinstance(world.heroes[0].ride, Scaling)
    hold(world, buttons, 45)
    assert (world.heroes[0].ride, world.heroes[0].y) == (None, DECK)


def test_a_ladder_throws_a_hero_further_the_higher_he_has_run():
    def thrown_from(ticks_run):
        world = race(pace(110, 1600), thing("scaling_ladder", 120))
        hold_until(world, RIGHT, lambda: world.heroes[0].ride)
        (thrown,) = only(EventKind.THROWN, hold(world, RIGHT, ticks_run) + hold(world, NONE, 110))
        return thrown

    low, high = thrown_from(10), thrown_from(45)
    assert high.x > low.x + 100
    assert high.y < low.y - 40


def test_a_ladder_also_throws_when_the_rival_drops_back():
    world = race(pace(20, 1000), pace(510, 640), thing("scaling_ladder", 520), start=(480, DECK))
    assert only(EventKind.THROWN, hold(world, RIGHT, 30) + hold(world, NONE, 80))


def test_its_crew_is_thrown_once_and_paid_for():
    world = race(pace(45, 1600), thing("scaling_ladder", 240, crew=3))
    events = hold(world, RIGHT, 8) + hold(world, NONE, 200)
    assert [each.aboard for each in only(EventKind.CATAPULTED, events)] == [3]
    assert world.score_breakdown.bad_guys == 300


def test_a_named_car_gives_a_seconds_sign_and_then_throws_and_hurts_whoever_stays():
    world = race(trigger(100, 1, delay=1.5), line=[rival_car(0, 320, tags=(1,)), rival_car(352)])
    hang(hero := world.heroes[0], 100, UPPER)
    hold_until(world, NONE, lambda: only(EventKind.MOVER_WARNED, world.events))
    assert hold_until(world, NONE, lambda: only(EventKind.JUMPED_THE_RAILS, world.events)) == 60
    assert (hero.hearts, hero.on_ground) == (2, False)
    assert sorted(car.exploded for car in world.live_movers) == [False, True]


def test_a_passing_train_slides_from_under_a_hero_but_carries_a_bad_guy():
    gunman = thing("gunman", 900, 0, tags=(1,))
    express = block(0, UPPER, 1600, 16, path((-2000, 0), speed=360, repeat="pass"), gunman)
    world = ride(flatcar(0, 2400), line=[express])
    hang(hero := world.heroes[0], 100, UPPER)
    hold(world, NONE, 10), hold(world, JUMP, 51)
    assert (hero.x, hero.y, world.live_bad_guys[0].x) == (100, UPPER, 540)


def test_the_thief_stops_bullets_and_changes_trains():
    world = race(thing("thief", 240), line=[rival_car(0, 1600)])
    (thief,) = world.live_bad_guys
    assert only(EventKind.RICOCHET, hold(world, SHOOT, 30))
    floors = []
    for _ in range(170):
        world.step(RIGHT)
        floors += [thief.y] * (thief.on_ground and floors[-1:] != [thief.y])
    assert floors[:3] == [UPPER, DECK, UPPER]


@pytest.mark.parametrize(("mate", "what"), [(True, "TOSSED"), (False, "RECOVERED")])
def test_a_cornered_thief_throws_the_ledger_to_a_mate_or_is_run_down_with_it(mate, what):
    world = race(thing("thief", 240, range=0, mate=mate))
    names = [each.what.name for each in hold(world, RIGHT, 80) if each.source == "thief"]
    assert sorted(names) == ["BAD_GUY_DOWN", what]


def food_fight(*things):
    return race(*things, line=[rival_car(0, 640, thing("chef", 300, 0))])


def test_a_chefs_first_pie_fells_a_man_on_the_other_train_and_his_second_hits_the_hero():
    world = food_fight(thing("gunman", 200, tags=(1,)))
    events = hold(world, NONE, 170)
    assert [each.source for each in only(EventKind.BAD_GUY_DOWN, events)] == [
        "gunman",
        "pie",
        "pie",
    ]
    assert [each.source for each in only(EventKind.HERO_HIT, events)] == ["pie"]
    assert world.score == 0


def test_a_pie_misses_a_hero_who_changes_his_pace():
    world = food_fight()
    hold_until(world, NONE, lambda: any(isinstance(guy, Pie) for guy in world.live_bad_guys))
    assert not only(EventKind.HERO_HIT, hold(world, RIGHT, 12) + hold(world, NONE, 56))


def crossing():
    """A gap that only the rival bridges."""
    rear = flatcar(0, 96, pace(50, 400), thing("scaling_ladder", 60, push=0))
    return level_of(rear, flatcar(400, 256, thing("brake", 230)), line=[rival_car(0, 320)])


def test_the_prover_the_pilot_and_the_reflex_bot_all_cross_by_the_rival():
    level = crossing()
    assert prove(level).found
    assert pilot_ride(level).won
    assert reflex.best_ride(level).end is None


def test_check_counts_on_the_rival_and_warns_of_its_misuse():
    level = crossing()
    assert causes_of(level) == []
    assert sum("needs a rival" in each for each in causes_of(replace(level, movers=()))) == 2
    for things, cause in (((), "no pace marker"), ((pace(100, 5000),), "360 px past the end")):
        (found,) = causes_of(race(thing("brake", 900), *things).level)
        assert cause in found
