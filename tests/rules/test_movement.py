import pytest

from monorail.rules.outcome import Outcome
from tests.rules.text_trains import DOWN, JUMP, LEFT, NONE, RIGHT, UP, hold, hold_until, ride

FLAT = """
    ..........@...................
    ##############################
"""
LEDGE = """
    @...........
    ####........
    ####........
    ####........
    ####........
    ############
"""


def jump_height(world, ticks_held):
    hero = world.heroes[0]
    floor = highest = hero.y
    for tick in range(80):
        world.step(JUMP if tick < ticks_held else NONE)
        highest = min(highest, hero.y)
    return floor - highest


def test_the_hero_starts_standing_and_facing_right():
    hero = ride(FLAT).heroes[0]
    assert (hero.x, hero.y, hero.on_ground, hero.facing, hero.hearts) == (168, 16, True, 1, 3)


def test_a_press_acts_on_the_next_tick():
    world = ride(FLAT)
    world.step(RIGHT | JUMP)
    assert world.heroes[0].x > 168
    assert world.heroes[0].y < 16


@pytest.mark.parametrize(("button", "way"), [(RIGHT, 1), (LEFT, -1)])
def test_a_run_reaches_180_px_a_second_in_six_ticks_and_loses_it_in_six(button, way):
    world = ride(FLAT)
    hero = world.heroes[0]
    strides = []
    for buttons in [button] * 7 + [NONE] * 6:
        before = hero.x
        world.step(buttons)
        strides.append((hero.x - before) * way)
    assert strides == [0.5, 1, 1.5, 2, 2.5, 3, 3, 2.5, 2, 1.5, 1, 0.5, 0]


def test_the_air_gives_two_thirds_of_the_grip():
    world = ride(FLAT)
    world.step(JUMP)
    world.step(JUMP | RIGHT)
    assert world.heroes[0].x - 168 == pytest.approx(0.5 * 2 / 3)


def test_left_and_right_together_cancel():
    world = ride(FLAT)
    hold(world, LEFT | RIGHT, 10)
    assert world.heroes[0].x == 168


def test_a_full_jump_rises_56_px_and_lasts_six_tenths_of_a_second():
    assert jump_height(ride(FLAT), 80) == pytest.approx(56, abs=0.5)
    world = ride(FLAT)
    assert hold_until(world, JUMP, lambda: world.heroes[0].on_ground) == pytest.approx(36, abs=1)


def test_a_tap_clears_a_tile_but_rises_under_half_as_high():
    assert 16 < jump_height(ride(FLAT), 1) < 28


def test_the_longer_jump_is_held_the_higher_it_goes():
    heights = [jump_height(ride(FLAT), ticks) for ticks in (3, 6, 9, 12, 20)]
    assert heights == sorted(set(heights))


def test_holding_jump_hangs_at_the_apex():
    def air_time(ticks_held):
        world = ride(FLAT)
        hold(world, JUMP, ticks_held)
        return ticks_held + hold_until(world, NONE, lambda: world.heroes[0].on_ground)

    assert air_time(30) >= air_time(14) + 3


def test_holding_jump_does_not_bounce():
    world = ride(FLAT)
    hold(world, JUMP, 50)
    assert world.heroes[0].on_ground


@pytest.mark.parametrize(("late", "works"), [(1, True), (6, True), (7, False)])
def test_jump_works_for_six_ticks_after_leaving_an_edge(late, works):
    world = ride(LEDGE)
    hero = world.heroes[0]
    hold_until(world, RIGHT, lambda: not hero.on_ground)
    hold(world, RIGHT, late - 1)
    world.step(RIGHT | JUMP)
    assert (hero.vy < 0) == works


def test_there_is_no_second_jump_in_the_air():
    world = ride(FLAT)
    highest = 16
    for buttons in [JUMP, NONE] * 8:
        world.step(buttons)
        highest = min(highest, world.heroes[0].y)
    assert 16 - highest < 32


@pytest.mark.parametrize(("early", "works"), [(1, True), (6, True), (7, False)])
def test_jump_is_remembered_for_six_ticks_before_landing(early, works):
    world = ride(LEDGE)
    hold_until(world, RIGHT, lambda: not world.heroes[0].on_ground)
    rehearsal = world.copy()
    landing = hold_until(rehearsal, NONE, lambda: rehearsal.heroes[0].on_ground)
    hold(world, NONE, landing - early - 1)
    hold(world, JUMP, early + 2)
    assert (world.heroes[0].vy < 0) == works


