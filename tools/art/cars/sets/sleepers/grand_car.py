"""The Gatling's arena: a long deck, three storeys that come off it, his lift shaft and a vestry."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.piece import CarPiece, block, car
from tools.art.cars.sets.sleepers.furnishings import (
    armchair,
    clock,
    lamp,
    notice,
    palm,
    portrait,
    window,
)
from tools.art.cars.sets.sleepers.house import (
    Storey,
    paint_frame,
    paint_storeys,
    plan_of,
    sprigs,
    stripes,
    trellis,
)

_PIPE_HEIGHTS = (236, 252, 268, 284, 284, 268, 252, 236)


def _storeys(name: str, columns: int, *storeys: Storey) -> CarPiece:
    return CarPiece(name, lambda side: paint_storeys(side, storeys, 0), plan_of(storeys, columns))


def _organ(side: CarCanvas) -> None:
    """Its pipes are the back of the shaft, and are plain so that the gun shows."""
    for number, height in enumerate(_PIPE_HEIGHTS):
        x = number * 10
        side.fill_columns(x, 0, height, "2333333333")
        side.fill_rows(x, height, 10, "0653")
        mouth = height - 80
        side.fill(side.disc(x + 5, mouth, 3, 7) & (side.up >= mouth), 1)
    for low in (60, 124):
        side.fill_rows(0, low + 4, side.width, "2432")


GRAND_CAR = (
    car("grand_deck", lambda side: paint_frame(side, "THE GRAND"), block(20, 1, "."), 4, 14),
    _storeys("grand_ground", 25, Storey(stripes, {6: lamp, 9: portrait, 16: window, 18.5: lamp})),
    _storeys(
        "grand_middle",
        25,
        Storey(trellis, {3: window, 6: armchair, 9: lamp, 17: portrait, 23.5: lamp}),
    ),
    _storeys(
        "grand_top",
        25,
        Storey(sprigs, {3: palm, 6: window, 9: clock, 17: window, 23.5: lamp}),
    ),
    CarPiece("organ_pipes", _organ, block(5, 18, ".")),
    _storeys(
        "vestry",
        12,
        Storey(stripes, {2: lamp, 10: window}),
        Storey(stripes, {2: lamp, 10: window}, (11,)),
        Storey(stripes, {3: notice("HYMN 99"), 10: window}, (11,)),
    ),
)
