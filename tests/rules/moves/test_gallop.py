"""The steed, the outrider, and what they meet beside the line."""

import pytest

from monorail.rules.entities.steed import Gait
from monorail.rules.events import EventKind
from monorail.rules.gallop.saddle import Astride, should_jump
from monorail.rules.outcome import Outcome
from monorail.rules.systems.hero.health import kill_hero
from monorail.rules.units import px, seconds
from monorail.rules.world import World
from monorail.runs.pilot import ride as pilot_ride
from monorail.runs.prover import prove
from tests.rules.moves.set_pieces import DECK, RAILS, block, flatcar, level_of, thing
from tests.rules.text_trains import DOWN, JUMP, NONE, RIGHT, SHOOT, hold, hold_until, only
from tools import reflex

ROOF = RAILS - 80
PLACE = 700


def beside(kind, x=PLACE, **chosen):
    return block(x, 0, 16, 16, None, thing(kind, 0, RAILS + 10, **chosen))


def boxcar(x, width=320):
    return flatcar(x, width, walls=[(0, ROOF, width, DECK - ROOF)])


def open_line(*things, cars=(), end=2400):
    """The heroes start over a break, with a steed each."""
    first = flatcar(0, 64, thing("steed", 60))
    last = flatcar(end, 320, thing("brake", 200))
    return level_of(first, *cars, last, start=(120, RAILS - 20), line=things)


def is_astride(hero):
    return isinstance(hero.ride, Astride)


def gallop_to_the_cue(world):
    hold_until(world, RIGHT, lambda: should_jump(world, world.steeds[0]))


def hits(events):
    return [event.source for event in only(EventKind.HERO_HIT, events)]


def test_a_hero_with_no_floor_starts_in_the_saddle_and_outruns_a_man_on_foot():
    world = World(open_line(), players=2)
    assert all(map(is_astride, world.heroes))
    for _ in range(seconds(2)):
        world.step(RIGHT, RIGHT)
    assert all(hero.x > 450 for hero in world.heroes)


def test_she_comes_at_her_marker_and_catches_a_hero_who_runs_off_the_end():
    world = World(level_of(flatcar(0, 640, thing("steed", 300)), flatcar(2000)))
    assert not world.steeds
    hold(world, RIGHT, seconds(5))
    assert is_astride(world.heroes[0])
    assert not world.outcome


def test_a_ride_that_starts_on_a_later_car_has_her_too():
    world = World(open_line(cars=[boxcar(600)]), car=1)
    assert world.steeds
    assert world.heroes[0].on_ground


def test_jump_boards_a_roof_in_front_of_its_wall_and_down_and_jump_dives_back():
    world = World(open_line(cars=[boxcar(300, 640)]))
    hero = world.heroes[0]
    hold_until(world, RIGHT, lambda: hero.x > 340)
    hold(world, RIGHT | JUMP)
    hold(world, RIGHT, seconds(1.5))
    assert (hero.on_ground, hero.y) == (True, ROOF)
    assert abs(world.steeds[0].middle - hero.middle) < px(4)
    hold(world, DOWN | JUMP)
    hold(world, NONE, seconds(0.5))
    assert is_astride(hero)


@pytest.mark.parametrize("kind", ["hurdle", "washing"])
@pytest.mark.parametrize("late", [0, 10, 20, None])
def test_a_jump_at_any_time_of_the_cue_clears_it_and_none_costs_a_heart(kind, late):
    world = World(open_line(beside(kind)))
    gallop_to_the_cue(world)
    events = hold(world, RIGHT, late or 0) + hold(world, RIGHT | JUMP * (late is not None))
    events += hold(world, RIGHT, seconds(1.5))
    assert hits(events) == [kind] * (late is None)
    assert is_astride(world.heroes[0])
    assert world.steeds[0].washings == (kind == "washing")


def test_with_no_rider_she_takes_a_hurdle_by_herself():
    world = World(open_line(beside("hurdle", 1200), cars=[boxcar(600, 960)]), car=1)
    events = hold(world, RIGHT, seconds(4))
    assert only(EventKind.STEED_HOPPED, events)
    assert not only(EventKind.CRATE_BROKE, events)


@pytest.mark.parametrize("wait", [0, seconds(4)])
def test_it_is_met_at_its_place_however_long_he_takes_to_get_there(wait):
    world = World(open_line(beside("hurdle")))
    hold(world, RIGHT, seconds(1))
    hold(world, NONE, wait)
    hold_until(world, RIGHT, lambda: world.heroes[0].hearts < 3)
    assert abs(world.heroes[0].x - PLACE) < 16


