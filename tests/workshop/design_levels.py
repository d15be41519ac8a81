"""The design warnings of a level that was never a file."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from monorail.rules.level.plan import Spawn
from monorail.tiled import CarId, Train
from monorail.tiled.art import TrainArt
from monorail.workshop.checks.design_warnings import design_warnings
from tests.rules.text_trains import train


def warnings_of(level):
    ids = tuple(CarId(10 + n, "cars") for n in range(len(level.cars)))
    mover_ids = defaultdict(lambda: CarId(99, "movers"))
    art = TrainArt((), "desert")
    return design_warnings(Train(level, art, Path("a.tmx"), ids, mover_ids=mover_ids))


def warnings_for(picture, **options):
    return warnings_of(train(picture, **options))


def causes_of(level):
    return [problem.cause for problem in warnings_of(level)]


def with_car(level, index, **changes):
    cars = list(level.cars)
    cars[index] = replace(cars[index], **changes)
    return replace(level, cars=tuple(cars))


def with_thing(level, kind, x, y, car=0, **properties):
    spawns = (*level.cars[car].spawns, Spawn(x, y, kind, tuple(properties.items())))
    return with_car(level, car, spawns=tuple(sorted(spawns)))
