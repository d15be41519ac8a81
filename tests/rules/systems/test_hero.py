"""The hero's feedback, his ladders and ceilings, and his partner."""

import pytest

from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.world import World
from tests.rules.text_trains import (
    DOWN,
    JUMP,
    LEFT,
    NONE,
    RIGHT,
    UP,
    facing_a,
    hold,
    hold_until,
    only,
    ride,
    train,
)

HANGING_LADDER = """
    ..H...
    ..H...
    ..H...
    ......
    ......
    ......
    ..@...
    ######
"""


def test_a_jump_and_its_landing_are_each_heard_once_and_a_longer_fall_is_harder():
    def landing_speed(ticks_held):
        world = facing_a(".")
        jumped, landed = hold(world, JUMP, ticks_held) + hold(world, NONE, 60)
        assert (jumped.what, landed.what) == (EventKind.JUMPED, EventKind.LANDED)
        assert (landed.x, landed.y, landed.player) == (200, 16, 0)
        return landed.amount

    assert 150 < landing_speed(1) < landing_speed(20) <= 420


def test_a_wall_takes_all_of_a_runs_speed():
    world = ride("....#\n@...#\n#####")
    hold(world, RIGHT, 30)
    world.step(LEFT)
    assert world.heroes[0].x == 64 - 6 - 0.5


def test_a_ceiling_ends_a_jump_at_once():
    world = ride("###\n...\n...\n.@.\n###")
    hero = world.heroes[0]
    hold_until(world, JUMP, lambda: hero.y == 16 + 28)
    world.step(JUMP)
    assert hero.y > 16 + 28


@pytest.mark.parametrize(("tiles", "passes"), [(1, False), (2, True)])
def test_he_runs_under_a_roof_only_if_he_fits(tiles, passes):
    world = ride("....#...\n" + "........\n" * (tiles - 1) + "@.......\n########")
    hold(world, RIGHT, 35)
    assert (world.heroes[0].x > 80) == passes


def test_a_ladder_out_of_reach_is_caught_by_jumping_and_up():
    world = ride(HANGING_LADDER)
    hero = world.heroes[0]
    hold(world, UP, 10)
    assert (hero.y, hero.climbing) == (112, False)
    hold_until(world, JUMP | UP, lambda: hero.climbing, limit=30)
    assert not hero.aiming_up
    y = hero.y
    hold(world, NONE, 30)
    assert hero.y == y


@pytest.mark.parametrize("stick", [NONE, DOWN])
def test_only_up_catches_a_ladder_in_the_air(stick):
    world = ride(HANGING_LADDER)
    world.step(JUMP)
    assert hold_until(world, JUMP | stick, lambda: world.heroes[0].on_ground) < 40


def test_he_drops_gently_off_the_end_of_a_ladder():
    world = ride(HANGING_LADDER)
    hero = world.heroes[0]
    hold_until(world, JUMP | UP, lambda: hero.climbing)
    hold(world, UP, 20)
    hold_until(world, DOWN, lambda: not hero.climbing)
    assert hero.y == pytest.approx(48, abs=0.5)
    hold_until(world, DOWN, lambda: hero.on_ground, limit=30)


def test_a_ladder_is_climbed_down_at_the_pace_that_it_is_climbed_up():
    world = ride("..H..\n" * 5 + ".@H..\n#####")
    hero = world.heroes[0]
    hold(world, RIGHT, 5)
    hold(world, NONE, 6)
    up = hold_until(world, UP, lambda: hero.on_ground)
    assert hold_until(world, DOWN, lambda: hero.on_ground) == up > 30
    assert hero.y == 96


@pytest.mark.parametrize(
    ("mark", "what"), [("$", EventKind.LOOTED), ("+", EventKind.HEALED), ("S", EventKind.ARMED)]
)
def test_a_pickup_is_taken_once_as_the_hero_touches_it(mark, what):
    world = facing_a(mark, 4, beyond=10)
    hero, (prop,) = world.heroes[0], world.cars[0].props
    hero.hearts = 1
    hold_until(world, RIGHT, lambda: world.events, limit=60)
    (taken,) = world.events
    assert (taken.what, taken.x, taken.y, taken.source) == (what, 264, 16, prop.kind)
    assert 0 < (prop.thing.width + 12) / 2 - (264 - hero.x) <= 3
    assert (hold(world, RIGHT, 20), world.cars[0].props) == ([], ())


def test_loot_overhead_or_underfoot_is_left():
    world = ride("...$..\n......\n@.....\n======\n...$..\n######")
    hold(world, RIGHT, 25)
    assert world.score == 0


