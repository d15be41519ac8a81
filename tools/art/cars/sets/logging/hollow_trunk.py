"""One hollow trunk over three cars. Its near side has rotted away, which shows the way through."""

import numpy as np

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import LANTERN
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import block, car
from tools.art.cars.sets.logging.log_cars import skeleton
from tools.art.cars.sets.logging.timber import bark, chain, knot
from tools.art.drawing.canvas import CLEAR
from tools.art.drawing.masks import grown

_COLUMNS, _FLOOR, _CEILING, _TOP = 18, 48, 144, 160
_WIDTH = _COLUMNS * 16


def _length_of_trunk(side: CarCanvas) -> None:
    skeleton(side, inset=32)
    whole = side.area(0, DECK - 4, _WIDTH, _TOP - DECK + 4)
    bark(side, whole, DECK - 4, _TOP)
    for edge, inside in ((0, 32), (_WIDTH - 1, 31)):  # no outline where it meets the next
        side.tones[:, edge] = np.where(whole[:, edge], side.tones[:, inside], side.tones[:, edge])
    splinters = abs(side.x % 24 - 12) // 3 + abs(side.x % 9 - 4) // 2
    bore = (side.up >= _FLOOR) & (side.up < _CEILING - splinters)
    side.fill(grown(grown(bore)) & (side.up > _FLOOR), 4)
    side.fill(grown(bore), 0)
    side.fill(bore, 3)
    side.fill(bore & ((side.up > _CEILING - 24) | (side.up < _FLOOR + 5)), 2)
    side.fill(bore & (side.up > _CEILING - 13), 1)
    for _ in range(46):
        x, up = side.rng.randrange(_WIDTH - 20), side.rng.randint(_FLOOR + 4, _CEILING - 10)
        side.shade(bore & side.area(x, up, min(side.rng.randint(14, 60), _WIDTH - x), 1), -1)
    side.fill_rows(0, _FLOOR, _WIDTH, "44530")
    for x in (52, _WIDTH - 56):
        chain(side, x, 22, _FLOOR - 4)
        chain(side, x, _CEILING, _TOP - 1)


def _mouth(side: CarCanvas, x: int) -> None:
    """The sawn end: a ring of wood round the bore."""
    middle, tall = (DECK - 4 + _TOP) / 2, (_TOP - DECK + 4) / 2
    outer = side.disc(x, middle, 17, tall)
    beyond = (side.x < x) if x < _WIDTH // 2 else (side.x > x)
    side.fill(beyond & ~outer & (side.up >= _FLOOR) & (side.up < _CEILING), CLEAR)
    ring = outer & ~side.disc(x, middle, 9, tall - 17)
    side.emboss(ring, 4)
    side.fill(ring & side.disc(x, middle, 14, tall - 6) & ~side.disc(x, middle, 13, tall - 8), 2)
    side.fill(
        ring & side.disc(x, middle, 11.5, tall - 11) & ~side.disc(x, middle, 10.5, tall - 13), 3
    )
    side.fill_rows(x - 17, _FLOOR, 34, "44530")


def _toadstools(side: CarCanvas, x: int) -> None:
    for along, height in ((0, 7), (8, 4)):
        side.emboss(side.area(x + along - 1, _FLOOR, 2, height), 4)
        cap = side.disc(x + along, _FLOOR + height, height * 0.8, 4) & (side.up >= _FLOOR + height)
        side.emboss(cap, 2)


def _lamp(side: CarCanvas, x: int) -> None:
    side.shade(side.disc(x + 3, 116, 30, 20) & side.dither(0.5) & (side.up < _CEILING - 8), 1)
    side.fill_area(x + 3, 122, 1, 18, 0)
    side.place(LANTERN, x, 111)


def _butt(side: CarCanvas) -> None:
    _length_of_trunk(side)
    _mouth(side, 17)
    _lamp(side, 160)
    _toadstools(side, 210)
    side.panel(60, 104, 62, 20, 1)
    paint_text(side, "RESERVED FOR", 91, 116, 5)
    paint_text(side, "THE BEAR", 91, 108, 5)
    knot(side, 130, 36, 3)


def _middle(side: CarCanvas) -> None:
    """A knothole in the top lets in the light, and a shelf of fungus leads up to it."""
    _length_of_trunk(side)
    beam = side.shape((112, _CEILING), (175, _CEILING), (150, _FLOOR + 1), (70, _FLOOR + 1))
    side.shade(beam & (side.tones > 0), 1)
    side.fill(side.disc(144, _TOP, 34, 24), 0)
    side.fill(side.disc(144, _TOP, 32, 22), 4)
    side.fill(side.disc(144, _TOP + 1, 30, 19), CLEAR)
    for x, top in ((96, 96), (144, 128)):
        shelf = side.disc(x + 16, top, 17, 8) & (side.up < top)
        side.emboss(shelf, 4)
        side.fill(shelf & (side.up < top - 2) & (side.x % 3 == 0), 2)
    _toadstools(side, 230)


def _top(side: CarCanvas) -> None:
    _length_of_trunk(side)
    _mouth(side, _WIDTH - 17)
    _lamp(side, 110)
    _toadstools(side, 60)
    paint_text(side, "MIND THE LOGS", 180, 108, 5)
    knot(side, 170, 151, 3)


_ROOF, _AIR = block(_COLUMNS, 1), block(_COLUMNS, 1, ".")
_PLAIN = f"{_ROOF} {block(_COLUMNS, 6, '.')} {_ROOF}"
_HOLED = f"#######....####### {_AIR} .........==....... {_AIR} ......==.......... {_AIR} {_AIR}"
HOLLOW_BUTT = car("hollow_butt", _butt, _PLAIN)
HOLLOW_MIDDLE = car("hollow_middle", _middle, f"{_HOLED} {_ROOF}")
HOLLOW_TOP = car("hollow_top", _top, _PLAIN)
