"""Reads a map as a board game's board: so many squares each way, some with a class."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from monorail.tiled.attributes import flag, whole
from monorail.tiled.chart import chart_of
from monorail.tiled.loading import UNFORESEEN
from monorail.tiled.normalising import normalise
from monorail.tiled.problems import FlawError, LevelError, Place
from monorail.tiled.sources import Sources


class Mark(NamedTuple):
    """A tile with a class, on a layer that is shown."""

    kind: str
    square: tuple[int, int]
    place: Place


class Board(NamedTuple):
    width: int
    height: int
    marks: list[Mark]


def load_board(path: Path, grid: int) -> Board:
    """`grid` is a square's side in pixels. Raises LevelError, and nothing else."""
    sources = Sources(path)
    report, place = sources.report, Place(path)
    try:
        with suppress(LevelError), report.checking(place):
            board = _read(sources, grid)
            if not report.failed:
                return board
    except Exception as error:  # as with a train, no file may take the game down
        report.error(place, f"Reading it failed with {error!r:.200}.", UNFORESEEN)
    raise LevelError(report.problems)


def _read(sources: Sources, grid: int) -> Board:
    saved = sources.documents.tree(sources.path, "map")
    if flag(saved, "infinite"):
        raise FlawError("The map is infinite.", "Untick Infinite in Map Properties.")
    marks = []
    for layer in chart_of(*normalise(sources, grid), sources.path).layers:
        if not layer.visible:
            continue
        for shape in layer.shapes:
            if shape.brush and shape.brush.kind:
                cure = "Paint it on a tile layer instead."
                sources.report.error(shape.place, "This tile is placed as an object.", cure)
        painted = [
            Mark(brush.kind, (column, row), layer.place.at_tile(column, row))
            for column, row, brush in layer.cells
            if brush.kind
        ]
        if painted and layer.corner != (0, 0):
            cure = "Set both of its offsets to 0."
            sources.report.error(layer.place, "The layer is shifted off its squares.", cure)
        marks += painted
    return Board(whole(saved, "width", low=1), whole(saved, "height", low=1), marks)
