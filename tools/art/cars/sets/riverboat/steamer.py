"""The three cars of three decks: the grand saloon, the cabins, and the paddle box."""

from math import cos, sin, tau

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.furniture import bottle_shelf
from tools.art.cars.parts.signs import big_text, paint_text, signboard
from tools.art.cars.parts.wheels import truck, underframe
from tools.art.cars.parts.woodwork import DECK, lit_window, post
from tools.art.cars.sets.riverboat.joinery import (
    beamed_car,
    clapboard,
    fretwork,
    lifebuoy,
    notice,
    paint_beams,
    porthole,
    railing,
    room,
    sitter,
)
from tools.art.drawing.canvas import CLEAR
from tools.art.drawing.masks import grown
from tools.art.drawing.text import STENCIL

_FLOORS, _STOREY, _ROOF = (DECK, 128, 224), 80, 320
_RAY = (
    (40, 0),
    (112, -0.05),
    (112, 0.05),
)  # the corners of a slat on the paddle box, as radii and angles
_SALOON_BEAMS = (
    *((0, 7, 1, 12), (23, 2, 1, 11), (35, 2, 1, 11)),
    *((0, 7, 13, 1), (0, 13, 13, 1), (23, 7, 13, 1), (23, 13, 13, 1), (0, 19, 36, 1)),
)
_CABIN_BEAMS = (
    *((0, 2, 1, 11), (35, 2, 1, 18)),
    *((0, 7, 36, 1), (0, 13, 36, 1), (0, 19, 28, 1)),
)


def _hull(side: CarCanvas) -> None:
    underframe(side, belly=0)
    for x in (52, side.width - 100):
        truck(side, x)


def _tall_window(side: CarCanvas, x: int, low: int, height: int) -> None:
    glass = side.area(x - 13, low, 26, height - 13) | side.disc(x, low + height - 13, 13)
    side.emboss(grown(grown(glass)), 5)
    side.fill(glass, CLEAR)
    side.fill(glass & ((side.x == x) | ((side.up - low) % 22 == 21)), 3)


def _portrait(side: CarCanvas, x: int, low: int) -> None:
    """Of Crake, under his umbrella."""
    side.panel(x - 20, low, 40, 50, 6)
    side.panel(x - 17, low + 3, 34, 44, 5, edge=3)
    figure = side.shape((x - 12, low + 4), (x - 7, low + 15), (x + 5, low + 15), (x + 10, low + 4))
    figure |= side.area(x - 5, low + 24, 9, 10) | side.area(x - 8, low + 23, 15, 1)
    figure |= side.disc(x, low + 37, 15, 8) & (side.up > low + 36) | side.area(
        x + 8, low + 8, 1, 30
    )
    side.fill(side.disc(x, low + 19, 4, 5), 6)
    side.fill(figure | side.path((x - 5, low + 19), (x - 1, low + 17), (x + 4, low + 19)), 1)
    notice(side, "OUR FOUNDER", x, low - 15, STENCIL)


def _cabin_door(side: CarCanvas, x: int, low: int, number: int) -> None:
    side.panel(x - 13, low, 26, 48, 5, edge=2)
    side.panel(x - 11, low, 22, 46, 3, edge=2)
    side.fill(side.area(x - 7, low + 5, 14, 26) & (side.up % 3 == 0), 2)
    paint_text(side, str(number), x, low + 36, 6)


def _grand_saloon(side: CarCanvas) -> None:
    _hull(side)
    for low in _FLOORS:
        room(side, 0, low, 208, _STOREY)
        room(side, 368, low, 208, _STOREY)
    room(side, 208, DECK, 160, 272)
    for x in (248, 328):
        for low in (96, 204):
            _tall_window(side, x, low, 76)
    for height, words in ((66, "ANKLES"), (124, "LAST YEAR"), (182, "BAD"), (226, "WORSE")):
        side.fill_area(278, height, 20, 1, 1)
        paint_text(side, words, 288, height + 3, 1)
    for low in _FLOORS:
        for x in (16, 384):
            fretwork(side, x, low + _STOREY, 192, 48)
    fretwork(side, 208, 304, 160, 80)
    notice(side, "PLEASE WIPE/YOUR FEET", 62, 60)
    lifebuoy(side, 122, 72)
    notice(side, "LIFT", 172, 70)
    side.fill(side.shape((190, 72), (190, 82), (198, 77)), 1)
    _portrait(side, 112, 244)
    for x in (48, 176):
        porthole(side, x, 264)
        porthole(side, x, 168)
    notice(side, "LADIES/GALLERY", 112, 156)
    for x in (400, 480):
        bottle_shelf(side, x, 60, 56)
    notice(side, "DRY MARTINIS", 470, 78)
    for x in (410, 534):
        porthole(side, x, 168)
    notice(side, "CARD ROOM/NO FLUSHES", 472, 158)
    for number, x in enumerate((416, 480, 544), 1):
        _cabin_door(side, x, 224, number)
    paint_beams(side, _SALOON_BEAMS)
    railing(side, 0, _ROOF, side.width)


