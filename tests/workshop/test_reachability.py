"""The static analysis of jumps, compared with what the real World lets a hero do."""

import random
from dataclasses import replace

import pytest

from monorail.rules.level.plan import CarPlan, Level, Spawn
from monorail.rules.level.terrain import Cell, Terrain, Tile
from monorail.rules.outcome import Outcome
from monorail.rules.world import World
from monorail.workshop.checks.reachability import Barrier, Reachability, check_reachability
from tests.rules.text_trains import DOWN, JUMP, LEFT, NONE, RIGHT, UP, hold, train

ALL_CLEAR = Reachability([], False)


def two_cars(gap, rise, tile=Tile.SOLID):
    """To the pixel. The front car's floor is `rise` higher than the rear one's."""

    def car(x, floor, tile, *spawns):
        tops = range(floor, 300, 16) if tile is Tile.SOLID else [floor]
        cells = [Cell(left, top, tile) for left in range(0, 160, 16) for top in tops]
        return CarPlan(x, 0, 160, 320, 0, Terrain(cells, 160), spawns)

    brake = Spawn(150, 160 - rise, "brake")
    return Level((car(0, 160, Tile.SOLID), car(160 + gap, 160 - rise, tile, brake)), 0, (80, 160))


def can_be_jumped(level):
    """By a run from any of three pixels, and a held jump on any tick near the edge."""
    for step_back in range(3):
        runner = World(replace(level, start=(level.start[0] - step_back, level.start[1])))
        hold(runner, JUMP, 45)  # with Jump still held, he floats off the edge
        hold(runner, RIGHT | JUMP, 8)
        for _ in range(30):
            runner.step(RIGHT | JUMP)
            jumper = runner.copy()
            jumper.step(RIGHT)
            hold(jumper, RIGHT | JUMP, 120)
            if jumper.outcome is Outcome.WON:
                return True
    return False


@pytest.mark.parametrize("tile", [Tile.SOLID, Tile.PLATFORM])
@pytest.mark.parametrize("rise", [-64, 0, 32, 48])
def test_a_gap_is_warned_of_from_just_where_the_hero_stops_making_it(rise, tile):
    too_wide = next(
        gap for gap in range(300) if check_reachability(two_cars(gap, rise, tile)).barriers
    )
    assert not can_be_jumped(two_cars(too_wide, rise, tile))
    assert can_be_jumped(two_cars(too_wide - 1, rise, tile))


def test_a_wall_is_warned_of_from_just_where_the_hero_stops_making_it():
    too_high = next(rise for rise in range(100) if check_reachability(two_cars(0, rise)).barriers)
    assert not can_be_jumped(two_cars(0, too_high))
    assert can_be_jumped(two_cars(0, too_high - 1))


WALL = """
    ........#....
    ......{}.#....
    ......{}.#....
    .@....{}.#..B.
    #############
"""


def test_a_wall_is_found_with_its_place_and_height():
    assert check_reachability(train(WALL.format(*"..."))) == Reachability(
        [Barrier(128, 64, 0, 64)], False
    )


@pytest.mark.parametrize("aid", ["HHH", ".=.", "..#", "H.."])
def test_a_ladder_a_platform_or_a_step_gets_the_hero_over_a_wall(aid):
    assert check_reachability(train(WALL.format(*aid))) == ALL_CLEAR


def test_a_crate_is_a_step_and_never_a_wall():
    def with_crates(picture, *feet):
        (car,) = (level := train(picture)).cars
        crates = tuple(Spawn(*spot, "crate", (("holds", "nothing"),)) for spot in feet)
        return replace(level, cars=(replace(car, spawns=car.spawns + crates),))

    assert check_reachability(with_crates(WALL.format(*"..."), (112, 64))) == ALL_CLEAR
    assert check_reachability(with_crates("######\n......\n@....B\n######", (48, 48))) == ALL_CLEAR


def test_there_is_no_way_round_a_wall_under_a_car_with_a_fuse():
    picture = """
        ....#.......
        ....#.......
        ....#.......
        .@..#......B
        ########..##
    """
    assert len(check_reachability(train(picture, fuses=[6])).barriers) == 1


def test_a_hole_too_low_for_the_hero_is_no_way_through():
    picture = """
        ....#....
        ....#....
        ....{}....
        .@.....B.
        #########
    """
    assert check_reachability(train(picture.format("#"))).barriers
    assert check_reachability(train(picture.format("."))) == ALL_CLEAR


def test_a_route_may_go_back_before_it_goes_on():
    picture = """
        ===============#...
        ...............#...
        ...............#...
        ==.............#...
        ...............#...
        .............@.#.B.
        ###################
    """
    assert check_reachability(train(picture)) == ALL_CLEAR


def test_every_gap_is_found_and_none_beyond_the_brake():
    gap = " " * 12
    found = check_reachability(
        train(f".@..{gap}....{gap}..B.{gap}....\n####{gap}####{gap}####{gap}####")
    )
    assert [(barrier.x, barrier.width) for barrier in found.barriers] == [(64, 192), (320, 192)]
    assert not found.brake_is_cut_off


def test_a_brake_in_a_sealed_room_is_cut_off():
    picture = """
        .....#####..
        .....#...#..
        .@...#.B.#..
        ############
    """
    assert check_reachability(train(picture)) == Reachability([], True)


def random_train(rng):
    rows = [[rng.choice("." * 14 + "##=H") for _ in range(40)] for _ in range(9)]
    rows.append([rng.choice("##.") for _ in range(40)])
    for start in (12, 27):
        for row in rows:
            row[start : start + 3] = "..."
    rows[7][1:4], rows[8][1:4], rows[9][1:4] = "...", ".@.", "###"
    return train("\n".join(map("".join, rows)), fuses=[rng.choice([0, 1])])


@pytest.mark.parametrize("seed", range(4))
def test_wherever_a_real_hero_gets_to_a_brake_counts_as_reachable(seed):
    rng = random.Random(seed)
    level = random_train(rng)
    worlds = {None: World(level)}
    for _ in range(200):
        world = rng.choice(list(worlds.values())[-12:]).copy()
        for _ in range(4):
            held = rng.choice([RIGHT, RIGHT, LEFT, NONE]) | rng.choice([JUMP, JUMP, UP, DOWN])
            for _ in range(rng.randint(2, 12)):
                world.step(held)
        hero = world.heroes[0]
        if not world.outcome:
            worlds.setdefault((hero.x // 16, hero.y // 16), world)

    front = level.cars[-1]
    # A loose car carries him to places where no brake could have been standing.
    heroes = [
        world.heroes[0]
        for world in worlds.values()
        if (world.cars[0].coupled and world.cars[0].index == 0) or world.heroes[0].x >= front.x
    ]
    for hero in heroes[-12:]:
        # As far ahead and as high as it can be, and still be touched.
        brake = Spawn(int(hero.x) + 13 - front.x, int(hero.y) - 26, "brake")
        cars = (*level.cars[:-1], replace(front, spawns=(brake,)))
        assert check_reachability(replace(level, cars=cars)) == ALL_CLEAR, (hero.x, hero.y)
