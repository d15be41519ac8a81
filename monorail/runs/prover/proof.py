"""The prover's result and its status while it runs, with the text that reports them."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from monorail.rules.buttons import Buttons
from monorail.runs.failures import Failure, TrainPosition
from monorail.runs.report_text import format_count, format_seconds

CAUSES_REPORTED = 3


class StopReason(Enum):
    """Why the search ended."""

    PROVED = "It found a route with no hit."
    OUT_OF_TIME = "The search ran out of time."
    GAVE_UP = "The search gave up when it had long got no further."
    OUT_OF_MOVES = "Every attempt that the search could make had ended."
    INTERRUPTED = "The search was interrupted."


class SearchStatus(NamedTuple):
    """As a string, it is the command's status line."""

    seconds: float
    car: int  # the furthest reached with no hit, from 0
    cars: int
    won: bool  # some route is known, and a better one is being sought

    def __str__(self) -> str:
        doing = "found a route, improving it" if self.won else f"car {self.car + 1} of {self.cars}"
        return f"{self.seconds:.0f} s: {doing}"


@dataclass(frozen=True, slots=True)
class Proof:
    """A winning route if `found`; if not, the route to the furthest foothold."""

    found: bool
    inputs: tuple[tuple[Buttons, ...], ...] = field(repr=False)  # as a Replay's
    hits: int
    score: int
    cars: int
    furthest: TrainPosition
    wall_ahead: bool  # of `furthest`
    causes: Counter[str]  # what ended the attempts that got about that far
    deaths: Counter[Failure] = field(repr=False)  # all along the train
    stop: StopReason
    seconds: float  # of searching

    @property
    def report(self) -> str:
        return "\n".join(self._success_lines() if self.found else self._failure_lines())

    def _success_lines(self) -> list[str]:
        hits = format_count(self.hits, "hit") if self.hits else "no hit"
        time = format_seconds(len(self.inputs))
        lines = [f"Route found: won in {time} with {hits}, {self.score} points."]
        if self.hits:
            lines.append(f"Only a route with hits was found. {self.stop.value}")
            lines.append(f"With no hit it got as far as {self.furthest}.")
        return lines

    def _failure_lines(self) -> list[str]:
        lines = [f"Result: no route found in {self.seconds:.1f} s. {self.stop.value}"]
        lines.append(f"Furthest reached: {self.furthest}, of {format_count(self.cars, 'car')}.")
        if self.wall_ahead:
            lines.append("A wall stands just ahead of there.")
        if self.causes:
            commonest = self.causes.most_common(CAUSES_REPORTED)
            counts = (f"{cause} ({format_count(n, 'time')})" for cause, n in commonest)
            lines.append(f"What ended the attempts near there: {', '.join(counts)}.")
        lines.append("That does not show that the level cannot be won.")
        return lines
