"""Line of sight: whether any solid lies on the straight line between two points."""

from monorail.rules.collision import Obstacles
from monorail.rules.level.terrain import Box
from monorail.rules.units import px

Point = tuple[int, int]
STRETCH = px(128)  # the widest that a terrain's spatial hash answers quickly


def is_clear(world: Obstacles, start: Point, end: Point) -> bool:
    for car in world.carriers:
        a, b = ((x - car.left, y - car.top) for x, y in (start, end))
        left, right = max(min(a[0], b[0]), 0), min(max(a[0], b[0]), car.right - car.left)
        for x in range(left, right + 1, STRETCH):
            if any(_crosses(wall, a, b) for wall in car.terrain.near(x, x + STRETCH).solids):
                return False
    return True


def _crosses(box: Box, start: Point, end: Point) -> bool:
    """The separating axis test: the bounds overlap, and the box has corners on both sides."""
    (x, y), (u, v) = start, end
    if not box.overlaps(Box(min(x, u), min(y, v), max(x, u), max(y, v))):
        return False
    sides = [
        (u - x) * (corner_y - y) - (v - y) * (corner_x - x)
        for corner_x in (box.left, box.right)
        for corner_y in (box.top, box.bottom)
    ]
    return min(sides) < 0 < max(sides)
