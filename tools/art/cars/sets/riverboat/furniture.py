"""Furniture that floats, and an alligator who is being shipped with it."""

from collections.abc import Callable

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.woodwork import vertical_boards
from tools.art.cars.piece import CarPiece, block
from tools.art.drawing.canvas import Canvas
from tools.art.flood.alligator import alligator

_CAT = Canvas.from_text("""
    ......0...0.
    ......00.00.
    ......00000.
    .0....06060.
    0.....00000.
    0....00000..
    0...000000..
    .0.0000000..
    ..00000000..
""")
_TEA_THINGS = Canvas.from_text("""
    ......00..............
    .00..0550...00........
    0..0056650.050........
    0.056666650550..00000.
    .005666665550...066600
    ...05555550.....06660.
    ....000000.....0000000
""")
_CANDELABRA = Canvas.from_text("""
    .....6.....
    6....6....6
    6....3....6
    3....5....3
    5....5....5
    5....1....5
    11...1...11
    .111111111.
    .....1.....
    .....1.....
    ...11111...
""")


def _leg(side: CarCanvas, x: int, height: int) -> None:
    side.emboss(side.area(x - 1, 1, 3, height) | side.disc(x + 0.5, height * 0.6, 3, 4), 2)


def _sofa(side: CarCanvas) -> None:
    back = side.disc(32, 17, 20, 13) | side.disc(14, 17, 10) | side.disc(50, 17, 10)
    side.emboss(back & (side.up > 12), 3)
    side.fill(back & (side.up > 17) & (side.up % 4 == 0) & ((side.x + side.up) % 8 == 0), 1)
    side.panel(0, 2, 64, 14, 1)
    for x in (2, 22, 42):
        side.panel(x, 7, 20, 8, 2)
    for x in (4, 59):
        side.emboss(side.disc(x, 19, 3.5), 2)
        side.fill_area(x - 2, 0, 4, 2, 0)
    side.place(_CAT, 40, 16)


