"""A mountain locomotive with a plough, and a spark arrester that takes its name seriously."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.driving_wheels import DRIVE_FRAMES, running_gear
from tools.art.cars.parts.fittings import GAUGE, LANTERN, herald, rivets
from tools.art.cars.parts.flames import flames
from tools.art.cars.parts.metalwork import (
    BRASS,
    lying_cylinder,
    outline_inside,
    plating,
    upright_cylinder,
)
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.woodwork import DECK, post, vertical_boards, window_opening
from tools.art.cars.piece import CarPiece, block
from tools.art.cars.sets.powder.body import painted_once, powder_car
from tools.art.cars.sets.powder.snow import icicles, snow_cap, snow_on
from tools.art.drawing.shapes import star, towards, twinkle
from tools.art.drawing.text import ROMAN

_FLOOR, _BOILER_TOP, _CAGE_TOP = 48, 96, 256
_STACK = 168


def _locomotive(side: CarCanvas) -> None:
    gear = CarCanvas(side.width, _FLOOR, frame=side.frame)
    running_gear(gear)
    side.place(gear.cut(0, 0, 272, _FLOOR), 0, 0)
    side.place(painted_once(_body, side.width, side.height), 0, 0)
    flames(side, side.area(87, 56, 22, 14))
    for bar in range(91, 108, 5):
        side.fill_columns(bar, 56, 14, "0")


def _body(side: CarCanvas) -> None:
    # The cage has a back, because its bars would flicker against the snow.
    side.fill_area(80, _BOILER_TOP, 176, _CAGE_TOP - _BOILER_TOP, 1)
    _stack(side)
    _boiler(side)
    _cage(side)
    _cab(side)
    _plough(side)


def _boiler(side: CarCanvas) -> None:
    lying_cylinder(side, side.disc(262, 72, 10, 23), _FLOOR, _BOILER_TOP)
    lying_cylinder(side, side.area(80, _FLOOR, 186, 48), _FLOOR, _BOILER_TOP, lift=-1)
    for x in (118, 214, 256):
        lying_cylinder(side, side.area(x, _FLOOR, 5, 48), _FLOOR, _BOILER_TOP, lift=2)
    side.emboss(side.area(83, 53, 30, 22), 2)
    side.panel(86, 55, 24, 16, 2)
    signboard(side, "PRUDENCE", _STACK, 62)
    side.emboss(side.disc(238, 68, 9), 4)
    side.fill(side.disc(238, 68, 7.5), 1)
    paint_text(side, "5", 238, 66, 6)
    side.fill_rows(80, 53, 186, "04210")
    icicles(side, 178, 48, 88)
    side.panel(256, 96, 16, 16, 1)
    side.fill_columns(267, 98, 12, "45660")
    snow_cap(side, 256, 112, 16, thin=1)


def _stack(side: CarCanvas) -> None:
    flare = ((11, 96), (11, 150), (16, 166), (58, 206), (62, 214), (58, 222), (20, 246), (9, 250))
    front = [(_STACK + out, up) for out, up in flare]
    rear = [(_STACK - out, up) for out, up in flare]
    upright_cylinder(side, side.area(_STACK - 10, 246, 20, 25))
    upright_cylinder(side, side.shape(*front, *reversed(rear)), "23344433333222112")
    side.fill(side.shape(*front[5:], *rear[:4:-1]) & ((side.x + side.y) % 4 == 0), 3)
    for out, low in ((63, 211), (14, 148), (13, 266)):
        upright_cylinder(side, side.area(_STACK - out, low, 2 * out, 5), BRASS)


def _cage(side: CarCanvas) -> None:
    """A cell, with three sparks in it and the sheriff's star on the door."""
    for x, up in ((104, 160), (226, 124), (238, 172)):
        side.emboss(twinkle(side, x, side.height - up, 7), 6)
    for x in range(93, 245, 16):
        side.fill_columns(x, _BOILER_TOP, 158, "0310")
    for top in (102, 140, 196):
        side.fill_rows(80, top, 176, "0432210")
        rivets(side, 84, top - 3, 168, 1)
        icicles(side, 86, top - 7, 164)
    for x in (80, 249):
        side.fill_columns(x, _BOILER_TOP, 160, "0432210")
        rivets(side, x + 3, 100, 1, 150)
    signboard(side, "SPARK ARRESTER", _STACK, 130)
    centre = _STACK, side.height - 174
    badge = star(side, centre, [(30 + 60 * n, 20) for n in range(6)], 9)
    for n in range(6):
        badge |= side.ellipse(*towards(centre, 30 + 60 * n, 20), 2.4)
    side.emboss(badge, 5)
    side.fill(side.ring(_STACK, 174, 7), 2)
    side.fill_rows(80, _CAGE_TOP, 176, "1103221110")
    snow_cap(side, 80, _CAGE_TOP, 176, thin=-1)


