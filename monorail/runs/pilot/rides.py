"""`ride` plays a level once with the pilot, and `ride_until_won` restarts from checkpoints."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from monorail.rules.buttons import Buttons
from monorail.rules.events import EventKind
from monorail.rules.level.endless import EndlessTrain
from monorail.rules.level.plan import Level
from monorail.rules.outcome import Outcome
from monorail.rules.props.checkpoint import CHECKPOINT
from monorail.rules.ride_progress import progress
from monorail.rules.world import World
from monorail.runs.failures import Failure, describe_failure, hero_position, hit_cause
from monorail.runs.pilot import tuning
from monorail.runs.pilot.agent import Pilot
from monorail.runs.pilot.navigation.distance_map import DistanceMap, Obstacles, cached_distance_map
from monorail.runs.pilot.navigation.nav_node import in_flight
from monorail.runs.pilot.waiting import patience

STUCK = "stuck"
STILL_GOING = "still going"
ENDLESS_CARS = 70  # a ride on an endless train is stopped after so many
MOST_TRIES = 10
_MOST_TIMES_STUCK = 2


@dataclass(frozen=True, slots=True)
class PilotRide:
    seed: int  # the world's as well as the pilot's
    inputs: tuple[tuple[Buttons, ...], ...] = field(repr=False)  # as a Replay's
    score: int
    hits: tuple[Failure, ...]
    end: Failure | None  # None for a win; its cause may also be STUCK or STILL_GOING
    arrivals: dict[int, int]  # the tick at which the hero first stood on each car
    checkpoints: tuple[int, ...] = ()  # the tick at which each was taken

    @property
    def won(self) -> bool:
        return self.end is None

    @property
    def ticks(self) -> int:
        return len(self.inputs)


def ride(level: Level, seed: int = 0, car: int | None = None) -> PilotRide:
    """One attempt by the pilot. The same arguments always give the same ride."""
    return next(_tries(World(level, seed, car=car), seed, distances_for(level, seed, car)))


def ride_until_won(
    level: Level, seed: int = 0, car: int | None = None, distances: DistanceMap | None = None
) -> tuple[PilotRide, ...]:
    """`ride`, and on a train with checkpoints, a new try from the last one after each loss.

    The inputs of every try run from the start of the train, so each makes a replay.
    """
    distances = distances or distances_for(level, seed, car)
    return tries_from(World(level, seed, car=car), seed, distances)


def tries_from(
    start: World,
    seed: int,
    distances: DistanceMap,
    pilot: type[Pilot] = Pilot,
    ends_at_arena: bool = False,
) -> tuple[PilotRide, ...]:
    """`ride_until_won` from any moment. With `ends_at_arena`, to reach a boss is to win."""
    tries, most = [], MOST_TRIES if has_checkpoints(start.level) else 1
    for each in _tries(start, seed, distances, pilot, ends_at_arena):
        tries.append(each)
        stuck = sum(each.end.cause == STUCK for each in tries if each.end)
        if each.won or len(tries) == most or stuck == _MOST_TIMES_STUCK:
            break
    return tuple(tries)


def has_checkpoints(level: Level) -> bool:
    cars = () if level.endless else level.cars
    carriers = (*cars, *level.movers, *(mover for car in cars for mover in car.movers))
    return any(spawn.kind == CHECKPOINT.name for each in carriers for spawn in each.spawns)


def distances_for(level: Level, seed: int, car: int | None) -> DistanceMap:
    train = level.for_seed(seed)
    if isinstance(train, EndlessTrain):
        train = train.stretch(0, (car or 0) + ENDLESS_CARS + 2)
    return cached_distance_map(train, car)


def _tries(
    start: World,
    seed: int,
    distances: DistanceMap,
    kind: type[Pilot] = Pilot,
    ends_at_arena: bool = False,
) -> Iterator[PilotRide]:
    """The pilot learns nothing from one to the next, but its errors differ."""
    restart, rng = start, Random(seed)
    so_far = PilotRide(seed, (), 0, (), None, {start.heroes[0].car: start.tick})
    while True:
        world = restart.copy()
        pilot, give_up = kind(world, distances, rng), _GiveUp(world, distances)
        inputs, hits, arrivals = list(so_far.inputs), list(so_far.hits), dict(so_far.arrivals)
        while not (world.outcome or (ending := give_up.reason(world))):
            if ends_at_arena and world.arena:
                break
            hero = world.heroes[0]
            buttons = pilot.update(world)
            inputs.append((Buttons(buttons),))
            events = world.step(buttons)
            if hit := hit_cause(events):
                hits.append(describe_failure(world, hit))
            arrivals.setdefault(hero.car, world.tick)
            if any(event.what is EventKind.CHECKPOINT for event in events):
                restart, taken = world.copy(), (*so_far.checkpoints, world.tick)
                so_far = PilotRide(seed, tuple(inputs), 0, tuple(hits), None, dict(arrivals), taken)
        gave_up = not world.outcome and ending
        end = Failure(hero_position(world), ending) if gave_up else _failure(world)
        yield replace(
            so_far,
            inputs=tuple(inputs),
            score=world.score,
            hits=tuple(hits),
            end=end,
            arrivals=arrivals,
        )


def _failure(world: World) -> Failure | None:
    lost = world.outcome and world.outcome is not Outcome.WON
    return describe_failure(world, world.outcome) if world.outcome and lost else None


class _GiveUp:
    """Ends a ride that gets no further. Climbing is getting further, and waiting is allowed for."""

    def __init__(self, world: World, distances: DistanceMap) -> None:
        self._distances = distances
        self._last_car = world.heroes[0].car + ENDLESS_CARS
        self._furthest, self._advanced_at = progress(world), world.tick
        self._nearest: int | None = None
        self._allowance = 0

    def reason(self, world: World) -> str:
        """Empty while the ride goes on."""
        if world.level.endless and world.heroes[0].car >= self._last_car:
            return STILL_GOING
        if (reached := progress(world)) > self._furthest:
            self._furthest, self._advanced_at, self._allowance = reached, world.tick, 0
        if not (world.level.classic or world.tick % tuning.REPLAN_EVERY or in_flight(world)):
            left = self._distances.ticks_to_brake(world, Obstacles())
            if left is not None and (self._nearest is None or left < self._nearest):
                self._nearest, self._advanced_at, self._allowance = left, world.tick, 0
            self._allowance = max(self._allowance, patience(world))
        is_stuck = world.tick - self._advanced_at >= tuning.GIVE_UP_AFTER + self._allowance
        return STUCK if is_stuck else ""
