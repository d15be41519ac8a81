"""Where Tiled draws a tile, and how large: in a cell of a tile layer, or as an object."""

from typing import NamedTuple

from monorail.rules.units import TILE
from monorail.tiled.chart import Brush, Shape
from monorail.tiled.geometry import Point, Rect, around, rounded, turned

# How far across and down its own rectangle a tile object's position lies.
_ANCHORS = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


class Pose(NamedTuple):
    centre: Point
    width: float
    height: float
    rotation: float = 0

    @property
    def bounds(self) -> Rect:
        return around(self.centre, self.width, self.height, self.rotation)

    @property
    def corner(self) -> tuple[int, int]:
        """The top left one, before turning."""
        x, y = self.centre
        return rounded(x - self.width / 2), rounded(y - self.height / 2)


def pose_in_cell(brush: Brush) -> Pose:
    """From the cell's top left corner. A tile of any size stands on the bottom left one."""
    width, height = (TILE, TILE) if brush.fits_grid else brush.size
    return _drawn(brush, Rect(0, TILE - height, width, TILE))


def pose_of_object(shape: Shape, brush: Brush) -> Pose:
    width, height = abs(shape.size[0]), abs(shape.size[1])
    across, down = _ANCHORS.get(brush.alignment, _ANCHORS["bottomleft"])
    pose = _drawn(brush, Rect(0, 0, width, height).moved(-across * width, -down * height))
    x, y = turned(pose.centre, shape.rotation)
    centre = shape.origin[0] + x, shape.origin[1] + y
    return pose._replace(centre=centre, rotation=shape.rotation % 360)


def _drawn(brush: Brush, room: Rect) -> Pose:
    scale_x, scale_y = room.width / brush.size[0], room.height / brush.size[1]
    if brush.keeps_aspect:
        scale_x = scale_y = min(scale_x, scale_y)
    width, height = brush.size[0] * scale_x, brush.size[1] * scale_y
    x, y = room.centre
    x, y = x + brush.offset[0] * scale_x, y + brush.offset[1] * scale_y
    if brush.flip_diagonal:
        # Width and height change places, and the bottom left corner stays where it was.
        shift = (room.height - room.width) / 2
        return Pose((x + shift, y + shift), height, width)
    return Pose((x, y), width, height)
