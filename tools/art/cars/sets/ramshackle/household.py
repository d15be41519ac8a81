"""Furniture that has been put on wheels and called a car."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import lying_cylinder, outline_inside
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import block, car
from tools.art.cars.sets.ramshackle import scrap
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.text import ROMAN

_DUCK = Canvas.from_text("""
    .......0000...
    ......066660..
    ......06606000
    00....06666440
    060000066600..
    06666666660...
    06655566660...
    .0666666660...
""")

_BUBBLES = (
    *((88, 68, 9), (136, 68, 9)),
    *((90, 73, 8), (105, 72, 9), (120, 72, 9), (135, 73, 8)),
    *((98, 64, 7), (114, 63, 8), (128, 63, 6)),
)


def _bath(side: CarCanvas) -> None:
    for x, up, radius in _BUBBLES:
        bubble = side.disc(x, up, radius)
        side.emboss(bubble, 5)
        side.fill(bubble & shifted(bubble, -2, -2), 6)
    side.place(_DUCK, 168, 64)
    side.emboss(side.path((12, 62), (12, 73), (21, 74), (23, 70), width=3), 4)
    tub = side.area(26, 36, 172, 26) | side.disc(28, 62, 27, 26) | side.disc(196, 62, 27, 26)
    lying_cylinder(side, tub & (side.up < 62), 30, 70, lift=3)
    side.fill_rows(0, 64, side.width, "006540")
    for x, way in ((34, -1), (190, 1)):
        side.emboss(side.path((x, 44), (x + 5 * way, 34), (x + 11 * way, 33), width=5), 2)
    side.fill(side.path((160, 57), (165, 50), (161, 46), (168, 38)), 0)
    scrap.notice(side, 104, 41, "SALOON")
    scrap.chassis(side)


def _boat(side: CarCanvas) -> None:
    """It is as long as its plan, with a cabin amidships."""
    left = side.width // 2 - 32
    scrap.odd_boards(side, side.area(left, 62, 64, 16))
    scrap.roof(side, left, 64, 80)
    last = side.width - 1
    hull = side.shape((0, 63), (last, 63), (last - 6, 46), (last - 26, DECK), (8, DECK), (1, 44))
    side.fill(hull, 2)
    strake = (side.up - (side.x / side.width) ** 4 * 12) % 7
    side.shade(hull & (strake < 1), -2)
    side.shade(hull & (strake >= 5), 1)
    outline_inside(side, hull)
    side.fill_rows(0, 64, side.width, "005440")
    paint_text(side, "UNSINKABLE II", last - 84, 46, 6, ROMAN)
    scrap.patch(side, 70, 38, 18, 13)
    scrap.plank(side, (104, 40), (138, 50))
    buoy = side.ring(36, 47, 10, 4)
    side.emboss(buoy, 6)
    side.fill(buoy & ((abs(side.x - 36) < 3) | (abs(side.up - 47) < 3)), 2)
    scrap.chassis(side)


def _mattresses(side: CarCanvas) -> None:
    for number, low in enumerate((DECK, 43, 54)):
        left = 16 + number % 2 * 3
        bed = side.area(left + 3, low, 184, 9) | side.area(left, low + 2, 190, 5)
        side.emboss(bed, 4 - number % 2)
        side.shade(bed & (side.up % 3 == 0), -1)
        side.shade(bed & (side.x % 24 == 12 * (number % 2)) & (side.up == low + 4), -3)
    for x in (10, 209):
        side.fill_columns(x, DECK, 42, "05430")
        side.emboss(side.disc(x + 2.5, 75, 3.5), 5)
    scrap.patch(side, 40, 44)
    scrap.notice(side, 118, 40, "SLEEPER")
    scrap.chassis(side)


def _piano(side: CarCanvas) -> None:
    side.panel(0, DECK, 160, 64, 1)
    side.fill_rows(0, 96, 160, "0032220")
    for x, width in ((8, 30), (122, 30)):
        side.panel(x, 68, width, 18, 2, edge=3)
    scrap.notice(side, 80, 67, "FRAGILE", "DO NOT DROP")
    side.panel(4, 50, 152, 13, 6)
    for key, x in enumerate(range(9, 152, 5)):
        side.fill_area(x, 51, 1, 11, 3)
        if key % 7 not in (2, 6):
            side.fill_area(x - 1, 56, 3, 6, 0)
        if key % 11 == 4:
            side.fill_area(x + 1, 51, 4, 11, 0)
    side.fill_rows(2, 50, 156, "3210")
    for x in (6, 147):
        side.fill_columns(x, DECK, 14, "0343210")
    for x in (68, 78, 88):
        side.emboss(side.area(x, 35, 5, 2), 5)
    scrap.chassis(side)


PIECES = (
    car("bathtub_car", _bath, f".....####..... {block(14, 2)}"),
    car("boat_car", _boat, f".......####....... {block(18, 2)}"),
    car("long_boat_car", _boat, f".........####......... {block(22, 2)}"),
    car("mattress_car", _mattresses, ".............. .############. .############."),
    car("piano_car", _piano, block(10, 4)),
)
