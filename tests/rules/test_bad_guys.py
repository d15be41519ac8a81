"""How each breed attacks, and how he is beaten."""

import pytest

from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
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
    ticks_of,
)

BEHIND_COVER = """
    ...........................#....
    ..............@............#d...
    ################################
"""


def test_a_dynamiter_lobs_over_his_cover_onto_a_hero_who_stands_still():
    world = ride(BEHIND_COVER)
    hold(world, NONE, 900)
    assert world.outcome is Outcome.BLOWN_UP


def test_a_stick_misses_a_hero_who_moves():
    world = ride(BEHIND_COVER)
    hold_until(world, NONE, lambda: world.bombs)
    events = hold(world, RIGHT, 30) + hold(world, NONE, 60)
    assert only(EventKind.EXPLODED, events)
    assert world.heroes[0].hearts == 3


def test_a_stick_that_is_shot_does_the_hero_no_harm():
    world = ride(BEHIND_COVER)
    hold_until(world, NONE, lambda: world.bombs)
    hold(world, RIGHT, 10)
    blasts = only(EventKind.EXPLODED, hold(world, UP | SHOOT, 90))
    assert blasts[0].y < world.heroes[0].y - 30
    assert world.heroes[0].hearts == 3


def test_a_lurker_cannot_be_hit_until_he_has_fired():
    world = facing_a("u")
    fired = ticks_of(EventKind.BAD_GUY_FIRED, world.copy(), SHOOT, 100)
    assert ticks_of(EventKind.BAD_GUY_DOWN, world, SHOOT, 100)[0] >= fired[0]


@pytest.mark.parametrize(("mark", "hearts"), [("u", 2), ("w", 3)])
def test_a_lurker_fires_low_from_a_hatch_and_high_from_a_window(mark, hearts):
    world = facing_a(mark)
    hold(world, DOWN, 120)
    assert world.heroes[0].hearts == hearts


def test_a_lurker_stays_down_under_a_hero():
    assert not only(EventKind.GUN_COCKED, hold(facing_a("u", 1), NONE, 200))


@pytest.mark.parametrize("mark", "gbdusz")
def test_a_bad_guy_on_a_loose_car_drops_when_his_crate_breaks_and_panics_again(mark):
    world = ride(f"..{mark}......\n.........\n..c...@..\n#########..###", fuses=[0.02])
    hold(world, NONE, 2)
    guy, hero = world.bad_guys[0], world.heroes[0]
    hero.facing = -1
    assert guy.animation == "panic"
    hold_until(world, SHOOT, lambda: only(EventKind.CRATE_BROKE, world.events))
    hold_until(world, NONE, lambda: guy.on_ground and guy.animation == "panic")
    assert guy.y == hero.y


def test_a_shieldman_stops_shots_and_bars_the_way():
    world = facing_a("s")
    hold(world, RIGHT | SHOOT, 200)
    assert world.heroes[0].x < world.bad_guys[0].x


def test_a_shieldman_can_be_jumped_and_shot_in_the_back():
    world = facing_a("s", beyond=10)
    hold_until(world, RIGHT, lambda: world.bad_guys[0].x - world.heroes[0].x < 50)
    hold(world, RIGHT | JUMP, 36)
    world.step(LEFT)
    hold(world, SHOOT, 15)
    assert (world.bad_guys, world.heroes[0].hearts) == ([], 3)


def test_a_shieldman_turns_round_in_the_end():
    world = ride("s.......@\n#########")
    assert 40 <= hold_until(world, NONE, lambda: world.bad_guys[0].facing == 1) <= 60


def test_a_keg_answers_a_shieldman():
    world = facing_a("k.s")
    hold(world, SHOOT, 60)
    assert (world.bad_guys, world.heroes[0].hearts) == ([], 3)


ROOF = "..@.r" + "." * 115 + "\n" + ("#" * 120 + "\n") * 4


def test_a_rider_fires_up_through_the_roof_at_a_hero_who_changes_nothing():
    for buttons in (NONE, RIGHT):
        world = ride(ROOF)
        hold(world, buttons, 260)
        assert world.heroes[0].hearts < 3


def test_a_rider_misses_a_hero_who_changes_pace():
    world = ride(ROOF)
    hold_until(world, RIGHT, lambda: world.bad_guys[0].animation == "aim")
    assert only(EventKind.BAD_GUY_FIRED, hold(world, NONE, 70))
    assert world.heroes[0].hearts == 3


def test_a_rider_boards_well_ahead_as_a_gunman():
    world = ride(ROOF)
    hold_until(world, NONE, lambda: world.bad_guys[0].on_ground)
    (gunman,) = world.bad_guys
    assert (gunman.kind, gunman.y) == ("gunman", 16)
    assert gunman.x - world.heroes[0].x > 100


def test_a_rider_can_be_shot_from_a_low_deck():
    world = ride("..@.r" + "." * 60 + "\n" + "#" * 65, wheels=1)
    hold(world, RIGHT | SHOOT, 200)
    assert (world.bad_guys, world.score) == ([], 300)


SABOTAGE = """
    .@...............z......................................................
    ######################..######################..######################..
"""


def test_a_saboteur_leaves_the_heros_running_time_and_one_second():
    world = ride(SABOTAGE)
    hold_until(world, NONE, lambda: only(EventKind.SABOTAGED, world.events))
    running_time = (352 - 24) // 3
    assert hold_until(world, NONE, lambda: not world.cars[0].coupled) == running_time + 60


def test_a_saboteur_goes_on_to_the_next_coupling_and_then_gives_up():
    world = ride(SABOTAGE)
    guy, lit = world.bad_guys[0], 0
    for _ in range(220):
        near_a_gap = world.heroes[0].x % 384 > 330
        lit += len(only(EventKind.SABOTAGED, world.step(RIGHT | (JUMP if near_a_gap else NONE))))
    hold(world, NONE, 80)
    assert (guy.couplings_lit, guy.animation, guy.car) == (2, "cower", 2)
    assert lit


def test_a_saboteur_off_screen_does_nothing():
    world = ride("@" + "." * 30 + "z.....\n" + "#" * 33 + "..##")
    hold(world, NONE, 300)
    assert (world.bad_guys[0].x, world.cars[0].coupled) == (504, True)
