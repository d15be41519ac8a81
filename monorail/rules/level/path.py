"""Path following for movers and cars: the offset is a pure function of the time travelled."""

from bisect import bisect_right
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from itertools import accumulate, pairwise
from math import isqrt

from monorail.rules.level.terrain import Box
from monorail.rules.units import px


class Repeat(StrEnum):
    ONCE = auto()
    LOOP = auto()  # straight back to the first point, and round again
    BOUNCE = auto()  # back along the same points
    ROLL = auto()  # not by time at all, but under a hero: see systems/motion/rolling.py
    RACE = auto()  # as far as pace markers send it: see race/rival.py
    PASS = auto()  # once, behind the cars, and sliding from under a hero


ONE_TRIP = Repeat.ONCE, Repeat.PASS


@dataclass(frozen=True)
class Path:
    points: tuple[tuple[int, int], ...]  # pixels from the first, which is (0, 0)
    speed: int  # subpixels a tick, above 0; with `ease`, the average
    repeat: Repeat = Repeat.ONCE
    pause: int = 0  # ticks of rest after each trip
    ease: bool = False  # it speeds up and slows down over each trip

    def offset(self, ticks: int) -> tuple[int, int]:
        """In subpixels, after so many ticks."""
        trip, elapsed = self._trip_at(ticks)
        total, length = self.trip_ticks, self.length
        if elapsed >= total:
            distance = length
        elif self.ease:  # smoothstep
            distance = length * elapsed * elapsed * (3 * total - 2 * elapsed) // total**3
        else:
            distance = elapsed * self.speed
        is_returning = self.repeat is Repeat.BOUNCE and trip % 2
        return self.point_at(length - distance if is_returning else distance)

    def ticks_of_rest(self, ticks: int) -> int:
        """How much of a pause is left after so many ticks."""
        _, elapsed = self._trip_at(ticks)
        resting = elapsed >= self.trip_ticks and self.repeat not in ONE_TRIP
        return self.trip_ticks + self.pause - elapsed if resting else 0

    def is_finished(self, ticks: int) -> bool:
        return self.repeat in ONE_TRIP and ticks >= self.trip_ticks

    @property
    def length(self) -> int:
        return self._distances[-1]

    @cached_property
    def trip_ticks(self) -> int:
        """From one end to the other, or once round a loop."""
        return max(-(-self.length // self.speed), 1)

    @cached_property
    def bounds(self) -> Box:
        """Of every offset."""
        xs, ys = zip(*self._corners, strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))

    @cached_property
    def _corners(self) -> list[tuple[int, int]]:
        corners = [(px(x), px(y)) for x, y in self.points]
        return corners + corners[:1] if self.repeat is Repeat.LOOP else corners

    @cached_property
    def _distances(self) -> list[int]:
        """Along the path to each corner. An integer root is the same on every machine."""
        sides = (isqrt((u - x) ** 2 + (v - y) ** 2) for (x, y), (u, v) in pairwise(self._corners))
        return list(accumulate(sides, initial=0))

    def _trip_at(self, ticks: int) -> tuple[int, int]:
        """Which trip it is on, and for how long it has been."""
        if self.repeat in ONE_TRIP:
            return 0, ticks
        return divmod(ticks, self.trip_ticks + self.pause)

    def point_at(self, distance: int) -> tuple[int, int]:
        after = bisect_right(self._distances, distance)
        if after == len(self._corners):
            return self._corners[-1]
        (x, y), (u, v) = self._corners[after - 1 : after + 1]
        start, end = self._distances[after - 1 : after + 1]
        along, side = distance - start, end - start
        return x + (u - x) * along // side, y + (v - y) * along // side
