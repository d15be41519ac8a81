"""What an arena does to the ride, whichever boss is in it."""

from dataclasses import replace

import pytest

from monorail.rules.entities import CommonState
from monorail.rules.events import EventKind
from monorail.rules.level.plan import Spawn
from monorail.rules.outcome import Outcome
from monorail.rules.ride_progress import progress
from monorail.rules.units import px, seconds
from monorail.rules.world import World
from tests.rules.boss_fights import ONE_CAR, TWO_CARS, arena, first
from tests.rules.text_trains import (
    DOWN,
    LEFT,
    NONE,
    RIGHT,
    SHOOT,
    hold,
    hold_until,
    only,
    ride,
    train,
)


def entered(picture=ONE_CAR, boss="leader", **options):
    """Just closed, on a hero whom nothing can hurt."""
    world = arena(boss, picture, **options)
    world.heroes[0].invulnerable_ticks = seconds(600)
    hold_until(world, RIGHT, lambda: only(EventKind.ARENA_ENTERED, world.events))
    return world


def test_a_hero_who_arrives_late_still_has_45_seconds_for_the_fight():
    world = entered(time=2)
    assert hold_until(world, NONE, lambda: world.outcome, seconds(60)) == seconds(45)
    assert world.outcome is Outcome.CRASHED


def test_on_a_newer_train_the_time_that_it_adds_earns_no_points():
    def ticks_paid_for(time):
        world = entered(time=time, down_shot=True)
        return world.deadline - world.time_given - world.tick

    assert ticks_paid_for(30) - ticks_paid_for(20) == seconds(10)


@pytest.mark.parametrize("time", [0, 100])
def test_it_neither_sets_a_deadline_nor_brings_one_forward(time):
    assert entered(time=time).deadline == seconds(time)


def test_it_puts_out_a_lit_fuse_until_the_boss_is_gone():
    world = entered(TWO_CARS, fuses=[1])
    hold(world, NONE, 120)
    assert world.cars[0].coupled
    world.remove_bad_guy(world.bad_guys[0])
    assert hold_until(world, NONE, lambda: not world.cars[0].coupled) == 61


@pytest.mark.parametrize(("way", "x"), [(LEFT, 6), (RIGHT, 512 - 6)])
def test_its_sides_hold_the_hero_in(way, x):
    world = entered(boss="balloon")
    hold(world, way, 200)
    assert (world.heroes[0].x, world.outcome) == (x, None)


def test_it_waits_for_both_heroes_and_so_does_the_boss():
    world = arena("leader", ONE_CAR.replace(".@", "@."), players=2)
    for _ in range(60):
        world.step(RIGHT, NONE)
    assert (world.arena, world.bad_guys[0].animation) == (None, "idle")
    for _ in range(20):
        world.step(NONE, RIGHT)
    assert world.arena
    assert world.bad_guys[0].animation != "idle"


def test_outlasting_a_boss_counts_as_progress_only_for_a_while():
    world = entered()
    hold_until(world, RIGHT, lambda: world.heroes[0].x > 250)
    marks = [progress(world) for _ in range(3) if hold(world, NONE, seconds(10))]
    start = progress(entered())
    assert start < marks[0] == marks[1] == marks[2]


def test_a_copy_taken_in_a_fight_is_as_far_on_as_its_original():
    world = entered()
    hold_until(world, SHOOT, lambda: only(EventKind.BAD_GUY_HIT, world.events))
    twin = world.copy()
    assert progress(twin) == progress(world)
    assert hold(twin, SHOOT, 200) == hold(world, SHOOT, 200)
    assert twin.digest() == world.digest()


