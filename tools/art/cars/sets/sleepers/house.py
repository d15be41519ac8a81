"""Builds a car from a list of its storeys, so that its picture and its plan cannot disagree."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import ladder
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import TILE, CarPiece, car
from tools.art.cars.sets.sleepers.furnishings import Furnishing, arrow
from tools.art.drawing.masks import Mask
from tools.art.drawing.text import ROMAN

STOREY_ROWS = 4
STOREY = STOREY_ROWS * TILE
Paper = Callable[[CarCanvas], Mask]  # sparse, because close lines flicker as the camera moves


def stripes(side: CarCanvas) -> Mask:
    return np.asarray((side.x % 32 == 3) | (side.x % 32 == 6))


def sprigs(side: CarCanvas) -> Mask:
    return np.asarray(abs((side.x + side.up // 16 * 17) % 32 - 8) + abs(side.up % 16 - 6) == 1)


def trellis(side: CarCanvas) -> Mask:
    return np.asarray((abs(side.x % 32 - 16) == abs(side.up % 32 - 16)) & (side.x % 4 < 2))


def tiles(side: CarCanvas) -> Mask:
    up = (side.up - DECK) % STOREY
    return np.asarray((up == 35) | ((side.x + (up > 35) * 15) % 32 == 0))


@dataclass(frozen=True)
class Storey:
    """Places are columns. Its ceiling is a platform, which is the floor of the next one."""

    paper: Paper
    furnishings: Mapping[float, Furnishing] = field(default_factory=dict)
    walls: tuple[int, ...] = ()
    ladders: tuple[int, ...] = ()
    skylight: range | None = None  # for a top storey, whose roof is solid but for this


def plan_of(storeys: Sequence[Storey], columns: int) -> str:
    rows = []
    for storey in reversed(storeys):
        for row in range(STOREY_ROWS):
            marks = ["." if row else "="] * columns
            for column in range(columns) if storey.skylight is not None and not row else ():
                marks[column] = "=" if column in (storey.skylight or ()) else "#"
            for mark, places in (("#", storey.walls), ("H", storey.ladders)):
                for column in places:
                    marks[column] = mark
            rows.append("".join(marks))
    return " ".join(rows)


def paint_storeys(side: CarCanvas, storeys: Sequence[Storey], floor: int = DECK) -> None:
    for number, storey in enumerate(storeys):
        _paint_storey(side, storey, floor + number * STOREY)


def _paint_storey(side: CarCanvas, storey: Storey, floor: int) -> None:
    width, top = side.width, floor + STOREY
    room = side.area(3, floor, width - 6, STOREY)
    side.fill(room, 4)
    side.fill(room & storey.paper(side), 3)
    side.fill_area(3, floor, width - 6, 12, 3)
    side.fill_rows(3, floor + 13, width - 6, "2")
    side.fill(side.area(3, floor, width - 6, 12) & ((side.x % 16 == 0) | (side.up == floor)), 2)
    for column, furnish in storey.furnishings.items():
        furnish(side, round(column * TILE), floor)
    side.shade(side.area(3, top - 9, width - 6, 3), -1)
    for x in (2, width - 5):
        side.fill_columns(x, floor, STOREY, "032")
    side.fill_rows(0, top, width, "112100")
    side.fill(side.area(0, top - 3, width, 1) & (side.x % 8 < 2), 4)
    if storey.skylight is not None:
        _roof(side, top, storey.skylight)
    for column in storey.ladders:
        side.fill_area(column * TILE + 1, floor, TILE - 2, STOREY - 6, 2)
        ladder(side, column * TILE, floor, STOREY - 1)
    for column in storey.walls:
        _wall(side, column * TILE, floor)


def _roof(side: CarCanvas, top: int, skylight: range) -> None:
    side.fill_rows(0, top, side.width, "3221111111541100")
    for x in range(8, side.width - 8, 32):
        side.panel(x, top - 9, 16, 5, 5)
    if skylight:
        left, width = skylight.start * TILE, len(skylight) * TILE
        glass = side.area(left, top - 16, width, 16)
        side.fill(glass, 6)
        side.fill(glass & ((side.x + side.up) % 16 < 3) & (side.up > top - 9), 5)
        side.fill_rows(left, top, width, "1560")
        side.fill(glass & (side.x % 16 == 0) & (side.up > top - 6), 0)
        for x in (left - 1, left + width - 2):
            side.fill_columns(x, top - 16, 15, "050")


def _wall(side: CarCanvas, x: int, floor: int) -> None:
    """Cut through, and hatched as in a drawing."""
    side.fill_columns(x, floor, STOREY, "0411111111111130")
    side.fill(side.area(x + 3, floor, 10, STOREY) & ((side.x + side.up) % 8 == 0), 2)


def _doorways(side: CarCanvas, storey: Storey, floor: int) -> None:
    """An end with no wall is lit, and at the front it has an arrow."""
    last = side.width // TILE - 1
    for column, edge in ((0, 2), (last, side.width - 3)):
        if column in storey.walls:
            continue
        inward, height = abs(side.x - edge), side.up - floor
        end = side.area(2, floor, side.width - 4, STOREY - 6)
        side.shade(end & (inward < 44 - height // 2), 1)
        side.fill(end & (inward < 12), 6)
        side.fill(end & (inward < 14) & (height >= STOREY - 10), 1)
    if last not in storey.walls:
        arrow(1, 0)(side, side.width - 27, floor)


def paint_frame(side: CarCanvas, name: str) -> None:
    """The wheels, and between them a skirt with the car's name on it."""
    underframe(side, 0)
    left, width = 52, side.width - 104
    side.panel(left, 9, width, 15, 1)
    side.fill_area(left + 1, 10, width - 2, 1, 4)
    side.fill_rows(6, 26, side.width - 12, "4")
    if name:
        paint_text(side, name, side.width // 2, 14, 6, ROMAN)


def house(name: str, lettering: str, columns: int, *storeys: Storey) -> CarPiece:
    """`storeys` are from the lowest up."""

    def paint(side: CarCanvas) -> None:
        side.rng.seed(name)
        paint_storeys(side, storeys)
        for number, storey in enumerate(storeys):
            _doorways(side, storey, DECK + number * STOREY)
        paint_frame(side, lettering)

    return car(name, paint, plan_of(storeys, columns))
