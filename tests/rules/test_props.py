import pytest

from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from tests.rules.text_trains import (
    JUMP,
    LEFT,
    NONE,
    RIGHT,
    SHOOT,
    facing_a,
    hold,
    hold_until,
    only,
    ride,
    ticks_of,
)


def test_a_crate_is_a_wall_and_a_floor():
    world = facing_a("c", 4)
    hero = world.heroes[0]
    hold(world, RIGHT, 40)
    assert hero.x == 264 - 16 - 6
    hold(world, JUMP, 12)
    hold(world, RIGHT, 8)
    hold(world, NONE, 30)
    assert (hero.y, hero.on_ground) == (-16, True)


@pytest.mark.parametrize(
    ("way", "cars", "stops_at"),
    [(RIGHT, "@.....c..\n####..###", 96 - 6), (LEFT, "..c.....@\n###..####", 48 + 6)],
)
def test_a_crate_that_overhangs_its_car_is_a_wall_from_that_end_too(way, cars, stops_at):
    world = ride(cars, wheels=20)
    hero = world.heroes[0]
    hold_until(world, way, lambda: not hero.on_ground)
    world.step(way | JUMP)
    hold(world, way, 16)
    assert hero.x == stops_at


def test_three_shots_break_a_crate_and_leave_what_it_held():
    world = facing_a("C", 4)
    world.heroes[0].hearts = 1
    events = hold(world, SHOOT, 40)
    assert (len(only(EventKind.CRATE_HIT, events)), len(only(EventKind.CRATE_BROKE, events))) == (
        2,
        1,
    )
    hold(world, RIGHT, 30)
    assert world.heroes[0].hearts == 2


def test_a_stack_of_crates_comes_down_with_whoever_is_on_it():
    world = ride("""
        ......g..
        .........
        ......c..
        .........
        @.....c..
        #########
    """)
    gunman = world.bad_guys[0]
    hold(world, SHOOT, 24)
    assert len(only(EventKind.CRATE_BROKE, hold(world, NONE, 60))) == 2
    assert gunman.y == 80


def test_breaking_a_crate_in_a_copy_leaves_the_original_whole():
    world = facing_a("c", 4)
    hold(world.copy(), SHOOT, 60)
    hold(world, RIGHT, 40)
    assert world.heroes[0].x == 242


def test_kegs_chain_and_each_gives_fair_warning():
    lit = ticks_of(EventKind.KEG_LIT, facing_a("k..k..k"), SHOOT, 30)
    world = facing_a("k..k..k")
    world.step(SHOOT)
    blasts = ticks_of(EventKind.EXPLODED, world, NONE, 120)
    assert blasts == [lit[0] + 24, lit[0] + 48, lit[0] + 72]


def test_a_keg_hurts_a_hero_beside_it():
    world = facing_a("k", 2)
    hold(world, SHOOT, 40)
    assert world.heroes[0].hearts == 2


def test_a_roof_stops_a_blast():
    world = ride("""
        .......g.
        #########
        .........
        @......k.
        #########
    """)
    assert only(EventKind.EXPLODED, hold(world, SHOOT, 60))
    assert len(world.bad_guys) == 1


@pytest.mark.parametrize(("between", "survivors"), [("#", 1), (".", 0)])
def test_a_wall_stops_a_blast(between, survivors):
    world = ride(f"""
        ........{between}..
        @......k{between}g.
        ###########
    """)
    world.step(SHOOT)
    assert only(EventKind.EXPLODED, hold(world, NONE, 50))
    assert len(world.bad_guys) == survivors


def test_a_shotgun_fires_three_pellets():
    world = facing_a("S", 1, beyond=20)
    hold(world, RIGHT, 5)
    world.step(SHOOT)
    assert len(world.shots) == 3


def test_a_rifle_goes_through_a_line_of_men_beyond_the_revolvers_reach():
    world = facing_a("R" + "." * 19 + "ggg", 1)
    hold(world, RIGHT, 5)
    world.step(SHOOT)
    hold(world, NONE, 40)
    assert world.bad_guys == []


@pytest.mark.parametrize("mark", ["S", "R"])
def test_a_gun_lasts_until_the_next_hit(mark):
    world = facing_a(mark + "......g", 1)
    hero = world.heroes[0]
    hold(world, RIGHT, 5)
    assert hero.gun != "revolver"
    hold_until(world, NONE, lambda: hero.hearts == 2)
    assert (hero.gun, world.outcome) == ("revolver", None)


def test_a_last_heart_lost_to_a_keg_is_named():
    world = facing_a("k", 2)
    world.heroes[0].hearts = 1
    hold(world, SHOOT, 40)
    assert world.outcome is Outcome.BLOWN_UP
