"""The goods shed, where the lost property is kept."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import big_text, paint_text
from tools.art.drawing.masks import grown, inner_edge
from tools.art.drawing.shapes import fill_outlined
from tools.art.drawing.text import ROMAN
from tools.art.junction.shed_parts import BAY, CEILING, FAR_BAYS, FLOOR, ShedArt, bricks, figure


def _far_wall(c: CarCanvas) -> None:
    wall = c.area(0, 0, c.width, CEILING)
    c.fill(wall, 4)
    c.fill_area(0, 0, c.width, FLOOR, 3)
    c.fill_rows(0, FLOOR + 2, c.width, "55")
    for number in range(FAR_BAYS):
        x = number * BAY + BAY // 2
        c.fill(c.path((x - 64, CEILING - 22), (x, CEILING - 2), (x + 64, CEILING - 22), width=3), 3)
        (_crates, _giraffe, _umbrellas, _porter, _crates, _passenger)[number](c, x)
    c.fill_rows(0, CEILING - 21, c.width, "333")


def _crate(c: CarCanvas, x: int, low: int, width: int, height: int, label: str) -> None:
    c.panel(x, low, width, height, 5, edge=3)
    c.fill(inner_edge(c.area(x + 3, low + 3, width - 6, height - 6)), 4)
    paint_text(c, label, x + width // 2, low + height // 2 - 2, 3)


def _crates(c: CarCanvas, x: int) -> None:
    _crate(c, x - 48, FLOOR + 2, 48, 32, "URGENT")
    _crate(c, x + 2, FLOOR + 2, 40, 28, "EGGS")
    _crate(c, x - 30, FLOOR + 33, 52, 26, "SINCE 1871")


def _giraffe(c: CarCanvas, x: int) -> None:
    neck = c.path((x, FLOOR + 30), (x + 6, FLOOR + 80), width=8) | c.disc(x + 13, FLOOR + 81, 11, 5)
    fill_outlined(c, neck | c.area(x + 3, FLOOR + 84, 7, 7) & (c.x % 4 < 2), 6, 3)
    c.fill(neck & (c.up % 10 < 4) & ((c.x + c.up // 10 * 3) % 7 < 4) & (c.up < FLOOR + 76), 4)
    c.fill_area(x + 11, FLOOR + 82, 2, 2, 2)
    _crate(c, x - 28, FLOOR + 2, 56, 36, "ONE DOG")


def _umbrellas(c: CarCanvas, x: int) -> None:
    c.fill_rows(x - 48, FLOOR + 62, 96, "53")
    for at in range(x - 42, x + 48, 14):
        c.fill(
            c.shape((at - 3, FLOOR + 52), (at + 3, FLOOR + 52), (at, FLOOR + 26))
            | c.area(at, FLOOR + 52, 1, 10),
            3,
        )


def _porter(c: CarCanvas, x: int) -> None:
    figure(c, x, FLOOR + 2, 3, 8, 32)
    for number, width in enumerate((40, 32, 24)):
        c.panel(x - width // 2 + number * 4, FLOOR + 36 + number * 14, width, 14, 5, edge=3)


def _passenger(c: CarCanvas, x: int) -> None:
    """Never called for. He has grown a beard."""
    figure(c, x, FLOOR + 8, 3, -9, 34)
    c.panel(x - 20, FLOOR + 2, 40, 16, 5, edge=3)
    c.fill(c.shape((x - 3, FLOOR + 36), (x + 4, FLOOR + 36), (x + 3, FLOOR + 4)), 6)
    c.panel(x - 30, FLOOR + 54, 60, 11, 5, edge=3)
    paint_text(c, "UNCLAIMED", x, FLOOR + 57, 2)


def _roof(c: CarCanvas) -> None:
    c.fill_rows(0, CEILING + 14, c.width, "03222212222110")


def _front(c: CarCanvas) -> None:
    bricks(c, 96, 0, 160, CEILING + 14, 4)
    fill_outlined(
        c,
        c.shape((90, CEILING + 14), (176, CEILING + 50), (255, CEILING + 17), (255, CEILING + 14)),
        2,
    )
    c.panel(108, CEILING - 50, 136, 40, 1, edge=6)
    big_text(c, "GOODS", 176, CEILING - 30, 7, 0)
    paint_text(c, "AND OTHERS", 176, CEILING - 44, 6, ROMAN)


def _safe(c: CarCanvas) -> None:
    sling = c.path((20, 50), (32, 66), (44, 50), width=2) | c.area(31, 66, 2, 52)
    fill_outlined(c, grown(sling | c.area(18, 18, 28, 32)), 0, 7)
    c.fill(inner_edge(c.area(21, 21, 22, 26)), 4)
    c.fill(c.disc(30, 35, 5) & ~c.disc(30, 35, 2) | c.area(38, 30, 2, 9), 7)


def _trunk(c: CarCanvas) -> None:
    body = c.area(18, 1, 28, 13) | c.disc(32, 13, 14, 7)
    fill_outlined(c, grown(body), 0, 7)
    c.fill(body & ((abs(abs(c.x - 31.5) - 8) < 1) | (c.up == 12)), 4)
    c.fill_area(30, 8, 4, 6, 7)


GOODS = ShedArt(_far_wall, _roof, _front, _safe, _trunk)
