"""Finds a detour from the plain proof that rescues a passenger and rejoins it, with no hit.

It keeps one world for each cell of a coarse grid, and makes random moves from those that are near
the goal and have seldom been tried. So it finds ways that lead away at first, such as a door.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from monorail.rules.buttons import DOWN, JUMP, LEFT, RIGHT, SHOOT, UP
from monorail.rules.entities import LINE
from monorail.rules.level.plan import Level
from monorail.rules.state import Place
from monorail.rules.units import px, seconds
from monorail.rules.world import World
from monorail.runs.failures import hit_cause
from monorail.runs.replay import Replay
from tools.difficulty.proof_measures import played

MOST_TRIALS = 4000
CELL, NEAR, PAST = px(24), px(800), px(160)
TRIAL_COST = px(24)  # each trial from a cell makes it seem this much further from the goal
HOLDS = (6, 12, 18, 24)  # ticks
MOVES = (
    *(way | jump for way in (RIGHT, RIGHT, LEFT, 0) for jump in (0, JUMP)),
    *(UP, DOWN, DOWN | JUMP),
)

Cell = tuple[int, int, bool, bool]


@dataclass(slots=True)
class _Node:
    world: World
    distance: int
    trials: int = 0


def detour_ticks(level: Level, proof: Replay, passenger: Place) -> int | None:
    """How much later than the proof the hero is when he rejoins it. None if no way was found."""
    rng, x = Random(0), _map_position(level, passenger)[0]
    starts = []
    footholds: dict[tuple[int, int], int] = {}  # when the proof first stood in each square
    for world in played(level, proof):
        hero = world.heroes[0]
        if passenger in world.rescued_from:
            return 0
        if world.tick % HOLDS[1] == 0 and abs(hero.middle - x) < NEAR and not world.arena:
            starts.append(world.copy())
        if hero.middle > x + PAST and _is_standing(world):
            footholds.setdefault(_square(world), world.tick)

    nodes = {_cell(each, passenger): _Node(each, _distance(each, passenger)) for each in starts}
    for _ in range(MOST_TRIALS if nodes else 0):
        node = min(nodes.values(), key=lambda each: each.distance + TRIAL_COST * each.trials)
        node.trials += 1
        for world in _random_moves(node.world.copy(), rng):
            cell = _cell(world, passenger)
            if passenger in world.rescued_from and _is_standing(world) and cell[:2] in footholds:
                return max(world.tick - footholds[cell[:2]], 0)
            if cell not in nodes or world.tick < nodes[cell].world.tick - seconds(0.5):
                nodes[cell] = _Node(world.copy(), _distance(world, passenger))
    return None


def _random_moves(world: World, rng: Random) -> Iterator[World]:
    """The world after each, until the hero is hit or the ride ends."""
    for _ in range(5):
        buttons = rng.choice(MOVES) | rng.choice((0, SHOOT))
        for _tick in range(rng.choice(HOLDS)):
            if hit_cause(world.step(buttons)) or world.outcome:
                return
        yield world


def _is_standing(world: World) -> bool:
    hero = world.heroes[0]
    return hero.on_ground and not world.is_on_loose_car(hero)


def _square(world: World) -> tuple[int, int]:
    return world.heroes[0].middle // CELL, world.heroes[0].feet // CELL


def _cell(world: World, passenger: Place) -> Cell:
    return *_square(world), world.heroes[0].on_ground, passenger in world.rescued_from


def _distance(world: World, passenger: Place) -> int:
    """To the passenger, and after the rescue, less the further on the hero is."""
    hero, (x, y) = world.heroes[0], _map_position(world.level, passenger)
    if passenger in world.rescued_from:
        return x - hero.middle - NEAR
    return abs(hero.middle - x) // 2 + abs(hero.feet - y)


def _map_position(level: Level, place: Place) -> tuple[int, int]:
    index, number, x, y = place
    if index == LINE:
        carriers = [level.movers[-number - 1]]
    else:
        carriers = [level.cars[index], *level.cars[index].movers[number - 1 : number]]
    return x + px(sum(each.x for each in carriers)), y + px(sum(each.y for each in carriers))
