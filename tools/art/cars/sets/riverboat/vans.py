"""The vans, whose signs are meant to be read under water, and the bath house."""

from functools import partial

from tools.art.cars.caboose import CABOOSE
from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import big_text, paint_text
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, post, roof, vertical_boards
from tools.art.cars.piece import CarPiece, block, car
from tools.art.cars.sets.riverboat.joinery import (
    beamed_car,
    clapboard,
    fretwork,
    lifebuoy,
    notice,
    paint_beams,
    porthole,
)
from tools.art.drawing.text import ROMAN

_ROOF, _BATH_FLOOR = 80, 144
_BATH_ROOF = (6, 14, 14, 1)


def _van(side: CarCanvas, goods: str, small_print: str) -> None:
    width = side.width
    underframe(side, belly=width - 128)
    vertical_boards(side, 0, DECK, width, _ROOF - DECK, 3)
    side.panel(14, 36, width - 28, 33, 1, edge=5)
    big_text(side, goods, width // 2, 50, 6, 0)
    paint_text(side, small_print, width // 2, 39, 6, ROMAN)
    for x in (0, width - 5):
        post(side, x, DECK, 42)
    roof(side, 0, _ROOF, width)


def _caboose(side: CarCanvas) -> None:
    CABOOSE.paint(side)
    side.fill_area(37, 33, 118, 11, 0)
    paint_text(side, "FAIR WEATHER", 96, 35, 6, ROMAN)
    for x in (16, 176):
        lifebuoy(side, x, 46)


def _bath_house(side: CarCanvas) -> None:
    width = side.width
    underframe(side, belly=128)
    clapboard(side, 0, DECK, width, _BATH_FLOOR - DECK, 3)
    for x in range(40, width, 80):
        porthole(side, x, 96, 10, glass=5)
    tiles = side.area(96, _BATH_FLOOR, 224, 80)
    side.fill(tiles, 5)
    side.fill(tiles & (side.up < 166), 4)
    side.fill(tiles & (side.up // 4 == 41) & (side.x // 16 % 2 == 0), 3)
    fretwork(side, 96, 224, 224, 56)
    notice(side, "HOT A DIME/COLD FREE", 160, 182)
    side.emboss(side.area(214, 176, 22, 2), 4)
    side.panel(217, 160, 15, 20, 6, edge=2)
    for x in (96, width - 5):
        post(side, x, _BATH_FLOOR, 80, 3)
    paint_beams(side, [(0, 8, 20, 1), _BATH_ROOF])
    side.panel(96, 240, 224, 80, 2)
    side.panel(102, 246, 212, 66, 1, edge=5)
    big_text(side, "PUBLIC BATHS", 208, 284, 6, 0)
    paint_text(side, "WAVES BY APPOINTMENT", 208, 262, 5, ROMAN)


_GOODS = {
    "dry_goods_van": ("DRY GOODS", "KEEP IN A COOL PLACE"),
    "sponge_van": ("SPONGES", "SHIPPED BY WEIGHT"),
    "sugar_van": ("SUGAR", "WAS FORTY TONS"),
    "umbrella_van": ("UMBRELLAS", "FOR LIGHT SHOWERS"),
    "hose_van": ("FIRE DEPT", "STOOD DOWN"),
}
VANS = (
    beamed_car("public_baths", _bath_house, 20, 20, (0, 2, 20, 7), (6, 14, 14, 6)),
    *(
        car(name, partial(_van, goods=goods, small_print=small_print), block(14, 3))
        for name, (goods, small_print) in _GOODS.items()
    ),
    CarPiece("river_caboose", _caboose, CABOOSE.plan, frames=CABOOSE.frames),
)
