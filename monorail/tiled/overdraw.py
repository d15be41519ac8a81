"""Measures overdraw: how deep a level's art is piled. It is what a frame and its caches cost."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from monorail.rules.level.plan import CarPlan, Level
from monorail.rules.units import TILE
from monorail.tiled import limits
from monorail.tiled.art import CarArt, PlacedTile, TileSprite, TrainArt
from monorail.tiled.problems import Location, ProblemReport

SQUARE = 256  # pixels; the depth is an average over each square of this size
ANIMATED_WEIGHT = 4  # an animated tile is drawn afresh in every frame

_Square = tuple[int, int]


class _Layer(NamedTuple):
    tiles: Sequence[PlacedTile]
    left: int
    top: int


def check_overdraw(art: TrainArt, level: Level, location: Location, report: ProblemReport) -> None:
    by_parallax: dict[tuple[float, float], list[_Layer]] = defaultdict(list)
    by_parallax[1, 1] += _layers_of((*level.cars, *level.movers), art.cars + art.movers)
    for background in art.backgrounds:
        if not any(background.repeat):
            by_parallax[background.parallax].append(_Layer(background.tiles, 0, 0))
    with report.catching(location):
        every = (layer for layers in by_parallax.values() for layer in layers)
        uses = Counter(tile.sprite for layer in every for tile in layer.tiles)
        limits.PLACED_PIXELS.check(sum(_area(sprite) * count for sprite, count in uses.items()))

    # Layers that scroll at different speeds can bring their deepest places together.
    piles = [pile for layers in by_parallax.values() for pile in _cover(layers).most_common(1)]
    repeating = sum(any(background.repeat) for background in art.backgrounds)
    if piles:
        (column, row), _ = max(piles, key=lambda pile: pile[1])
        location = location.at_tile(column * SQUARE // TILE, row * SQUARE // TILE)
    with report.catching(location):
        limits.OVERDRAW.check(repeating + sum(pixels for _, pixels in piles) / SQUARE**2)


def _layers_of(
    plans: Sequence[CarPlan], arts: Sequence[CarArt], left: int = 0, top: int = 0
) -> Iterator[_Layer]:
    for plan, art in zip(plans, arts, strict=True):
        x, y = left + plan.x, top + plan.y
        yield from (_Layer(layer.tiles, x, y) for layer in art.layers)
        yield from _layers_of(plan.movers, art.movers, x, y)


def _area(sprite: TileSprite) -> int:
    width, height = sprite.rotated_size
    return max(width, TILE) * max(height, TILE)


def _cover(layers: Iterable[_Layer]) -> Counter[_Square]:
    """The pixels drawn in each square. A tile smaller than a cell costs as much as a cell."""
    cover: Counter[_Square] = Counter()
    measure = cache(_measure)
    for tiles, left, top in layers:
        for x, y, sprite in tiles:
            dx, dy, width, height, weight = measure(sprite)
            x, y = left + x + dx, top + y + dy
            if width <= TILE and height <= TILE:  # nearly all are
                cover[x // SQUARE, y // SQUARE] += weight * TILE**2
                continue
            for (column, across), (row, down) in product(_spans(x, width), _spans(y, height)):
                cover[column, row] += weight * max(across * down, TILE**2)
    return cover


def _measure(sprite: TileSprite) -> tuple[int, int, int, int, int]:
    weight = ANIMATED_WEIGHT if sprite.is_animated else 1
    return *sprite.rotated_offset, *sprite.rotated_size, weight


def _spans(start: int, length: int) -> Iterator[tuple[int, int]]:
    """Along one axis: each square that is touched, and how much of it."""
    end = start + length
    for index in range(start // SQUARE, (end - 1) // SQUARE + 1):
        yield index, min(end, (index + 1) * SQUARE) - max(start, index * SQUARE)
