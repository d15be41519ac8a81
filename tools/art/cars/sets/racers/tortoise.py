"""The Tortoise's cars. They are low, to leave the sky to the Hare."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import BRASS, lying_cylinder, upright_cylinder
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, horizontal_boards, lit_window, post, roof
from tools.art.cars.piece import block, car


def _van(side: CarCanvas, name: str, motto: str) -> None:
    horizontal_boards(side, 0, DECK, side.width, 30, 2)
    for x in (0, side.width - 5):
        post(side, x, DECK, 30)
    roof(side, 0, 64, side.width)
    underframe(side, belly=96)
    signboard(side, name, side.width // 2, 42)
    paint_text(side, motto, side.width // 2, 34, 5)


def _laundry(side: CarCanvas) -> None:
    _van(side, "LAUNDRY", "BOOKS COOKED AND MONEY WASHED")
    for x in (24, 52, side.width - 52, side.width - 24):
        side.emboss(side.disc(x, 46, 9), 4)
        side.fill(side.disc(x, 46, 7), 1)
        side.fill(side.disc(x, 46, 7) & (side.up < 45), 3)
        paint_text(side, "S", x, 44, 6)
        side.fill_area(x, 42, 1, 9, 6)


def _pantry(side: CarCanvas) -> None:
    _van(side, "DINING CAR", "BREAKFAST IS EXPECTED BY EVENING")
    for x in (14, 44, side.width - 62, side.width - 32):
        lit_window(side, x, 40, 18, 15)
        side.fill(side.disc(x + 9, 47, 3.5) | side.area(x + 7, 41, 5, 4), 2)  # a skull, waiting
        side.fill(side.area(x + 7, 47, 1, 2) | side.area(x + 10, 47, 1, 2), 6)


def _records(side: CarCanvas) -> None:
    """Filing cabinets, in steps."""
    labels = iter(("A", "TO", "Z", "LOST", "LATE", "BENT", "SUNK", "MISC", "NO", "PAID") * 2)
    for x, drawers in zip(range(32, 224, 32), (1, 2, 2, 2, 2, 1), strict=True):
        for low in range(DECK, DECK + 16 * drawers, 16):
            side.panel(x, low, 32, 16, 2)
            side.panel(x + 4, low + 5, 24, 9, 5, edge=1)
            paint_text(side, next(labels), x + 16, low + 7, 0)
            side.fill_area(x + 12, low + 2, 8, 1, 4)
    underframe(side, belly=96)


def _soup_tank(side: CarCanvas) -> None:
    ends = side.disc(18, 48, 8, 16) | side.disc(side.width - 18, 48, 8, 16)
    lying_cylinder(side, side.area(16, DECK, side.width - 32, 32) | ends, DECK, 64, lift=1)
    for x in (44, side.width - 48):
        upright_cylinder(side, side.area(x, DECK, 4, 32), BRASS)
    signboard(side, "MOCK TURTLE", side.width // 2, 43)
    paint_text(side, "NO RELATION", side.width // 2, 35, 5)
    underframe(side, belly=0)


def _flat(side: CarCanvas) -> None:
    underframe(side, belly=0, tank=160)
    side.fill_area(14, 23, 74, 7, 1)
    paint_text(side, "SLOW AND STEADY", 51, 24, 5)


CARS = (
    car("tortoise_laundry", _laundry, block(18, 2)),
    car("tortoise_diner", _pantry, block(18, 2)),
    car("tortoise_records", _records, "....########.... ..############.."),
    car("tortoise_soup", _soup_tank, f".{'#' * 12}. .{'#' * 12}."),
    car("tortoise_flat", _flat, block(14, 1, "."), 6),
)
