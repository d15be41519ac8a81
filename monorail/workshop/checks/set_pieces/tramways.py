"""Warnings of a tramway that nobody can ride, and of a thing that should be on one and is not."""

from monorail.rules.tubs.boulder import Boulder
from monorail.rules.tubs.ride import TUB
from monorail.rules.tubs.rolling import RAIL, SETS_ON_WITHIN, set_on_rail
from monorail.rules.tubs.tubman import Tubman
from monorail.rules.units import SUBPIXELS
from monorail.tiled import Train
from monorail.tiled.problems import Location, ProblemReport
from monorail.workshop.checks.carriers import spawns_of
from monorail.workshop.checks.locations import spawn_location


def check_tramway(train: Train, report: ProblemReport) -> None:
    level = train.level
    if level.tramway and not any(spawns_of(level, TUB.name)):
        cause = f"This train has a {RAIL}, and no {TUB.name} to ride it in."
        report.warn(Location(train.path), cause, f"Stand a {TUB.name} on the start of the rail.")
    for carrier, spawn in spawns_of(level, TUB.name, Tubman.thing.name, Boulder.thing.name):
        if not set_on_rail(level.tramway, *carrier.position_of(spawn)):
            cause = f"This {spawn.kind} is on no {RAIL}, so it will never move."
            cure = f"Put its foot within {SETS_ON_WITHIN // SUBPIXELS} px of one."
            report.warn(spawn_location(train, carrier, spawn), cause, cure)
