"""Warnings of a signal that starts nothing, and of a branch that is never set or has no room."""

from bisect import bisect_right

from monorail.rules.junction.signal import SIGNAL
from monorail.rules.level.plan import CarPlan, Level
from monorail.rules.units import SUBPIXELS
from monorail.tiled import Train
from monorail.tiled.problems import ProblemReport
from monorail.workshop.checks.carriers import carriers_of, spawns_of
from monorail.workshop.checks.locations import carrier_location, spawn_location


def check_branches(train: Train, report: ProblemReport) -> None:
    level = train.level
    for carrier, spawn in spawns_of(level, SIGNAL.name):
        if not spawn.targets:
            place = spawn_location(train, carrier, spawn)
            report.warn(place, "This signal starts nothing.", "Name something in its high or low.")
    for carrier in (each for each in carriers_of(level) if each.plan.branch):
        place = carrier_location(train, carrier)
        if not carrier.plan.tags:
            cause = "Nothing names this car, so it takes its branch before it is in view."
            report.warn(place, cause, "Name it in a signal's high or low, or a trigger's target.")
        if not level.endless and (number := _comes_down_on(level, carrier.plan)):
            cause = f"This car's branch brings it down on top of car {number}."
            report.warn(place, cause, "Change its gains, or leave a gap for it there.")


def _comes_down_on(level: Level, plan: CarPlan) -> int:
    """The number, from 1, of a car that stays where it would rejoin the train; 0 if none does."""
    if not plan.branch or plan.branch.ends_in_buffers:
        return 0
    left = plan.x + plan.branch.gain // SUBPIXELS
    index = bisect_right(level.cars, left, key=lambda car: car.x + car.width)
    while index < len(level.cars) and level.cars[index].x < left + plan.width:
        if not level.cars[index].path:
            return index + 1
        index += 1
    return 0
