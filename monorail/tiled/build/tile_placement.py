"""Where Tiled draws a tile, and how large: in a cell of a tile layer, or as an object."""

from typing import NamedTuple

from monorail.rules.units import TILE
from monorail.tiled.geometry import MapRect, Point, bounds_of_rotated, rotate_point, round_half_up
from monorail.tiled.parsed_map import ParsedObject, TileGeometry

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


class TilePlacement(NamedTuple):
    centre: Point
    width: float
    height: float
    rotation: float = 0

    @property
    def bounds(self) -> MapRect:
        return bounds_of_rotated(self.centre, self.width, self.height, self.rotation)

    @property
    def size(self) -> tuple[int, int]:
        return max(1, round_half_up(self.width)), max(1, round_half_up(self.height))

    @property
    def corner(self) -> tuple[int, int]:
        """The top left one, before rotation."""
        x, y = self.centre
        return round_half_up(x - self.width / 2), round_half_up(y - self.height / 2)


def place_in_cell(geometry: TileGeometry) -> TilePlacement:
    """From the cell's top left corner. A tile of any size stands on the bottom left one."""
    width, height = (TILE, TILE) if geometry.style.fits_grid else geometry.size
    return _fit_into(geometry, MapRect(0, TILE - height, width, TILE))


def place_object(one: ParsedObject, geometry: TileGeometry) -> TilePlacement:
    width, height = abs(one.size[0]), abs(one.size[1])
    across, down = _ANCHORS.get(geometry.style.alignment, _ANCHORS["bottomleft"])
    placement = _fit_into(
        geometry, MapRect(0, 0, width, height).moved(-across * width, -down * height)
    )
    x, y = rotate_point(placement.centre, one.rotation)
    centre = one.origin[0] + x, one.origin[1] + y
    return placement._replace(centre=centre, rotation=one.rotation % 360)


def _fit_into(geometry: TileGeometry, area: MapRect) -> TilePlacement:
    scale_x, scale_y = area.width / geometry.size[0], area.height / geometry.size[1]
    if geometry.style.keeps_aspect:
        scale_x = scale_y = min(scale_x, scale_y)
    width, height = geometry.size[0] * scale_x, geometry.size[1] * scale_y
    x, y = area.centre
    x, y = x + geometry.style.offset[0] * scale_x, y + geometry.style.offset[1] * scale_y
    if geometry.flip_diagonal:
        # Width and height change places, and the bottom left corner stays where it was.
        shift = (area.height - area.width) / 2
        return TilePlacement((x + shift, y + shift), height, width)
    return TilePlacement((x, y), width, height)
