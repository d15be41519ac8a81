"""Warnings of a gantry or a pylon that leaves nowhere safe, and of a leader who calls for one."""

from collections.abc import Iterator

from monorail.rules.bosses.leader import Leader
from monorail.rules.entities import CAMERA_WIDTH, HERO
from monorail.rules.hazards.gantry_and_pylon import Gantry, Pylon, Sweeper
from monorail.rules.level.plan import Level
from monorail.rules.level.terrain import Box
from monorail.rules.rides.hook import HOOK
from monorail.rules.units import RUN_SPEED, px
from monorail.tiled import Train
from monorail.tiled.problems import ProblemReport
from monorail.workshop.checks.carriers import carriers_of, spawns_of
from monorail.workshop.checks.locations import spawn_location

_SAFE_SIDES: dict[type[Sweeper], str] = {Gantry: "below", Pylon: "above"}
_RUN = Sweeper.warning_ticks * RUN_SPEED
_BUCKET_WIDTH = px(128)


def check_both_sides(train: Train, report: ProblemReport) -> None:
    level = train.level
    if not any(spawns_of(level, Gantry.thing.name, Pylon.thing.name, Leader.thing.name)):
        return
    refuges = _Refuges(level)
    for kind, where in _SAFE_SIDES.items():
        name = kind.thing.name
        for carrier, spawn in spawns_of(level, name):
            x, y = carrier.position_of(spawn)
            # One that waits for a signal may come at any place.
            if not (spawn.tags or refuges.any_near(kind, x, y, _RUN)):
                cause = f"This {name} cannot be escaped: there is no floor {where} its foot nearby."
                cure = f"Add one within {_RUN // px(1)} px, or move the {name}."
                report.warn(spawn_location(train, carrier, spawn), cause, cure)
        for carrier, spawn in spawns_of(level, Leader.thing.name) if level.underside else ():
            x, rail = carrier.position_of(spawn)[0], px(level.rails - level.underside)
            if not refuges.any_near(kind, x, rail, CAMERA_WIDTH):
                cause = f"This leader will call for a {name}, but has no floor {where} the rail."
                cure = "Give his arena floors on both sides of it, and ways between them."
                report.warn(spawn_location(train, carrier, spawn), cause, cure)


class _Refuges:
    """The highest and lowest places for a hero's feet, in each stretch of the train."""

    def __init__(self, level: Level) -> None:
        self._heights: dict[int, tuple[int, int]] = {}
        for left, top, right, bottom in _places_to_be(level):
            for bucket in _buckets(left, right):
                highest, lowest = self._heights.get(bucket, (top, bottom))
                self._heights[bucket] = min(highest, top), max(lowest, bottom)

    def any_near(self, kind: type[Sweeper], x: int, y: int, reach: int) -> bool:
        near = filter(None, map(self._heights.get, _buckets(x - reach, x + reach)))
        if kind is Gantry:
            return any(lowest - px(HERO.height) >= y for _, lowest in near)
        return any(highest <= y for highest, _ in near)


def _places_to_be(level: Level) -> Iterator[Box]:
    """Round all the floors of each car and mover, and round each hook, wherever they may go."""
    for carrier in carriers_of(level):
        plan = carrier.plan
        if floors := (*plan.terrain.solids, *plan.terrain.platforms):
            tops = [px(plan.y) + floor.top for floor in floors]
            yield carrier.sweep(Box(px(plan.x), min(tops), px(plan.x + plan.width), max(tops)))
    for carrier, hook in spawns_of(level, HOOK.name):
        x, y = carrier.position_of(hook)
        yield carrier.sweep(Box(x, y, x, y + px(HERO.height)))


def _buckets(left: int, right: int) -> range:
    return range(left // _BUCKET_WIDTH, right // _BUCKET_WIDTH + 1)
