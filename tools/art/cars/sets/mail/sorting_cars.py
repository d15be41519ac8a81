"""The walk-through cars of the mail: the sorting car, and the dead letter office."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import LANTERN
from tools.art.cars.parts.furniture import MAIL_SACK
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES
from tools.art.cars.parts.woodwork import DECK, post, vertical_boards
from tools.art.cars.passenger.body import (
    CEILING,
    PORCH,
    barred_window,
    between_porches,
    porch_plan,
    roof_and_frame,
)
from tools.art.cars.piece import CarPiece, block, outer_wall
from tools.art.cars.sets.mail.postage import ENVELOPE, perforations
from tools.art.drawing.text import ROMAN


def _pigeonholes(side: CarCanvas, x: int, columns: int, share_full: float) -> None:
    side.panel(x - 1, 47, 7 * columns + 3, 30, 3, edge=1)
    for left in range(x + 1, x + 7 * columns, 7):
        for low in range(49, 72, 7):
            side.fill_area(left, low, 6, 5, 1)
            if side.rng.random() < share_full:
                side.fill_area(left + 1, low, side.rng.randint(3, 5), side.rng.randint(1, 4), 4)


def _sorting_car(side: CarCanvas) -> None:
    vertical_boards(side, PORCH, DECK, side.width - 2 * PORCH, 48, 2)
    for x in range(PORCH + 5, side.width - PORCH - 60, 84):
        _pigeonholes(side, x, 10, 0.6)
        side.fill_rows(x - 2, 46, 75, "41")
        for sack in range(x + 2, x + 66, 18):
            side.place(MAIL_SACK, sack, DECK - 2)
    for x in (PORCH + 79, PORCH + 163):
        side.fill_area(x + 3, 74, 1, 6, 0)
        side.place(LANTERN, x, 64)
    roof_and_frame(side, belly=96)
    perforations(side, 6, 24, side.width - 12, 4)


def _sorting_car_wall(side: CarCanvas) -> None:
    length, middle = side.width - 2 * PORCH, side.width // 2
    side.fill(between_porches(side), 3)
    side.fill_rows(PORCH, 47, length, "021111111111110")
    side.fill_rows(PORCH, CEILING, length, "011111111130")
    paint_text(side, "TRAVELLING POST OFFICE", middle, 71, 6, ROMAN)
    paint_text(side, "NOTHING IS LOST THAT WAS NOT POSTED", middle, 37, 5)
    for x in (44, 72, 100, side.width - 117, side.width - 89, side.width - 61):
        side.panel(x - 1, 51, 19, 15, 2)
        side.fill_area(x + 1, 53, 15, 11, 3)  # bright glass would flicker behind its bars
        side.fill(side.area(x + 1, 53, 15, 11) & ((side.x - x) % 4 == 0), 2)
    side.panel(middle - 24, 47, 48, 21, 1)
    side.place(ENVELOPE, middle - 6, 51)
    # The catcher arm, folded across the door.
    side.emboss(side.path((middle - 27, 63), (middle + 26, 63), width=2), 5)
    side.emboss(side.path((middle - 20, 63), (middle - 14, 52), (middle - 10, 50), width=2), 5)
    for x in (PORCH, side.width - PORCH - 5):
        post(side, x, DECK, 48, 1)


def _dead_letter_office(side: CarCanvas) -> None:
    vertical_boards(side, PORCH, DECK, side.width - 2 * PORCH, 48, 2)
    for x in (PORCH + 6, side.width - PORCH - 56):
        _pigeonholes(side, x, 7, 1)
    for x in range(98, side.width - 100, 24):
        stone = side.area(x, DECK, 19, 18) | side.disc(x + 9.5, DECK + 18, 9.5)
        side.emboss(stone, 3)
        side.place(ENVELOPE.recoloured({6: 4, 5: 3, 0: 1}), x + 3, DECK + 4)
        paint_text(side, "RIP", x + 10, DECK + 16, 1)
    side.place(LANTERN, side.width // 2 - 3, 67)
    roof_and_frame(side, belly=64)
    perforations(side, 6, 24, side.width - 12, 4)


def _dead_letter_office_wall(side: CarCanvas) -> None:
    length, middle = side.width - 2 * PORCH, side.width // 2
    side.panel(PORCH, DECK, length, 48, 1)
    side.panel(PORCH + 3, DECK + 3, length - 6, 42, 1, edge=3)
    for x in range(PORCH + 16, side.width - PORCH, 32):
        crape = side.disc(x, CEILING, 16, 10) & between_porches(side)
        side.fill(crape, 0)
        side.fill(crape & (side.ring(x, CEILING + 6, 15) | side.ring(x, CEILING + 9, 14)), 2)
    for x in (PORCH + 12, side.width - PORCH - 29):
        barred_window(side, x)
    paint_text(side, "DEAD LETTERS", middle, 55, 6, ROMAN)
    paint_text(side, "NO FLOWERS", middle, 44, 4)


def _walk_through(columns: int) -> str:
    return f"{porch_plan(columns)} {block(columns, 1)} {block(columns, 1, '.')}"


_SORTING_CAR = CarPiece("sorting_car", _sorting_car, _walk_through(20), frames=WHEEL_FRAMES)
_OFFICE = CarPiece(
    "dead_letter_office", _dead_letter_office, _walk_through(16), frames=WHEEL_FRAMES
)
SORTING_CARS = (
    *(_SORTING_CAR, outer_wall(_SORTING_CAR, _sorting_car_wall)),
    *(_OFFICE, outer_wall(_OFFICE, _dead_letter_office_wall)),
)
