"""Warnings of a rival that nothing sends anywhere, and of things that need a rival."""

from monorail.rules.level.race_plan import LEAD, PACE
from monorail.rules.race.scaling_ladder import SCALING_LADDER
from monorail.rules.units import SUBPIXELS
from monorail.tiled import Train
from monorail.tiled.problems import ProblemReport
from monorail.workshop.checks.carriers import carriers_of, spawns_of
from monorail.workshop.checks.locations import carrier_location, spawn_location


def check_race(train: Train, report: ProblemReport) -> None:
    level, race = train.level, train.level.race
    rival = [each for each in carriers_of(level) if each.plan.races]
    if race and not race.orders:
        cause = "This mover's repeat is race, but no pace marker sends it anywhere."
        report.warn(carrier_location(train, rival[0]), cause, "Put a pace on a car.")
    paths = [each.plan.path for each in rival if each.plan.path]
    longest = max((path.length for path in paths), default=0) // SUBPIXELS
    for carrier, spawn in spawns_of(level, PACE.name, SCALING_LADDER.name):
        place = spawn_location(train, carrier, spawn)
        goal = carrier.position_of(spawn)[0] // SUBPIXELS + int(LEAD.read(spawn.properties))
        if race is None:
            cure = "Add movers whose repeat is race, or remove it."
            report.warn(place, f"This {spawn.kind} needs a rival train, and there is none.", cure)
        elif spawn.kind == PACE.name and carrier.number:
            report.warn(place, "This pace is on a mover, so it does nothing.", "Put it on a car.")
        elif spawn.kind == PACE.name and (over := goal - race.front - longest) > 0:
            cause = f"This pace sends the rival {over} px past the end of its path."
            report.warn(place, cause, "Lengthen the path, or lessen the lead.")