@pytest.mark.parametrize(("overlap", "passes"), [(4, True), (5, False)])
def test_a_head_that_clips_a_corner_is_nudged_round_it(overlap, passes):
    world = ride("""
        ...#..
        ......
        ......
        ..@...
        ######
    """)
    world.heroes[0].middle += (2 + overlap) * 240
    assert (jump_height(world, 80) > 50) == passes


@pytest.mark.parametrize(("short", "passes"), [(4, True), (5, False)])
def test_feet_that_clip_a_ledge_are_nudged_onto_it(short, passes):
    world = ride("""
        ......
        ..@###
        ######
    """)
    hero = world.heroes[0]
    hold(world, RIGHT, 10)
    hero.feet, hero.on_ground = (16 + short) * 240, False
    hold(world, RIGHT, 10)
    assert hero.y == (16 if passes else 32)


@pytest.mark.parametrize(("tiles", "passes"), [(3, True), (4, False)])
def test_a_wall_of_48_px_can_be_jumped_and_one_of_64_cannot(tiles, passes):
    world = ride("\n".join(["....####"] * (tiles - 1) + ["@...####", "########"]))
    hold(world, RIGHT, 30)
    hold(world, RIGHT | JUMP, 30)
    assert (world.heroes[0].x > 64) == passes


def test_ducking_stops_the_run_but_can_still_turn():
    world = ride(FLAT)
    hold(world, DOWN | LEFT, 10)
    hero = world.heroes[0]
    assert (hero.ducking, hero.x, hero.facing) == (True, 168, -1)


PLATFORM = """
    ======
    ......
    ..@...
    ######
"""


def test_a_platform_is_passed_from_below_and_stood_on():
    world = ride(PLATFORM)
    hold(world, JUMP, 60)
    assert (world.heroes[0].y, world.heroes[0].on_ground) == (0, True)


def test_down_and_jump_drop_through_a_platform_but_not_a_floor():
    world = ride(PLATFORM)
    hold(world, JUMP, 60)
    for _ in range(2):
        hold(world, DOWN, 30)
        world.step(DOWN | JUMP)
        hold(world, DOWN, 40)
        assert world.heroes[0].y == 48


def test_there_is_no_floor_between_cars():
    world = ride("""
        ..@.......
        ####...###
    """)
    hold_until(world, RIGHT, lambda: not world.heroes[0].on_ground)
    hold(world, NONE, 60)
    assert world.outcome is Outcome.FELL


def test_above_the_map_is_open_sky():
    world = ride(FLAT)
    hold(world, JUMP, 18)
    assert world.heroes[0].y < -30


LADDER = """
    ..H###
    ..H###
    ..H###
    ..H###
    ..H###
    .@H###
    ######
"""


def at_the_ladder():
    world = ride(LADDER)
    hold(world, RIGHT, 20)
    return world, world.heroes[0]


def test_a_ladder_is_climbed_to_its_top_and_down_again():
    world, hero = at_the_ladder()
    hold(world, UP, 70)
    assert (hero.x, hero.y, hero.on_ground) == (40, 0, True)
    hold(world, DOWN, 70)
    assert (hero.y, hero.on_ground, hero.climbing, hero.ducking) == (96, True, False, True)


def test_a_hero_hangs_on_a_ladder_until_he_steps_or_jumps_off():
    world, hero = at_the_ladder()
    hold(world, UP, 20)
    hold(world, NONE, 30)
    assert (hero.y, hero.climbing) == (56, True)
    jumper = world.copy()
    hold(jumper, JUMP, 16)
    assert jumper.heroes[0].y < 5
    hold(world, LEFT, 4)
    hold(world, NONE, 30)
    assert hero.y == 96


def test_running_past_a_ladder_with_the_gun_up_does_not_catch_on_it():
    world = ride("""
        ...H......
        @..H......
        ##########
    """)
    hold(world, RIGHT | UP, 40)
    assert (world.heroes[0].y, world.heroes[0].aiming_up) == (32, True)
    assert world.heroes[0].x > 100
