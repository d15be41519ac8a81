"""The Long Arm: a striped boiler with a turret for a stack, and a tender of balls and chains."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.locomotive import OPEN_LOCOMOTIVE
from tools.art.cars.parts.driving_wheels import DRIVE_FRAMES, running_gear
from tools.art.cars.parts.fittings import GAUGE
from tools.art.cars.parts.flames import flames
from tools.art.cars.parts.metalwork import dome, lying_cylinder, outline_inside
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.piece import CarPiece, block, car
from tools.art.cars.sets.prison import ironwork
from tools.art.drawing.masks import shifted
from tools.art.drawing.text import ROMAN

_FLOOR, _BOILER_TOP = 48, 96


def _turret(side: CarCanvas, left: int, width: int, top: int, overhang: int) -> None:
    shaft = side.area(left, _BOILER_TOP - 2, width, top - _BOILER_TOP)
    ironwork.masonry(side, shaft)
    side.shade(shaft & (side.x > left + width * 0.65), -1)
    outline_inside(side, shaft)
    side.fill_area(left + width // 2 - 1, _BOILER_TOP + 7, 3, 10, 0)
    ironwork.battlements(side, left - overhang, width + 2 * overhang, top)


def _boiler(side: CarCanvas) -> None:
    boiler = side.area(80, _FLOOR, 184, 48) | side.disc(262, 72, 11, 24)
    ironwork.stripes(side, boiler)
    side.shade(boiler & (side.up > 80), 1)
    side.shade(boiler & ~shifted(boiler, -8, -14), -1)
    outline_inside(side, boiler)
    side.fill_rows(80, 53, 186, "04210")
    side.panel(81, 54, 30, 22, 1)
    flames(side, side.area(84, 56, 24, 17))
    for bar in range(87, 108, 5):
        side.fill_columns(bar, 55, 20, "0")
    ironwork.name_plate(side, "LONG ARM", "OF THE LAW", 178, 59)
    for x in (244, 256):
        ironwork.chain(side, (x, 94), (500 - x, 52))
    ironwork.padlock(side, 250, 58, 9)


def _cab(side: CarCanvas) -> None:
    """Open to the sky, with a dark side sheet for the brake to show against."""
    for x in range(6, 80, 9):
        side.fill_columns(x, _FLOOR, 22 + x // 4, "20")
        side.emboss(side.disc(x + 1, _FLOOR + 23 + x // 4, 1.5, 3), 3)
    side.emboss(side.shape((5, _FLOOR), (5, 64), (79, 83), (79, _FLOOR)), 1)
    side.place(GAUGE, 70, 92)
    side.panel(0, 32, 80, 16, 1)
    paint_text(side, "NO PAROLE", 41, 36, 6, ROMAN)
    side.panel(4, 22, 26, 11, 2)


def _locomotive(side: CarCanvas) -> None:
    running_gear(side)
    _turret(side, 220, 24, 144, 12)
    _turret(side, 80, 16, 128, 0)
    dome(side, 112, 92, 32, 20)
    dome(side, 176, 92, 16, 20)
    lying_cylinder(side, side.shape((244, 98), (244, 111), (270, 111), (270, 94)), 94, 112)
    side.emboss(side.disc(272, 103, 3, 10), 6)
    _boiler(side)
    _cab(side)


def _tender(side: CarCanvas) -> None:
    for x in (*range(38, 128, 14), *range(31, 136, 14)):
        ironwork.ball(side, x + 0.5, 89 if x % 14 == 10 else 82, 7.5)
    ironwork.van(side, 80)
    ironwork.name_plate(side, "FUEL", "20 YEARS TO LIFE", 80, 38)


PIECES = (
    CarPiece(
        "prison_locomotive", _locomotive, OPEN_LOCOMOTIVE.plan, frames=DRIVE_FRAMES, chimney=(14, 0)
    ),
    car("prison_tender", _tender, f"..######.. {block(10, 3)}"),
)
