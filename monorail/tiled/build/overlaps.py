"""Warns of a mover that starts inside other terrain, or inside another mover."""

from functools import cache

import numpy as np

from monorail.rules.units import SUBPIXELS
from monorail.tiled.build.cars import CarLayout
from monorail.tiled.build.map_car import MapCar
from monorail.tiled.problems import ProblemReport

_MAX_COMPARISONS = 2_000_000  # of two boxes, in one level; past it, overlaps go unreported


def warn_of_overlaps(layout: CarLayout, report: ProblemReport) -> None:
    walls_of, comparisons = cache(_walls), 0
    for mover in layout.movers.all:
        for other in layout.neighbours_of(mover, mover.edges):
            if not other.edges.overlaps(mover.edges):
                continue
            name = f"the {other.kind} that is object {other.location.object_id}"
            if other.is_mover and other.path and other.drawn.holds(mover.drawn):
                cause = f"This mover is inside {name}, but it will not move with that."
                report.warn(mover.location, cause, "Only a car carries movers.")
            if other.is_mover and other.drawn > mover.drawn:
                continue  # each pair is compared once
            comparisons += len(mover.terrain.solids) * len(other.terrain.solids) + 1
            if comparisons > _MAX_COMPARISONS:
                return
            for x, y in _overlaps(walls_of(mover), walls_of(other))[:1]:
                cause = f"This mover starts in a solid tile of {name}, at x={x}, y={y}."
                report.warn(mover.location, cause, "Erase one of the two tiles, or move it clear.")


def _walls(car: MapCar) -> np.ndarray:
    """A row of four edges for each solid box, in map pixels."""
    corner = car.left, car.top
    return np.array(car.terrain.solids, dtype=np.int64).reshape(-1, 4) // SUBPIXELS + corner * 2


def _overlaps(ours: np.ndarray, theirs: np.ndarray) -> np.ndarray:
    """The top left corner of each."""
    starts = np.maximum(ours[:, None, :2], theirs[None, :, :2])
    ends = np.minimum(ours[:, None, 2:], theirs[None, :, 2:])
    return np.asarray(starts[(starts < ends).all(axis=2)])
