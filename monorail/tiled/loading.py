"""The ways to load a level: with every problem listed, or with errors raised."""

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from monorail.rules.level.plan import Level
from monorail.tiled.build.train import Train, build_train
from monorail.tiled.pack_scope import PackScope, open_scope_around
from monorail.tiled.problems import LevelError, Location, Problem, ReadError
from monorail.tiled.read.context import ReadContext
from monorail.tiled.read.parser import parse_map
from monorail.tiled.route.recognition import looks_like_route_map

INTERNAL_ERROR_CURE = "This is a fault in Monorail: please report it, with the level."


@dataclass(frozen=True, slots=True)
class LoadResult:
    problems: tuple[Problem, ...]  # errors first
    train: Train | None  # None if there is any error
    files: tuple[Path, ...]  # all that were read or looked for, the map first
    # The path that each text was taken to name, by the file that holds it and the text.
    references: Mapping[tuple[Path, str], Path] = field(default_factory=dict, hash=False)


def read_train(path: str | PathLike[str], scope: PackScope | None = None) -> LoadResult:
    """Never raises, whatever the files hold. With no `scope`, the map may name any file."""
    context = ReadContext(Path(path), scope or open_scope_around(Path(path)))
    report, location, train = context.report, Location(context.path), None
    try:
        with _garbage_collector_paused(), suppress(LevelError), report.catching(location):
            root = context.documents.read_tree(context.path, "map")
            if looks_like_route_map(root):
                raise ReadError(
                    "This is a page of a route map, or a train with no car and no hero yet.",
                    "To see a page, list it under route_map in pack.toml, and play it.",
                )
            parsed = parse_map(root, context)
            context.images.try_decoding()
            train = build_train(parsed, context)
    except Exception as error:  # no level may crash the game
        report.error(location, f"Reading it failed with {error!r:.200}.", INTERNAL_ERROR_CURE)
    return LoadResult(report.problems, train, context.files.requested, context.files.references)


def load_train(path: str | PathLike[str]) -> Train:
    """Raises LevelError, and nothing else."""
    result = read_train(path)
    if result.train is None:
        raise LevelError(result.problems)
    return result.train


def load_level(path: str | PathLike[str]) -> Level:
    """Read a Tiled map as a level for a World. Raises LevelError, and nothing else."""
    return load_train(path).level


@contextmanager
def _garbage_collector_paused() -> Iterator[None]:
    """Nearly all that loading makes is kept, so searching it for garbage only costs time."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
