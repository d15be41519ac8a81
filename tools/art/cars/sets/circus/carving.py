"""The parts of every circus wagon: sunburst wheels, a valance, barley-twist posts and scrolls.

Patterns that run a car's length keep to the dark tones. Light ones break the flash limit at speed.
"""

from math import cos, sin, tau

import numpy as np

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES
from tools.art.cars.parts.woodwork import DECK
from tools.art.drawing.curves import scroll
from tools.art.drawing.masks import Mask, grown, shifted, shrunk
from tools.art.drawing.text import ROMAN

IVORY, GILT, PLUSH = 6, 4, 1
_WHEEL_RADIUS = 13


def rays(side: CarCanvas, x: float, up: float, count: int, turn: float = 0) -> Mask:
    """Every other sector round a point."""
    angle = np.arctan2(side.up + 0.5 - up, side.x + 0.5 - x) / tau
    return np.asarray((angle * count + turn) % 1 < 0.5)


def star(side: CarCanvas, x: float, up: float, radius: float) -> Mask:
    points = [(tau * n / 10, radius * (1 - n % 2 * 0.58)) for n in range(10)]
    return side.shape(*[(x + r * sin(a), up + r * cos(a)) for a, r in points])


def sunburst_wheel(side: CarCanvas, x: int, radius: int = _WHEEL_RADIUS) -> None:
    side.fill(side.disc(x, radius, radius + 0.4), 0)
    side.fill(side.ring(x, radius, radius - 0.8, 1.6), 5)
    face, turn = side.disc(x, radius, radius - 3.4), side.frame % WHEEL_FRAMES / WHEEL_FRAMES
    side.fill(face, 2)
    side.fill(face & rays(side, x, radius, 4 + radius // 3, turn), 3)
    side.emboss(side.disc(x, radius, radius / 5), 5)


def chassis(side: CarCanvas) -> None:
    """A deck with a scalloped valance. Its pattern repeats every tile, so it can be stretched."""
    side.fill_rows(4, 22, side.width - 8, "0011111100")
    across = (side.x + 0.5) % 16 - 8
    scallops = (across**2 + (side.up - 24) ** 2 * 1.2 < 56) & (side.up < 25)
    side.fill(grown(scallops), 0)
    side.fill(scallops, 2)
    side.fill(scallops & (abs(across) < 3.5), 3)
    side.fill_rows(0, DECK, side.width, "11333320")
    for x in (0, side.width - 1):
        side.fill_area(x, 24, 1, 8, 0)
    for x in (32, side.width - 32):
        sunburst_wheel(side, x)


def twisted_post(side: CarCanvas, x: int, low: int, height: int, width: int = 7) -> None:
    post = side.area(x, low, width, height)
    side.emboss(post, 3)
    side.fill(post & ((side.x + side.up) % 8 < 3), 2)
    side.shade(post & (side.x >= x + width - 2), -1)
    for up in (low, low + height - 3):
        side.emboss(side.area(x - 1, up, width + 2, 3), GILT)


def cornice(side: CarCanvas, left: int, width: int, top: int) -> None:
    side.fill_rows(left, top, width, "00252222240")
    band = side.area(left, top - 9, width, 5)
    side.fill(band & (abs(side.x % 8 - 4) + abs(side.up - top + 7) <= 2), 3)
    for x in (left, left + width - 1):
        side.fill_area(x, top - 11, 1, 11, 0)


def body(side: CarCanvas, top: int) -> None:
    """An ivory box with a post at each corner."""
    chassis(side)
    side.panel(1, DECK, side.width - 2, top - DECK, IVORY)
    side.fill_rows(2, top - 11, side.width - 4, "455")
    side.fill_rows(2, DECK + 4, side.width - 4, "5443")
    for x in (2, side.width - 9):
        twisted_post(side, x, DECK + 1, top - DECK - 12)
    cornice(side, 0, side.width, top)


def framed(side: CarCanvas, opening: Mask, tone: int = PLUSH) -> None:
    """A panel in a beaded gilt frame."""
    frame = grown(grown(grown(opening)))
    side.emboss(frame, GILT)
    side.fill(frame & shrunk(frame) & ((side.x + side.y) % 4 == 0), IVORY)
    side.fill(grown(opening), 0)
    side.fill(opening, tone)


def arch(side: CarCanvas, x: int, low: int, half: int, height: int) -> Mask:
    return side.area(x - half, low, 2 * half, height - half) | (
        side.disc(x, low + height - half, half) & (side.up >= low)
    )


def flourish(side: CarCanvas, x: int, up: int, way: int, size: float = 1) -> None:
    """Two carved scrolls, which spring from a point and run `way` from it."""
    y, step = side.height - up, way * size
    for down in (1, -1):
        stem = [(x, y), (x + 10 * step, y + 2 * down * size), (x + 22 * step, y + 4 * down * size)]
        eye = x + 21 * step, y + 11 * down * size
        carved = scroll(side, stem, eye, way * down, 1.6 * size)
        side.fill(shifted(carved, 1, 1), 4)
        side.fill(carved, 2)
    side.emboss(side.disc(x + 30 * step, up, 3 * size, 1.5 * size), GILT)


def ribbon(side: CarCanvas, text: str, x: int, low: int) -> None:
    half = sum(ROMAN[name].width + 1 for name in text) // 2 + 5
    for way in (-1, 1):
        near, far = x + way * (half - 4), x + way * (half + 8)
        corners = (near, 7), (far, 7), (far - 4 * way, 3), (far, -2), (near, -2)
        side.emboss(side.shape(*((across, low + up) for across, up in corners)), 2)
    side.emboss(side.area(x - half, low, 2 * half, 11), PLUSH)
    paint_text(side, text, x, low + 2, IVORY, ROMAN)
