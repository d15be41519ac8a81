"""Where Tiled draws a tile, and how large: in a cell of a tile layer, or as an object."""

from typing import NamedTuple

from monorail.rules.units import TILE
from monorail.tiled.geometry import Point, Rect, around, rounded, turned
from monorail.tiled.read.parser import Drawing, Shape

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
    def size(self) -> tuple[int, int]:
        return max(1, rounded(self.width)), max(1, rounded(self.height))

    @property
    def corner(self) -> tuple[int, int]:
        """The top left one, before turning."""
        x, y = self.centre
        return rounded(x - self.width / 2), rounded(y - self.height / 2)


def pose_in_cell(drawing: Drawing) -> Pose:
    """From the cell's top left corner. A tile of any size stands on the bottom left one."""
    width, height = (TILE, TILE) if drawing.style.fits_grid else drawing.size
    return _drawn(drawing, Rect(0, TILE - height, width, TILE))


def pose_of_object(shape: Shape, drawing: Drawing) -> Pose:
    width, height = abs(shape.size[0]), abs(shape.size[1])
    across, down = _ANCHORS.get(drawing.style.alignment, _ANCHORS["bottomleft"])
    pose = _drawn(drawing, Rect(0, 0, width, height).moved(-across * width, -down * height))
    x, y = turned(pose.centre, shape.rotation)
    centre = shape.origin[0] + x, shape.origin[1] + y
    return pose._replace(centre=centre, rotation=shape.rotation % 360)


def _drawn(drawing: Drawing, room: Rect) -> Pose:
    scale_x, scale_y = room.width / drawing.size[0], room.height / drawing.size[1]
    if drawing.style.keeps_aspect:
        scale_x = scale_y = min(scale_x, scale_y)
    width, height = drawing.size[0] * scale_x, drawing.size[1] * scale_y
    x, y = room.centre
    x, y = x + drawing.style.offset[0] * scale_x, y + drawing.style.offset[1] * scale_y
    if drawing.flip_diagonal:
        # Width and height change places, and the bottom left corner stays where it was.
        shift = (room.height - room.width) / 2
        return Pose((x + shift, y + shift), height, width)
    return Pose((x, y), width, height)
