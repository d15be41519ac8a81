"""Monte Carlo difficulty: statistics over many rides by the fallible pilot."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain
from statistics import median

from monorail.rules.level.plan import Level
from monorail.rules.units import TICKS_PER_SECOND
from monorail.runs.failures import Failure
from monorail.runs.parallel import CORES, parallel_map, progress_bar
from monorail.runs.pilot.navigation.distance_map import DistanceMap, cached_distance_map
from monorail.runs.pilot.rides import MOST_TRIES, PilotRide, has_checkpoints, ride_until_won
from monorail.runs.report_text import format_count, format_seconds


@dataclass(frozen=True, slots=True)
class DifficultyStats:
    rides: tuple[PilotRide, ...]  # first tries, from the start of the train
    cars: int
    tries: tuple[tuple[PilotRide, ...], ...] = ()  # of each ride, if the train has checkpoints

    @property
    def win_rate(self) -> float:
        return sum(each.won for each in self.rides) / max(len(self.rides), 1)

    @property
    def median_ticks(self) -> float | None:
        """Over the winning rides only."""
        times = [each.ticks for each in self.rides if each.won]
        return median(times) if times else None

    @property
    def median_tries(self) -> float | None:
        """To finish, restarting from checkpoints. A ride that never does counts as the most."""
        counts = [len(tries) if tries[-1].won else MOST_TRIES for tries in self.tries]
        return median(counts) if counts else None

    @property
    def deaths(self) -> list[Counter[str]]:
        """For each car, by cause."""
        return self._by_car(each.end for each in self.rides if each.end)

    @property
    def hits(self) -> list[Counter[str]]:
        """For each car, by cause."""
        return self._by_car(hit for each in self.rides for hit in each.hits)

    @property
    def report(self) -> str:
        wins = sum(each.won for each in self.rides)
        headline = f"The fallible pilot won {wins} of {format_count(len(self.rides), 'ride')}"
        headline += f" ({self.win_rate:.0%})"
        if self.median_ticks is not None:
            headline += f", in a median of {format_seconds(self.median_ticks)}"
        rows = [("Car", "Reached", "Seconds", "Hits", "Deaths")]
        rows += [
            (
                str(car + 1),
                *self._reached_and_seconds(car),
                _format_causes(hits),
                _format_causes(deaths),
            )
            for car, (hits, deaths) in enumerate(zip(self.hits, self.deaths, strict=True))
        ]
        width = max(len(row[3]) for row in rows)
        table = [
            f"{car:>3}  {reached:>7}  {spent:>7}  {hits:<{width}}  {deaths}"
            for car, reached, spent, hits, deaths in rows
        ]
        caveat = "It is a model of a player, not a playtest."
        return "\n".join([f"{headline}.", *table, *self._checkpoint_lines(), caveat])

    def _checkpoint_lines(self) -> list[str]:
        if not self.tries:
            return []
        finished = sum(tries[-1].won for tries in self.tries)
        lines = [
            f"Restarting from checkpoints, it finished {finished} of {len(self.tries)} "
            f"within {MOST_TRIES} tries, with a median of {self.median_tries:g}."
        ]
        losses = defaultdict[int, Counter[str]](Counter)
        for each in chain(*self.tries):
            if each.end:
                losses[len(each.checkpoints)][
                    f"{each.end.cause} on car {each.end.place.car + 1}"
                ] += 1
        for taken, causes in sorted(losses.items()):
            stretch = f"After checkpoint {taken}" if taken else "Before any checkpoint"
            lines.append(f"  {stretch}: {_format_causes(causes)}")
        return lines

    def _by_car(self, failures: Iterable[Failure]) -> list[Counter[str]]:
        causes = [Counter[str]() for _ in range(self.cars)]
        for place, cause in failures:
            causes[place.car][cause] += 1
        return causes

    def _reached_and_seconds(self, car: int) -> tuple[str, str]:
        """How many rides stood on the car, and their median time from there to the next."""
        arrivals = [each.arrivals for each in self.rides if car in each.arrivals]
        spent = [ticks[car + 1] - ticks[car] for ticks in arrivals if car + 1 in ticks]
        return str(len(arrivals)), f"{median(spent) / TICKS_PER_SECOND:.1f}" if spent else "-"


def measure_difficulty(
    level: Level,
    seeds: Iterable[int] | int = 40,
    on_progress: Callable[[DifficultyStats], None] | None = None,
    car: int | None = None,
    processes: int = 0,
    explored: Iterator[DistanceMap] | None = None,
) -> DifficultyStats:
    """A ride for each seed; a number N means seeds 0 to N - 1. Ctrl+C returns those done.

    `processes` is as for `parallel_map`, and makes no difference to the result. `explored` comes
    from `explore_meanwhile`.
    """
    seeds = list(range(seeds) if isinstance(seeds, int) else seeds)
    so_far, restarts = DifficultyStats((), len(level.cars)), has_checkpoints(level)
    with suppress(KeyboardInterrupt):
        shared = next(explored, None) if explored else None
        if shared is None and not level.endless:
            shared = cached_distance_map(level, car)
        work = partial(ride_until_won, level, car=car, distances=shared)
        with parallel_map(work, seeds, processes if len(seeds) > 1 else 0) as results:
            for tries in results:
                all_tries = (*so_far.tries, tries) if restarts else ()
                so_far = DifficultyStats((*so_far.rides, tries[0]), so_far.cars, all_tries)
                if on_progress:
                    on_progress(so_far)
    return so_far


def explore_meanwhile(level: Level, wanted: bool) -> AbstractContextManager[Iterator[DistanceMap]]:
    """Builds the pilot's map on another core, while this one does something else."""
    return parallel_map(partial(DistanceMap, car=None), [level] if wanted else [], CORES - 1)


def measure_with_progress_bar(
    level: Level, rides: int, explored: Iterator[DistanceMap] | None = None
) -> DifficultyStats:
    """For a command: it uses every core."""
    with progress_bar(rides) as show:

        def show_rides(so_far: DifficultyStats) -> None:
            done = len(so_far.rides)
            # The words change seldom, since off a terminal each change is a new line.
            show(done, f"The fallible pilot: {done - done % 10} of {rides} rides done")

        show(0, "The fallible pilot is exploring the train")
        return measure_difficulty(level, rides, show_rides, processes=CORES, explored=explored)


def _format_causes(causes: Counter[str]) -> str:
    return ", ".join(f"{times} {cause}" for cause, times in causes.most_common()) or "-"
