"""Measures the game against its speed targets: python -m tools.benchmark [--json] [SUITE ...]

What is compared takes turns within one run, so a busy machine slows both alike.
"""

import argparse
import json
import os
from collections.abc import Callable, Iterator

import monorail  # noqa: F401  (before pygame, to keep its banner out of the JSON)
from tools.benchmark.compare import FIRST_RELEASE, compare_with
from tools.benchmark.measurement import HEADING, QUICK, Measurement, Workload
from tools.benchmark.suites import (
    crowd,
    frame,
    idle,
    input_latency,
    launch,
    level_loading,
    memory,
    prove,
    retry,
    rules,
    scene,
    train_length,
)

SUITES: dict[str, Callable[[Workload], Iterator[Measurement]]] = {
    "scene": scene.measure,
    "frame": frame.measure,
    "crowd": crowd.measure,
    "rules": rules.measure,
    "length": train_length.measure,
    "launch": launch.measure,
    "retry": retry.measure,
    "memory": memory.measure,
    "idle": idle.measure,
    "press": input_latency.measure,
    "reading": level_loading.measure,
    "prove": prove.measure,
    "rides": prove.measure_rides,
}
ONLY_BY_NAME = {"prove", "rides"}  # they need git


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    if options.against and options.suites:
        parser.error("--against takes no SUITE")
    asked = {name: value for name in Workload._fields if (value := getattr(options, name, None))}
    workload = QUICK if options.quick else Workload(**asked)
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    if options.against:
        results = compare_with(options.against, workload)
    else:
        names = options.suites or [name for name in SUITES if name not in ONLY_BY_NAME]
        results = (each for name in names for each in SUITES[name](workload))
    if options.json:
        print(json.dumps({result.name: result.as_json() for result in results}, indent=2))
        return
    print(HEADING)
    for result in results:
        print(result.as_row(), flush=True)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    option = parser.add_argument
    option("suites", nargs="*", type=_suite, metavar="SUITE", help=", ".join(SUITES))
    option("--json", action="store_true", help="for scripts, with more detail")
    option(
        "--against",
        nargs="?",
        const=FIRST_RELEASE,
        metavar="REVISION",
        help="compare a tick, a copy and a frame with a git revision (default: the first release)",
    )
    option("--passes", type=_count, metavar="N", help="over the campaign")
    option("--rounds", type=_count, metavar="N", help="of anything shorter")
    option("--trains", type=_count, metavar="N", help="only the campaign's first N")
    option("--minutes", type=_count, metavar="N", help="of the endless train")
    option("--quick", action="store_true", help="only see that it runs; the figures mean nothing")
    return parser


def _suite(name: str) -> str:
    if name not in SUITES:
        raise argparse.ArgumentTypeError(f"{name} is not one of {', '.join(SUITES)}")
    return name


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"must be a whole number from 1, not {text}")
    return int(text)


if __name__ == "__main__":
    main()
