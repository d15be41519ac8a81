"""The places where a hero can stand, and the ways between them.

They come from walking the train once with nobody aboard and no fuse lit, so they tell of ladders
and dead ends, and nothing of the dangers.
"""

from collections import defaultdict, deque
from dataclasses import replace
from itertools import islice

from monorail.rules.buttons import DOWN, LEFT, RIGHT, UP
from monorail.rules.entities import Body
from monorail.rules.level.plan import Level
from monorail.rules.outcome import Outcome
from monorail.rules.progress import progress
from monorail.rules.things import BRAKE
from monorail.rules.units import TILE, px
from monorail.rules.world import World
from monorail.runs.failures import is_airborne
from monorail.runs.pilot import plans

Spot = tuple[int, int, int]  # a car, and the column and row of a foothold on it
Ways = dict[Spot, list[tuple[Spot, int]]]  # to each spot: where from, and in how many ticks

_WON: Spot = (-1, 0, 0)
_TILE = px(TILE)
_LONGEST_MOVE = 120
_STUCK_AFTER = 12
_MOVES = (
    *map(plans.keep, (RIGHT, LEFT, UP, DOWN)),
    *(move(way) for move in (plans.jump, plans.vault) for way in (RIGHT, LEFT)),
    plans.leap_for_ladder(RIGHT),
    ((RIGHT, 8), *plans.jump(RIGHT)),  # from the very edge
    plans.DROP,
)


def spot_of(world: World) -> Spot:
    return spot_under(world, world.heroes[0])


def spot_under(world: World, body: Body) -> Spot:
    car = world.car(body.car)
    return body.car, (body.middle - (car.left if car else 0)) // _TILE, body.feet // _TILE


def explore(level: Level, car: int | None) -> tuple[Ways, Spot]:
    """The ways to each spot; and the brake, or else the spot nearest to it."""
    start = World(_deserted(level), car=car)
    ways_to = defaultdict(list)
    reached = {spot_of(start): progress(start)}
    unexplored = deque([start])
    while unexplored:
        origin = unexplored.popleft()
        for move in _MOVES:
            if world := _foothold_after(origin, move):
                spot = _WON if world.outcome else spot_of(world)
                ways_to[spot].append((spot_of(origin), world.tick - origin.tick))
                if spot not in reached and not world.outcome:
                    reached[spot] = progress(world)
                    unexplored.append(world)
    return ways_to, _WON if _WON in ways_to else max(reached, key=reached.__getitem__)


def _deserted(level: Level) -> Level:
    cars = tuple(
        replace(car, fuse=0, spawns=tuple(each for each in car.spawns if each.kind == BRAKE.name))
        for car in level.cars
    )
    return replace(level, cars=cars, time=0)


def _foothold_after(origin: World, move: plans.Plan) -> World | None:
    world, left = origin.copy(), spot_of(origin)
    world.heroes[0].held = 0  # so that a move which starts with Jump presses it
    lasts = plans.length_of(move)
    for tick, buttons in enumerate(islice(plans.held_in(move), _LONGEST_MOVE), 1):
        world.step(buttons)
        if world.outcome:
            return world if world.outcome is Outcome.WON else None
        if tick >= lasts and not is_airborne(world):
            if spot_of(world) != left:
                return world
            if tick > lasts + _STUCK_AFTER:
                break
    return None
