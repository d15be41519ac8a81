"""What is where on a route map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tools.art.drawing.canvas import Point

Corner = tuple[int, int]
Course = Sequence[Point]  # the knots of a spline
Patch = tuple[int, int, int, int]  # the middle and the two radii of an ellipse


@dataclass(frozen=True)
class Geography:
    line: Course
    stations: Sequence[Point] = ()  # without them, the game spaces its own
    seed: int = 1869
    title: tuple[str, str] | None = None  # without it, the game shows the pack's
    names: Mapping[str, Corner] = field(default_factory=dict)

    waters: Sequence[Course] = ()  # each a closed shore, as an island is
    islands: Sequence[Course] = ()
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
    storm: Corner | None = None
    viaduct: Corner | None = None
