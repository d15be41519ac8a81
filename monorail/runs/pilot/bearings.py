"""A player sees at a glance which way the train lets him through. This is the pilot's glance.

It comes from walking the train once with nobody aboard and no fuse lit, so it knows ladders and
dead ends, and nothing of the dangers.
"""

from collections import defaultdict, deque
from dataclasses import replace
from functools import lru_cache
from heapq import heappop, heappush
from itertools import islice

from monorail.rules.buttons import DOWN, LEFT, RIGHT, UP
from monorail.rules.level import Level
from monorail.rules.outcome import Outcome
from monorail.rules.progress import progress
from monorail.rules.things import BRAKE
from monorail.rules.units import TILE, px
from monorail.rules.world import World
from monorail.runs.mishaps import is_airborne
from monorail.runs.pilot import plans

Spot = tuple[int, int, int]  # a car, and the column and row of a foothold on it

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
    hero = world.heroes[0]
    car = world.car(hero.car)
    return hero.car, (hero.middle - (car.left if car else 0)) // _TILE, hero.feet // _TILE


class Bearings:
    def __init__(self, level: Level, car: int | None) -> None:
        ways_to, goal = _explore(World(_deserted(level), car=car))
        self._ticks: dict[Spot, int] = {}
        nearest = [(0, goal)]
        while nearest:
            ticks, spot = heappop(nearest)
            if spot not in self._ticks:
                self._ticks[spot] = ticks
                for origin, more in ways_to[spot]:
                    heappush(nearest, (ticks + more, origin))

    def ticks_to_go(self, world: World) -> int | None:
        """From the hero's foothold to the brake; None if no way is known."""
        car, column, row = spot_of(world)
        near = (self._ticks.get((car, column + aside, row)) for aside in (0, -1, 1))
        return next((ticks for ticks in near if ticks is not None), None)


# Every ride of a gauging shares one.
bearings_for = lru_cache(maxsize=1)(Bearings)


def _deserted(level: Level) -> Level:
    cars = tuple(
        replace(car, fuse=0, spawns=tuple(each for each in car.spawns if each.kind == BRAKE.name))
        for car in level.cars
    )
    return replace(level, cars=cars, time=0)


def _explore(start: World) -> tuple[dict[Spot, list[tuple[Spot, int]]], Spot]:
    """The ways to each spot, with their ticks; and the brake, or else the spot nearest to it."""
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
