"""Proves and measures an endless library over many seeds: python -m tools.prove_endless [LIBRARY]

It is too slow for the tests. docs/endless.md has today's figures.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

from monorail.profile.level_catalog import endless_library
from monorail.rules.level.endless import Library
from monorail.runs.pilot import ride
from monorail.runs.prover import prove
from monorail.tiled import LevelError, load_level

CROSSED = 10  # cars in a stretch, without the one that carries its brake
FURTHEST = 130  # by this car, every tier has been dealt and the fuses are at their shortest
PATIENCE = 100_000
PILOTS_CARS = 70
RIDES_A_TRAIN = 6  # building a train's nav graph takes longer than riding it
COUNTED_SEEDS = 200


class TrainSection(NamedTuple):
    seed: int
    first: int
    designs: list[int]

    @property
    def joints(self) -> set[tuple[int, int]]:
        return set(pairwise(self.designs))


def designs_dealt(library: Library, seed: int, count: int) -> list[int]:
    train = library.for_seed(seed)
    return [train.design_of(index) for index in range(count)]


def appearances(library: Library, seeds: int) -> dict[int, float]:
    """How often each car but the hero's comes in a train's first hundred, on average."""
    dealt = Counter(each for seed in range(seeds) for each in designs_dealt(library, seed, 100))
    return {n: dealt[n] / seeds for n in range(len(library.cars)) if n != library.start_car}


def novel_sections(library: Library, seeds: int) -> Iterator[TrainSection]:
    """From each seed, the stretch with the most cars not yet tried, and then the most joints."""
    cars: set[int] = set()
    joints: set[tuple[int, int]] = set()
    for seed in range(seeds):
        dealt = designs_dealt(library, seed, FURTHEST + CROSSED)
        # Ties go to a different part of the train each time.
        firsts = [(seed * CROSSED + offset) % FURTHEST for offset in range(FURTHEST)]
        stretch = max(
            (TrainSection(seed, first, dealt[first : first + CROSSED]) for first in firsts),
            key=lambda each: (len(set(each.designs) - cars), len(each.joints - joints)),
        )
        cars.update(stretch.designs)
        joints.update(stretch.joints)
        yield stretch


def prove_sections(library: Library, seeds: int) -> bool:
    """Whether each was crossed with no hit."""
    proved = []
    for stretch in novel_sections(library, seeds):
        course = library.for_seed(stretch.seed).stretch(stretch.first, CROSSED + 1)
        proof = prove(course, seed=stretch.seed, patience=PATIENCE)
        if proof.found and not proof.hits:
            proved.append(stretch)
        else:
            numbers = ", ".join(str(design + 1) for design in stretch.designs)
            print(f"Seed {stretch.seed} from car {stretch.first + 1} (library cars {numbers}):")
            print(proof.report, flush=True)
    cars = {design for stretch in proved for design in stretch.designs}
    joints = {joint for stretch in proved for joint in stretch.joints}
    print(
        f"Crossed with no hit: {len(proved)} of {seeds} stretches, {len(cars)} of "
        f"{len(library.cars)} cars, {len(joints)} of {sum(map(len, library.followers))} joints."
    )
    return len(proved) == seeds


def measure_pilot_distance(library: Library, rides: int) -> None:
    seen = []
    for seed in range(rides):
        number = seed // RIDES_A_TRAIN
        train = library.for_seed(number)
        run = ride(train.stretch(0, PILOTS_CARS), seed)
        seen.append(max(run.arrivals) + 1)
        ending = "still going"
        if run.end:
            ending = f"{run.end.cause} on library car {train.design_of(run.end.place.car) + 1}"
        print(f"Seed {number}: {seen[-1]} cars, {ending}.", flush=True)
    print(f"The fallible pilot saw a median of {median(seen):g} cars: {sorted(seen)}.")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.prove_endless", description=__doc__)
    parser.add_argument("library", nargs="?", type=Path, default=endless_library())
    parser.add_argument("--seeds", type=int, default=10, help="prove a stretch of each")
    parser.add_argument("--rides", type=int, default=0, help="by the fallible pilot")
    options = parser.parse_args(arguments)
    try:
        library = load_level(options.library)
    except LevelError as error:
        print(error, file=sys.stderr)
        return 1
    if not isinstance(library, Library):
        parser.error(f"{options.library} does not have the map property endless")
    rates = appearances(library, COUNTED_SEEDS)
    rarest = min(rates, key=rates.__getitem__)
    print(
        f"In 100 cars, each comes {rates[rarest]:.2f} to {max(rates.values()):.2f} times. "
        f"The rarest is library car {rarest + 1}."
    )
    proved = options.seeds < 1 or prove_sections(library, options.seeds)
    if options.rides > 0:
        measure_pilot_distance(library, options.rides)
    return int(not proved)


if __name__ == "__main__":
    sys.exit(main())
