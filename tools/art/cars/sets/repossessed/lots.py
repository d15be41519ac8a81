"""An auctioneer's tickets and placards, and the goods that a creditor is fed."""

from functools import cache

from tools.art.bosses.boss_canvas import BossCanvas
from tools.art.bosses.creditor.goods import Painter
from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import paint_text
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.text import STENCIL

_SIZE, _ORIGIN = (64, 48), (32, 47)


def placard(side: CarCanvas, centre: int, low: int, *lines: str) -> None:
    half = max(sum(STENCIL[each].width + 1 for each in line) for line in lines) // 2 + 4
    side.panel(centre - half, low, 2 * half, 7 * len(lines) + 4, 5)
    for number, line in enumerate(reversed(lines)):
        paint_text(side, line, centre, low + 3 + 7 * number, 0)


def ticket(side: CarCanvas, x: int, up: int) -> None:
    """On a string from x, up."""
    side.fill(side.path((x, up), (x - 3, up - 4)), 5)
    side.emboss(side.shape((x - 3, up - 4), (x - 1, up - 7), (x - 5, up - 13), (x - 9, up - 10)), 5)


def stand(side: CarCanvas, paint: Painter, x: int, low: int, lift: int = 0) -> None:
    """One of the goods, by the middle of its foot, and lighter by `lift` tones."""
    side.place(_picture(paint, lift), x - _ORIGIN[0], low - 1)


@cache
def _picture(paint: Painter, lift: int) -> Canvas:
    c = BossCanvas(_SIZE, _ORIGIN)
    paint(c)
    return c.recoloured({tone: min(tone + lift, 6) for tone in range(1, 8)})
