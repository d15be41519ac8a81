"""The sleeping car, with a ladder and a roof hatch in the middle."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import ladder
from tools.art.cars.parts.furniture import WALL_LAMP
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.woodwork import DECK, window_opening
from tools.art.cars.passenger.body import (
    BAYS,
    PORCH,
    between_porches,
    letterboard,
    roof_and_frame,
    wainscot,
)
from tools.art.cars.piece import car, outer_wall
from tools.art.drawing.canvas import Canvas

_LOWER, _UPPER = 39, 61
_HATCH = 128

_FEET = Canvas.from_text("""
    .........66......66.....
    .........666.6...666.6..
    .........56565.6.56565.6
    .........5555555.5555555
    ..........555554..555554
    4343434...45554...45554.
    43434344444554.444.554..
    43434345555554.5555554..
    3232323444444...44444...
""")

_NIGHTCAP = Canvas.from_text("""
    ....4444......
    ..44535354....
    .453.55555....
    66...515515...
    66..45555445..
    .44445333354..
    4555544444444.
""")

_BOOTS = Canvas.from_text("""
    0330..0330...
    0320..0320...
    0320..0320...
    0320..0320...
    0322000322000
    0322230322230
""")


def _berth(side: CarCanvas, x: int, low: int) -> None:
    side.fill_area(x + 2, low, 28, 16, 1)
    side.fill_rows(x + 2, low + 3, 28, "443")
    side.emboss(side.disc(x + 8, low + 5, 5, 2), 4)
    blanket = side.disc(x + 22, low + 2, 10, 6) & side.area(x, low, 30, 9)
    side.emboss(blanket, 3)
    side.fill(blanket & ((side.x % 4 == 0) | (side.up % 4 == 0)), 2)
    side.fill_rows(x, low, 32, "321")


def _curtains(side: CarCanvas, x: int, low: int, parted: int) -> None:
    """`parted` is how far each is drawn back from the middle."""
    cloth = side.area(x + 2, low - 1, 28, 17) & ~side.disc(x + 16, low + 2, parted, 17)
    side.emboss(cloth, 3)
    side.fill(cloth & ((side.x + side.up // 7) % 8 < 2), 2)
    side.fill(cloth & (side.up == low + 1), 5)
    side.fill_rows(x + 1, low + 17, 30, "4")


def _sleeper(side: CarCanvas) -> None:
    side.fill(between_porches(side), 2)
    partings = {32: (13, 1), 64: (2, 12), 96: (1, 15), 160: (15, 14), 192: (12, 2), 224: (1, 13)}
    for x, parted in partings.items():
        for low, gap in zip((_LOWER, _UPPER), parted, strict=True):
            _berth(side, x, low)
            _curtains(side, x, low, gap)
        side.fill_columns(x, DECK, 48, "31")
        side.fill_columns(x + 30, DECK, 48, "10")
        side.panel(x + 3, DECK, 26, 4, 1, edge=1)
    side.fill_area(99, _UPPER + 2, 27, 12, 1)
    side.place(_FEET, 99, _UPPER + 2)
    side.place(_NIGHTCAP, 162, _LOWER + 3)
    for puff in range(side.frame):
        paint_text(side, "Z", 174 + 5 * puff, 49 + 2 * puff, 6)
    side.place(_BOOTS, 233, DECK)
    side.place(WALL_LAMP, 133, 60)
    roof_and_frame(side, belly=96)
    _hatch(side)


def _hatch(side: CarCanvas) -> None:
    side.fill_area(_HATCH, 80, 32, 16, 2)
    side.shade(side.shape((130, 92), (157, 92), (157, 70), (140, 70)) & side.dither(0.5), 1)
    for x in (_HATCH - 2, _HATCH + 31):
        side.fill_columns(x, 80, 14, "040")
    ladder(side, _HATCH + 16, DECK, 62)
    side.fill_rows(_HATCH, 96, 32, "1150")
    side.fill(side.area(_HATCH, 93, 32, 1) & (side.x % 4 < 2), 0)


def _sleeper_wall(side: CarCanvas) -> None:
    side.fill(between_porches(side), 1)
    wainscot(side, DECK, 1)
    for x in BAYS:
        for left, blind in ((x + 5, 58), (x + 19, 52 if x % 96 == 64 else 61)):
            glass = window_opening(side, left, 52, 8, 14, 2)
            side.fill(glass, 6)
            side.fill(glass & (side.up >= blind), 3)
            side.fill(glass & (side.up == blind), 1)
    side.fill_rows(PORCH, 49, 224, "5")
    signboard(side, "NIGHT OWL", 144, 34)
    for x in (48, 240):
        side.fill(side.disc(x, 40, 7), 1)
        side.fill(side.disc(x, 40, 5) & ~side.disc(x + 3, 42, 4.5), 6)
    letterboard(side, "PALACE SLEEPING CAR")


SLEEPER = car(
    "sleeper",
    _sleeper,
    """
    ==######=H######==
    .........H........
    .........H........
    .........H........
    """,
    *(4, 12),
)
SLEEPER_WALL = outer_wall(SLEEPER, _sleeper_wall)
