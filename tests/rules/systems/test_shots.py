"""How far shots and blasts reach, and what stops them."""

import pytest

from monorail.rules.assists import Assists
from monorail.rules.events import EventKind
from monorail.rules.units import px
from tests.rules.text_trains import (
    DOWN,
    JUMP,
    LEFT,
    NONE,
    RIGHT,
    SHOOT,
    UP,
    facing_a,
    hold,
    hold_until,
    only,
    ride,
)


def one_shot(world, aim=NONE, ticks=60):
    return world.step(aim | SHOOT) + hold(world, NONE, ticks)


def kinds(world):
    return [prop.kind for car in world.cars for prop in car.props]


@pytest.mark.parametrize(("tiles", "survivors"), [(16, 0), (18, 1)])
def test_the_revolver_falls_well_short_of_the_screens_edge(tiles, survivors):
    world = facing_a("g", tiles)
    one_shot(world)
    assert len(world.bad_guys) == survivors


def test_not_even_the_rifle_kills_off_screen():
    world = facing_a("R" + "." * 27 + "g", 1)
    hold(world, RIGHT, 5)
    one_shot(world)
    assert (kinds(world), len(world.bad_guys)) == ([], 1)


@pytest.mark.parametrize(("aim", "side"), [(RIGHT, 1), (LEFT, -1)])
def test_of_two_who_stand_close_the_nearer_is_hit(aim, side):
    world = ride(".@....gg."[::side] + "\n#########")
    near, far = world.bad_guys[::side]
    far.middle = near.middle + side * px(1)
    one_shot(world, aim, 20)
    assert world.bad_guys == [far]


@pytest.mark.parametrize(("aim", "side"), [(RIGHT, 1), (LEFT, -1)])
def test_a_shot_rings_on_the_near_side_of_a_wall(aim, side):
    world = ride("......#......"[::side] + "\n" + ".@....#......"[::side] + "\n" + "#" * 13)
    (ricochet,) = only(EventKind.RICOCHET, one_shot(world, aim))
    assert (ricochet.x, ricochet.y, ricochet.facing) == (104 - 8 * side, 32 - 18, side)


def test_a_shot_rings_on_the_face_of_a_shield_and_goes_no_further():
    world = facing_a("s.g")
    (ricochet,) = only(EventKind.RICOCHET, one_shot(world))
    assert (ricochet.x, len(world.bad_guys)) == (world.bad_guys[0].x - 10, 2)


def test_a_shot_straight_up_rings_on_the_roof_and_spares_those_beside():
    world = ride("#####\n.....\n.....\n.....\n.....\ng.@.g\n#####")
    (ricochet,) = only(EventKind.RICOCHET, one_shot(world, UP, 20))
    assert (ricochet.x, ricochet.y, ricochet.facing, len(world.bad_guys)) == (43, 16, 0, 2)


def test_a_ducking_hero_shoots_under_what_a_standing_one_hits():
    for aim, survivors in ((NONE, 1), (DOWN, 0)):
        world = ride("....#....\n@.......g\n#########")
        one_shot(world, aim, 30)
        assert len(world.bad_guys) == survivors


def test_a_bad_guys_shot_is_spent_on_the_hero_whom_it_hits():
    world = facing_a("l")
    hold_until(world, NONE, lambda: world.heroes[0].hearts < 3)
    assert all(shot.x > world.heroes[0].middle + px(20) for shot in world.shots)


def test_it_flies_on_through_a_hero_who_cannot_be_hurt():
    world = facing_a("l")
    world.heroes[0].invulnerable_ticks = 300
    behind = world.heroes[0].middle - px(40)
    hold_until(world, NONE, lambda: any(shot.x < behind for shot in world.shots), limit=200)


def test_a_wall_on_a_loose_car_sweeps_up_a_shot():
    world = ride("......#....\n" * 12 + "....@.#....\n#######..##", fuses=[0.02])
    hold(world, NONE, 60)
    (ricochet,) = only(EventKind.RICOCHET, one_shot(world, UP, 25))
    assert ricochet.y > 0
    assert world.shots == []


def test_a_keg_stops_the_shot_that_lights_it_and_shows_that_it_is_lit():
    world = facing_a("k.g", 6)
    assert world.cars[0].props[0].animation(world.tick) is None
    one_shot(world, ticks=20)
    assert (world.cars[0].props[0].animation(world.tick), len(world.bad_guys)) == ("lit", 1)


def test_a_blast_breaks_and_lights_only_what_it_reaches():
    world = facing_a("k..c....c..k.$", 6)
    one_shot(world, ticks=80)
    assert kinds(world) == ["crate", "keg", "loot"]
    assert [prop.animation(world.tick) for prop in world.cars[0].props] == [None] * 3


def test_a_wall_shelters_a_crate_from_a_blast():
    world = ride("........#...\n@......k#.c.\n############")
    one_shot(world)
    assert kinds(world) == ["crate"]


