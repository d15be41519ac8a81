"""The buildings on wheels: the chapel, its organ and a mausoleum."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import BRASS, upright_cylinder
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, horizontal_boards, post, vertical_boards
from tools.art.cars.piece import car
from tools.art.cars.sets.funeral.trimmings import lancet, masonry, shingles, swags, wreath
from tools.art.drawing.canvas import CLEAR
from tools.art.drawing.masks import Mask, grown
from tools.art.drawing.text import ROMAN

_TOWER = 176


def _stained_glass(side: CarCanvas, glass: Mask) -> None:
    side.emboss(grown(glass), 4)
    side.fill(glass, 6)
    side.fill(glass & (((side.x + side.up) // 6 + (side.x - side.up) // 6) % 3 == 0), 4)
    side.fill(glass & (((side.x + side.up) % 6 == 0) | ((side.x - side.up) % 6 == 0)), 2)


def _chapel(side: CarCanvas) -> None:
    underframe(side, belly=112)
    horizontal_boards(side, 1, DECK, 32, 24, 2, pitch=4)
    side.emboss(lancet(side, 9, DECK, 14, 21), 1)
    side.fill_columns(15, DECK, 19, "02")
    shingles(side, side.area(1, 56, 32, 8), 2)
    horizontal_boards(side, 32, DECK, 144, 48, 2, pitch=4)
    for x in range(44, 170, 27):
        _stained_glass(side, lancet(side, x, 47, 12, 26))
    post(side, 32, DECK, 48)
    signboard(side, "ST JUDE", 104, 33)
    side.shade(side.area(32, 75, 144, 3), -1)
    shingles(side, side.area(33, 78, 144, 18), 2)
    _tower(side)


def _tower(side: CarCanvas) -> None:
    masonry(side, side.area(_TOWER, DECK, 64, 64), 3)
    side.emboss(lancet(side, _TOWER + 22, DECK, 20, 30), 1)
    side.fill_columns(_TOWER + 31, DECK, 28, "02")
    _stained_glass(side, side.disc(_TOWER + 32, 77, 10))
    for x in (_TOWER, _TOWER + 63):
        side.fill_columns(x, DECK, 64, "0")
    side.fill_rows(_TOWER, 96, 64, "11420")
    side.fill_area(_TOWER + 3, 96, 58, 48, 0)
    vertical_boards(side, _TOWER + 4, 96, 56, 48, 2)
    arch = side.area(_TOWER + 9, 96, 46, 24) | side.disc(_TOWER + 32, 120, 23, 19) & (side.up > 119)
    side.emboss(grown(arch) & (side.up >= 96), 4)
    side.fill(arch, CLEAR)
    spire = side.shape(
        (_TOWER + 12, 144), (_TOWER + 31, 204), (_TOWER + 32, 204), (_TOWER + 51, 144)
    )
    shingles(side, spire, 2)
    side.shade(spire & (side.x > _TOWER + 33), 1)
    side.emboss(side.area(_TOWER + 31, 203, 2, 19) | side.area(_TOWER + 26, 214, 12, 2), 5)
    side.fill_rows(_TOWER, 144, 64, "11420")


def _organ(side: CarCanvas) -> None:
    underframe(side, belly=64)
    side.panel(0, DECK, 48, 32, 2)
    side.panel(4, 35, 40, 10, 1, edge=3)
    side.fill_rows(3, 53, 42, "066660")
    side.fill(side.area(4, 48, 40, 4) & (side.x % 3 == 0), 2)
    side.fill(side.area(4, 50, 40, 2) & (side.x % 3 == 0) & (side.x % 21 > 3), 0)
    side.fill(side.area(5, 56, 38, 2) & (side.x % 5 < 2), 5)
    side.fill_rows(0, 64, 48, "1140")
    for left, width, top, pitch in ((48, 64, 80, 8), (112, 80, 96, 10)):
        side.fill_area(left, DECK, width, top - DECK, 0)
        for number, x in enumerate(range(left, left + width, pitch)):
            upright_cylinder(side, side.area(x, 46, pitch, top - 46), BRASS)
            mouth = 54 + abs(number * 2 - 7) * (top - 72) // 10
            side.fill(lancet(side, x + 2, mouth, pitch - 4, pitch - 2), 0)
            side.fill_area(x + 2, mouth - 1, pitch - 4, 1, 6)
            side.fill_area(x + 1, top - 4, pitch - 2, 2, 1)
    side.panel(48, DECK, 144, 17, 1)
    side.fill_rows(48, 50, 144, "0430")
    paint_text(side, "ABIDE WITH ME", 120, 36, 6, ROMAN)


def _mausoleum(side: CarCanvas) -> None:
    underframe(side, belly=64)
    side.emboss(side.area(1, DECK, 190, 16), 3)
    masonry(side, side.area(1, DECK, 190, 15), 3)
    side.emboss(side.area(33, 48, 126, 48), 2)
    masonry(side, side.area(33, 48, 126, 36), 2)
    for x in (35, 57, 125, 147):
        side.fill_columns(x, 48, 36, "0343445450")
        side.emboss(side.area(x - 1, 79, 12, 3) | side.area(x - 1, 49, 12, 2), 4)
    side.emboss(side.area(82, 48, 28, 30), 1)
    side.fill(side.area(83, 48, 26, 29) & ((side.x % 4 == 0) | (side.up % 12 == 2)), 0)
    wreath(side, 96, 66, 7)
    side.fill_rows(32, 96, 128, "114" + "1" * 10 + "40")
    paint_text(side, "VACANCIES", 96, 84, 6, ROMAN)
    swags(side, 64, 47, 64, drop=10)


CHAPEL = car(
    "chapel_car",
    _chapel,
    """
    ...............
    ...............
    ...............
    ...............
    ...............
    ...........====
    ...............
    ...............
    ..#############
    ..#############
    ###############
    ###############
    """,
)
ORGAN = car("organ_car", _organ, ".......##### ...######### ############ ############")
MAUSOLEUM = car("mausoleum_car", _mausoleum, "..########.. ..########.. ..########.. ############")