def test_each_way_of_losing_is_announced():
    for world, buttons, what in (
        (ride("@.\n##"), RIGHT, EventKind.HERO_DOWN),
        (ride("@.\n##", time=1), NONE, EventKind.CRASHED),
    ):
        hold_until(world, buttons, lambda world=world: world.outcome)
        assert [event.what for event in world.events] == [what]


def test_the_camera_shows_more_of_the_way_that_he_faces():
    world = ride("." * 30 + "@\n" + "#" * 60)
    hero = world.heroes[0]
    for buttons, is_left_of_the_middle in ((LEFT, False), (RIGHT, True)):
        world.step(buttons)
        hold(world, NONE, 90)
        assert ((hero.middle - world.camera.left) / 240 < 320) == is_left_of_the_middle


@pytest.mark.parametrize(("deck", "gap"), [("...@", 20), ("@...", 0)])
def test_a_partner_starts_a_step_behind_if_there_is_floor(deck, gap):
    first, second = ride(deck + "\n####", players=2).heroes
    assert (first.x - second.x, second.on_ground) == (gap, True)


def test_a_partner_who_falls_behind_waits_for_the_next_car_and_not_this_one():
    world = ride("...@....................\n######..######..########", players=2)
    first = world.heroes[0]

    def leap():
        car = first.car
        hold_until(world, RIGHT, lambda: not first.on_ground)
        hold_until(world, RIGHT | JUMP, lambda: first.on_ground)
        assert first.car == car + 1

    hold_until(world, RIGHT, lambda: first.x > 60)
    hold_until(world, RIGHT | JUMP, lambda: first.car == 1)
    for _ in range(90):
        world.step(NONE, LEFT)
    assert world.heroes[1].death in (Outcome.FELL, Outcome.SWEPT)
    leap()
    (rejoined,) = only(EventKind.REJOINED, hold(world, NONE))
    assert (rejoined.player, world.heroes[1].death) == (1, None)


def test_a_ride_that_starts_on_a_later_car_finds_room_to_stand():
    level = train("""
        ......###.....
        .@....###.....
        ###..#########
    """)
    hero = World(level, car=1).heroes[0]
    assert (hero.x, hero.y, hero.on_ground) == (80 + 24, 0, True)


def test_of_two_floors_it_starts_on_the_lower():
    level = train(".....####\n.........\n.........\n.@.......\n###..####")
    assert World(level, car=1).heroes[0].y == 64


def test_a_step_sideways_leaves_a_ladder_in_that_very_tick():
    world = ride("..H..\n" * 4 + "..H..\n..@..\n#####")
    hero = world.heroes[0]
    hold(world, UP, 20)
    world.step(RIGHT)
    assert (hero.climbing, hero.x > 40) == (False, True)


def test_a_ladder_caught_from_a_loose_car_is_safety_and_earns_the_leap():
    world = ride("." * 5 + "H..\n" + ("." * 5 + "H..\n") * 3 + "...@.H..\n####.H..", fuses=[0.02])
    hold(world, NONE, 2)
    hold_until(world, RIGHT | JUMP | UP, lambda: world.heroes[0].climbing, limit=30)
    assert (world.heroes[0].car, world.score > 0) == (1, True)


def test_a_partner_who_is_down_does_not_come_back_by_a_retreat():
    world = ride("...@..........\n######.#######", players=2)
    first = world.heroes[0]
    hold_until(world, RIGHT, lambda: first.x > 70)
    hold_until(world, RIGHT | JUMP, lambda: first.car == 1)
    for _ in range(90):
        world.step(NONE, LEFT)
    hold_until(world, LEFT, lambda: first.x < 130)
    hold_until(world, LEFT | JUMP, lambda: first.car == 0)
    hold(world, NONE, 5)
    assert (world.heroes[1].death, world.outcome) == (Outcome.FELL, None)


def test_on_top_of_a_ladder_down_ducks_while_he_steers_and_climbs_once_he_stops():
    world = ride("@......\n##H####\n..H....\n..H....\n#######")
    hero = world.heroes[0]
    hold(world, RIGHT, 12)
    hold(world, RIGHT | DOWN, 10)
    assert (hero.y, hero.ducking, 32 < hero.x < 48) == (16, True, True)
    hold(world, DOWN, 10)
    assert hero.climbing
    hold_until(world, UP, lambda: hero.y == 16, limit=15)
    assert (hero.on_ground, hero.climbing) == (True, False)


@pytest.mark.parametrize("runner", [0, 1])
def test_the_camera_follows_whichever_player_is_ahead(runner):
    world = ride("...@" + "." * 40 + "\n" + "#" * 44, players=2)
    left = world.camera.left
    for _ in range(50):
        world.step(*(RIGHT if player == runner else NONE for player in (0, 1)))
    assert world.camera.left - left > 80 * 240
