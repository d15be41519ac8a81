"""What the prover found, in figures and in words."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from monorail.rules.buttons import Buttons
from monorail.runs.failures import Mishap, Place
from monorail.runs.report_text import clock, counted

COMMONEST_KILLERS = 3


class Stop(Enum):
    """Why the search ended."""

    PROVED = "It found a route with no hit."
    OUT_OF_TIME = "The search ran out of time."
    GAVE_UP = "The search gave up when it had long got no further."
    OUT_OF_MOVES = "Every attempt that the search could make had ended."
    INTERRUPTED = "The search was interrupted."


class Headway(NamedTuple):
    """How a search is getting on. As a string, it is a status line."""

    seconds: float
    car: int  # the furthest reached with no hit, from 0
    cars: int
    won: bool  # some route is known, and a better one is being sought

    def __str__(self) -> str:
        doing = "found a route, improving it" if self.won else f"car {self.car + 1} of {self.cars}"
        return f"{self.seconds:.0f} s: {doing}"


@dataclass(frozen=True, slots=True)
class Proof:
    """A winning route if `found`; if not, the way to the furthest foothold."""

    found: bool
    inputs: tuple[tuple[Buttons, ...], ...] = field(repr=False)  # as a Replay's
    hits: int
    score: int
    cars: int
    furthest: Place
    walled_in: bool  # there is a wall just ahead of `furthest`
    killers: Counter[str]  # what ended the attempts that got about that far
    deaths: Counter[Mishap] = field(repr=False)  # all along the train
    stop: Stop
    seconds: float  # of searching

    @property
    def report(self) -> str:
        return "\n".join(self._success() if self.found else self._failure())

    def _success(self) -> list[str]:
        hits = counted(self.hits, "hit") if self.hits else "no hit"
        lines = [f"Route found: won in {clock(len(self.inputs))} with {hits}, {self.score} points."]
        if self.hits:
            lines.append(f"Only a route with hits was found. {self.stop.value}")
            lines.append(f"With no hit it got as far as {self.furthest}.")
        return lines

    def _failure(self) -> list[str]:
        lines = [f"Result: no route found in {self.seconds:.1f} s. {self.stop.value}"]
        lines.append(f"Furthest reached: {self.furthest}, of {counted(self.cars, 'car')}.")
        if self.walled_in:
            lines.append("A wall stands just ahead of there.")
        if self.killers:
            commonest = self.killers.most_common(COMMONEST_KILLERS)
            causes = ", ".join(f"{cause} ({counted(n, 'time')})" for cause, n in commonest)
            lines.append(f"What ended the attempts near there: {causes}.")
        lines.append("That does not show that the level cannot be won.")
        return lines
