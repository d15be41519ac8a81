"""Warnings of something beside the line that has no steed to meet, or that she cannot pass."""

from bisect import bisect_left
from itertools import accumulate

from monorail.rules.gallop import vault
from monorail.rules.gallop.lineside import LEAP, LENGTH, LINESIDE
from monorail.rules.gallop.steeds import COMES_WITHIN, STEED
from monorail.rules.level.plan import Level
from monorail.rules.level.terrain import Box, Terrain
from monorail.rules.units import px
from monorail.tiled import Train
from monorail.tiled.problems import ProblemReport
from monorail.workshop.checks.carriers import carriers_of, spawns_of
from monorail.workshop.checks.free_space import FAR
from monorail.workshop.checks.locations import spawn_location

_JUMPED_WHOLE = 64  # pixels: the longest washing that one jump from the saddle is sure to clear
_BOARDS_WITHIN = px(112)  # of where it begins
_HIGHEST_ROOF = px(vault.HEIGHT + 20)  # above the rails


def first_steed(level: Level) -> int:
    """The x from which the heroes have steeds; FAR if they never do."""
    markers = (carrier.position_of(spawn)[0] for carrier, spawn in spawns_of(level, STEED.name))
    return min((x - COMES_WITHIN for x in markers), default=FAR)


def check_gallop(train: Train, report: ProblemReport) -> None:
    level = train.level
    if not (things := list(spawns_of(level, *LINESIDE))):
        return
    steed, floors = first_steed(level), sorted(_floors_in_reach(level))
    furthest = list(accumulate((right for _, right in floors), max))
    for carrier, spawn in things:
        x, place = carrier.position_of(spawn)[0], spawn_location(train, carrier, spawn)
        begun = bisect_left(floors, (x + _BOARDS_WITHIN,))
        has_a_floor = begun and furthest[begun - 1] > x
        is_long = int(LENGTH.read(spawn.properties)) > _JUMPED_WHOLE
        if x < steed:
            report.warn(place, f"This {spawn.kind} has no steed to meet.", "Put one before it.")
        elif is_long and not (has_a_floor or LEAP.read(spawn.properties)):
            cause = f"This {spawn.kind} is too long to jump, and has no floor to get onto."
            report.warn(place, cause, "Begin it beside a roof that is 7 tiles high at most.")


def _floors_in_reach(level: Level) -> list[tuple[int, int]]:
    """The ends of each car and mover that has one, over all of its path."""
    return [
        (carrier.swept.left, carrier.swept.right)
        for carrier in carriers_of(level)
        if any(
            px(level.rails - carrier.plan.y) - floor.top <= _HIGHEST_ROOF
            for floor in _top_floors(carrier.plan.terrain)
        )
    ]


def _top_floors(terrain: Terrain) -> list[Box]:
    """Every platform, and each solid with no other on it."""
    bottoms = {(solid.left, solid.bottom) for solid in terrain.solids}
    return [*terrain.platforms, *(s for s in terrain.solids if (s.left, s.top) not in bottoms)]
