"""Warns of a layer that was hidden to see behind it, and left so: its terrain still plays."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import ceil, floor, inf

from monorail.rules.units import TILE
from monorail.tiled.build.cars import CarLayout
from monorail.tiled.build.map_car import HALF_TILE
from monorail.tiled.build.map_contents import DrawnLayer, MapContents
from monorail.tiled.geometry import MapRect
from monorail.tiled.problems import Location, ProblemReport

_Cell = tuple[int, int]
_MOST_ART = 2_000_000  # cells; a few scaled pictures can cover any number


def warn_of_hidden_terrain(contents: MapContents, layout: CarLayout, report: ProblemReport) -> None:
    """Only if most of a layer's terrain has no art over it, as a collision layer's has."""
    hidden: dict[Location, set[_Cell]] = defaultdict(set)
    for left, top, _, source in contents.terrain:
        if not source.layer.visible:
            x, y = left + HALF_TILE, top + HALF_TILE
            if layout.car_at(x, y) or layout.movers.at(x, y):  # the rest does not play
                hidden[source.layer.location].add((x // TILE, y // TILE))
    shows_art = any(drawn.tiles or drawn.layer.image for drawn in contents.drawn_layers)
    if not (hidden and shows_art):  # nobody can overlook that nothing at all is drawn
        return
    bare = _without_art(set().union(*hidden.values()), contents.drawn_layers)
    for location, cells in hidden.items():
        if 2 * len(unseen := cells & bare) > len(cells):
            report.warn(
                location,
                f"This layer is hidden but still plays, so {len(unseen):,} of its tiles would be "
                "invisible walls, floors or ladders.",
                "Show it again with its eye in the Layers panel, or paint art over its tiles.",
            )


def _without_art(cells: set[_Cell], layers: list[DrawnLayer]) -> set[_Cell]:
    """Those that no shown tile or image touches. It is empty if there is too much art to tell."""
    across, down = ((min(axis), max(axis)) for axis in zip(*cells, strict=True))
    bare, visited = set(cells), 0
    for left, top, right, bottom in _art_boxes(layers):
        columns, rows = _touched(left, right, *across), _touched(top, bottom, *down)
        if (visited := visited + len(columns) * len(rows)) > _MOST_ART:
            return set()
        if columns and rows:
            bare.difference_update(product(columns, rows))
    return bare


def _art_boxes(layers: list[DrawnLayer]) -> Iterator[MapRect]:
    """A layer with parallax slides past the train, and so covers none of it."""
    for layer, _, _, tiles in layers:
        if layer.parallax != (1, 1):
            continue
        if image := layer.image:
            (x, y), (across, down) = layer.pixel_offset, layer.repeat
            left, right = (-inf, inf) if across else (x, x + image.width)
            top, bottom = (-inf, inf) if down else (y, y + image.height)
            yield MapRect(left, top, right, bottom)
        for x, y, sprite, *_ in tiles:
            yield MapRect(0, 0, *sprite.rotated_size).moved(x, y).moved(*sprite.rotated_offset)


def _touched(start: float, end: float, first: int, last: int) -> range:
    """The columns or rows from `first` to `last` that a stretch of pixels touches."""
    return range(floor(max(start / TILE, first)), ceil(min(end / TILE, last + 1)))
