"""Fuses, the par and the time limit, compared with what a hero can do in the real World."""

from bisect import bisect_left
from dataclasses import replace

import pytest

from monorail.rules.level.endless import Library
from monorail.rules.outcome import Outcome
from monorail.rules.units import px, seconds
from monorail.rules.world import World
from tests.rules.text_trains import JUMP, RIGHT, hold_until, train
from tests.workshop.design_levels import causes_of, with_car, with_thing


def long_car(tiles, gap=2, fuse=0.5):
    rows = ".@" + "." * (tiles - 2 + gap + 5) + "B", "#" * tiles + " " * gap + "#" * 6
    return train("\n".join(rows), fuses=[fuse])


def can_be_escaped(level):
    """By hops that begin on one of several ticks, and a last jump after running off the end."""
    for first_hop in range(0, 36, 3):
        world = World(level)
        hero, car = world.heroes[0], world.live_cars[0]
        while not world.outcome and world.tick < 1200:
            hops = world.tick >= car.cut_at - first_hop and car.right - hero.middle > px(30)
            jump = hero.held & JUMP
            if hero.on_ground or (hops and hero.vy > 0 and hero.feet > px(2)):
                jump = JUMP if hops and not jump else 0  # a fresh press, buffered as he lands
            world.step(RIGHT | (JUMP if hero.coyote_ticks == 1 else jump))
        if world.outcome is Outcome.WON:
            return True
    return False


@pytest.mark.parametrize(("tiles", "gap"), [(30, 2), (45, 6)])
def test_a_fuse_is_warned_of_from_about_where_the_hero_stops_making_it(tiles, gap):
    def fused(ticks):
        return with_car(long_car(tiles, gap), 0, fuse=ticks)

    longest = bisect_left(range(1, 600), True, key=lambda ticks: not causes_of(fused(ticks)))
    assert "The fuse of car 1 is" in causes_of(fused(longest))[0]
    assert not can_be_escaped(fused(longest))
    assert can_be_escaped(fused(longest + seconds(0.3)))


def test_a_short_fuse_is_no_mistake_on_a_car_that_need_not_be_left():
    level = long_car(60)
    assert len(causes_of(level)) == 1
    assert causes_of(replace(level, start=(900, 16))) == []
    assert causes_of(replace(level, start_car=1)) == []
    assert causes_of(with_thing(level, "brake", 200, 16)) == []
    assert causes_of(with_car(with_car(level, 0, fuse=0), 1, fuse=1)) == []


def test_an_arena_puts_a_short_fuse_out():
    level = with_thing(long_car(60), "arena", 330, 0, width=640)
    assert causes_of(with_thing(level, "leader", 400, 16)) == []


def test_a_gap_that_is_too_wide_anyway_is_not_blamed_on_the_fuse():
    (cause,) = causes_of(long_car(60, gap=12))
    assert "gap of 192 px" in cause


def test_a_library_cars_fuse_is_checked_too():
    drawn = train(".@....." + "." * 60 + "\n#####  " + "#" * 60, fuses=[0.5, 0.5])
    (cause,) = causes_of(Library(drawn.cars, 0, drawn.start))
    assert "The fuse of car 2 is 0.5 s" in cause


RUN = "@" + "." * 45 + "B\n" + "#" * 47


@pytest.mark.parametrize("name", ["par", "time"])
def test_a_par_or_a_time_is_warned_of_from_about_where_a_real_run_misses_it(name):
    world = World(train(RUN))
    ticks = hold_until(world, RIGHT, lambda: world.outcome)
    assert causes_of(replace(world.level, **{name: ticks})) == []
    (cause,) = causes_of(replace(world.level, **{name: ticks - 5}))
    assert cause.startswith(f"The {name} is 3.9")


def test_hits_that_knock_the_hero_forwards_are_allowed_for():
    level = replace(train(RUN), par=seconds(3.9))
    assert len(causes_of(level)) == 1
    assert causes_of(with_thing(level, "keg", 300, 16)) == []


def test_a_brake_high_above_or_far_behind_takes_time_too():
    tower = train("BH\n=H\n" + ".H\n" * 40 + "@H\n##")
    behind = train("B" + "." * 45 + "@\n" + "#" * 47)
    for level in (tower, behind):
        assert "The par is 1 s" in causes_of(replace(level, par=seconds(1)))[0]


def test_an_arena_adds_time_only_for_a_hero_who_can_get_to_it():
    level = with_thing(with_thing(train(RUN), "arena", 500, 0, width=320), "leader", 600, 16)
    assert causes_of(replace(level, time=seconds(2.5))) == []
    assert "The time is 1.5 s" in causes_of(replace(level, time=seconds(1.5)))[0]
    assert "The par is 2.5 s" in causes_of(replace(level, par=seconds(2.5)))[0]


def test_a_brake_on_a_loose_car_may_slide_to_meet_the_hero():
    picture = "@" + "." * 45 + "B.....\n" + "#" * 47 + "  ###"
    assert causes_of(train(picture, fuses=[0.1], time=3)) == []
    assert "The time is 3 s" in causes_of(train(picture, time=3))[0]
