"""Loads a map as a board game's board: a grid of squares, some with a class."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from monorail.tiled.loading import INTERNAL_ERROR_CURE
from monorail.tiled.problems import LevelError, Location, ReadError
from monorail.tiled.read.attributes import get_bool, get_int
from monorail.tiled.read.context import ReadContext
from monorail.tiled.read.parser import parse_map


class BoardTile(NamedTuple):
    """A tile with a class, on a layer that is shown."""

    kind: str
    square: tuple[int, int]
    location: Location


class BoardMap(NamedTuple):
    width: int
    height: int
    tiles: list[BoardTile]


def load_board(path: Path, tile_size: int) -> BoardMap:
    """`tile_size` is a square's side in pixels. Raises LevelError, and nothing else."""
    context = ReadContext(path)
    report, location = context.report, Location(path)
    try:
        with suppress(LevelError), report.catching(location):
            board = _read_board(context, tile_size)
            if not report.failed:
                return board
    except Exception as error:  # as with a train, no file may crash the game
        report.error(location, f"Reading it failed with {error!r:.200}.", INTERNAL_ERROR_CURE)
    raise LevelError(report.problems)


def _read_board(context: ReadContext, tile_size: int) -> BoardMap:
    root = context.documents.read_tree(context.path, "map")
    if get_bool(root, "infinite"):
        raise ReadError("The map is infinite.", "Untick Infinite in Map Properties.")
    tiles = []
    for layer in parse_map(root, context, tile_size).layers:
        if not layer.visible:
            continue
        for one in layer.objects:
            if one.tile and one.tile.kind:
                cure = "Paint it on a tile layer instead."
                context.report.error(one.location, "This tile is placed as an object.", cure)
        painted = [
            BoardTile(tile.kind, (column, row), layer.location.at_tile(column, row))
            for column, row, tile in layer.cells
            if tile.kind
        ]
        if painted and layer.pixel_offset != (0, 0):
            cure = "Set both of its offsets to 0."
            context.report.error(layer.location, "The layer is shifted off its squares.", cure)
        tiles += painted
    return BoardMap(get_int(root, "width", low=1), get_int(root, "height", low=1), tiles)
