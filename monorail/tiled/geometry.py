"""Points and rectangles in map pixels, which in Tiled need not be whole numbers."""

import math
from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]


def round_half_up(value: float) -> int:
    """Halves always go up, so that moving a whole train never changes its shape."""
    return math.floor(round(value, 6) + 0.5)


class MapRect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def overlaps(self, other: "MapRect") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "MapRect") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def moved(self, right: float, down: float) -> "MapRect":
        return MapRect(self.left + right, self.top + down, self.right + right, self.bottom + down)


def bounds_of_points(points: Sequence[Point]) -> MapRect:
    xs, ys = zip(*points, strict=True)
    return MapRect(min(xs), min(ys), max(xs), max(ys))


def bounds_of_rotated(centre: Point, width: float, height: float, degrees: float = 0) -> MapRect:
    """The bounds of a rectangle that is rotated about its centre."""
    x, y = centre
    angle = math.radians(degrees)
    cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
    across, down = (width * cos + height * sin) / 2, (width * sin + height * cos) / 2
    return MapRect(x - across, y - down, x + across, y + down)


def rotate_point(point: Point, degrees: float) -> Point:
    """Clockwise on the screen, about the origin."""
    x, y = point
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return x * cos - y * sin, x * sin + y * cos
