"""Walking distances on the pitch for the computer player, by Dijkstra's algorithm."""

from functools import lru_cache
from heapq import heappop, heappush

from monorail.lounge.wikit.rules import Pitch, PitchEnd, Square

# An obstacle can be removed or may walk off, so it adds cost but never blocks a route.
OBSTACLE_COST = 4


@lru_cache(maxsize=64)
def walking_distances(
    pitch: Pitch, obstacles: frozenset[Square], goals: tuple[Square, ...]
) -> dict[Square, int]:
    """The actions that it takes to reach the nearest goal from each square."""
    neighbours = _neighbours(pitch)
    distances = dict.fromkeys(goals, 0)
    frontier = sorted((OBSTACLE_COST if goal in obstacles else 1, goal) for goal in goals)
    while frontier:
        cost, square = heappop(frontier)
        for neighbour in neighbours[square]:
            if neighbour not in distances:
                distances[neighbour] = cost
                step_cost = OBSTACLE_COST if neighbour in obstacles else 1
                heappush(frontier, (cost + step_cost, neighbour))
    return distances


@lru_cache(maxsize=16)
def distances_to_end(
    pitch: Pitch, obstacles: frozenset[Square], end: PitchEnd
) -> dict[Square, int]:
    return walking_distances(pitch, obstacles, tuple(pitch.end_zone(end)))


@lru_cache(maxsize=4)
def _neighbours(pitch: Pitch) -> dict[Square, list[Square]]:
    return {square: pitch.around(square) for square in pitch.squares}
