"""The ways to load a level: with every problem listed, or with errors raised."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from monorail.rules.level.plan import Level
from monorail.tiled.build.train import Train, assemble
from monorail.tiled.problems import LevelError, Location, Problem
from monorail.tiled.read.context import Sources
from monorail.tiled.read.normalising import normalise
from monorail.tiled.read.parser import chart_of

UNFORESEEN = "This is a fault in Monorail: please report it, with the level."


@dataclass(frozen=True, slots=True)
class LoadResult:
    problems: tuple[Problem, ...]  # errors first
    train: Train | None  # None if there is any error
    files: tuple[Path, ...]  # all that were read or looked for, the map first


def read_train(path: str | PathLike[str]) -> LoadResult:
    """Never raises, whatever the files hold."""
    sources = Sources(Path(path))
    report, place, train = sources.report, Location(sources.path), None
    try:
        with _collector_paused(), suppress(LevelError), report.catching(place):
            plain, tiles = normalise(sources)
            sources.images.try_decoding()
            train = assemble(chart_of(plain, tiles, sources.path), sources.path, report)
    except Exception as error:  # a stranger's level must never take the game down
        report.error(place, f"Reading it failed with {error!r:.200}.", UNFORESEEN)
    return LoadResult(report.problems, train, sources.files.sought)


def load_train(path: str | PathLike[str]) -> Train:
    """Raises LevelError, and nothing else."""
    reading = read_train(path)
    if reading.train is None:
        raise LevelError(reading.problems)
    return reading.train


def load_level(path: str | PathLike[str]) -> Level:
    """Read a Tiled map as a level for a World. Raises LevelError, and nothing else."""
    return load_train(path).level


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Nearly all that loading makes is kept, so searching it for garbage only costs time."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
