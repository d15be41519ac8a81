"""Distance maps (Dijkstra maps) over the nav graph: the ticks from every node to a goal.

They stand in for a player's ability to see which way leads through the train.
"""

from functools import cache, lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from monorail.rules.level.plan import Level
from monorail.rules.units import LAND_SPEED, TILE, px, seconds
from monorail.rules.world import World
from monorail.runs.pilot.nav_graph import NavNode, build_nav_graph, hero_node

# An obstacle makes an edge dearer and never removes it, so that there is always some route.
_ROADBLOCK_PENALTY = seconds(5)
_TUNNEL_COST_FACTOR = 2
_HERO_ROWS = 2

_Distances = dict[NavNode, int]


class Obstacles(NamedTuple):
    """The temporary obstacles that the pilot knows of."""

    ceiling: int | None = None  # a tunnel's
    roadblocks: frozenset[NavNode] = frozenset()  # bad guys who cannot be passed

    def is_too_high(self, node: NavNode) -> bool:
        _, _, row = node
        return self.ceiling is not None and px((row - _HERO_ROWS) * TILE) < self.ceiling

    def edge_cost(self, start: NavNode, end: NavNode, ticks: int) -> int:
        for block in self.roadblocks:
            if abs(start[2] - block[2]) < _HERO_ROWS and start[:2] < block[:2] <= end[:2]:
                return ticks + _ROADBLOCK_PENALTY
        return ticks * _TUNNEL_COST_FACTOR if self.is_too_high(start) else ticks


class DistanceMap:
    def __init__(self, level: Level, car: int | None) -> None:
        self._cars = level.cars
        self._edges_into, self._goal = build_nav_graph(level, car)
        self._to_brake = lru_cache(maxsize=16)(self._distances_to_brake)
        self._to_shelter = cache(self._distances_to_shelter)

    def ticks_to_brake(self, world: World, obstacles: Obstacles) -> int | None:
        """From the hero's foothold; None if no route is known."""
        return _distance_at_hero(self._to_brake(obstacles), world)

    def shelter_slack(self, world: World, portal: int, ceiling: int) -> int | None:
        """The ticks to spare if the hero made for shelter from a tunnel now.

        None if he needs no shelter, or no route to one is known.
        """
        obstacles = Obstacles(ceiling)
        if not obstacles.is_too_high(hero_node(world)):
            return None
        needed = _distance_at_hero(self._to_shelter(obstacles), world)
        return None if needed is None else portal // LAND_SPEED - needed

    def _distances_to_brake(self, obstacles: Obstacles) -> _Distances:
        return self._dijkstra([(0, self._goal)], obstacles)

    def _distances_to_shelter(self, obstacles: Obstacles) -> _Distances:
        """The portal reaches a shelter further up the train sooner, so that one starts dearer."""
        shelters = sorted(
            (px(self._cars[node[0]].x + node[1] * TILE) // LAND_SPEED, node)
            for node in self._edges_into
            if not obstacles.is_too_high(node)
        )
        return self._dijkstra(shelters, Obstacles())

    def _dijkstra(self, frontier: list[tuple[int, NavNode]], obstacles: Obstacles) -> _Distances:
        """Searches backwards. `frontier` starts as a heap of the goals, with their own costs."""
        distances: _Distances = {}
        while frontier:
            ticks, node = heappop(frontier)
            if node not in distances:
                distances[node] = ticks
                for start, edge_ticks in self._edges_into.get(node, ()):
                    if start not in distances:
                        cost = obstacles.edge_cost(start, node, edge_ticks)
                        heappush(frontier, (ticks + cost, start))
        return distances


# Building one is slow, so consecutive rides on a level share it.
cached_distance_map = lru_cache(maxsize=1)(DistanceMap)


def _distance_at_hero(distances: _Distances, world: World) -> int | None:
    car, column, row = hero_node(world)
    near = (distances.get((car, column + offset, row)) for offset in (0, -1, 1))
    return next((ticks for ticks in near if ticks is not None), None)
