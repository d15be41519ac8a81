"""The dining saloons, where dinner goes on under water. They are pale, to be seen through it."""

from functools import partial

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, post, window_opening
from tools.art.cars.sets.riverboat.joinery import (
    beamed_car,
    paint_beams,
    room,
    sitter,
)
from tools.art.drawing.masks import grown
from tools.art.drawing.text import ROMAN, text_mask

_COLUMNS, _CEILING, _WALL = 30, 128, 6
_ROOF = (0, 8, _COLUMNS, 1)


def _table(side: CarCanvas, x: int) -> None:
    """The diner's hat has begun to rise, and so has the lid of his dish."""
    sitter(side, x - 26, DECK, 1, 4)
    side.fill_area(x - 30, DECK + 32, 9, 8, _WALL)
    side.fill(side.area(x - 32, DECK + 43, 13, 1) | side.area(x - 29, DECK + 43, 7, 8), 4)
    cloth = side.shape(
        (x - 14, DECK + 19), (x + 14, DECK + 19), (x + 17, DECK + 6), (x - 17, DECK + 6)
    )
    side.fill_area(x - 2, DECK, 4, 8, 1)
    side.fill(grown(cloth), 2)
    side.fill(cloth, 6)
    side.fill(
        side.disc(x, DECK + 23, 7, 2.5) | side.shape((x + 6, 55), (x + 11, 58), (x + 11, 52)), 2
    )
    side.fill(side.disc(x + 2, DECK + 34, 8, 6) & (side.up >= DECK + 34), 4)


def _waiter(side: CarCanvas, x: int) -> None:
    """He swims, and keeps his tray level."""
    body = side.disc(x, 72, 13, 5) | side.disc(x + 16, 76, 4) | side.disc(x + 20, 76, 2, 1)
    body |= side.path((x - 10, 72), (x - 22, 78), (x - 31, 75), width=3)
    body |= side.path((x - 10, 70), (x - 20, 64), (x - 30, 67), width=3)
    body |= side.path((x + 8, 70), (x + 22, 66), (x + 30, 75), width=2)
    side.fill(body | side.area(x + 22, 76, 18, 2) | side.area(x + 29, 78, 4, 8), 4)
    side.fill_area(x + 30, 86, 2, 4, 4)


def _saloon(side: CarCanvas, bills: tuple[str, str]) -> None:
    underframe(side, belly=192)
    room(side, 0, DECK, side.width, _CEILING - DECK, 5)
    side.fill_area(0, DECK + 21, side.width, _CEILING - DECK - 21, _WALL)
    for x in (24, 168, 288, 432):
        window_opening(side, x, 64, 24, 36, 3)
    for x in (0, side.width - 5):
        post(side, x, DECK, _CEILING - DECK, 4)
    for x, bill in zip((108, 372), bills, strict=True):
        for number, line in enumerate(bill.split("/")):
            side.fill(text_mask(side, line, x, 41 + number * 10, alphabet=ROMAN), 2)
        _table(side, x + 14)
    _waiter(side, 236)
    paint_beams(side, [_ROOF])
    side.fill_rows(0, _CEILING + 3, side.width, "000")


_BILLS = {
    "soup_saloon": ("DINING SALOON", "SOUP IS/NOW SERVED"),
    "fish_saloon": ("THE FISH/IS FRESH", "CATCH OF/THE DAY"),
    "dessert_saloon": ("FLOATING/ISLAND", "WATER IS/EXTRA"),
}
DINING_SALOONS = tuple(
    beamed_car(name, partial(_saloon, bills=bills), _COLUMNS, 9, _ROOF)
    for name, bills in _BILLS.items()
)
