"""Where a level's arenas are, before it is played."""

from bisect import bisect_left, bisect_right

from monorail.rules.entities import CAMERA_WIDTH
from monorail.rules.level.plan import CarPlan, Level, Spawn
from monorail.rules.props.arena import ARENA
from monorail.rules.state import Arena
from monorail.rules.units import px


def arenas(level: Level) -> list[Arena]:
    """From left to right."""
    return sorted(
        arena_of(car, spawn)
        for car in level.cars
        for spawn in car.spawns
        if spawn.kind == ARENA.name
    )


def arena_of(car: CarPlan, spawn: Spawn) -> Arena:
    middle, half = px(car.x + spawn.x), px(float(spawn["width"])) // 2
    return Arena(middle - half, middle + half)


def arenas_between(every: list[Arena], left: int, right: int) -> list[Arena]:
    """Those that reach into a stretch of the train."""
    first = bisect_left(every, left - CAMERA_WIDTH, key=lambda arena: arena.left)
    last = bisect_right(every, right, key=lambda arena: arena.left)
    return [arena for arena in every[first:last] if arena.right >= left]
