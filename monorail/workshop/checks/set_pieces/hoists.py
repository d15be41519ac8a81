"""Warnings of hoisted movers that nobody lifts, or that make a ladder too steep to climb."""

from monorail.rules.bosses.balloon import Balloon
from monorail.rules.units import SUBPIXELS, px
from monorail.tiled import Train
from monorail.tiled.problems import ProblemReport
from monorail.workshop.checks.arenas import arenas, arenas_between
from monorail.workshop.checks.carriers import Carrier, carriers_of, spawns_of
from monorail.workshop.checks.jump_heights import best_jump
from monorail.workshop.checks.locations import carrier_location


def check_hoists(train: Train, report: ProblemReport) -> None:
    level = train.level
    unlifted = [each for each in carriers_of(level) if each.plan.hoisted]
    every_arena, highest = arenas(level), best_jump(level.down_shot).height // SUBPIXELS
    for carrier, spawn in spawns_of(level, Balloon.thing.name):
        x, _ = carrier.position_of(spawn)
        for left, right in arenas_between(every_arena, x, x):
            loads = [each for each in unlifted if _is_between(each, left, right)]
            unlifted = [each for each in unlifted if not _is_between(each, left, right)]
            above = 0  # the rope of the step above, or the basket
            for load in sorted(loads, key=lambda each: each.plan.rope):
                if cause := _fault_of(load.plan.rope, above, highest):
                    cure = f"Give the loads ropes that grow by less than {highest} px at a time."
                    report.warn(carrier_location(train, load), cause, cure)
                above = load.plan.rope
    for load in unlifted:
        cause = "This mover is hoisted, but is in no balloon's arena."
        report.warn(carrier_location(train, load), cause, "Move it into one, or turn off hoisted.")


def _is_between(load: Carrier, left: int, right: int) -> bool:
    return px(load.plan.x) < right and px(load.plan.x + load.plan.width) > left


def _fault_of(rope: int, above: int, highest: int) -> str:
    if not rope:
        return "This mover is hoisted, but has no rope."
    if rope - above > highest:
        return f"This load hangs {rope - above} px below the next step up, which no jump reaches."
    return ""
