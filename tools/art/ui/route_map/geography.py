"""What is where on a route map."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tools.art.drawing.canvas import Canvas, Point

Corner = tuple[int, int]
Course = Sequence[Point]  # the knots of a spline
Patch = tuple[int, int, int, int]  # the middle and the two radii of an ellipse


class Reel(NamedTuple):
    """A page of the campaign: its number in words, and its name in two lines."""

    number: str
    first_line: str
    second_line: str


@dataclass(frozen=True)
class Geography:
    line: Course
    stations: Sequence[Point] = ()  # without them, the game spaces its own
    seed: int = 1869
    reel: Reel | None = None  # without it, the game shows the pack's title
    cartouche: Corner = (14, 12)
    names: Mapping[str, Corner] = field(default_factory=dict)  # by their middles
    vignettes: Mapping[Callable[[], Canvas], Corner] = field(default_factory=dict)

    waters: Sequence[Course] = ()  # each a closed shore, as an island is
    islands: Sequence[Course] = ()
    dry_lakes: Sequence[Course] = ()
    rivers: Sequence[Course] = ()
    canyons: Sequence[Course] = ()

    raggedness: float = 0.5  # of the edges of the patches below, as a share of their radii
    ranges: Sequence[Patch] = ()
    hills: Sequence[Patch] = ()
    forests: Sequence[Patch] = ()  # of pines
    woods: Sequence[Patch] = ()  # of oaks
    deserts: Sequence[Patch] = ()
    prairies: Sequence[Patch] = ()
    towns: Sequence[Patch] = ()

    ships: Sequence[Corner] = ()
    compass: Corner | None = None
