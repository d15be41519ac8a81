"""Every car and mover of a level on the map, with the room that its path sweeps. In subpixels."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from monorail.rules.entities import LINE
from monorail.rules.level import race_plan
from monorail.rules.level.plan import CarPlan, Level, Spawn
from monorail.rules.level.terrain import Box
from monorail.rules.units import px, px_per_second

_STILL = Box(0, 0, 0, 0)
_BUCKET_WIDTH = px(512)


class Carrier(NamedTuple):
    plan: CarPlan  # placed on the map, even if it is a car's mover
    car: int  # these two as a live Car has its `index` and `number`
    number: int
    offsets: Box  # the bounds of where its own path and its car's can take it
    speed: int  # that it never exceeds

    @property
    def moves(self) -> bool:
        return self.offsets != _STILL

    @property
    def swept(self) -> Box:
        plan = self.plan
        return self.sweep(
            Box(px(plan.x), px(plan.y), px(plan.x + plan.width), px(plan.y + plan.height))
        )

    def sweep(self, box: Box) -> Box:
        """All that a box on it passes through."""
        return Box(*(edge + offset for edge, offset in zip(box, self.offsets, strict=True)))

    def position_of(self, spawn: Spawn) -> tuple[int, int]:
        """Its foot, before anything has moved."""
        return px(self.plan.x + spawn.x), px(self.plan.y + spawn.y)


class CarrierIndex:
    """A spatial hash of where carriers start."""

    def __init__(self, carriers: list[Carrier]) -> None:
        self._buckets: dict[int, list[Carrier]] = defaultdict(list)
        for each in carriers:
            left, right = px(each.plan.x), px(each.plan.x + each.plan.width)
            for bucket in range(left // _BUCKET_WIDTH - 1, right // _BUCKET_WIDTH + 2):
                self._buckets[bucket].append(each)

    def near(self, x: int) -> list[Carrier]:
        return self._buckets.get(x // _BUCKET_WIDTH, [])


def carriers_of(level: Level) -> list[Carrier]:
    """Each car and then its movers, from the rear; then the movers of the line."""
    found = []
    for index, plan in enumerate(level.cars):
        found.append(car := _carrier(plan, index, 0))
        for number, mover in enumerate(plan.movers, 1):
            placed = replace(mover, x=plan.x + mover.x, y=plan.y + mover.y)
            own = _carrier(placed, index, number)
            found.append(own._replace(offsets=car.sweep(own.offsets), speed=car.speed + own.speed))
    return found + [_carrier(mover, LINE, -n) for n, mover in enumerate(level.movers, 1)]


def spawns_of(level: Level, *kinds: str) -> Iterator[tuple[Carrier, Spawn]]:
    """All of these kinds, wherever they are."""
    for carrier in carriers_of(level):
        yield from ((carrier, spawn) for spawn in carrier.plan.spawns if spawn.kind in kinds)


def _carrier(plan: CarPlan, index: int, number: int) -> Carrier:
    if not plan.path:
        return Carrier(plan, index, number, _STILL, 0)
    fastest = plan.path.speed * 3 // 2 + 1 if plan.path.ease else plan.path.speed  # smoothstep
    fastest = px_per_second(race_plan.SPEED.high) if plan.races else fastest
    return Carrier(plan, index, number, plan.path.bounds, fastest)
