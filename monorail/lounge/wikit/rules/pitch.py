"""The pitch's layout before a match, and its geometry. Squares are (column, row)."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

Square = tuple[int, int]

END_ZONE_COLUMNS = 4
HOME_SIZE = 3


class PitchEnd(Enum):
    WEST = auto()
    EAST = auto()

    @property
    def other(self) -> "PitchEnd":
        return PitchEnd.EAST if self is PitchEnd.WEST else PitchEnd.WEST


def distance(a: Square, b: Square) -> int:
    """Chebyshev distance: counted as a chess king moves, whatever is in the way."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def flight_path(start: Square, aim: Square) -> list[Square]:
    """The squares that a ball passes over, ending with `aim` and leaving out `start`."""
    length = distance(start, aim)

    def coordinate(axis: int, step: int) -> int:
        # Halves round away from the start, so that a mirrored kick takes a mirrored path.
        span = aim[axis] - start[axis]
        covered = (2 * abs(span) * step + length) // (2 * length)
        return start[axis] + (covered if span > 0 else -covered)

    return [(coordinate(0, step), coordinate(1, step)) for step in range(1, length + 1)]


@dataclass(frozen=True)
class Pitch:
    width: int
    height: int
    walls: frozenset[Square] = frozenset()
    holes: frozenset[Square] = frozenset()
    pogo_sticks: tuple[Square, ...] = ()
    flag: Square | None = None

    def __post_init__(self) -> None:
        narrowest = 2 * END_ZONE_COLUMNS + HOME_SIZE
        if self.width < narrowest or self.height < HOME_SIZE:
            raise ValueError(f"A pitch needs at least {narrowest} by {HOME_SIZE} squares.")
        seen = {self.centre}  # the ball's
        flags = [self.flag] if self.flag else []
        for square in (*self.walls, *self.holes, *self.pogo_sticks, *flags):
            if not (0 <= square[0] < self.width and 0 <= square[1] < self.height):
                raise ValueError(f"Square {square} is off the pitch.")
            if square in seen:
                raise ValueError(f"Square {square} holds two things.")
            seen.add(square)

    @property
    def centre(self) -> Square:
        return self.width // 2, self.height // 2

    @cached_property
    def squares(self) -> tuple[Square, ...]:
        return tuple((x, y) for y in range(self.height) for x in range(self.width))

    @property
    def home(self) -> list[Square]:
        return [self.centre, *self.around(self.centre)]

    def end_at(self, square: Square) -> PitchEnd | None:
        """Which end zone a square is in, if either."""
        if square[0] < END_ZONE_COLUMNS:
            return PitchEnd.WEST
        return PitchEnd.EAST if square[0] >= self.width - END_ZONE_COLUMNS else None

    def end_zone(self, end: PitchEnd) -> list[Square]:
        return [square for square in self.squares if self.end_at(square) is end]

    def around(self, square: Square, reach: int = 1) -> list[Square]:
        """The other squares of the pitch within `reach`."""
        x, y = square
        return [
            (column, row)
            for row in range(max(0, y - reach), min(self.height, y + reach + 1))
            for column in range(max(0, x - reach), min(self.width, x + reach + 1))
            if column != x or row != y
        ]
