"""Loads for movers. Each floor is half a tile above its middle, where a pivot's arm is fixed."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import outline_inside
from tools.art.cars.piece import CarPiece
from tools.art.cars.sets.hanging.fittings import hull, tread
from tools.art.cars.sets.monorail.body import wings

_FLOOR = 32


def _tub(side: CarCanvas) -> None:
    body = hull(side, _FLOOR, 17, 20, 20)
    side.fill(body, 1)
    side.fill(body & ((side.x + 4) // 8 % 2 == 0), 2)
    outline_inside(side, body)
    tread(side, _FLOOR)
    side.emboss(side.disc(side.width // 2, 22, 2), 4)


def _swing_boat(side: CarCanvas) -> None:
    for end, inward in ((0, 1), (side.width, -1)):
        scroll = side.ring(end + 6 * inward, _FLOOR + 8, 5, 1.6)
        side.emboss(scroll | side.area(end + min(inward * 3, 0) + 1, _FLOOR, 2, 8), 5)
    hull(side, _FLOOR, 24, 40, 40)
    wings(side, side.width // 2, 19, 30)


def _cradle(side: CarCanvas) -> None:
    """The builders': a plank on a striped girder."""
    beam = side.area(0, 17, side.width, 12)
    side.fill(beam, 1)
    side.fill(beam & ((side.x + side.up) % 16 < 8), 2)
    outline_inside(side, beam)
    tread(side, _FLOOR)


def _plan(columns: int) -> str:
    return " ".join(mark * columns for mark in ".=.")


PIECES = (
    CarPiece("wheel_tub", _tub, _plan(4)),
    CarPiece("swing_boat", _swing_boat, _plan(6)),
    CarPiece("sky_cradle", _cradle, _plan(4), (1,)),
)
