"""A player sees at a glance which way the train lets him through. This is the pilot's glance."""

from functools import cache, lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from monorail.rules.level.plan import Level
from monorail.rules.units import LAND_SPEED, TILE, px, seconds
from monorail.rules.world import World
from monorail.runs.pilot.nav_graph import Spot, explore, spot_of

# A closed way only counts as longer, so that he still has one when there is no other.
_ROADBLOCK_TOLL = seconds(5)
_ROOF_TOLL = 2  # times as long
_BODY_ROWS = 2


class Closures(NamedTuple):
    """What he knows to be shut for now."""

    ceiling: int | None = None  # a tunnel's
    roadblocks: frozenset[Spot] = frozenset()

    def is_too_high(self, spot: Spot) -> bool:
        _, _, row = spot
        return self.ceiling is not None and px((row - _BODY_ROWS) * TILE) < self.ceiling

    def toll(self, origin: Spot, spot: Spot, ticks: int) -> int:
        """What a move of so many ticks counts as."""
        for block in self.roadblocks:
            if abs(origin[2] - block[2]) < _BODY_ROWS and origin[:2] < block[:2] <= spot[:2]:
                return ticks + _ROADBLOCK_TOLL
        return ticks * _ROOF_TOLL if self.is_too_high(origin) else ticks


class DistanceMap:
    def __init__(self, level: Level, car: int | None) -> None:
        self._cars = level.cars
        self._ways_to, self._goal = explore(level, car)
        self._to_the_brake = lru_cache(maxsize=16)(self._chart_the_way)
        self._to_shelter = cache(self._chart_shelters)

    def ticks_to_go(self, world: World, closures: Closures) -> int | None:
        """From the hero's foothold to the brake; None if no way is known."""
        return _read_off(self._to_the_brake(closures), world)

    def ticks_to_spare(self, world: World, portal: int, ceiling: int) -> int | None:
        """If he made for shelter from a tunnel now; None if he needs none, or knows of none."""
        closures = Closures(ceiling)
        if not closures.is_too_high(spot_of(world)):
            return None
        needed = _read_off(self._to_shelter(closures), world)
        return None if needed is None else portal // LAND_SPEED - needed

    def _chart_the_way(self, closures: Closures) -> dict[Spot, int]:
        return self._chart([(0, self._goal)], closures)

    def _chart_shelters(self, closures: Closures) -> dict[Spot, int]:
        """The portal comes sooner to a shelter that is further up the train, so that costs more."""
        return self._chart(
            sorted(
                (px(self._cars[spot[0]].x + spot[1] * TILE) // LAND_SPEED, spot)
                for spot in self._ways_to
                if not closures.is_too_high(spot)
            ),
            Closures(),
        )

    def _chart(self, nearest: list[tuple[int, Spot]], closures: Closures) -> dict[Spot, int]:
        """The ticks from every spot to the best of some goals: Dijkstra's search, backwards."""
        chart: dict[Spot, int] = {}
        while nearest:
            ticks, spot = heappop(nearest)
            if spot not in chart:
                chart[spot] = ticks
                for origin, more in self._ways_to.get(spot, ()):
                    if origin not in chart:
                        heappush(nearest, (ticks + closures.toll(origin, spot, more), origin))
        return chart


# Every ride of a gauging shares one.
bearings_for = lru_cache(maxsize=1)(DistanceMap)


def _read_off(chart: dict[Spot, int], world: World) -> int | None:
    car, column, row = spot_of(world)
    near = (chart.get((car, column + aside, row)) for aside in (0, -1, 1))
    return next((ticks for ticks in near if ticks is not None), None)
