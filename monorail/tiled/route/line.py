"""The geometry of a route map's line: rounding its corners, and finding places along it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from monorail.tiled.geometry import Point
from monorail.tiled.route.page import Pixel, is_on_page

ROUNDING = 12  # pixels along the line, on each side of a corner
ROOM_FOR_A_STATION = 64  # pixels of line


def smooth_line(corners: Sequence[Point]) -> list[Pixel]:
    """Points a pixel apart. A moving average rounds the corners and leaves the straights alone."""
    points = np.pad(_a_pixel_apart(np.array(corners)), ((ROUNDING, ROUNDING), (0, 0)), "edge")
    weights = np.hanning(2 * ROUNDING + 1)
    averaged = [np.convolve(axis, weights / weights.sum(), "valid") for axis in points.T]
    xs, ys = _a_pixel_apart(np.transpose(averaged)).round().astype(int).T.tolist()
    return list(zip(xs, ys, strict=True))


def nearest_index(line: Sequence[Pixel], places: Sequence[Point]) -> list[int]:
    """For each place, that of the line's nearest point."""
    xs, ys = np.array(list(zip(*line, strict=True)))
    return [int(np.argmin((xs - x) ** 2 + (ys - y) ** 2)) for x, y in places]


def room_for_stations(line: Sequence[Pixel]) -> int:
    return max(1, sum(map(is_on_page, line)) // ROOM_FOR_A_STATION)


def spaced_evenly(line: Sequence[Pixel], count: int) -> tuple[int, ...]:
    """Indices into the line, with half a space before the first and after the last."""
    seen = [index for index, pixel in enumerate(line) if is_on_page(pixel)]
    return tuple(seen[len(seen) * (2 * number + 1) // (2 * count)] for number in range(count))


def _a_pixel_apart(points: NDArray[np.float64]) -> NDArray[np.float64]:
    along = np.concatenate([[0], np.hypot(*np.diff(points, axis=0).T).cumsum()])
    steps = np.arange(0, along[-1] + 0.5)
    return np.transpose([np.interp(steps, along, axis) for axis in points.T])
