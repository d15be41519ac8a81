"""The camp car, and the cars that carry timber: bare, in logs, in one trunk, and sawn."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import LANTERN, brake_wheel
from tools.art.cars.parts.metalwork import upright_cylinder
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.wheels import truck, underframe
from tools.art.cars.parts.woodwork import DECK, lit_window, post
from tools.art.cars.piece import block, car
from tools.art.cars.sets.logging.timber import billet, chain, knot, log


def skeleton(side: CarCanvas, inset: int = 0) -> None:
    """Two trucks and one long pole, on the ends of cross-timbers."""
    side.fill_rows(4, 21, side.width - 8, "02110")
    truck(side, inset)
    truck(side, side.width - 48 - inset)
    for x in range(10, side.width, 32):
        side.panel(x, 15, 12, 9, 3)
        side.fill_area(x + 4, 18, 4, 2, 1)
    side.fill_area(0, DECK - 8, side.width, 8, 0)
    log(side, 0, side.width, 22, DECK)


def _skid_car(side: CarCanvas) -> None:
    skeleton(side)


def _log_car(side: CarCanvas) -> None:
    skeleton(side)
    side.fill_area(8, DECK, side.width - 16, 30, 0)
    log(side, 3, side.width - 4, DECK, 48)
    log(side, 0, side.width, 47, 64)
    for x in (24, side.width - 29):
        post(side, x, 22, 38, 3)
    knot(side, 42, 55, 2)
    knot(side, side.width - 44, 40, 2)


def _trunk_car(side: CarCanvas) -> None:
    skeleton(side)
    side.fill_area(0, 94, side.width, 2, 0)
    log(side, 0, side.width, DECK, 96)
    for x in (36, side.width - 30):
        chain(side, x, 22, 95)
        side.emboss(side.shape((x + 5, DECK), (x + 19, DECK), (x + 5, 42)), 3)
    knot(side, side.width - 52, 78, 4)
    side.panel(82, 52, 60, 22, 4)
    paint_text(side, "ONE TREE", 112, 65, 0)
    paint_text(side, "CONTINUED", 112, 56, 1)


def _plank_car(side: CarCanvas) -> None:
    """Its boards are dark, because pale stripes would flash as the camera rises and falls."""
    underframe(side, belly=0)
    for low in range(DECK, 80, 4):
        left, right = side.rng.randint(0, 5), side.width - side.rng.randint(0, 5)
        if low % 16 == 0:  # sticks between the courses let the air through
            side.fill_area(8, low, side.width - 16, 4, 0)
            side.fill(side.area(8, low, side.width - 16, 3) & (side.x % 32 // 4 == 3), 3)
            continue
        left, right = (0, side.width) if low == 76 else (left, right)
        side.fill_area(left, low, right - left, 4, 0)
        side.fill_rows(left + 1, low + 4, right - left - 2, "222" if low % 8 else "322")
        grain = side.area(left + 3, low + 2, right - left - 6, 1) & ((side.x + low * 5) % 32 < 7)
        side.fill(grain, 1)
    for x in (28, side.width - 31):
        side.fill_columns(x, 24, 55, "0120")


def _camp_car(side: CarCanvas) -> None:
    """A log cabin on wheels."""
    skeleton(side)
    side.fill_area(8, DECK, 176, 44, 0)
    for low in range(DECK, 70, 10):
        log(side, 2, 190, low, low + 10)
        for x in (14, 166):
            billet(side, x, low)
    for x in (36, 138):
        lit_window(side, x, 48, 16, 14)
    signboard(side, "CAMP NINE", 96, 52)
    side.fill_area(66, 39, 60, 9, 1)
    paint_text(side, "NO SNORING", 96, 41, 5)
    side.fill_rows(0, 80, 192, "113322110")
    side.fill(side.area(0, 72, 192, 6) & ((side.x + side.up // 3 * 4) % 8 == 0), 0)
    upright_cylinder(side, side.area(20, 80, 6, 14) | side.area(17, 91, 12, 4))
    side.place(LANTERN, 182, 56)
    brake_wheel(side, 184, 80, 10)


SKID_CAR = car("skid_car", _skid_car, block(10, 1, "."), 4)
LOG_CAR = car("log_car", _log_car, block(10, 2), 4)
TRUNK_CAR = car("trunk_car", _trunk_car, block(16, 4), 3, 10)
PLANK_CAR = car("plank_car", _plank_car, block(10, 3), 4)
CAMP_CAR = car("camp_car", _camp_car, f"{block(12, 1, '.')} {block(12, 3)}")