@pytest.mark.parametrize("kind", ["washing", "ravine", "stampede"])
def test_he_runs_the_length_of_a_car_past_a_long_one_and_lands_in_the_saddle(kind):
    world = World(open_line(beside(kind, length=384), cars=[boxcar(PLACE - 64, 448)]))
    gallop_to_the_cue(world)
    events = hold(world, RIGHT | JUMP) + hold(world, RIGHT, seconds(1))
    assert world.heroes[0].on_ground
    events += hold(world, NONE, seconds(3))
    assert world.steeds[0].is_stopped == (kind != "washing")
    events += hold(world, RIGHT, seconds(3))
    assert is_astride(world.heroes[0])
    assert not hits(events)


@pytest.mark.parametrize("kind", ["washing", "ravine", "stampede"])
def test_one_who_does_not_jump_is_thrown_aboard_for_a_heart(kind):
    world = World(open_line(beside(kind, length=256), cars=[boxcar(PLACE - 64)]))
    hold_until(world, RIGHT, lambda: world.heroes[0].on_ground)
    assert (world.heroes[0].hearts, world.heroes[0].y) == (2, ROOF)


@pytest.mark.parametrize(("kind", "outcome"), [("ravine", "FELL"), ("stampede", "STRUCK")])
def test_nothing_catches_him_where_she_cannot_go(kind, outcome):
    world = World(open_line(beside(kind, length=1500)))
    hold(world, RIGHT, seconds(8))
    assert world.outcome is Outcome[outcome]


@pytest.mark.parametrize("presses", [(), (0,), (0, 40), (0, 100)])
def test_she_leaps_a_ravine_and_catches_him_if_he_springs_from_her_back(presses):
    world = World(open_line(beside("ravine", length=640, leap=True)))
    gallop_to_the_cue(world)
    events, highest = [], world.steeds[0].feet
    for tick in range(seconds(4)):
        events += world.step(RIGHT | JUMP * (tick in presses))
        highest = min(highest, world.steeds[0].feet)
    assert hits(events) == ["ravine"] * (not presses)
    assert highest < px(RAILS - 150)
    assert is_astride(world.heroes[0])
    assert world.steeds[0].gait is Gait.GALLOP


def test_a_checkpoint_is_taken_in_the_saddle_and_a_copy_rides_alone():
    world = World(open_line(cars=[flatcar(300, 64, thing("checkpoint", 30))]))
    copy = world.copy()
    assert only(EventKind.CHECKPOINT, hold(world, RIGHT, seconds(2)))
    assert copy.steeds[0].middle == px(120)


def test_a_partner_who_was_lost_rejoins_on_her_own_steed():
    world = World(open_line(cars=[flatcar(300, 320, thing("checkpoint", 30))]), players=2)
    kill_hero(world, world.heroes[1], Outcome.FELL)
    hold_until(world, RIGHT, lambda: not world.heroes[1].death)
    assert is_astride(world.heroes[1])


def test_a_partner_who_lags_meets_a_ravine_no_sooner_than_its_place():
    world = World(open_line(beside("ravine", length=600)), players=2)
    hold(world, RIGHT, seconds(0.8))
    for _ in range(seconds(4)):
        if world.heroes[1].hearts == 3:
            world.step(RIGHT, RIGHT)
    assert world.heroes[1].hearts == 2
    assert PLACE <= world.heroes[1].x < PLACE + 128


@pytest.mark.parametrize(("buttons", "hurt"), [(RIGHT, True), (DOWN, False)])
def test_an_outrider_s_shot_is_ducked_without_slowing(buttons, hurt):
    world = World(open_line(beside("outrider", 640)))
    hold_until(world, RIGHT, lambda: world.shots)
    x = world.heroes[0].x
    assert hits(hold(world, buttons, seconds(1.25))) == ["outrider"] * hurt
    assert world.heroes[0].x - x == 300


def test_an_outrider_is_shot_from_the_saddle_or_pegged_out_by_washing():
    shot = hold(World(open_line(beside("outrider", 640))), RIGHT | SHOOT, seconds(4))
    assert only(EventKind.BAD_GUY_DOWN, shot)
    world = World(open_line(beside("outrider"), beside("washing")))
    assert len(only(EventKind.PEGGED, hold(world, RIGHT, seconds(2.4)))) == 1
    assert not world.live_bad_guys


def test_the_prover_the_pilot_and_the_reflex_bot_all_ride_her():
    things = beside("hurdle", 420), beside("ravine", 660, length=96)
    level = open_line(*things, cars=[boxcar(600, 160)], end=1000)
    proof = prove(level)
    assert proof.found
    assert not proof.hits
    assert pilot_ride(level).won
    assert reflex.ride(level).furthest > 1100
