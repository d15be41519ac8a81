"""Measures trains against the campaign's standards: python -m tools.difficulty [LEVEL...]

It is too slow for the tests. docs/campaign.md has the standards and today's figures.
"""

import argparse
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import median

from monorail.profile.level_catalog import campaign
from monorail.rules.buttons import Buttons
from monorail.rules.events import EventKind
from monorail.rules.level.plan import Level
from monorail.rules.outcome import Outcome
from monorail.rules.ride_progress import progress
from monorail.rules.units import SUBPIXELS, TICKS_PER_SECOND, VIEW_WIDTH, seconds
from monorail.rules.world import World
from monorail.runs.pilot import DifficultyStats, PilotRide, measure_with_progress_bar
from monorail.tiled import load_level
from tools import reflex

STUCK_AFTER = seconds(20)
# Ticks between jumps, ticks for which Jump is held, and the tick of the first.
Rhythm = tuple[int, int, int]
EVERY_RHYTHM = [
    (period, held, start)
    for period in range(2, 121)
    for held in {1, period // 2, period - 1}
    for start in (0, period // 2)
]


def rhythms_that_win(level: Level, rhythms: Iterable[Rhythm]) -> list[Rhythm]:
    """The jump rhythms that win the level while Right and Shoot are simply held."""
    return [rhythm for rhythm in rhythms if _wins_blind(level, *rhythm)]


def _wins_blind(level: Level, period: int, held: int, start: int) -> bool:
    world, running = World(level), int(Buttons.RIGHT | Buttons.SHOOT)
    jumping = running | int(Buttons.JUMP)
    furthest = furthest_at = 0
    while not world.outcome and world.tick - furthest_at < STUCK_AFTER:
        world.step(jumping if (world.tick - start) % period < held else running)
        if world.tick % TICKS_PER_SECOND == 0 and progress(world) > furthest:
            furthest, furthest_at = progress(world), world.tick
    return world.outcome is Outcome.WON


def longest_time_without_cut(level: Level, ride: PilotRide) -> int:
    """The most ticks, boss fights apart, in which no car was cut loose in view."""
    world, ticks, cuts = World(level, ride.seed), 0, [0]
    for buttons in ride.inputs:
        events = world.step(*buttons)
        ticks += world.arena is None
        left = world.camera.left // SUBPIXELS
        if any(e.what is EventKind.CUT_LOOSE and 0 <= e.x - left < VIEW_WIDTH for e in events):
            cuts.append(ticks)
    return max(after - before for before, after in pairwise([*cuts, ticks]))


def deadliest_car(level: Level, stats: DifficultyStats) -> tuple[int, int]:
    """The ordinary car, counting from 1, that ended the most rides, and how many."""
    arenas = [
        (car.x + spawn.x, float(spawn["width"]) / 2)
        for car in level.cars
        for spawn in car.spawns
        if spawn.kind == "arena"
    ]
    death_counts = [
        (causes.total(), number)
        for number, (car, causes) in enumerate(zip(level.cars, stats.deaths, strict=True), 1)
        if not any(x - half < car.x + car.width and car.x < x + half for x, half in arenas)
    ]
    deaths, number = max(death_counts)
    return number, deaths


def measure(path: Path, rides: int, rhythms: bool) -> str:
    level = load_level(path)
    stats = measure_with_progress_bar(level, rides)
    lines = [f"== {path.name}", stats.report]
    car, car_deaths = deadliest_car(level, stats)
    deaths = sum(not ride.won for ride in stats.rides)
    lines.append(f"Deadliest ordinary car: {car}, with {car_deaths} of {deaths} deaths.")
    longest = sorted(stats.rides, key=lambda ride: -max(ride.arrivals))[: max(rides // 4, 1)]
    without_cut = (
        median(longest_time_without_cut(level, ride) for ride in longest) / TICKS_PER_SECOND
    )
    lines.append(
        f"Longest time with no cut in view (median of the furthest rides): {without_cut:.1f} s."
    )
    lines.append(reflex.best_ride(level).report)
    if rhythms:
        winners = rhythms_that_win(level, EVERY_RHYTHM)
        lines.append(
            f"Blind rhythms that win: {len(winners)} of {len(EVERY_RHYTHM)}. {winners[:5]}"
        )
    return "\n".join(lines)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.difficulty", description=__doc__)
    parser.add_argument("levels", nargs="*", type=Path, metavar="LEVEL", help="default: campaign")
    parser.add_argument("--rides", type=int, default=40)
    parser.add_argument("--rhythms", action="store_true", help="also try every blind rhythm")
    options = parser.parse_args(arguments)
    for path in options.levels or campaign():
        print(measure(path, options.rides, options.rhythms), flush=True)


if __name__ == "__main__":
    main()
