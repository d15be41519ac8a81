"""The definition of a car or a load: its collision plan, its picture, and how it stretches."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.wheels import WHEEL_FRAMES

TILE = 16
MIDDLE = 2  # columns in a stretch that repeats

_CLASSES = {"#": "solid", "=": "platform", "H": "ladder", ".": None}


@dataclass(frozen=True)
class CarPiece:
    """`plan` has a mark for each tile: # solid, = platform, H ladder, . decoration."""

    name: str
    paint: Callable[[CarCanvas], None]
    plan: str
    middles: tuple[int, ...] = ()  # the first column of each stretch that repeats
    frames: int = 1
    on_wheels: bool = True  # if not, its lowest rows keep moving when the train stops
    chimney: tuple[int, int] | None = None  # column and row
    tileset: str = "cars"  # the sheet that its tile ids belong to
    is_round: bool = False  # it paints its own white line, along its curve
    is_load: bool = False  # it is no car by itself, although it has parts that turn

    @cached_property
    def classes(self) -> list[list[str | None]]:
        return [[_CLASSES[mark] for mark in row] for row in self.plan.split()]

    @property
    def columns(self) -> int:
        return len(self.classes[0])

    @property
    def rows(self) -> int:
        return len(self.classes)

    @property
    def step(self) -> int:
        """How many columns it grows by at a time; 0 if it has one length only."""
        return MIDDLE if self.middles else 0

    @property
    def shortest(self) -> int:
        return self.columns - MIDDLE * len(self.middles)

    @cached_property
    def picture(self) -> CarCanvas:
        """The first frame, which is all that a layout needs."""
        return self._paint_frame(0)

    @cached_property
    def pictures(self) -> list[CarCanvas]:
        """One for each frame."""
        return [self.picture, *map(self._paint_frame, range(1, self.frames))]

    def stretched(self, columns: int) -> list[int]:
        """Which of its own columns to lay, in order, to make it `columns` wide."""
        if columns == self.columns:
            return list(range(columns))
        if not self.middles:
            raise ValueError(f"{self.name} is always {self.columns} columns wide")
        repeats, odd = divmod(columns - self.shortest, MIDDLE)
        if repeats < 0 or odd:
            raise ValueError(f"{self.name} is {self.shortest} columns wide plus steps of {MIDDLE}")
        each, spare = divmod(repeats, len(self.middles))
        order = list(range(self.columns))
        for index, first in reversed(list(enumerate(self.middles))):
            order[first : first + MIDDLE] *= each + (index < spare)
        return order

    def _paint_frame(self, frame: int) -> CarCanvas:
        """The white lines come from the plan, so they cannot disagree."""
        side = CarCanvas(self.columns * TILE, self.rows * TILE, self.name, frame)
        self.paint(side)
        for column, row in [] if self.is_round else self._footholds():
            side.rect(column * TILE, row * TILE, TILE, 1, 7)
        return side

    def _footholds(self) -> list[tuple[int, int]]:
        open_sky = [None] * self.columns
        return [
            (column, row)
            for row, kinds in enumerate(self.classes)
            for column, (kind, above) in enumerate(
                zip(kinds, self.classes[row - 1] if row else open_sky, strict=True)
            )
            if kind and above != "solid" and not kind == above == "ladder"
        ]


def block(columns: int, rows: int, mark: str = "#") -> str:
    """The plan of a plain rectangle."""
    return " ".join([mark * columns] * rows)


def car(name: str, paint: Callable[[CarCanvas], None], body: str, *middles: int) -> CarPiece:
    """`body` is the plan of all that stands above the deck."""
    columns = len(body.split()[0])
    plan = f"{body} {block(columns, 1)} {block(columns, 1, '.')}"
    return CarPiece(name, paint, plan, middles, WHEEL_FRAMES)


def outer_wall(inside: CarPiece, paint: Callable[[CarCanvas], None]) -> CarPiece:
    """The facade of a walk-through car, which is the same size and stretches with it."""
    plan = block(inside.columns, inside.rows, ".")
    return CarPiece(f"{inside.name}_wall", paint, plan, inside.middles)
