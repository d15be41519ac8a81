"""Household effects, which stack into steps."""

from collections.abc import Callable

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import lying_cylinder
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.piece import CarPiece, block
from tools.art.cars.sets.repossessed.lots import placard, ticket

# From its left, its foot, its width and its height.
Furnish = Callable[[CarCanvas, int, int, int, int], None]


def drawers(side: CarCanvas, x: int, low: int, width: int, height: int) -> None:
    side.panel(x, low, width, height, 2)
    for up in range(low + 3, low + height - 10, 9):
        side.panel(x + 3, up, width - 6, 9, 3, edge=1)
        for knob in (x + width // 4, x + width * 3 // 4):
            side.fill_rows(knob - 1, up + 6, 2, "550")
    side.fill_rows(x, low + height, width, "1310")


def wardrobe(side: CarCanvas, x: int, low: int, width: int, height: int) -> None:
    side.panel(x, low, width, height, 2)
    half = width // 2 - 3
    for left in (x + 3, x + width // 2):
        side.panel(left, low + 4, half, height - 11, 2, edge=1)
        side.emboss(side.area(left + 4, low + 9, half - 8, height - 21), 3)
    side.fill_area(x + width // 2 - 2, low + height // 2 - 2, 4, 2, 5)
    side.fill_rows(x, low + height, width, "13210")


def bookcase(side: CarCanvas, x: int, low: int, width: int, height: int) -> None:
    side.panel(x, low, width, height, 2)
    for up in range(low + 3, low + height - 12, 14):
        side.fill_area(x + 3, up, width - 6, 12, 0)
        for left in range(x + 4, x + width - 6, 4):
            side.fill_area(left, up, 3, side.rng.randint(7, 11), side.rng.choice((1, 2, 2, 3)))
    side.fill_rows(x, low + height, width, "1310")


def sofa(side: CarCanvas, x: int, low: int, width: int, height: int) -> None:
    back = side.area(x + 2, low + 4, width - 4, height - 4)
    side.emboss(back, 2)
    side.fill(back & (side.up % 6 == 3) & ((side.x + side.up) % 12 == 3), 0)
    for left in range(x + 8, x + width - 16, (width - 16) // 3):
        side.emboss(side.area(left + 1, low + 8, (width - 16) // 3 - 1, 6), 3)
    for arm in (x + 6, x + width - 6):
        side.emboss(side.area(arm - 3, low + 1, 6, 16) | side.disc(arm, low + 18, 5), 3)


def clock(side: CarCanvas, x: int, low: int, width: int, height: int) -> None:
    middle, face = x + width // 2, low + height - 16
    side.panel(x, low, width, height, 2)
    side.panel(middle - 8, low + 6, 16, height - 38, 0, edge=3)
    side.fill(
        side.path((middle, face - 16), (middle + 2, low + 14)) | side.disc(middle + 2, low + 13, 4),
        4,
    )
    side.emboss(side.disc(middle, face, 11), 5)
    side.fill(side.path((middle - 3, face + 7), (middle, face), (middle + 5, face + 2)), 0)
    side.fill_rows(x, low + height, width, "1310")


def _bath(side: CarCanvas) -> None:
    """Taken as it stood, and its owner is holding his breath."""
    for x in (12, 66):
        side.emboss(side.disc(x, 3, 4, 3), 3)
    tub = side.disc(40, 30, 40, 27) & (side.up < 30) | side.area(14, 4, 52, 20)
    lying_cylinder(side, tub, 3, 40, lift=2)
    side.fill_rows(0, 32, 80, "15420")
    placard(side, 40, 10, "OCCUPIED")


def _safe(side: CarCanvas) -> None:
    side.panel(0, 0, 48, 48, 1)
    side.panel(4, 4, 40, 39, 1, edge=3)
    side.emboss(side.disc(24, 27, 7), 4)
    side.fill(side.path((24, 27), (28, 31)), 0)
    paint_text(side, "EMPTY", 24, 9, 5)


def _whole(name: str, columns: int, rows: int, paint: Furnish) -> CarPiece:
    def painted(side: CarCanvas) -> None:
        paint(side, 0, 0, side.width, side.height)
        ticket(side, side.width - 8, side.height - 8)

    return CarPiece(name, painted, block(columns, rows))


def _heap(side: CarCanvas) -> None:
    """All that a street had, in a block."""
    side.fill_area(0, 0, side.width, side.height, 0)
    courses = ((0, 48), (48, 32), (80, 48), (128, 32))
    for low, height in courses:
        x = 0
        while x < side.width:
            paint, width = side.rng.choice(_TALL if height > 32 else _SHORT)
            width = side.width - x if side.width - x < width + 32 else width
            paint(side, x, low, width, height)
            if side.rng.random() < 0.4:
                ticket(side, x + width - 8, low + height - 8)
            x += width
    for x in (30, side.width - 34):
        side.fill_columns(x, 0, side.height, "0430")
    placard(side, side.width // 2, 92, "THE WHOLE OF", "MAPLE STREET")


_TALL: tuple[tuple[Furnish, int], ...] = ((wardrobe, 40), (bookcase, 48), (clock, 32))
_SHORT: tuple[tuple[Furnish, int], ...] = ((sofa, 64), (drawers, 40))

FURNITURE = (
    _whole("lot_sofa", 5, 2, sofa),
    _whole("lot_drawers", 4, 2, drawers),
    _whole("lot_bookcase", 5, 3, bookcase),
    _whole("lot_wardrobe", 5, 5, wardrobe),
    _whole("lot_clock", 2, 5, clock),
    CarPiece("lot_bath", _bath, block(5, 2)),
    CarPiece("lot_safe", _safe, block(3, 3)),
    CarPiece("lot_heap", _heap, block(14, 10)),
)
