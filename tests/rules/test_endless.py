import tracemalloc
from dataclasses import replace
from itertools import pairwise
from statistics import mean

from monorail.rules.level.endless import Library
from monorail.rules.outcome import Outcome
from monorail.rules.world import World
from tests.rules.text_trains import JUMP, RIGHT, hold, hold_until, train

# The caboose, then cars with ends 32, 80 and 96 px above the rails.
CARS = train(
    """
    ..........................................
    ..............................############
    ..................##########..############
    .@................##########..############
    ..................##########..############
    ######..########..##########..############
    """,
    fuses=[0, 6, 6, 6],
)


def library(copies=6):
    caboose, *others = CARS.cars
    tiered = [replace(car, tier=tier) for tier in range(1, 6) for car in others * copies]
    return Library((caboose, *tiered), 0, CARS.start)


def designs(seed, count=60):
    dealt = library().for_seed(seed)
    return [dealt.design_of(index) for index in range(count)]


def test_a_seed_always_deals_the_same_train_and_another_deals_another():
    assert designs(7) == designs(7) != designs(8)


def test_the_caboose_leads_and_never_comes_again():
    assert [index for index, design in enumerate(designs(1, 300)) if design == 0] == [0]


def test_no_joint_climbs_more_than_48_px_and_every_gap_is_32():
    heights = {128: 48, 160: 96, 192: 112, 96: 48}
    for seed in range(10):
        for car, ahead in pairwise(library().for_seed(seed).cars[:100]):
            assert heights[ahead.width] - heights[car.width] <= 48
            assert ahead.x - car.x - car.width == 32


def test_it_gets_harder_and_its_fuses_shorter():
    cars = library().for_seed(3).cars
    early, late = cars[1:10], cars[120:150]
    assert mean(car.tier for car in early) + 2 < mean(car.tier for car in late)
    assert max(car.fuse for car in late) < min(car.fuse for car in early)


def test_an_earlier_car_is_dealt_again_just_as_it_was():
    cars = library().for_seed(5).cars
    third = cars[3]
    assert cars[1000].x > third.x
    assert cars[3] == third


def test_memory_stays_flat_however_far_the_ride():
    flat = Library((CARS.cars[0], CARS.cars[1]), 0, CARS.start)
    world = World(flat)

    def run_to(car):
        hero = world.heroes[0]
        while hero.car < car:
            on = world.car(hero.car)
            world.step(RIGHT | (JUMP if on.right - hero.middle < 2400 else 0))
            assert world.outcome is None
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        before, after = run_to(140), run_to(300)
    finally:
        tracemalloc.stop()
    assert after - before < 4000
    assert len(world.cars) < 14


def test_every_fifth_car_is_an_easy_one_however_far_the_ride():
    cars = library().for_seed(3).cars
    assert {car.tier for car in cars[100:200:5]} == {1}
    assert min(car.tier for car in cars[101:200:5]) >= 3


def test_a_stretch_of_it_starts_on_its_first_car_and_is_won_on_its_last():
    world = World(Library(CARS.cars[:2], 0, CARS.start).for_seed(0).stretch(5, 2))
    hero = world.heroes[0]
    assert (hero.car, hero.on_ground, len(world.cars)) == (0, True, 2)
    hold_until(world, RIGHT, lambda: not hero.on_ground)
    hold(world, RIGHT | JUMP, 1)
    hold_until(world, RIGHT, lambda: world.outcome)
    assert world.outcome is Outcome.WON


def test_a_brake_does_not_stop_it():
    level = train("@.B.....  ....\n########  ####")
    world = World(Library(level.cars, 0, level.start))
    hold(world, RIGHT, 30)
    assert (world.heroes[0].x > 60, world.outcome) == (True, None)
