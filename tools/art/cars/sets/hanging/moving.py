"""Loads for movers. Each floor is half a tile above its middle, where a pivot's arm is fixed."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import outline_inside
from tools.art.cars.piece import CarPiece
from tools.art.cars.sets.hanging.fittings import hull, railing
from tools.art.cars.sets.monorail.body import walkway, wings

_FLOOR = 32


def _pin(side: CarCanvas) -> None:
    side.emboss(side.disc(side.width // 2, 23, 3), 6)


def _tub(side: CarCanvas) -> None:
    """A weight keeps it level."""
    side.fill_columns(30, 10, 8, "0330")
    side.emboss(side.disc(32, 9, 4), 3)
    railing(side, _FLOOR, 8)
    body = hull(side, _FLOOR, 16, 20, 20)
    side.fill(body & (side.up < 28) & ((side.x + 4) // 8 % 2 == 0), 1)
    outline_inside(side, body)
    _pin(side)


def _swing_boat(side: CarCanvas) -> None:
    for end, inward in ((0, 1), (side.width, -1)):
        scroll = side.ring(end + 6 * inward, _FLOOR + 8, 5, 1.6)
        side.emboss(scroll | side.area(end + min(inward * 3, 0) + 1, _FLOOR, 2, 8), 5)
    hull(side, _FLOOR, 24, 40, 40)
    wings(side, side.width // 2, 19, 30)


def _cradle(side: CarCanvas) -> None:
    """The builders': a plank on a striped girder."""
    railing(side, _FLOOR)
    beam = side.area(0, 20, side.width, 9)
    side.fill(beam, 1)
    side.fill(beam & ((side.x + side.up) % 16 < 8), 5)
    outline_inside(side, beam)
    walkway(side, 0, _FLOOR, side.width)
    for x in (8, side.width - 8):
        side.fill_area(x, 14, 1, 6, 0)
        side.emboss(side.disc(x + 0.5, 9, 4, 5), 4)  # a sandbag


def _plan(columns: int) -> str:
    return " ".join(mark * columns for mark in ".=.")


PIECES = (
    CarPiece("wheel_tub", _tub, _plan(4)),
    CarPiece("swing_boat", _swing_boat, _plan(6)),
    CarPiece("sky_cradle", _cradle, _plan(4), (1,)),
)
