"""What the stock train's cars share: the brand, horns, hay and cowhide."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import paint_text
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, grown, shifted
from tools.art.drawing.shapes import bar
from tools.art.drawing.text import ROMAN

STEER = Canvas.from_text("""
    ....000000000....
    .000334555433000.
    04433345554333440
    .003660555066300.
    ...03605550630...
    ...03335553330...
    ....033555330....
    ....035555530....
    ...04555555540...
    ...05505550550...
    ...04555555540...
    ....044444440....
    .....0000000.....
""")


def brand(side: CarCanvas, x: int, up: int, tone: int = 5) -> None:
    """The Circle C, which is Crake's."""
    side.fill(side.ring(x, up, 8, 1.4), tone)
    paint_text(side, "C", x, up - 3, tone, ROMAN)


def horns(side: CarCanvas, x: int, up: int, reach: int) -> None:
    pair = side.area(0, 0, 0, 0)
    for way in (-1, 1):
        bends = (3, 0, 2.6), (reach * 0.5, -2, 2.4), (reach - 8, 0, 1.9), (reach - 2, 5, 1.3)
        points = [(x + way * across, side.height - up - rise) for across, rise, _ in bends]
        points.append((x + way * reach, side.height - up - 11))
        for start, end, (_, _, radius) in zip(points, points[1:], bends, strict=False):
            pair |= bar(side, start, end, radius)
    side.emboss(pair, 6)
    side.fill(pair & ~shifted(pair, 0, -1), 4)


def hay(side: CarCanvas, heap: Mask, tone: int = 3) -> None:
    side.fill(heap, tone)
    straws = (side.x // 6 * 7 + side.up * side.up * 3 + side.x // 30) % 11
    side.fill(heap & (straws == 0), tone - 1)
    side.fill(heap & (straws == 5), tone + 1)
    side.fill(heap & ~shifted(heap, -2, 2), tone + 1)
    side.fill(heap & grown(~heap), 0)


def cowhide(side: CarCanvas, body: Mask) -> None:
    """Pale with dark patches. It keeps the shading that is already there."""
    patches = side.area(0, 0, 0, 0)
    for number, x in enumerate(range(0, side.width, 19)):
        up = (104, 60, 94, 56)[number % 4]
        for _ in range(4):
            dx, rise = side.rng.randint(-7, 7), side.rng.randint(-6, 6)
            patches |= side.disc(x + dx, up + rise, side.rng.randint(4, 8))
    side.shade(body & ~patches, 3)