def _cabin_decks(side: CarCanvas) -> None:
    _hull(side)
    for storey, low in enumerate(_FLOORS):
        room(side, 0, low, side.width, _STOREY + 16 * (storey == 2))
        fretwork(side, 16, low + _STOREY, 432 if storey == 2 else 544, 48)
        for number, x in enumerate(range(40, 440, 96)):
            if storey == 2:
                _cabin_door(side, x, low, 4 + number)
            porthole(side, x + 48, low + 42)
    for x in (136, 328):
        sitter(side, x, 128, 1, 2)
        side.panel(x + 10, 146, 14, 18, 6, edge=2)
    notice(side, "SECOND CLASS/RUNNING WATER", 232, 160)
    notice(side, "THIRD CLASS", 232, 70)
    notice(side, "SUN DECK", 504, 280)
    side.fill(side.shape((498, 300), (510, 300), (504, 308)), 1)
    paint_beams(side, _CABIN_BEAMS)
    railing(side, 0, _ROOF, 448)


def _paddle_wheel(side: CarCanvas, x: int, up: int) -> None:
    side.fill(side.disc(x, up, 112) & (side.up > DECK), 0)
    for number in range(16):
        angle = tau * number / 16
        hub, rim = ((x + r * cos(angle), up + r * sin(angle)) for r in (76, 106))
        side.fill(side.path((x, up), rim, width=2) & (side.up > DECK), 2)
        side.fill(side.path(hub, rim, width=7) & (side.up > DECK), 3)
    side.fill((side.ring(x, up, 74, 3) | side.ring(x, up, 100, 2)) & (side.up > DECK), 4)
    box = side.disc(x, up, 122) & (side.up >= up)
    side.emboss(box, 2)
    side.fill(side.ring(x, up, 119, 2) & box, 5)
    for number in range(1, 20):
        angle = tau * number / 40
        ray = [(x + r * cos(angle + a), up + r * sin(angle + a)) for r, a in _RAY]
        side.fill(side.shape(*ray) & box, 3 + number % 2)
    side.emboss(side.disc(x, up, 34) & box, 5)
    side.panel(x - 124, up + 38, 248, 28, 1, edge=5)
    big_text(side, "SIDING BELLE", x, up + 45, 6, 0)
    side.fill_rows(x - 124, up + 2, 248, "05320")


def _paddle_box(side: CarCanvas) -> None:
    _hull(side)
    clapboard(side, 0, DECK, side.width, _ROOF - DECK, 3)
    for low in _FLOORS:
        for x in range(16, side.width, 48):
            lit_window(side, x, low + 26, 16, 26)
        fretwork(side, 0, low + _STOREY, side.width, 48, 4)
        railing(side, 0, low, side.width, 4)
        paint_beams(side, [(0, low // 16 + 5, side.width // 16, 1)])
    for x in (0, side.width - 5):
        post(side, x, DECK, _ROOF - DECK)
    _paddle_wheel(side, 192, 150)
    railing(side, 0, _ROOF, 336)
    clapboard(side, 150, _ROOF, 84, 50, 4)
    for x in (158, 183, 208):
        lit_window(side, x, _ROOF + 20, 18, 22)
    side.emboss(side.shape((142, 370), (166, 381), (218, 381), (242, 370)), 2)
    signboard(side, "NO PILOT", 192, _ROOF + 2)
    post(side, 318, _ROOF, 26)
    notice(side, "NO/DIVING", 320, _ROOF + 22)


GRAND_SALOON = beamed_car("grand_saloon", _grand_saloon, 36, 21, *_SALOON_BEAMS)
CABIN_DECKS = beamed_car("cabin_decks", _cabin_decks, 36, 21, *_CABIN_BEAMS)
PADDLE_BOX = beamed_car("paddle_box", _paddle_box, 24, 24, (0, 2, 24, 18))
