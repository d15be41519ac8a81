"""The endless train's standards, checked on its library and on the trains dealt from it."""

from collections import Counter
from itertools import pairwise

import pytest

from monorail.profile.level_catalog import endless_library
from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.hazards.registry import HAZARDS
from monorail.rules.level.classes import THINGS
from monorail.rules.level.endless import NO_REPEAT_WITHIN
from monorail.rules.props.arena import ARENA
from monorail.rules.props.brake import BRAKE
from monorail.rules.props.registry import PROPS
from monorail.rules.systems.hero.spawning import has_room
from monorail.rules.units import LAND_SPEED, RUN_SPEED, px, seconds
from monorail.runs.prover import prove
from monorail.tiled import load_level
from monorail.workshop.check import check_level
from tools.prove_endless import appearances, designs_dealt


@pytest.fixture(scope="module")
def library():
    return load_level(endless_library())


def kinds_on(car):
    return {spawn.kind for spawn in car.spawns}


def test_it_passes_check_with_no_warning():
    assert check_level(endless_library()) == []


def test_it_has_ten_cars_or_more_in_every_tier_and_most_in_the_first(library):
    tiers = Counter(car.tier for n, car in enumerate(library.cars) if n != library.start_car)
    assert min(tiers[tier] for tier in range(1, 6)) >= 10
    assert tiers[1] == max(tiers.values())


def test_it_carries_the_whole_cast_of_its_format_but_the_bosses(library):
    later = {name for name, thing in THINGS.items() if thing.since_format > 1}
    gang = {name for name, breed in BREEDS.items() if not breed.is_boss}
    props = set(PROPS) - {ARENA.name, BRAKE.name}
    assert set().union(*map(kinds_on, library.cars)) == (gang | props) - later


def test_every_car_has_a_fuse_and_hearts_are_rare(library):
    assert all(car.fuse for car in library.cars)
    assert sum("heart" in kinds_on(car) for car in library.cars) * 10 <= len(library.cars)


def test_no_bad_guy_stands_in_a_wall(library):
    for number, car in enumerate(library.cars, 1):
        for guy in (spawn for spawn in car.spawns if spawn.kind in BREEDS):
            flies = BREEDS[guy.kind].flies
            assert flies or has_room(car.terrain, px(guy.x), px(guy.y)), (number, guy)


def test_a_beam_spout_or_tunnel_has_passed_before_a_runner_leaves_its_car(library):
    for number, car in enumerate(library.cars, 1):
        for marker in (each for each in car.spawns if each.kind in ("beam", "spout", "tunnel")):
            notice = HAZARDS[marker.kind].warning_ticks
            length = seconds(dict(marker.properties).get("seconds", 0)) * LAND_SPEED
            ticks = notice + length // (LAND_SPEED + RUN_SPEED)
            assert px(marker.x) + ticks * RUN_SPEED <= px(car.width - 12), (number, marker)


def test_no_car_is_dealt_too_rarely(library):
    assert min(appearances(library, seeds=60).values()) >= 0.3


@pytest.mark.parametrize("seed", range(5))
def test_a_pin_answers_every_ambush_and_only_a_pin_may_come_again_soon(library, seed):
    designs = designs_dealt(library, seed, 300)
    for index, (rear, front) in enumerate(pairwise(designs), 1):
        has_pin = "pin" in kinds_on(library.cars[front])
        assert has_pin == ("ambush" in kinds_on(library.cars[rear]))
        assert has_pin or front not in designs[max(index - NO_REPEAT_WITHIN, 0) : index]


@pytest.mark.parametrize(("seed", "first"), [(1, 0), (2, 14), (3, 28), (4, 51), (5, 120), (6, 400)])
def test_the_prover_crosses_a_stretch_with_no_hit(library, seed, first):
    proof = prove(library.for_seed(seed).stretch(first, 6), seed=seed, patience=100_000)
    assert proof.found, proof.report
    assert proof.hits == 0, proof.report