def _tea_table(side: CarCanvas) -> None:
    for x in (7, 56):
        _leg(side, x, 26)
    side.panel(0, 20, 64, 12, 1)
    side.fill(side.area(1, 21, 62, 8) & ((side.x // 4 + side.up // 4) % 2 == 0), 4)
    side.place(_TEA_THINGS, 20, 32)


def _wardrobe(side: CarCanvas) -> None:
    """On its side, with somebody in it."""
    side.panel(0, 0, 80, 32, 1)
    for low in (3, 16):
        side.panel(8, low, 64, 12, 2)
        side.panel(12, low + 3, 36, 6, 3, edge=1)
    side.fill_columns(1, 1, 30, "3420")
    side.fill_area(52, 18, 18, 8, 0)
    side.fill(side.disc(58, 22, 2.2) | side.disc(64, 22, 2.2), 6)
    side.fill(side.area(58, 21, 1, 2) | side.area(64, 21, 1, 2), 0)


def _long_clock(side: CarCanvas) -> None:
    side.panel(12, 2, 50, 14, 1)
    side.panel(0, 0, 16, 16, 2)
    side.panel(20, 5, 36, 8, 0, edge=3)
    side.fill(side.disc(28, 9, 3) | side.area(28, 8, 27, 1), 5)
    side.panel(60, 0, 20, 16, 2)
    side.emboss(side.disc(70, 8, 6), 6)
    side.fill(side.path((67, 10), (70, 8), (74, 8)), 0)


def _four_poster(side: CarCanvas) -> None:
    for x, way in ((3, 1), (92, -1)):
        side.emboss(
            side.shape((x, 72), (x + way * 20, 72), (x + way * 4, 38), (x + way * 8, 16), (x, 16)),
            4,
        )
        side.emboss(side.area(x - 1, 1, 3, 74), 1)
    side.emboss(side.disc(76, 19, 10, 4), 6)
    side.panel(0, 2, 96, 14, 1)
    side.fill(side.area(1, 4, 70, 9) & ((side.x // 5 + side.up // 5) % 2 == 0), 3)
    side.panel(0, 72, 96, 8, 1)
    for x in range(6, 96, 12):
        side.emboss(side.disc(x, 73, 5.5) & (side.up < 73), 3)


def _grand_piano(side: CarCanvas) -> None:
    for x in (10, 40, 72):
        _leg(side, x, 14)
    side.panel(0, 12, 80, 20, 0)
    side.fill_rows(2, 29, 76, "21")
    side.fill_area(2, 14, 76, 1, 3)
    side.fill_area(3, 17, 40, 8, 6)
    side.fill(side.area(3, 20, 40, 5) & (side.x % 3 == 0) & (side.x % 21 % 12 != 0), 0)
    paint_text(side, "HIGH C", 61, 19, 5)
    side.place(_CANDELABRA, 6, 32)


def _billiard_table(side: CarCanvas) -> None:
    for x in (10, 48, 85):
        side.emboss(side.disc(x, 12, 5, 8) | side.area(x - 2, 1, 4, 6), 2)
    side.panel(0, 18, 96, 14, 1)
    side.fill_rows(1, 28, 94, "332")
    paint_text(side, "POOL", 48, 20, 6)
    for x, tone in ((18, 6), (66, 2), (72, 4)):
        side.emboss(side.disc(x, 35, 2.2), tone)


def _washtub(side: CarCanvas) -> None:
    tub = side.shape((0, 15), (47, 15), (43, 0), (4, 0))
    side.fill(tub, 0)
    vertical_boards(side, 5, 1, 38, 13, 2)
    for top in (13, 5):
        side.fill_rows(3, top, 42, "40")
    side.emboss(side.path((4, 16), (4, 46)), 3)
    shirt = side.area(5, 34, 11, 10) | side.area(14, 41, 8, 3) | side.area(14, 34, 8, 3)
    side.emboss(shirt, 5)


def _trunk(side: CarCanvas) -> None:
    side.panel(0, 0, 48, 32, 2)
    side.fill_rows(1, 30, 46, "1")
    for x in (3, 41):
        side.fill_columns(x, 1, 29, "0440")
    side.panel(9, 18, 30, 10, 6, edge=1)
    paint_text(side, "ANVILS", 24, 20, 0)


def _safe(side: CarCanvas) -> None:
    side.panel(0, 0, 48, 32, 1)
    side.panel(2, 2, 44, 27, 1, edge=4)
    paint_text(side, "UNSINKABLE", 24, 21, 6)
    side.emboss(side.disc(24, 11, 5), 4)
    side.fill(side.path((24, 11), (27, 14)), 0)


def _alligator(side: CarCanvas) -> None:
    """He yawns now and then."""
    gape = (0, 0, 0, 0, 10, 26, 26, 10)[side.frame]
    side.panel(16, 10, 50, 6, 1)  # the ridge of his back, which is what is stood on
    alligator(side, (68, 24), 0, gape, 0)
    side.fill(side.tones == 7, 6)


def _cheese(side: CarCanvas) -> None:
    """Its holes keep it up."""
    side.panel(0, 0, 48, 16, 1)
    paint_text(side, "SWISS", 24, 5, 6)
    for x, up in ((6, 5), (9, 11), (40, 10), (43, 4)):
        side.fill(side.disc(x, up, 2), 5)


def _hamper(side: CarCanvas) -> None:
    side.panel(0, 0, 32, 32, 1)
    side.fill(side.area(1, 1, 30, 28) & ((side.x // 4 + side.up // 2) % 2 == 0), 3)
    side.panel(3, 9, 26, 11, 6)
    paint_text(side, "CORKS", 16, 12, 0)


def _float(name: str, paint: Callable[[CarCanvas], None], columns: int, marks: str) -> CarPiece:
    """`marks` has one for each row."""
    return CarPiece(
        name, paint, " ".join(block(columns, 1, each) for each in marks), on_wheels=False
    )


FURNITURE = (
    _float("four_poster", _four_poster, 6, "=...="),
    _float("tea_table", _tea_table, 4, ".=."),
    _float("grand_piano", _grand_piano, 5, ".##"),
    _float("billiard_table", _billiard_table, 6, ".=."),
    _float("washtub", _washtub, 3, "..="),
    _float("sofa", _sofa, 4, ".="),
    _float("wardrobe", _wardrobe, 5, "=."),
    _float("anvil_trunk", _trunk, 3, "=."),
    _float("unsinkable_safe", _safe, 3, "=."),
    _float("cork_hamper", _hamper, 2, "##"),
    _float("long_clock", _long_clock, 5, "="),
    _float("swiss_cheese", _cheese, 3, "#"),
    CarPiece(
        "basking_alligator", _alligator, "....... .====..", frames=8, on_wheels=False, is_load=True
    ),
)
