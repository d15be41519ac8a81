"""The carriage wash: showers, suds, and the staff with their mops."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import big_text, paint_text
from tools.art.drawing.masks import grown, inner_edge
from tools.art.drawing.shapes import fill_outlined
from tools.art.drawing.text import ROMAN
from tools.art.junction.shed_parts import BAY, CEILING, FAR_BAYS, FLOOR, ShedArt, bricks, figure

_STAGES = ("SOAK", "SOAP", "SCRUB", "RINSE", "MANGLE", "STARCH")


def _far_wall(c: CarCanvas) -> None:
    wall = c.area(0, 0, c.width, CEILING)
    c.fill(wall, 5)
    c.fill_rows(0, CEILING - 10, c.width, "354433")
    for number in range(FAR_BAYS):
        x = number * BAY + BAY // 2
        c.panel(x - 28, FLOOR + 76, 56, 15, 3, edge=6)
        paint_text(c, _STAGES[number], x, FLOOR + 80, 6, ROMAN)
        c.fill(
            c.area(x + 47, CEILING - 28, 3, 14)
            | c.disc(x + 48.5, CEILING - 32, 9, 6) & (c.up > CEILING - 33),
            3,
        )
        for across in (-7, 0, 7):
            spray = c.path((x + 48 + across, CEILING - 35), (x + 48 + across * 2, FLOOR + 20))
            c.fill(spray & (c.up % 9 < 5), 6)
        (_mopper, _washing, _bather)[number % 3](c, x)
    for x in range(0, c.width, 16):
        c.fill(c.disc(x + 8, FLOOR + 2 + x * 7 % 9, 12, 9), 6)
    c.fill_area(0, 0, c.width, FLOOR, 6)
    c.fill_area(0, 0, c.width, 20, 5)
    for _ in range(40):
        bubble = c.disc(
            c.rng.randrange(8, c.width - 8),
            c.rng.randrange(FLOOR + 20, CEILING - 20),
            c.rng.randint(2, 6),
        )
        c.fill(inner_edge(bubble), 6)


def _mopper(c: CarCanvas, x: int) -> None:
    figure(c, x - 10, FLOOR + 10, 3, 4, 36)
    c.fill(c.path((x - 24, FLOOR + 28), (x + 14, FLOOR + 58), width=2), 3)
    fill_outlined(c, c.disc(x + 18, FLOOR + 56, 6, 9), 6, 4)


def _washing(c: CarCanvas, x: int) -> None:
    """Long underwear, on a line."""
    c.fill(c.path((x - 56, FLOOR + 70), (x - 10, FLOOR + 64), (x + 36, FLOOR + 70)), 3)
    for at in (x - 32, x + 6):
        suit = c.area(at - 6, FLOOR + 44, 12, 20) | c.area(at - 13, FLOOR + 59, 26, 5)
        fill_outlined(
            c, suit | c.area(at - 6, FLOOR + 28, 12, 16) & (abs(c.x - at + 0.5) > 1), 6, 4
        )


def _bather(c: CarCanvas, x: int) -> None:
    figure(c, x - 8, FLOOR + 14, 3, 9, 32)
    c.fill(
        c.path((x + 2, FLOOR + 46), (x - 4, FLOOR + 60), width=2) | c.disc(x - 5, FLOOR + 62, 3, 5),
        3,
    )
    tub = c.disc(x, FLOOR + 30, 26, 18) & (c.up < FLOOR + 28) | c.area(x - 28, FLOOR + 27, 56, 3)
    fill_outlined(c, tub, 6, 3)


def _roof(c: CarCanvas) -> None:
    c.fill_rows(0, CEILING + 14, c.width, "04333323333210")


def _front(c: CarCanvas) -> None:
    bricks(c, 96, 0, 160, CEILING + 14, 5)
    fill_outlined(c, c.area(130, CEILING + 15, 90, 34) | c.disc(175, CEILING + 48, 45, 9), 3, 1)
    c.fill(c.area(130, CEILING + 15, 90, 34) & (c.up % 12 == 0), 2)
    c.panel(108, CEILING - 50, 136, 40, 1, edge=6)
    big_text(c, "WASH", 176, CEILING - 30, 7, 0)
    paint_text(c, "CLOSE ALL WINDOWS", 176, CEILING - 44, 6, ROMAN)


def _brush(c: CarCanvas) -> None:
    turn = (c.up + c.frame * 3) % 6
    bristles = c.area(0, 17, c.width, 74) & (abs(c.x - 31.5) < 9 + abs(turn - 3) * 1.5)
    fill_outlined(c, grown(bristles | c.area(30, 88, 4, 30)), 0, 7)
    c.fill(bristles & ((c.up + c.x // 2 + c.frame * 6) % 12 < 2), 4)
    for x, up, radius in ((17, 84, 5), (46, 66, 4), (18, 44, 3), (44, 92, 6)):
        fill_outlined(c, c.disc(x, up + c.frame, radius))


def _soap(c: CarCanvas) -> None:
    cake = c.area(16, 3, 32, 14) | c.area(19, 1, 26, 18)
    fill_outlined(c, grown(cake), 0, 7)
    paint_text(c, "SOAP", 32, 7, 7, ROMAN)
    for x, up in ((51, 6), (55, 13 + c.frame)):
        fill_outlined(c, c.disc(x, up, 2.5))


WASH = ShedArt(_far_wall, _roof, _front, _brush, _soap)
