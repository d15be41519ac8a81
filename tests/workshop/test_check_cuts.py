"""Walls that a cut, a shot or a blast takes away are no barriers."""

import pytest

from monorail.rules.outcome import Outcome
from monorail.rules.world import World
from tests.rules.text_trains import JUMP, LEFT, NONE, RIGHT, SHOOT, hold, hold_until, train
from tests.workshop.design_levels import causes_of, with_car, with_thing

SHUT_OFF = "A wall or a low ceiling shuts off the way ahead, here on car {}."


def touching(picture, **options):
    level = train(picture, **options)
    return with_car(level, 1, x=level.cars[0].width)


def shut_in_by_the_car_behind(pin):
    return touching(f"""
        ...# ######....
        ...# .....#....
        ...# .{pin}.@.#..B.
        #### ##########
    """)


def shut_in_by_the_car_ahead(mark=".", pin=".", fuse=0):
    picture = f"""
        ###### #.....
        #..... #.....
        #.@.{mark}. #.{pin}.B.
        ###### ######
    """
    return touching(picture, fuses=[fuse])


def test_a_pin_takes_away_the_wall_of_the_car_behind():
    level = shut_in_by_the_car_behind("p")
    world = World(level)
    hold(world, LEFT | SHOOT)
    hold(world, NONE, 90)
    hold_until(world, LEFT, lambda: not world.heroes[0].on_ground)
    hold(world, JUMP, 8)
    hold(world, RIGHT | JUMP, 120)
    assert world.outcome is Outcome.WON
    assert causes_of(level) == []
    assert causes_of(shut_in_by_the_car_behind(".")) == [SHUT_OFF.format(2)]


def test_a_fuse_takes_the_hero_away_from_the_wall_of_the_car_ahead():
    level = shut_in_by_the_car_ahead(fuse=0.1)
    world = World(level)
    hold(world, NONE, 30)
    hold_until(world, RIGHT, lambda: not world.heroes[0].on_ground)
    hold(world, RIGHT | JUMP, 120)
    assert world.outcome is Outcome.WON
    assert causes_of(level) == []


def test_so_does_a_saboteur_but_not_a_pin_that_is_beyond_the_wall():
    assert causes_of(shut_in_by_the_car_ahead("z")) == []
    assert causes_of(shut_in_by_the_car_ahead(pin="p")) == [SHUT_OFF.format(1)]


def test_a_cut_does_not_hide_a_wall_that_is_too_high_anyway():
    picture = ".... #...\n" * 4 + ".@.. #.B.\n#### ####"
    (cause,) = causes_of(touching(picture, fuses=[6]))
    assert "wall of 80 px" in cause


def test_a_gap_that_only_a_low_ceiling_makes_too_wide_is_not_blamed_for_it():
    picture = """
        ##############
        #.............
        #@..........B.
        ####.......###
    """
    assert causes_of(train(picture.replace("#...", "#..#", 1))) == [SHUT_OFF.format(1)]


@pytest.mark.parametrize("crates", [[(64, 48)], [(64, 48), (96, 48)], [(160, 80)]])
def test_crates_that_fill_a_passage_or_a_hatch_are_no_barrier(crates):
    level = train("""
        #############
        #...........#
        #@.....k....#
        #########..##
        #...........#
        #...........#
        #.B.........#
        #############
    """)
    for feet in crates:
        level = with_thing(level, "crate", *feet, holds="nothing")
    assert [cause for cause in causes_of(level) if "hangs" not in cause] == []
