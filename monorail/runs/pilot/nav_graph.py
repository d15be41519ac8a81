"""The navigation graph: nodes where the hero can stand, and edges for the moves between them.

It is built by a breadth-first search that plays each move under the real rules, on the train with
no bad guy aboard and no fuse lit. So it knows ladders and dead ends, and nothing of the dangers.
"""

from collections import defaultdict, deque
from dataclasses import replace
from itertools import islice

from monorail.rules.buttons import DOWN, LEFT, RIGHT, UP
from monorail.rules.entities import Body
from monorail.rules.level.plan import Level
from monorail.rules.outcome import Outcome
from monorail.rules.props.brake import BRAKE
from monorail.rules.ride_progress import progress
from monorail.rules.units import TILE, px
from monorail.rules.world import World
from monorail.runs.failures import is_airborne
from monorail.runs.pilot import plans

NavNode = tuple[int, int, int]  # a car, and the column and row of a foothold on it
Edges = dict[NavNode, list[tuple[NavNode, int]]]  # into each node: from where, in how many ticks

_WON: NavNode = (-1, 0, 0)
_TILE = px(TILE)
_MAX_MOVE_TICKS = 120
_STUCK_AFTER = 12
_MOVES = (
    *map(plans.hold, (RIGHT, LEFT, UP, DOWN)),
    *(move(way) for move in (plans.jump, plans.vault) for way in (RIGHT, LEFT)),
    plans.jump_to_ladder(RIGHT),
    ((RIGHT, 8), *plans.jump(RIGHT)),  # from the very edge
    plans.DROP,
)


def hero_node(world: World) -> NavNode:
    return node_under(world, world.heroes[0])


def node_under(world: World, body: Body) -> NavNode:
    car = world.car(body.car)
    return body.car, (body.middle - (car.left if car else 0)) // _TILE, body.feet // _TILE


def build_nav_graph(level: Level, car: int | None) -> tuple[Edges, NavNode]:
    """The edges into each node, and the goal: the brake, or else the node nearest to it."""
    start = World(_emptied(level), car=car)
    edges_into = defaultdict(list)
    reached = {hero_node(start): progress(start)}
    frontier = deque([start])
    while frontier:
        origin = frontier.popleft()
        for move in _MOVES:
            if world := _simulate_move(origin, move):
                node = _WON if world.outcome else hero_node(world)
                edges_into[node].append((hero_node(origin), world.tick - origin.tick))
                if node not in reached and not world.outcome:
                    reached[node] = progress(world)
                    frontier.append(world)
    return edges_into, _WON if _WON in edges_into else max(reached, key=reached.__getitem__)


def _emptied(level: Level) -> Level:
    cars = tuple(
        replace(car, fuse=0, spawns=tuple(each for each in car.spawns if each.kind == BRAKE.name))
        for car in level.cars
    )
    return replace(level, cars=cars, time=0)


def _simulate_move(origin: World, move: plans.Plan) -> World | None:
    """The world once the hero stands at another node or has won; None if he does neither."""
    world, start = origin.copy(), hero_node(origin)
    world.heroes[0].held = 0  # so that a move which starts with Jump presses it
    move_ticks = plans.duration(move)
    for tick, buttons in enumerate(islice(plans.buttons_by_tick(move), _MAX_MOVE_TICKS), 1):
        world.step(buttons)
        if world.outcome:
            return world if world.outcome is Outcome.WON else None
        if tick >= move_ticks and not is_airborne(world):
            if hero_node(world) != start:
                return world
            if tick > move_ticks + _STUCK_AFTER:
                break
    return None