def _cab(side: CarCanvas) -> None:
    """Open to the sky, for those who arrive that way."""
    vertical_boards(side, 6, _FLOOR, 74, 54, 2)
    for x in (15, 40):
        window_opening(side, x, 76, 19, 18, 3)
    side.fill_columns(5, _FLOOR, 54, "031")
    side.shade(side.disc(82, 56, 30, 20) & side.area(8, _FLOOR, 72, 40) & side.dither(0.5), 1)
    side.shade(side.disc(82, 56, 15, 12) & side.area(8, _FLOOR, 72, 40), 1)
    wall = side.area(5, 90, 75, 10) | side.disc(26, 99, 21, 6) | side.disc(62, 99, 18, 9)
    snow_on(side, wall & side.area(5, 97, 75, 20), 6)
    side.place(GAUGE, 66, 82)
    side.place(LANTERN, 0, 84)
    side.fill_columns(77, 55, 15, "560")
    side.panel(0, 32, 80, 16, 1)
    side.panel(5, 34, 72, 11, 1, edge=4)
    paint_text(side, "NO SMOKING", 41, 37, 6)
    post(side, 0, 22, 25, 1)
    side.panel(4, 22, 26, 11, 2)


def _plough(side: CarCanvas) -> None:
    blade = side.shape((272, 3), (350, 3), (318, 44), (330, 94), (272, 94))
    blade &= ~side.disc(352, 54, 50, 46)
    plating(side, blade, 2)
    for margin, tone in ((13, 0), (12, 3), (6, 4), (2, 6)):
        side.fill(blade & side.disc(352, 54, 50 + margin, 46 + margin), tone)
    side.fill_columns(272, 3, 91, "03210")
    outline_inside(side, blade)
    for x, up, radius in ((310, 44, 6), (317, 30, 9), (330, 20, 10), (343, 13, 8), (312, 62, 3)):
        side.fill(side.disc(x, up, radius), 4)
        side.fill(side.disc(x, up + 1, radius - 0.5), 6)
    snow_cap(side, 272, 96, 48)


def _tender(side: CarCanvas) -> None:
    side.panel(0, DECK, 288, 46, 1)
    rivets(side, 2, 35, 284, 1)
    side.panel(6, 38, 276, 30, 1, edge=4)
    herald(side, 30, 53)
    paint_text(side, "GREYROCK & WESTERN", 160, 54, 6, ROMAN)
    paint_text(side, "THIS CAR DOES NOT EXPLODE", 160, 44, 5)
    snow_cap(side, 0, 80, 288, thin=-2)


_CAGE_ROWS = " ".join(["....." + "#" * 11 + "......"] * 9)
_BOILER_ROWS = " ".join(["....." + "#" * 15 + ".."] * 3)
ARRESTER_LOCOMOTIVE = CarPiece(
    "arrester_locomotive",
    _locomotive,
    f"""
    {"." * 22} {_CAGE_ROWS}
    .....############.....
    {_BOILER_ROWS}
    ####################..
    ####################..
    {"." * 22}
    """,
    frames=DRIVE_FRAMES,
    chimney=(10, 0),
)
SNOW_TENDER = powder_car("snow_tender", _tender, block(18, 3))
