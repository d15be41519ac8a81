"""Warnings of a float, a flood or a bathtub that cannot do what it was placed for."""

from monorail.rules.flood import bathtub
from monorail.rules.flood.marker import FLOOD
from monorail.tiled import Train
from monorail.tiled.problems import ProblemReport
from monorail.workshop.checks.carriers import carriers_of, spawns_of
from monorail.workshop.checks.locations import carrier_location, spawn_location


def check_floods(train: Train, report: ProblemReport) -> None:
    level = train.level
    has_water = any(spawns_of(level, FLOOD.name, bathtub.BATHTUB.name))
    for carrier in carriers_of(level):
        plan = carrier.plan
        if plan.sinks and not plan.floats:
            cause = "This mover does not float, so its sinks does nothing."
            report.warn(carrier_location(train, carrier), cause, "Set its floats above 0.")
        elif plan.floats and not has_water:
            cause = "This mover floats, but the train has no flood."
            report.warn(carrier_location(train, carrier), cause, "Place one, or set floats to 0.")
    for carrier, spawn in spawns_of(level, FLOOD.name):
        if carrier.plan.floats:
            cause = "This flood is on a mover that floats, so its level depends on the last one."
            report.warn(spawn_location(train, carrier, spawn), cause, "Move it clear of the mover.")
    for carrier, spawn in () if level.endless else spawns_of(level, bathtub.BATHTUB.name):
        beyond = carrier.plan.x + spawn.x + int(bathtub.RANGE.read(spawn.properties))
        if (beyond := beyond - level.cars[-1].span[1]) > 0:
            cause = f"This bathtub's wave breaks {beyond} px past the front of the train."
            report.warn(spawn_location(train, carrier, spawn), cause, "Shorten its range.")
