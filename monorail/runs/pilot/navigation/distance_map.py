"""Distance maps (Dijkstra maps) over the nav graph: the ticks from every node to a goal."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from monorail.rules.level.plan import Level, Tags
from monorail.rules.units import LAND_SPEED, TILE, px, seconds
from monorail.rules.world import World
from monorail.runs.pilot.navigation.nav_graph import Edge, build_nav_graph
from monorail.runs.pilot.navigation.nav_node import Foothold, NavNode, Wiring, hero_foothold

# An obstacle makes an edge dearer and never removes it, so that there is always some route.
_ROADBLOCK_PENALTY = seconds(5)
_TUNNEL_COST_FACTOR = 2
_HERO_ROWS = 2
_MAPS_KEPT = 16

_Distances = dict[NavNode, int]


class Obstacles(NamedTuple):
    """The temporary obstacles that the pilot knows of."""

    ceiling: int | None = None  # a tunnel's, or a gantry's foot
    roadblocks: frozenset[Foothold] = frozenset()  # bad guys who cannot be passed
    floor: int | None = None  # a pylon's top

    def is_exposed(self, foothold: Foothold) -> bool:
        if self.floor is not None and px(foothold.row * TILE) > self.floor:
            return True
        return self.ceiling is not None and px((foothold.row - _HERO_ROWS) * TILE) < self.ceiling

    def edge_cost(self, start: Foothold, end: Foothold, ticks: int) -> int:
        for block in self.roadblocks:
            if abs(start.row - block.row) < _HERO_ROWS and start[:2] < block[:2] <= end[:2]:
                return ticks + _ROADBLOCK_PENALTY
        return ticks * _TUNNEL_COST_FACTOR if self.is_exposed(start) else ticks


class DistanceMap:
    def __init__(self, level: Level, car: int | None) -> None:
        self._cars, self._wiring = level.cars, Wiring(level)
        self._edges_into, self._goal = build_nav_graph(level, car, self._wiring)
        self._edges_from: dict[NavNode, list[tuple[Edge, NavNode]]] = defaultdict(list)
        for end, edges in self._edges_into.items():
            for edge in edges:
                self._edges_from[edge.start].append((edge, end))
        self._states: dict[Foothold, list[Tags]] = defaultdict(list)
        for node in self._edges_from:
            self._states[node.foothold].append(node.started)
        self._to_brake: dict[Obstacles, _Distances] = {}
        self._to_shelter: dict[Obstacles, _Distances] = {}

    def ticks_to_brake(self, world: World, obstacles: Obstacles) -> int | None:
        """From the hero's foothold; None if no route is known."""
        distances = self._distances_to_brake(obstacles)
        node = self._hero_node(distances, world)
        return None if node is None else distances[node]

    def route_ahead(self, world: World, obstacles: Obstacles, within: int) -> list[Edge]:
        """The edges of the best route that begin within so many ticks."""
        distances, route = self._distances_to_brake(obstacles), []
        node = self._hero_node(distances, world)
        while node and node != self._goal and within >= 0:
            onward = [(edge, end) for edge, end in self._edges_from[node] if end in distances]
            edge, node = min(onward, key=lambda each: each[0].ticks + distances[each[1]])
            route.append(edge)
            within -= edge.ticks
        return route

    def shelter_slack(self, world: World, portal: int, obstacles: Obstacles) -> int | None:
        """The ticks to spare if the hero made for shelter now, from what begins at `portal`.

        None if he needs no shelter, or no route to one is known.
        """
        if not obstacles.is_exposed(hero_foothold(world)):
            return None
        distances = self._distances_to_shelter(obstacles)
        node = self._hero_node(distances, world)
        return None if node is None else portal // LAND_SPEED - distances[node]

    def _distances_to_brake(self, obstacles: Obstacles) -> _Distances:
        if obstacles not in self._to_brake:
            if len(self._to_brake) == _MAPS_KEPT:
                self._to_brake.clear()
            self._to_brake[obstacles] = self._dijkstra([(0, self._goal)], obstacles)
        return self._to_brake[obstacles]

    def _distances_to_shelter(self, obstacles: Obstacles) -> _Distances:
        """The portal reaches a shelter further up the train sooner, so that one starts dearer."""
        if obstacles not in self._to_shelter:
            shelters = sorted(
                (self._x_of(node.foothold) // LAND_SPEED, node)
                for node in self._edges_into
                if not obstacles.is_exposed(node.foothold)
            )
            self._to_shelter[obstacles] = self._dijkstra(shelters, Obstacles())
        return self._to_shelter[obstacles]

    def _x_of(self, foothold: Foothold) -> int:
        return px((self._cars[foothold.car].x if foothold.car >= 0 else 0) + foothold.column * TILE)

    def _dijkstra(self, frontier: list[tuple[int, NavNode]], obstacles: Obstacles) -> _Distances:
        """Searches backwards. `frontier` starts as a heap of the goals, with their own costs."""
        distances: _Distances = {}
        while frontier:
            ticks, node = heappop(frontier)
            if node not in distances:
                distances[node] = ticks
                for start, edge_ticks, _, _ in self._edges_into.get(node, ()):
                    if start not in distances:
                        cost = obstacles.edge_cost(start.foothold, node.foothold, edge_ticks)
                        heappush(frontier, (ticks + cost, start))
        return distances

    def _hero_node(self, distances: _Distances, world: World) -> NavNode | None:
        near = self._nodes_near(self._wiring.hero_node(world))
        return next((node for node in near if node in distances), None)

    def _nodes_near(self, node: NavNode) -> Iterator[NavNode]:
        """Itself, its neighbours, and last the likest states that were explored there."""
        (car, column, row, mover), started = node
        footholds = [Foothold(car, column + offset, row, mover) for offset in (0, -1, 1)]
        yield from (NavNode(foothold, started) for foothold in footholds)
        for foothold in footholds:
            states = self._states.get(foothold, ())
            if started not in states:
                likest = sorted(states, key=lambda state: len(set(state) ^ set(started)))
                yield from (NavNode(foothold, state) for state in likest)


# Building one is slow, so consecutive rides on a level share it.
cached_distance_map = lru_cache(maxsize=1)(DistanceMap)
