"""Measures the game against its speed targets: python -m tools.benchmark [--json] [SUITE ...]

What is compared takes turns within one run, so a busy machine slows both alike.
"""

import argparse
import json
import os
from collections.abc import Callable, Iterator

import monorail  # noqa: F401  (before pygame, whose banner would spoil the JSON)
from tools.benchmark.measurement import HEADING, QUICK, Effort, Figure
from tools.benchmark.suites import (
    crowd,
    frame,
    idle,
    input_latency,
    launch,
    level_loading,
    memory,
    retry,
    rules,
    scene,
    train_length,
)

SUITES: dict[str, Callable[[Effort], Iterator[Figure]]] = {
    "scene": scene.figures,
    "frame": frame.figures,
    "crowd": crowd.figures,
    "rules": rules.figures,
    "length": train_length.figures,
    "launch": launch.figures,
    "retry": retry.figures,
    "memory": memory.figures,
    "idle": idle.figures,
    "press": input_latency.figures,
    "reading": level_loading.figures,
}


def main() -> None:
    options = _parser().parse_args()
    asked = {name: value for name in Effort._fields if (value := getattr(options, name, None))}
    effort = QUICK if options.quick else Effort(**asked)
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    figures = (figure for name in options.suites or SUITES for figure in SUITES[name](effort))
    if options.json:
        print(json.dumps({figure.name: figure.as_json() for figure in figures}, indent=2))
        return
    print(HEADING)
    for figure in figures:
        print(figure.as_row(), flush=True)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    option = parser.add_argument
    option("suites", nargs="*", type=_suite, metavar="SUITE", help=", ".join(SUITES))
    option("--json", action="store_true", help="for scripts, with more detail")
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
