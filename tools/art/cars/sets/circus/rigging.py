"""Poles, perches, a tightrope, and the truss that trapezes hang from. No lion can climb them."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.piece import CarPiece, block
from tools.art.cars.sets.circus import carving


def _pole(side: CarCanvas) -> None:
    """One tile of it, to be stacked."""
    side.fill_columns(5, 0, side.height, "055430")
    side.fill(side.area(6, 0, 4, side.height) & ((side.x + side.up) % 16 < 7), 2)


def _pennant(side: CarCanvas) -> None:
    """It stands on a pole in its front column, and streams back."""
    side.emboss(side.shape((22, 28), (12, 27), (2, 21), (12, 21), (22, 17)), 2)
    side.fill_columns(23, 0, 30, "04")
    side.emboss(side.disc(24, 3, 4), 5)


def _perch(side: CarCanvas) -> None:
    for way in (-1, 1):
        side.emboss(side.path((24 + 3 * way, 1), (24 + 16 * way, 11)), 3)
    side.fill_columns(21, 0, 12, "055430")
    side.panel(0, 9, side.width, 7, 2)
    side.fill(side.area(1, 11, side.width - 2, 2) & (side.x % 8 // 2 == 1), 6)


def _tightrope(side: CarCanvas) -> None:
    side.fill_rows(0, 15, side.width, "00")
    flags = (abs(side.x % 16 - 7.5) < (side.up - 3) * 0.55) & (side.up < 13)
    side.emboss(flags, 2)
    side.fill(flags & (side.x // 16 % 2 == 0), 6)


def _truss(side: CarCanvas) -> None:
    side.fill(side.area(0, 2, side.width, 9) & (abs(abs(side.x % 16 - 8) - side.up + 2) < 1), 1)
    for top in (13, 3):
        side.fill_rows(0, top, side.width, "030")
    for x in range(0, side.width + 1, 16):
        side.emboss(side.disc(x, 12, 2), 6)


def _tub(side: CarCanvas) -> None:
    """The kind that a lion sits on. It is dark, so as not to be taken for a drum."""
    side.panel(0, 0, side.width, side.height, 2)
    side.fill(side.area(1, 5, side.width - 2, 22) & (abs(side.x % 16 - 7.5) * 2.8 > side.up - 5), 3)
    for top in (5, side.height):
        side.fill_rows(0, top, side.width, "03320")
    side.emboss(carving.star(side, side.width / 2 - 0.5, 17, 7), 5)


PIECES = (
    CarPiece("circus_pole", _pole, "."),
    CarPiece("circus_pennant", _pennant, ".. .."),
    CarPiece("circus_perch", _perch, "==="),
    CarPiece("tightrope", _tightrope, "==", middles=(0,)),
    CarPiece("circus_truss", _truss, "..", middles=(0,)),
    CarPiece("circus_tub", _tub, block(3, 2)),
)
