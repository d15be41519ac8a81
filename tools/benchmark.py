"""Times the game's heavy work: python -m tools.benchmark [--json]

The cases take turns, so a busy machine slows them alike and their ratios stay true.
"""

import argparse
import json
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from monorail.tiled import load_train
from monorail.workshop.check import check_level
from monorail.workshop.new import new_train
from tools.kit.draft import Draft

ROUNDS = 9
SHORT, LONG = 30, 300  # cars
_ROLLING_STOCK = ("boxcar", "coach", "tanker", "gondola", "flatcar", "stock_car", "express")


class Case(NamedTuple):
    name: str
    run: Callable[[], object]
    against: str | None = None  # an earlier case, to give a ratio to


def save_train(cars: int, kit: Path) -> Path:
    """Of the game's own tiles, with a bad guy and some loot to a car."""
    draft = Draft(kit)
    draft.couple("caboose")
    draft.place("hero", 5, 6)
    for name in islice(cycle(_ROLLING_STOCK), cars - 3):
        draft.couple(name)
        draft.place("gunman", 11, 6)
        for column in (3, 5, 7):
            draft.place("loot", column, 8)
    draft.couple("tender")
    draft.couple("locomotive")
    draft.place("brake", 3.5, 3)
    path = kit / f"{cars}.tmx"
    draft.save(path)
    return path


def reading_cases(folder: Path) -> Iterator[Case]:
    kit = new_train(folder / "reading").parent
    short, long = save_train(SHORT, kit), save_train(LONG, kit)
    for verb, read in (("load", load_train), ("check", check_level)):
        yield Case(f"{verb} {SHORT} cars", partial(read, short))
        yield Case(f"{verb} {LONG} cars", partial(read, long), f"{verb} {SHORT} cars")


# Each is given a scratch folder, and does its setting up before it yields.
SUITES = (reading_cases,)


def measure(cases: list[Case], rounds: int) -> dict[str, dict[str, float]]:
    """Each case's median and best time, and the ratio of its median to the one it is against."""
    times: dict[str, list[float]] = {case.name: [] for case in cases}
    for _ in range(rounds):
        for case in cases:
            start = time.perf_counter()
            case.run()
            times[case.name].append((time.perf_counter() - start) * 1000)
    results: dict[str, dict[str, float]] = {}
    for name, _run, against in cases:
        results[name] = {"median_ms": statistics.median(times[name]), "best_ms": min(times[name])}
        if against:
            results[name]["ratio"] = results[name]["median_ms"] / results[against]["median_ms"]
    return results


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("--json", action="store_true", help="for scripts")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        cases = [case for suite in SUITES for case in suite(Path(folder))]
        results = measure(cases, ROUNDS)
    if options.json:
        print(json.dumps(results, indent=2))
        return
    print(f"{f'{ROUNDS} rounds':20}{'median':>12}{'best':>12}")
    for name, _run, against in cases:
        result = results[name]
        ratio = f"   {result['ratio']:.1f} x {against}" if against else ""
        print(f"{name:20}{result['median_ms']:9.1f} ms{result['best_ms']:9.1f} ms{ratio}")


if __name__ == "__main__":
    main()
