"""The fallible pilot's rides outside boss fights, which it does not understand.

Fights cut a train into legs. A leg after a fight begins in the world that the plain proof left,
but with the pilot's own clock, so that the brake pays for the time of every leg.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from statistics import median

from monorail.rules.events import EventKind
from monorail.rules.level.plan import Level
from monorail.rules.units import SUBPIXELS, VIEW_WIDTH
from monorail.rules.world import World
from monorail.runs.parallel import CORES, parallel_map
from monorail.runs.pilot import DifficultyStats, PilotRide
from monorail.runs.pilot.agent import Pilot
from monorail.runs.pilot.navigation.distance_map import DistanceMap, cached_distance_map
from monorail.runs.pilot.rides import MOST_TRIES, tries_from
from tools.difficulty.proof_measures import Fight


@dataclass(frozen=True, slots=True)
class Journey:
    """One seed's tries at each leg."""

    legs: tuple[tuple[PilotRide, ...], ...]
    score: int  # made in the last try of each leg
    longest_without_cut: int  # ticks, in those tries

    @property
    def won_first_try(self) -> bool:
        return all(tries[0].won for tries in self.legs)

    @property
    def finished(self) -> bool:
        return all(tries[-1].won for tries in self.legs)

    @property
    def tries(self) -> int:
        """One that never finishes counts as the most."""
        return 1 + sum(len(tries) - 1 for tries in self.legs) if self.finished else MOST_TRIES

    @property
    def ticks(self) -> int:
        return sum(tries[-1].ticks for tries in self.legs)


def journeys(
    level: Level, fights: Sequence[Fight], seeds: Sequence[int], pilot: type[Pilot] = Pilot
) -> list[Journey]:
    distances = cached_distance_map(level, None)
    work = partial(_journey, level, [fight.end for fight in fights], distances, pilot)
    with parallel_map(work, seeds, CORES if len(seeds) > 1 else 0) as results:
        return list(results)


def stats_of_each_leg(level: Level, made: Sequence[Journey]) -> list[DifficultyStats]:
    return [
        DifficultyStats(tuple(tries[0] for tries in leg), len(level.cars), leg)
        for leg in zip(*(journey.legs for journey in made), strict=True)
    ]


def median_of_finished(made: Sequence[Journey], figure: Callable[[Journey], int]) -> float:
    """0 if none finished."""
    return median([figure(each) for each in made if each.finished] or [0])


def _journey(
    level: Level, after_fights: list[World], distances: DistanceMap, pilot: type[Pilot], seed: int
) -> Journey:
    starts = [World(level, seed)]
    legs = [tries_from(starts[0], seed, distances, pilot, ends_at_arena=True)]
    for after_fight in after_fights:
        starts.append(_with_clock_of(starts[-1], legs[-1][-1], after_fight))
        legs.append(tries_from(starts[-1], seed, distances, pilot, ends_at_arena=True))
    last_tries = [(start, tries[-1]) for start, tries in zip(starts, legs, strict=True)]
    return Journey(
        tuple(legs),
        sum(ride.score - start.score for start, ride in last_tries),
        max(_longest_without_cut(start, ride) for start, ride in last_tries),
    )


def _with_clock_of(start: World, ride: PilotRide, after_fight: World) -> World:
    """The clock stands still in a fight, so it is as the ride left it."""
    arrival, world = start.copy(), after_fight.copy()
    if ride.won and world.deadline:
        for buttons in ride.inputs:
            arrival.step(*buttons)
        world.deadline = world.tick + arrival.deadline - arrival.tick
        world.time_given = arrival.time_given
    return world


def _longest_without_cut(start: World, ride: PilotRide) -> int:
    world, cuts = start.copy(), [start.tick]
    for buttons in ride.inputs:
        events, left = world.step(*buttons), world.camera.left // SUBPIXELS
        if any(e.what is EventKind.CUT_LOOSE and 0 <= e.x - left < VIEW_WIDTH for e in events):
            cuts.append(world.tick)
    return max(after - before for before, after in pairwise([*cuts, world.tick]))
