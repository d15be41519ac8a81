"""Reads a map as a board game's board: so many squares each way, some with a class."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from monorail.tiled.loading import UNFORESEEN
from monorail.tiled.problems import LevelError, Location, ReadError
from monorail.tiled.read.attributes import flag, whole
from monorail.tiled.read.context import Sources
from monorail.tiled.read.normalising import normalise
from monorail.tiled.read.parser import chart_of


class BoardTile(NamedTuple):
    """A tile with a class, on a layer that is shown."""

    kind: str
    square: tuple[int, int]
    place: Location


class BoardMap(NamedTuple):
    width: int
    height: int
    tiles: list[BoardTile]


def load_board(path: Path, grid: int) -> BoardMap:
    """`grid` is a square's side in pixels. Raises LevelError, and nothing else."""
    sources = Sources(path)
    report, place = sources.report, Location(path)
    try:
        with suppress(LevelError), report.catching(place):
            board = _read(sources, grid)
            if not report.failed:
                return board
    except Exception as error:  # as with a train, no file may take the game down
        report.error(place, f"Reading it failed with {error!r:.200}.", UNFORESEEN)
    raise LevelError(report.problems)


def _read(sources: Sources, grid: int) -> BoardMap:
    saved = sources.documents.tree(sources.path, "map")
    if flag(saved, "infinite"):
        raise ReadError("The map is infinite.", "Untick Infinite in Map Properties.")
    tiles = []
    for layer in chart_of(*normalise(sources, grid), sources.path).layers:
        if not layer.visible:
            continue
        for shape in layer.shapes:
            if shape.brush and shape.brush.kind:
                cure = "Paint it on a tile layer instead."
                sources.report.error(shape.place, "This tile is placed as an object.", cure)
        painted = [
            BoardTile(brush.kind, (column, row), layer.place.at_tile(column, row))
            for column, row, brush in layer.cells
            if brush.kind
        ]
        if painted and layer.corner != (0, 0):
            cure = "Set both of its offsets to 0."
            sources.report.error(layer.place, "The layer is shifted off its squares.", cure)
        tiles += painted
    return BoardMap(whole(saved, "width", low=1), whole(saved, "height", low=1), tiles)
