"""What the mine's wagons share: a baulk of timber on four small wheels, slates and lamps."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import LANTERN
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import wheel
from tools.art.cars.parts.woodwork import DECK
from tools.art.drawing.text import STENCIL


def chassis(side: CarCanvas) -> None:
    for x in (16, 37, side.width - 37, side.width - 16):
        wheel(side, x)
        side.emboss(side.shape((x - 6, 20), (x + 5, 20), (x + 1, 9), (x - 2, 9)), 2)
    side.fill_rows(0, DECK, side.width, "0033222221110")
    side.shade(side.area(0, 23, side.width, 5) & ((side.x + 13 * side.up) % 32 < 9), -1)
    for x in (0, side.width - 8):
        side.panel(x, 19, 8, 12, 3)
        side.fill_columns(x + 3, 24, 2, "50")
    side.place(LANTERN, side.width - 60, 20 - LANTERN.height)


def slate(side: CarCanvas, centre: int, low: int, *lines: str) -> None:
    half = max(sum(STENCIL[letter].width + 1 for letter in line) for line in lines) // 2 + 5
    side.panel(centre - half - 1, low - 1, 2 * half + 2, 7 * len(lines) + 7, 0)
    side.panel(centre - half, low, 2 * half, 7 * len(lines) + 5, 0, edge=3)
    for number, line in enumerate(reversed(lines)):
        paint_text(side, line, centre, low + 3 + 7 * number, 6)
