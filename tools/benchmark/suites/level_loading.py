"""Loading and checking a level, and one ten times as long."""

import statistics
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from monorail.tiled import load_train
from monorail.workshop.check import check_level
from monorail.workshop.new_project import new_train
from tools.benchmark.measurement import Measurement, Workload
from tools.benchmark.timing import timed
from tools.kit.map_builder import MapBuilder

SHORT, LONG = 30, 300  # cars
TARGETS = {f"load {SHORT} cars": 150, f"load {LONG} cars": 12}  # milliseconds, and a ratio
_ROLLING_STOCK = ("boxcar", "coach", "tanker", "gondola", "flatcar", "stock_car", "express")


class TimedCase(NamedTuple):
    name: str
    run: Callable[[], object]
    against: str | None = None  # an earlier case, to give a ratio to


def save_train(cars: int, kit: Path) -> Path:
    """Of the game's own tiles, with a bad guy and some loot to a car."""
    builder = MapBuilder(kit)
    builder.add_car("caboose")
    builder.add_thing("hero", 5, 6)
    for name in islice(cycle(_ROLLING_STOCK), cars - 3):
        builder.add_car(name)
        builder.add_thing("gunman", 11, 6)
        for column in (3, 5, 7):
            builder.add_thing("loot", column, 8)
    builder.add_car("tender")
    builder.add_car("locomotive")
    builder.add_thing("brake", 3.5, 3)
    path = kit / f"{cars}.tmx"
    builder.save(path)
    return path


def loading_cases(folder: Path) -> Iterator[TimedCase]:
    kit = new_train(folder / "reading").parent
    short, long = save_train(SHORT, kit), save_train(LONG, kit)
    for verb, read in (("load", load_train), ("check", check_level)):
        yield TimedCase(f"{verb} {SHORT} cars", partial(read, short))
        yield TimedCase(f"{verb} {LONG} cars", partial(read, long), f"{verb} {SHORT} cars")


def time_cases(cases: list[TimedCase], rounds: int) -> dict[str, dict[str, float]]:
    """Each case's median and best time, and the ratio of its median to the one it is against."""
    times: dict[str, list[float]] = {case.name: [] for case in cases}
    for _ in range(rounds):
        for case in cases:
            times[case.name].append(timed(case.run))
    results: dict[str, dict[str, float]] = {}
    for name, _run, against in cases:
        results[name] = {"median_ms": statistics.median(times[name]), "best_ms": min(times[name])}
        if against:
            results[name]["ratio"] = results[name]["median_ms"] / results[against]["median_ms"]
    return results


def measure(workload: Workload) -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as folder:
        cases = list(loading_cases(Path(folder)))
        results = time_cases(cases, workload.rounds)
    for name, _run, against in cases:
        result = results[name]
        median, ratio = result["median_ms"], result.get("ratio")
        yield Measurement(
            name, median, "ms", ratio, against or "", TARGETS.get(name), details=result
        )
