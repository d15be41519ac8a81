"""Posters, name boards and bullet holes, to place on a car's side from a second tile layer."""

from functools import partial

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import BULLET_HOLE, LANTERN, herald
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.piece import CarPiece, block
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.text import ROMAN

_OUTLAW = Canvas.from_text("""
    ....11111....
    ....11111....
    1...22222...1
    .11111111111.
    ...3333333...
    ...4144414...
    ...4444444...
    ...1111111...
    ....11111....
    ..222111222..
""")

_HORSESHOE = Canvas.from_text("""
    550...550
    .40...40.
    540...540
    420...420
    440...440
    4240.4240
    .4444440.
    ..00000..
""")


def poster(side: CarCanvas) -> None:
    paper = side.shape((2, 2), (25, 2), (29, 6), (29, 29), (2, 29))
    side.emboss(paper, 5)
    side.fill(side.shape((25, 2), (25, 6), (29, 6)), 3)
    paint_text(side, "WANTED", 16, 23, 1)
    side.place(_OUTLAW, 9, 11)
    paint_text(side, "500", 15, 4, 1)


def _bullet_holes(side: CarCanvas) -> None:
    for x in range(1, side.width - 3, 5):
        side.place(BULLET_HOLE, x, side.rng.randrange(1, 12))


def _number_board(number: str, side: CarCanvas) -> None:
    side.emboss(side.area(1, 4, 14, 9), 1)
    paint_text(side, number, 8, 6, 5)


def _name_board(name: str, side: CarCanvas) -> None:
    side.fill_area(0, 1, side.width, 15, 0)
    side.panel(1, 2, side.width - 2, 13, 1, edge=3)
    paint_text(side, name, side.width // 2, 5, 5, ROMAN)


def _name(name: str, columns: int) -> CarPiece:
    return CarPiece(f"name_{name.lower()}", partial(_name_board, name), block(columns, 1, "."))


DECALS = (
    CarPiece("bullet_holes", _bullet_holes, "."),
    CarPiece("bullet_spray", _bullet_holes, ".."),
    CarPiece("horseshoe", lambda side: side.place(_HORSESHOE, 4, 4), "."),
    CarPiece("lantern", lambda side: side.place(LANTERN, 4, 3), "."),
    *(CarPiece(f"number_{n}", partial(_number_board, n), ".") for n in ("13", "27", "48", "506")),
    _name("SALT", 3),
    _name("GRAIN", 3),
    _name("POWDER", 4),
    _name("DOLORES", 4),
    CarPiece("poster", poster, block(2, 2, ".")),
    CarPiece("herald", lambda side: herald(side, 16, 16), block(2, 2, ".")),
)
