"""Ordinary cars after many years of repairs. Each keeps its original's plan."""

from collections.abc import Callable
from dataclasses import replace

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.freight.crane_car import CRANE_CAR
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.passenger.body import PORCH, between_porches
from tools.art.cars.passenger.diner import DINER
from tools.art.cars.passenger.double_decker import DOUBLE_DECKER
from tools.art.cars.passenger.express import EXPRESS
from tools.art.cars.piece import CarPiece, outer_wall
from tools.art.cars.sets.ramshackle import scrap
from tools.art.cars.wrecks import WRECKED_BOXCAR, WRECKED_COACH
from tools.art.drawing.canvas import CLEAR

Paint = Callable[[CarCanvas], None]


def _mended(name: str, original: CarPiece, repairs: Paint | None = None) -> CarPiece:
    def paint(side: CarCanvas) -> None:
        original.paint(side)
        side.fill(side.up < DECK, CLEAR)
        scrap.chassis(side)
        if repairs:
            repairs(side)

    return replace(original, name=name, paint=paint)


def _tin_roof(side: CarCanvas) -> None:
    scrap.roof(side, PORCH, side.width - 2 * PORCH, side.height)


def _splints(side: CarCanvas) -> None:
    scrap.plank(side, (120, 84), (152, 122))
    for x, up in ((124, 93), (142, 113)):
        scrap.rope(side, (x - 5, up + 5), (x + 9, up - 7))
    scrap.patch(side, 92, 36)


def _boarded_wall(title: str, remark: str, *floors: int) -> Paint:
    """The notice is in the middle of the top floor, clear of the stretches that repeat."""

    def paint(side: CarCanvas) -> None:
        wall = between_porches(side, top=side.height - 15)
        scrap.odd_boards(side, wall)
        for floor in floors:
            for x in range(PORCH, side.width - PORCH, 32):
                low = floor + side.rng.randint(17, 22)
                side.emboss(side.area(x + 6, low, 20, 18), 2)
                side.fill_area(x + 8, low + 2, 16, 14, 0)
                ends = low + side.rng.randint(2, 15), low + side.rng.randint(2, 15)
                scrap.plank(side, (x + 3, ends[0]), (x + 28, ends[1]), 3, 4)
        scrap.notice(side, side.width // 2, floors[-1] + 17, title, remark)
        side.fill(~wall, CLEAR)

    return paint


_DINER = _mended("mended_diner", DINER, _tin_roof)
_EXPRESS = _mended("mended_express", EXPRESS, _tin_roof)
_DOUBLE_DECKER = _mended("mended_double_decker", DOUBLE_DECKER, _tin_roof)

PIECES = (
    *(_DINER, outer_wall(_DINER, _boarded_wall("DINING CAR", "DROP IN", DECK))),
    *(_EXPRESS, outer_wall(_EXPRESS, _boarded_wall("EXPRESS", "DOWNHILL", DECK))),
    _DOUBLE_DECKER,
    outer_wall(_DOUBLE_DECKER, _boarded_wall("FIRST CLASS", "GOING DOWN", DECK, 96)),
    _mended("mended_crane", CRANE_CAR, _splints),
    _mended("mended_boxcar", WRECKED_BOXCAR),
    _mended("mended_coach", WRECKED_COACH),
)
