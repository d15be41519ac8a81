"""Keyframe animation: values that step or are eased from one keyframe to the next."""

from bisect import bisect_right
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from monorail.packs.story.schema import Ease, TimedCue
from monorail.rules.units import seconds

T = TypeVar("T")

_EASINGS: dict[Ease, Callable[[float], float]] = {
    "steady": lambda t: t,
    "in": lambda t: t * t,
    "out": lambda t: t * (2 - t),
    "in_out": lambda t: t * t * (3 - 2 * t),
    "fall": lambda t: t * t,
}


def progress(timing: TimedCue, tick: float) -> float:
    """From 0 to 1, for a tick at or after its start."""
    age, ticks = tick - timing.start, seconds(timing.cue.seconds)
    return 1 if age >= ticks else age / ticks


def eased(timing: TimedCue, tick: float) -> float:
    return _EASINGS[timing.cue.ease](progress(timing, tick))


class Steps(Generic[T]):
    """Each value holds until the next. They are added in order of time."""

    def __init__(self, first: T) -> None:
        self._starts: list[int] = []
        self._values = [first]

    def add(self, start: int, value: T) -> None:
        self._starts.append(start)
        self._values.append(value)

    def at(self, tick: float) -> T:
        return self._values[bisect_right(self._starts, tick)]


class _Ramp(NamedTuple):
    timing: TimedCue
    origin: float
    target: float


class Tween:
    """A number. A change that interrupts another starts from wherever that had got to."""

    def __init__(self, first: float) -> None:
        self._first, self._ramps = first, Steps[_Ramp | None](None)

    def add(self, timing: TimedCue, target: float) -> None:
        self._ramps.add(timing.start, _Ramp(timing, self.at(timing.start), target))

    def at(self, tick: float) -> float:
        if ramp := self._ramps.at(tick):
            return ramp.origin + (ramp.target - ramp.origin) * eased(ramp.timing, tick)
        return self._first
