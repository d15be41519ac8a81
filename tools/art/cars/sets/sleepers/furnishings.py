"""What stands and hangs in the rooms. It is all in middle tones, so that figures and doors show."""

from collections.abc import Callable

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import paint_text
from tools.art.drawing.masks import Mask, grown

Furnishing = Callable[[CarCanvas, int, int], None]  # given its middle, and the floor


def _solid(side: CarCanvas, shape: Mask, tone: int = 3) -> None:
    side.fill(grown(shape), 2)
    side.fill(shape, tone)


def window(side: CarCanvas, x: int, floor: int) -> None:
    _solid(side, side.disc(x, floor + 38, 10), 5)
    glass = side.disc(x, floor + 38, 8)
    side.fill(glass, 2)
    side.fill(glass & (side.up < floor + 35 + (side.x // 3 * 7) % 5), 1)
    side.fill_area(x + 2, floor + 42, 1, 1, 5)


def lamp(side: CarCanvas, x: int, floor: int) -> None:
    side.shade(side.disc(x, floor + 41, 14, 12) & side.dither(0.5), 1)
    _solid(side, side.area(x - 1, floor + 33, 2, 7) | side.area(x - 3, floor + 33, 6, 1))
    _solid(
        side,
        side.shape(
            (x - 6, floor + 39), (x + 5, floor + 39), (x + 2, floor + 46), (x - 3, floor + 46)
        ),
        6,
    )


def portrait(side: CarCanvas, x: int, floor: int) -> None:
    """Of the president of the line."""
    _solid(side, side.area(x - 8, floor + 28, 16, 21), 5)
    side.fill_area(x - 6, floor + 30, 12, 17, 4)
    side.fill(side.disc(x, floor + 30, 5, 4) & (side.up >= floor + 30), 2)
    side.fill(side.disc(x, floor + 36, 2.5), 5)
    side.fill(side.area(x - 2, floor + 38, 5, 8) | side.area(x - 4, floor + 38, 9, 1), 2)


def palm(side: CarCanvas, x: int, floor: int) -> None:
    for reach, rise in ((-13, 24), (-10, 35), (-2, 42), (8, 38), (13, 27)):
        frond = (x, floor + 10), (x + reach / 2, floor + rise), (x + reach, floor + rise - 4)
        side.fill(side.path(*frond, width=2), 2)
    _solid(side, side.disc(x, floor + 6, 6) & (side.up < floor + 10), 5)


def clock(side: CarCanvas, x: int, floor: int) -> None:
    _solid(side, side.area(x - 4, floor, 8, 36) | side.disc(x, floor + 40, 7))
    side.fill(side.disc(x, floor + 40, 5), 6)
    side.fill(side.path((x, floor + 43), (x, floor + 39), (x + 2, floor + 40)), 1)
    side.fill(side.path((x, floor + 30), (x, floor + 14)) | side.disc(x, floor + 13, 2.5), 5)


def armchair(side: CarCanvas, x: int, floor: int) -> None:
    _solid(side, side.area(x - 10, floor + 3, 7, 22) | side.disc(x - 7, floor + 25, 4))
    _solid(side, side.area(x - 5, floor + 3, 15, 10) | side.disc(x + 8, floor + 13, 3))
    side.fill(side.area(x - 9, floor, 2, 3) | side.area(x + 7, floor, 2, 3), 2)


def table(side: CarCanvas, x: int, floor: int) -> None:
    _solid(side, side.area(x - 1, floor, 2, 10) | side.area(x - 5, floor, 10, 1))
    _solid(side, side.area(x - 12, floor + 9, 24, 6), 5)
    _solid(side, side.area(x - 6, floor + 16, 3, 6) | side.area(x - 5, floor + 22, 1, 4))
    _solid(side, side.disc(x + 5, floor + 16, 5) & (side.up >= floor + 16), 5)


def stove(side: CarCanvas, x: int, floor: int) -> None:
    _solid(side, side.area(x + 7, floor + 18, 5, 40))
    _solid(side, side.area(x - 15, floor, 30, 18))
    for left in (x - 12, x + 2):
        side.panel(left, floor + 4, 10, 9, 4, edge=2)
    _solid(side, side.area(x - 11, floor + 19, 11, 8) | side.area(x - 7, floor + 27, 3, 2), 5)


def pans(side: CarCanvas, x: int, floor: int) -> None:
    side.fill_area(x - 17, floor + 49, 34, 1, 2)
    for along, radius in ((-11, 4), (0, 5), (11, 3)):
        pan = side.disc(x + along, floor + 41 - radius, radius)
        _solid(side, pan | side.area(x + along, floor + 40, 1, 8))


def bath(side: CarCanvas, x: int, floor: int) -> None:
    """With a pair of feet in it."""
    side.fill(side.path((x + 17, floor), (x + 17, floor + 44), (x + 8, floor + 44), width=2), 2)
    _solid(side, side.disc(x + 7, floor + 39, 5, 3) & (side.up >= floor + 39), 5)
    for along in (-13, -8):
        _solid(
            side, side.area(x + along, floor + 14, 2, 9) | side.area(x + along, floor + 21, 3, 3), 5
        )
    _solid(side, side.disc(x, floor + 15, 18, 13) & (side.up < floor + 15), 5)
    side.fill(side.area(x - 11, floor, 3, 4) | side.area(x + 8, floor, 3, 4), 2)


def books(side: CarCanvas, x: int, floor: int) -> None:
    side.panel(x - 17, floor, 34, 53, 3, edge=2)
    for low in range(floor + 2, floor + 50, 10):
        side.fill_area(x - 16, low - 1, 32, 1, 2)
        for left in range(x - 15, x + 14, 3):
            side.fill_area(left, low, 2, side.rng.randint(5, 8), side.rng.choice((2, 4, 4, 5)))


def washing(side: CarCanvas, x: int, floor: int) -> None:
    side.fill_area(x - 24, floor + 42, 48, 1, 2)
    for middle in (x - 12, x + 12):
        shirt = side.area(middle - 5, floor + 22, 10, 19) | side.area(middle - 9, floor + 35, 18, 6)
        _solid(side, shirt, 5)
        side.fill(shirt & (side.x % 3 == 0), 4)


def rocking_horse(side: CarCanvas, x: int, floor: int) -> None:
    side.fill(side.ring(x, floor + 26, 26, 2) & (side.up < floor + 6), 2)
    for leg in (-1, 1):
        side.fill(side.path((x + 5 * leg, floor + 13), (x + 10 * leg, floor + 2), width=2), 2)
    head = side.path((x + 6, floor + 15), (x + 9, floor + 23), (x + 14, floor + 20), width=4)
    _solid(side, side.disc(x, floor + 15, 9, 4) | head, 5)


def antlers(side: CarCanvas, x: int, floor: int) -> None:
    for way in (-1, 1):
        side.fill(
            side.path((x, floor + 40), (x + 8 * way, floor + 44), (x + 12 * way, floor + 52)), 2
        )
        for tine in (5, 8):
            side.fill(
                side.path((x + tine * way, floor + 43), (x + (tine - 1) * way, floor + 51)), 2
            )
    _solid(side, side.disc(x, floor + 36, 4, 7))


def trunks(side: CarCanvas, x: int, floor: int) -> None:
    for half, low, height in ((13, 0, 11), (10, 12, 8), (5, 21, 6)):
        _solid(side, side.area(x - half, floor + low, 2 * half, height))
        side.fill_area(x - 1, floor + low + height - 4, 2, 2, 5)


def arrow(across: int, up: int) -> Furnishing:
    """The way on. It alone is pale on black, so that it is seen before the furniture."""

    def paint(side: CarCanvas, x: int, floor: int) -> None:
        middle = floor + 41
        side.panel(x - 10, middle - 9, 21, 19, 0, edge=6)
        along = (side.x - x) * across + (side.up - middle) * up
        aside = abs((side.x - x) * up + (side.up - middle) * across)
        head, shaft = (along >= 0) & (along + aside <= 6), (abs(along + 3) <= 3) & (aside <= 2)
        side.fill(head | shaft, 6)

    return paint


def notice(text: str) -> Furnishing:
    def paint(side: CarCanvas, x: int, floor: int) -> None:
        side.panel(x - 2 * len(text) - 5, floor + 35, 4 * len(text) + 10, 11, 5, edge=2)
        paint_text(side, text, x, floor + 38, 1)

    return paint
