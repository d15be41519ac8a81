"""A mail crane in parts, so that it can be any height. Only its perch can be stood on.

A hook's pivot goes seven columns from the head's rear end, and a row and a half above its foot.
"""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import rivets
from tools.art.cars.piece import CarPiece, block
from tools.art.cars.sets.mail.postage import ENVELOPE


def _lattice(side: CarCanvas, height: int) -> None:
    between = side.area(9, 0, 14, height)
    bars = ((side.x + side.up) % 16 < 2) | ((side.x - side.up) % 16 < 2)
    side.fill(between & bars, 2)
    for x in (6, 22):
        side.fill_columns(x, 0, height, "1321")


def _mast(side: CarCanvas) -> None:
    _lattice(side, side.height)


def _foot(side: CarCanvas) -> None:
    _lattice(side, side.height)
    side.emboss(side.shape((1, 0), (5, 12), (26, 12), (30, 0)), 2)
    rivets(side, 3, 3, 26, 1)
    side.emboss(side.ring(16, 18, 7, 2) | side.area(10, 17, 12, 2) | side.area(15, 12, 2, 12), 3)


def _head(side: CarCanvas) -> None:
    _lattice(side, 52)
    arch = side.ring(74, -16, 50, 3) & (side.x > 24) & (side.x < 76)
    for radius, x, up in ((8, 35, 23), (4, 48, 28)):
        side.emboss(side.ring(x, up, radius, 1.5), 2)
    side.emboss(arch, 2)
    side.fill(side.path((18, 52), (110, 38)) | side.path((18, 52), (66, 38)), 1)
    side.emboss(side.area(2, 31, 120, 6), 2)
    rivets(side, 4, 34, 116, 1)
    side.emboss(side.disc(123, 34, 4), 4)
    side.emboss(side.disc(16, 51, 11), 1)
    side.fill(side.ring(16, 51, 11), 4)
    side.place(ENVELOPE, 10, 47)


def _perch(side: CarCanvas) -> None:
    struts = side.path((4, 11), (22, 0)) | side.path((59, 11), (41, 0))
    side.emboss(struts, 2)
    side.paste(MAST.pictures[0], 16, 0)
    side.fill_rows(0, 16, 64, "13320")


MAST = CarPiece("mail_crane_mast", _mast, block(2, 1, "."))
CRANES = (
    CarPiece("mail_crane_head", _head, block(8, 4, ".")),
    MAST,
    CarPiece("mail_crane_foot", _foot, block(2, 2, ".")),
    CarPiece("mail_crane_perch", _perch, block(4, 1, "=")),
)