def entered_with(boss, x, y, arenas=(320,)):
    """A long flat car, whose floor is at y=16, with arenas a screen wide round these points."""
    level = train("...@" + "." * 60 + "\n" + "#" * 64)
    spawns = [Spawn(x, y, boss), *(Spawn(at, 0, "arena", (("width", 640),)) for at in arenas)]
    world = World(replace(level, cars=(replace(level.cars[0], spawns=tuple(spawns)),)))
    world.heroes[0].invulnerable_ticks = seconds(600)
    hold_until(world, NONE, lambda: world.arena)
    return world


def opens_up(world):
    (boss,) = world.live_bad_guys
    return hold_until(world, NONE, lambda: boss.is_vulnerable(1), seconds(20))


@pytest.mark.parametrize("boss", ["gatling", "balloon", "leader"])
@pytest.mark.parametrize("x", [0, 640])
def test_a_boss_who_overlaps_the_side_of_the_screen_still_fights(boss, x):
    assert opens_up(entered_with(boss, x, 16))


def test_a_balloon_above_the_screen_comes_down_to_fight():
    assert opens_up(entered_with("balloon", 400, -400))


def test_a_boss_on_a_floor_that_is_off_screen_does_not_attack():
    world = entered_with("gatling", 400, 16)
    (boss,) = world.live_bad_guys
    boss.feet = world.camera.top
    boss.enter(world, CommonState.IDLE)
    assert not only(EventKind.GUN_COCKED, hold(world, NONE, seconds(5)))


@pytest.mark.parametrize("boss", ["gatling", "balloon", "leader"])
def test_a_boss_in_two_arenas_fights_in_the_first_to_close(boss):
    assert opens_up(entered_with(boss, 500, 16, arenas=(320, 700)))


def test_each_wound_is_progress_and_so_is_closing_in_on_the_boss():
    world = entered()
    far, near = world.copy(), world.copy()
    near.heroes[0].middle = near.bad_guys[0].middle - px(100)
    assert progress(near) > progress(far)
    near.heroes[0].middle = near.bad_guys[0].middle + px(100)
    assert progress(near) > progress(far)
    before = progress(world)
    hold(world, NONE, 10)
    assert progress(world) > before
    world = first("leader", lambda tick: tick.boss.phase == 1)
    before = progress(world)
    world.boss_damage += 1
    assert progress(world) >= before + 40


def test_a_boss_takes_no_harm_until_his_arena_closes():
    world = arena("gatling", "@.......X.......\n################")
    events = hold(world, SHOOT, 400)
    assert only(EventKind.RICOCHET, events)
    assert (world.arena, world.boss_damage) == (None, 0)


def test_the_brake_is_locked_by_a_boss_on_a_car_that_is_not_loaded_yet():
    picture = "@.B" + "." * 60 + "  .g.X..\n" + "#" * 63 + "  ######"
    for world, outcome in ((arena("leader", picture), None), (ride(picture), Outcome.WON)):
        hold(world, RIGHT, 30)
        assert (len(world.live_cars), world.outcome) == (1, outcome)


def test_it_does_not_take_the_screen_from_a_hero_who_begins_beyond_it():
    level = train("." * 50 + "@...\n" + "#" * 54)
    spawns = (Spawn(320, 0, "arena", (("width", 640),)), Spawn(100, 16, "leader"))
    world = World(replace(level, cars=(replace(level.cars[0], spawns=spawns),)))
    hold(world, NONE, 60)
    assert world.camera.sees(world.heroes[0])
    hold_until(world, LEFT, lambda: world.arena)
    assert 630 < world.heroes[0].x <= 640


def test_staying_alive_in_it_is_progress_and_each_wound_buys_more_time_for_that():
    def gained(boss_damage):
        world = entered(boss="gatling")
        world.boss_damage = boss_damage
        before = progress(world)
        hold(world, DOWN, seconds(12))
        return progress(world) - before

    assert 1000 < gained(0) < gained(1) - 100


def test_the_camera_centres_it():
    world = entered(boss="gatling")
    hold(world, NONE, 90)
    assert world.arena.left - world.camera.left == px((640 - 512) / 2)
