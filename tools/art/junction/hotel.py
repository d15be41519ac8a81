"""The Station Hotel's dining room, in the middle of dinner."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import big_text, paint_text
from tools.art.drawing.masks import grown, grown_by
from tools.art.drawing.shapes import fill_outlined
from tools.art.drawing.text import ROMAN
from tools.art.junction.shed_parts import BAY, CEILING, FAR_BAYS, FLOOR, ShedArt, bricks, figure


def _far_wall(c: CarCanvas) -> None:
    c.fill_area(0, 0, c.width, CEILING, 5)
    c.fill_area(0, 0, c.width, FLOOR + 18, 4)
    c.fill_rows(0, FLOOR + 20, c.width, "634")
    c.fill_rows(0, FLOOR + 2, c.width, "3333")
    c.fill_rows(0, CEILING, c.width, "3344445464")
    for number in range(FAR_BAYS):
        x = number * BAY + BAY // 2
        (_portrait if number % 3 == 1 else _window)(c, x)
        (_diners, _waiter, _diners, _cellist, _diners, _waiter)[number](c, x)
        c.fill(c.area(x + 58, FLOOR + 66, 2, 8) | c.area(x + 53, FLOOR + 72, 12, 2), 4)
        c.fill(
            c.disc(x + 54, FLOOR + 78, 3, 4) | c.disc(x + 63, FLOOR + 78, 3, 4) & (c.x < x + 64), 6
        )


def _window(c: CarCanvas, x: int) -> None:
    glass = c.area(x - 17, FLOOR + 42, 34, 38) | c.disc(x, FLOOR + 80, 17)
    c.fill(grown_by(glass, 2), 4)
    c.fill(glass & (abs(c.x - x + 0.5) > 1) & (c.up != FLOOR + 78) & (c.up != FLOOR + 60), 6)
    for side in (-1, 1):
        folds = (24, 100), (6, 100), (12, 78), (21, 58), (18, 36), (25, 36)
        c.fill(c.shape(*((x + side * across, FLOOR + up) for across, up in folds)), 4)


def _portrait(c: CarCanvas, x: int) -> None:
    """The founder, knocked crooked by the last train."""
    frame = c.shape(
        (x - 16, FLOOR + 54), (x + 14, FLOOR + 50), (x + 19, FLOOR + 90), (x - 11, FLOOR + 94)
    )
    c.fill(grown_by(frame, 3), 3)
    c.fill(grown(frame), 6)
    c.fill(frame, 4)
    c.fill(
        frame
        & (
            c.disc(x, FLOOR + 54, 12, 10)
            | c.area(x - 3, FLOOR + 75, 10, 14)
            | c.area(x - 7, FLOOR + 74, 18, 2)
        ),
        3,
    )
    c.fill(c.disc(x + 1, FLOOR + 69, 4.5, 5), 5)


def _diners(c: CarCanvas, x: int) -> None:
    for side, arms in ((-1, 9), (1, -4)):
        figure(c, x + side * 26, FLOOR + 2, 3, arms, 36)
        c.fill(c.area(x + side * 35 - 1, FLOOR + 2, 2, 28), 3)
    c.fill(c.area(x - 30, FLOOR + 44, 8, 8) | c.area(x - 33, FLOOR + 43, 14, 2), 3)  # off it comes
    c.fill(c.disc(x + 26, FLOOR + 38, 10, 2) | c.disc(x + 30, FLOOR + 43, 3, 6), 3)
    c.fill(
        c.shape(
            (x - 16, FLOOR + 20), (x + 16, FLOOR + 20), (x + 18, FLOOR + 5), (x - 18, FLOOR + 5)
        ),
        6,
    )
    c.fill(
        c.area(x - 2, FLOOR + 21, 4, 9)
        | c.area(x - 1, FLOOR + 30, 2, 4)
        | c.disc(x + 10, FLOOR + 23, 4, 2),
        3,
    )


def _waiter(c: CarCanvas, x: int) -> None:
    figure(c, x - 30, FLOOR + 2, 3, 10, 38)
    c.fill_area(x - 31, FLOOR + 20, 3, 9, 6)
    for plate in range(9):
        c.fill_rows(x - 28 + plate**2 // 5, FLOOR + 46 + plate * 4, 16, "63")
    c.fill(
        c.shape(
            (x + 36, FLOOR + 2), (x + 46, FLOOR + 2), (x + 49, FLOOR + 16), (x + 33, FLOOR + 16)
        ),
        3,
    )
    for across, up in ((-16, 34), (-9, 46), (0, 52), (10, 46), (16, 33)):
        c.fill(
            c.path(
                (x + 41, FLOOR + 16),
                (x + 41 + across // 3, FLOOR + up - 6),
                (x + 41 + across, FLOOR + up),
                width=2,
            ),
            3,
        )


def _cellist(c: CarCanvas, x: int) -> None:
    """He plays on."""
    figure(c, x - 8, FLOOR + 2, 3, -2, 38)
    body = (
        c.disc(x + 8, FLOOR + 13, 9)
        | c.disc(x + 7, FLOOR + 26, 7)
        | c.area(x + 5, FLOOR + 30, 3, 18)
    )
    fill_outlined(c, body, 4, 3)
    c.fill(c.path((x - 6, FLOOR + 24), (x + 26, FLOOR + 18)), 6)


def _roof(c: CarCanvas) -> None:
    c.fill_area(0, CEILING, c.width, 52, 2)
    c.fill(c.area(0, CEILING, c.width, 52) & (c.up % 6 == 0), 1)
    c.fill_rows(0, CEILING + 12, c.width, "055433343210")
    c.fill_rows(0, CEILING + 54, c.width, "0410")
    dormer = c.area(54, CEILING + 14, 20, 18) | c.disc(64, CEILING + 32, 10)
    fill_outlined(c, dormer, 3, 1)
    c.fill(c.area(59, CEILING + 17, 10, 17), 4)


def _front(c: CarCanvas) -> None:
    bricks(c, 56, 0, 200, CEILING + 34, 4)
    c.fill_rows(50, CEILING + 42, 206, "05543210")
    c.fill(
        c.shape((56, CEILING + 42), (74, CEILING + 63), (255, CEILING + 63), (255, CEILING + 42)), 2
    )
    for x in range(80, 250, 38):
        glass = c.area(x - 8, FLOOR + 28, 16, 26) | c.disc(x, FLOOR + 54, 8)
        fill_outlined(c, glass, 5, 3)
        fill_outlined(c, c.area(x - 8, CEILING + 2, 16, 22), 5, 3)
    c.panel(72, CEILING - 42, 168, 34, 1, edge=6)
    big_text(c, "HOTEL", 156, CEILING - 27, 7, 0)
    paint_text(c, "CLOSE TO THE TRAINS", 156, CEILING - 38, 6, ROMAN)


def _chandelier(c: CarCanvas) -> None:
    shape = c.area(31, 50, 2, 70) | c.disc(32, 44, 4, 9) | c.disc(32, 22, 3, 5)
    for reach, up in ((20, 38), (12, 56)):
        shape |= c.disc(32, up, reach, 12) & ~c.disc(32, up + 1, reach - 3, 9) & (c.up < up)
    fill_outlined(c, grown(shape), 0, 7)
    for x, up in ((13, 39), (50, 39), (21, 57), (42, 57)):
        fill_outlined(c, c.area(x - 1, up, 3, 6) | c.disc(x + 0.5 + c.frame, up + 9, 2, 3))
    for x, up in ((18, 24), (25, 20), (39, 20), (46, 24)):
        fill_outlined(c, c.disc(x, up, 1.6, 3))


def _table(c: CarCanvas) -> None:
    """With the roast on it."""
    roast = c.disc(31, 16, 8, 6) | c.path((35, 19), (41, 23), width=2) | c.disc(42, 24, 2)
    fill_outlined(
        c, roast | c.area(21, 0, 3, 12) | c.area(40, 0, 3, 12) | c.area(16, 6, 32, 8), 0, 7
    )
    c.fill(c.area(17, 8, 30, 5) | c.area(17, 7, 30, 1) & (c.x % 4 < 2), 7)


HOTEL = ShedArt(_far_wall, _roof, _front, _chandelier, _table)
