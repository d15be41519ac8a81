"""What still shows when the train is under: chimneys, ventilators, a giraffe, and civic works."""

from collections.abc import Callable

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import BRASS, upright_cylinder
from tools.art.cars.parts.signs import big_text, paint_text
from tools.art.cars.parts.woodwork import vertical_boards
from tools.art.cars.piece import CarPiece, block
from tools.art.cars.sets.riverboat.joinery import notice
from tools.art.drawing.masks import grown
from tools.art.drawing.text import ROMAN


def _brickwork(side: CarCanvas, x: int, low: int, width: int, height: int) -> None:
    side.panel(x, low, width, height, 2)
    face = side.area(x + 1, low, width - 2, height - 1)
    side.fill(face & ((side.x // 8 * 7 + side.up // 4 * 3) % 5 == 0), 3)
    side.fill(face & ((side.up % 4 == 0) | ((side.x + side.up // 4 % 2 * 4) % 8 == 0)), 1)


def _chimney(side: CarCanvas) -> None:
    _brickwork(side, 2, 0, side.width - 4, side.height)
    side.panel(0, side.height - 8, side.width, 8, 3)
    side.fill_area(1, side.height - 3, side.width - 2, 2, 1)


def _ventilator(side: CarCanvas) -> None:
    top = side.height
    upright_cylinder(side, side.area(6, 0, 18, top - 14))
    for low in range(0, top - 30, 24):
        upright_cylinder(side, side.area(4, low, 22, 3), BRASS)
    side.emboss(side.disc(14, top - 14, 13) | side.area(3, top - 12, 26, 11), 3)
    side.emboss(side.disc(25, top - 14, 6, 13), 5)
    side.fill(side.disc(26, top - 14, 4, 10), 0)
    side.fill_rows(0, top, 32, "110")


def _giraffe(side: CarCanvas) -> None:
    """She wears a boater, which is what he stands on."""
    top = side.height
    hide = side.shape((3, 0), (9, top - 14), (19, top - 14), (26, 0))
    hide |= side.disc(17, top - 15, 11, 7) | side.disc(31, top - 18, 11, 5)
    side.emboss(hide | side.disc(4, top - 12, 4, 2), 5)
    spots = ((side.x + side.up // 9 * 4) % 9 < 5) & (side.up % 9 < 6) & (side.up < top - 24)
    side.fill(hide & spots, 2)
    side.fill(side.area(19, top - 15, 4, 2) | side.area(37, top - 17, 2, 1), 0)
    side.fill(side.path((30, top - 21), (39, top - 21)), 1)
    side.panel(0, top - 7, 32, 7, 3)
    side.fill_rows(1, top - 1, 30, "11")


def _smokestack(side: CarCanvas) -> None:
    top = side.height
    upright_cylinder(side, side.area(0, 0, 48, top - 16))
    for low in range(0, top - 30, 56):
        upright_cylinder(side, side.area(0, low, 48, 5), BRASS)
    side.fill_area(0, top - 18, 48, 18, 0)
    for x in range(0, 48, 8):
        side.fill(side.shape((x, top - 17), (x + 4, top - 3), (x + 7, top - 17)), 4)
    notice(side, "WAY/IN", 24, 62)
    side.emboss(side.shape((16, 50), (32, 50), (24, 38)) | side.area(21, 50, 7, 8), 6)


def _lighthouse(side: CarCanvas) -> None:
    top = side.height
    tower = side.shape((0, 0), (4, top - 34), (43, top - 34), (47, 0))
    upright_cylinder(side, tower)
    side.shade(tower & ((side.up + side.x // 2) // 20 % 2 == 0) & (side.tones > 0), 2)
    side.panel(6, top - 32, 36, 26, 6)
    side.fill(side.area(7, top - 31, 34, 24) & (side.x % 9 == 6), 1)
    side.emboss(side.disc(24, top - 20, 5, 7), 4)
    for low in (top - 37, top - 7):
        side.panel(0, low, 48, 7, 1)


def _clock_tower(side: CarCanvas) -> None:
    top = side.height
    _brickwork(side, 0, 0, 64, top)
    for low in (top - 7, top - 62):
        side.panel(0, low, 64, 7, 3)
    side.fill_rows(1, top - 1, 62, "11")
    side.emboss(side.disc(32, top - 31, 21), 4)
    side.fill(side.disc(32, top - 31, 18), 6)
    side.fill(side.ring(32, top - 31, 17, 2) & ((side.x + side.up) % 5 == 0), 1)
    side.fill(side.path((23, top - 22), (32, top - 31), (32, top - 16), width=2), 0)
    notice(side, "HIGH/TIME", 32, top - 94)


def _legs(side: CarCanvas, height: int) -> None:
    """Pale and thin, since he passes in front of them."""
    left, right = 12, side.width - 13
    legs = side.area(left - 1, 0, 3, height) | side.area(right - 1, 0, 3, height)
    for low in range(0, height - 20, 48):
        legs |= side.path((left, low), (right, low + 48), (left, low + 48), (right, low))
    side.fill(legs & (side.up < height), 4)


def _hoarding(side: CarCanvas) -> None:
    _legs(side, 144)
    side.panel(0, 144, 128, 144, 2)
    side.panel(5, 149, 118, 134, 1, edge=5)
    big_text(side, "CRAKE", 64, 258, 6, 0)
    big_text(side, "DAM", 64, 238, 6, 0)
    dam = side.shape((24, 226), (104, 226), (90, 186), (38, 186))
    side.emboss(dam, 4)
    side.fill(dam & ((side.up % 8 == 2) | ((side.x + side.up // 8 * 8) % 16 == 0)), 3)
    side.emboss(
        side.path((54, 198), (74, 214), width=5) | side.path((54, 214), (74, 198), width=5), 6
    )
    paint_text(side, "SAFE AS", 64, 170, 6, ROMAN)
    paint_text(side, "HOUSES", 64, 158, 6, ROMAN)


def _water_tower(side: CarCanvas) -> None:
    _legs(side, 192)
    side.fill_area(0, 192, 96, 96, 0)
    vertical_boards(side, 1, 193, 94, 94, 2)
    side.shade(side.area(8, 193, 18, 94), 1)
    for low in (196, 218, 272):
        side.fill_rows(0, low + 4, 96, "0410")
    side.fill(grown(side.area(8, 228, 80, 36)), 0)
    big_text(side, "SAVE", 48, 248, 6, 1)
    big_text(side, "WATER", 48, 230, 6, 1)


def _load(name: str, paint: Callable[[CarCanvas], None], *bands: str) -> CarPiece:
    return CarPiece(name, paint, " ".join(bands), on_wheels=False)


TALL_LOADS = (
    _load("hoarding", _hoarding, block(8, 9), block(8, 9, ".")),
    _load("town_tank", _water_tower, block(6, 6), block(6, 12, ".")),
    _load("steamer_stack", _smokestack, block(3, 17)),
    _load("clock_tower", _clock_tower, block(4, 14)),
    _load("lighthouse", _lighthouse, block(3, 11)),
    _load("wading_giraffe", _giraffe, *["##."] * 7),
    _load("tall_ventilator", _ventilator, block(2, 6)),
    _load("ventilator", _ventilator, block(2, 5)),
    _load("tall_chimney", _chimney, block(3, 6)),
    _load("brick_chimney", _chimney, block(3, 5)),
)