def test_a_blast_flings_each_bad_guy_away_from_it():
    world = ride("......s.....\n......=.....\n@......k.s..\n############")
    downs = only(EventKind.BAD_GUY_DOWN, one_shot(world))
    assert [(down.x, down.facing) for down in downs] == [(104, -1), (152, 1)]


def test_a_blast_reaches_the_head_of_one_who_stands_below_it():
    world = ride("@......k.\n=========\n.........\n.........\n.......s.\n#########")
    one_shot(world)
    assert world.bad_guys == []


def test_a_blast_passes_over_a_lurker_who_is_down():
    world = ride("@" + "." * 15 + "k.u\n" + "#" * 19)
    assert only(EventKind.EXPLODED, one_shot(world, ticks=70))
    assert len(world.bad_guys) == 1


def test_a_crate_cracks_and_takes_only_its_own_stack_with_it():
    world = ride("""
        ......$..c..
        ............
        @.....c..c..
        ############
    """)
    one_shot(world, DOWN, 20)
    shown = sorted(str(prop.animation(world.tick)) for prop in world.cars[0].props)
    assert shown == ["None", "None", "None", "cracked"]
    one_shot(world, DOWN, 20)
    one_shot(world, DOWN, 20)
    assert kinds(world) == ["loot", "crate", "crate"]


def test_only_the_crate_that_is_struck_is_damaged():
    world = ride("......c\n.......\n@.....c\n#######")
    (hit,) = only(EventKind.CRATE_HIT, one_shot(world))
    assert hit.y == 48


@pytest.mark.parametrize(
    ("picture", "aim", "fires"),
    [
        ("....@.c", NONE, True),
        ("@.....c", NONE, False),
        ("..c.@..", NONE, False),
        ("....@.k", NONE, False),
        ("......c\n......=\n.......\n....@..", NONE, False),
        ("....g..\n....=..\n.......\n....@..", UP, True),
        ("....@.s", UP, False),
        ("@" + "." * 19 + "g", NONE, False),
        ("." * 19 + "@...g", NONE, True),
    ],
)
def test_auto_fire_picks_crates_in_the_way_and_bad_guys_in_range(picture, aim, fires):
    world = ride(picture + "\n" + "#" * 24)
    world.assists = Assists(auto_fire=True)
    assert bool(only(EventKind.FIRED, hold(world, aim, 3))) == fires


def test_a_jumping_hero_shoots_over_a_keg():
    world = facing_a("k", 6)
    hold(world, JUMP, 10)
    assert not only(EventKind.KEG_LIT, one_shot(world))


def test_a_shot_is_spent_on_the_stick_that_it_bursts():
    world = facing_a("d", 20)
    hold_until(world, NONE, lambda: world.bombs and world.bombs[0].on_ground)
    world.heroes[0].middle -= px(80)
    assert only(EventKind.EXPLODED, one_shot(world, DOWN, 12))
    assert world.shots == []


@pytest.mark.parametrize(("off_centre", "lit"), [(11, True), (13, False)])
def test_a_shot_straight_up_lights_a_keg_only_if_it_grazes_it(off_centre, lit):
    world = ride("..k..\n=====\n.....\n.....\n.....\n..@..\n#####")
    world.heroes[0].middle += px(off_centre - 3)  # the muzzle is 3 px ahead
    assert bool(only(EventKind.KEG_LIT, one_shot(world, UP, 15))) == lit


def test_a_stick_that_is_shot_kills_a_bad_guy_beside_it_and_spares_the_hero():
    world = facing_a("d", 20)
    hold_until(world, NONE, lambda: world.bombs and world.bombs[0].on_ground)
    hero, (stick,) = world.heroes[0], world.bombs
    hero.middle, world.bad_guys[0].middle = stick.middle - px(24), stick.middle + px(24)
    assert only(EventKind.EXPLODED, one_shot(world, DOWN, 10))
    assert (world.bad_guys, hero.hearts) == ([], 3)


def test_a_stick_that_misses_the_train_never_goes_off():
    world = ride("@.......d\n#.......#")
    hold_until(world, NONE, lambda: world.bombs)
    world.bombs[0].vx //= 2
    assert not only(EventKind.EXPLODED, hold(world, NONE, 90))
    assert world.bombs == []


def test_a_blast_reaches_no_further_down_than_sideways():
    world = ride("@......k.\n=========\n" + ".........\n" * 4 + ".......s.\n#########")
    assert only(EventKind.EXPLODED, one_shot(world))
    assert len(world.bad_guys) == 1


def test_the_second_player_fires_while_the_first_reloads():
    world = ride("...@...\n#######", players=2)
    world.step(SHOOT, NONE)
    assert [shot.player for shot in only(EventKind.FIRED, world.step(NONE, SHOOT))] == [1]


def test_shots_fly_on_after_the_ride_is_won():
    world = ride("@.B\n###")
    hold_until(world, RIGHT | SHOOT, lambda: world.outcome)
    assert world.shots
    for _ in range(40):
        world.step_aftermath()
    assert world.shots == []
