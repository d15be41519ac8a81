"""Iron-clad magazines of one, two and three storeys, and the great keg."""

from functools import partial

import numpy as np

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import rivets
from tools.art.cars.parts.metalwork import lying_cylinder, outline_inside, plating
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import block
from tools.art.cars.sets.powder.body import powder_car
from tools.art.cars.sets.powder.snow import snow_cap
from tools.art.drawing.masks import shifted
from tools.art.drawing.text import ROMAN, text_mask

_STOREY = 80
_NAMES = ("MAGAZINE", "MORE POWDER", "YET MORE")


def _bombshell(side: CarCanvas, x: int, up: int) -> None:
    """The powder company's mark."""
    side.emboss(side.disc(x, up, 12), 4)
    side.fill(side.disc(x - 1, up - 2, 7) | side.area(x + 1, up + 3, 4, 4), 0)
    side.fill(side.path((x + 4, up + 6), (x + 7, up + 7)), 0)
    side.fill(side.disc(x - 3, up + 1, 1.6), 3)
    side.fill(side.disc(x + 8, up + 6, 1.8), 6)


def _loophole(side: CarCanvas, x: int, low: int) -> None:
    """Arched and barred, with shot stacked behind."""
    hole = side.area(x - 9, low, 18, 14) | side.disc(x, low + 14, 9)
    side.emboss(hole | shifted(hole, 2, 0) | shifted(hole, -2, 0) | shifted(hole, 0, -2), 3)
    side.fill(hole, 0)
    for across, up in ((-4, 4), (4, 4), (0, 11)):
        side.fill(side.disc(x + across, low + up, 3.6), 2)
        side.fill(side.disc(x + across + 1, low + up + 1, 1.2), 4)
    side.fill_rows(x - 12, low, 24, "6650")


def _magazine(storeys: int, side: CarCanvas) -> None:
    top = _STOREY * storeys
    plating(side, side.area(0, DECK, 256, top - DECK), 2)
    for storey in range(1, storeys):
        floor = _STOREY * storey
        side.fill_rows(0, floor + 2, 256, "043210")
        rivets(side, 0, floor - 1, 256, 1)
        for x in (64, 192):
            _loophole(side, x, floor + 26)
        for x in (28, 228):
            _bombshell(side, x, floor + 38)
        side.emboss(side.area(86, floor + 18, 84, 42), 1)
        paint_text(side, _NAMES[storey], 128, floor + 44, 6, ROMAN)
        side.fill_area(94, floor + 39, 68, 1, 4)
        paint_text(side, ("", "KEEP DRY", "DO NOT DROP")[storey], 128, floor + 27, 5)
    for x in (64, 192):
        _loophole(side, x, 40)
    for x in (28, 228):
        _bombshell(side, x, 51)
    signboard(side, _NAMES[0], 128, 52)
    paint_text(side, "NO NAKED FLAMES", 128, 42, 5)
    for x in (0, 249):
        side.fill_columns(x, DECK, top - DECK, "0432210")
        rivets(side, x + 3, DECK + 2, 1, top - DECK - 8)
    snow_cap(side, 0, top, 256)


def _great_keg(side: CarCanvas) -> None:
    """One cask as long as a car, lying in chocks under a gangway."""
    middle, axis = 192, 94
    bulge = 61 - 15 * ((side.x - middle) / 190) ** 2
    across = (side.up - axis) / bulge
    cask = (abs(across) <= 1) & side.area(3, 0, 378, 160)
    for x in range(2, 384, 47):
        side.fill_columns(x, DECK, 124, "0320")
    bands = np.array(list(map(int, "011122222333344332")))
    side.tones[cask] = bands[np.clip((across + 1) * 9, 0, 17).astype(int)][cask]
    staves = np.floor(np.arcsin(np.clip(across, -1, 1)) * 5).astype(int)
    side.shade(cask & (staves != np.roll(staves, 1, axis=0)), -2)
    for x in (3, 26, 70, 304, 348, 371):
        lying_cylinder(side, cask & side.area(x, 0, 10, 160), 34, 156, lift=1)
        rivets(side, x + 5, 52, 1, 86)
    outline_inside(side, cask)
    for x in (48, 336):
        side.emboss(side.shape((x - 30, 32), (x - 16, 54), (x + 16, 54), (x + 30, 32)), 2)
        rivets(side, x - 22, 37, 44, 1)
    _large_text(side, "POWDER", middle, 90, 4)
    _large_text(side, "FAMILY SIZE", middle, 64, 2)
    snow_cap(side, 0, 160, 384, thin=-3)


def _large_text(side: CarCanvas, text: str, centre: int, low: int, scale: int) -> None:
    small = CarCanvas(side.width // scale, side.height // scale)
    top = small.height - low // scale - 7
    letters = text_mask(small, text, centre // scale, top, alphabet=ROMAN)
    strokes = letters.repeat(scale, axis=0).repeat(scale, axis=1)
    side.fill(shifted(strokes, 2, 2), 0)
    side.fill(strokes, 6)


MAGAZINES = tuple(
    powder_car(name, partial(_magazine, storeys), block(16, 5 * storeys - 2), 3, 11)
    for storeys, name in enumerate(("magazine", "tall_magazine", "towering_magazine"), 1)
)
GREAT_KEG = powder_car("great_keg", _great_keg, block(24, 8))
