"""Wheels, trucks and the underframe below every deck."""

from math import cos, sin, tau

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.woodwork import DECK, horizontal_boards
from tools.art.drawing.canvas import Canvas

# A quarter of the way to the next spoke each frame: at half, a wheel would seem to run backwards.
WHEEL_FRAMES = 4
_TRUCK_WIDTH = 48

_JOURNAL_BOX = Canvas.from_text("""
    .00.
    0540
    0320
    .00.
""")


def spokes(side: CarCanvas, x: int, up: int, radius: float, count: int, tone: int) -> None:
    face, half_width = side.disc(x, up, radius), 0.45 + radius / 60
    xs, ys = side.x[face], side.y[face]
    across, rise = xs + 0.5 - x, side.up[face] + 0.5 - up
    for spoke in range(count):
        angle = tau * (spoke - side.frame % WHEEL_FRAMES / WHEEL_FRAMES) / count
        outward = across * cos(angle) + rise * sin(angle)
        aside = abs(across * sin(angle) - rise * cos(angle))
        on_spoke = (outward > 0) & (aside < half_width)
        side.tones[ys[on_spoke], xs[on_spoke]] = tone


def wheel(side: CarCanvas, x: int) -> None:
    side.fill(side.disc(x, 9, 9), 0)
    spokes(side, x, 9, 6.6, 6, 3)
    tyre = side.ring(x, 9, 8, 1.2)
    side.fill(tyre, 2)
    side.fill(tyre & (side.up - 9 > side.x - x - 3), 3)
    side.fill(tyre & (side.up - 9 > side.x - x + 7), 5)
    side.place(_JOURNAL_BOX, x - 2, 7)


def truck(side: CarCanvas, x: int) -> None:
    """An arch-bar truck, with a coil spring between the wheels."""
    side.fill_area(x + 4, 17, 40, 5, 0)
    wheel(side, x + 11)
    wheel(side, x + 37)
    side.emboss(side.path((x + 13, 11), (x + 19, 17), (x + 28, 17), (x + 34, 11)), 2)
    side.fill_area(x + 20, 5, 8, 11, 0)
    side.fill_rows(x + 22, 15, 4, "4141414")
    side.fill_rows(x + 20, 7, 8, "20")


def underframe(side: CarCanvas, belly: int, inset: int = 0, tank: int | None = None) -> None:
    """The truss rods dip for `belly` pixels about the centre, clear of the repeating middles."""
    centre = side.width // 2
    side.fill_area(2, 19, side.width - 4, 4, 0)
    side.fill_area(inset + 2, 16, side.width - 2 * (inset + 2), 1, 0)
    if belly:
        _truss(side, centre - belly // 2, centre + belly // 2 - 1)
    _air_tank(side, tank or centre)
    truck(side, inset)
    truck(side, side.width - inset - _TRUCK_WIDTH)
    sill(side)


def sill(side: CarCanvas) -> None:
    horizontal_boards(side, 0, 23, side.width, 7, 2, pitch=7)
    side.fill_rows(0, DECK, side.width, "11")
    side.fill_area(0, 22, side.width, 2, 0)
    for x in range(7, side.width, 16):
        side.fill_rows(x, 28, 2, "40")
    for x in (0, side.width - 6):
        side.panel(x, 22, 6, 9, 1)
        side.fill_columns(x + 2, 27, 1, "43")


def _truss(side: CarCanvas, left: int, right: int) -> None:
    slope = (right - left) // 3
    for queen_post in (left + slope, right - slope):
        side.fill_columns(queen_post - 1, 7, 13, "020")
    side.fill(side.path((left, 16), (left + slope, 7), (right - slope, 7), (right, 16), width=2), 0)
    side.emboss(side.area(side.width // 2 - 3, 7, 6, 1), 2)


def _air_tank(side: CarCanvas, centre: int) -> None:
    side.fill_rows(centre - 8, 19, 16, "0232110")
    for strap in (centre - 5, centre + 4):
        side.fill_area(strap, 12, 1, 7, 0)
