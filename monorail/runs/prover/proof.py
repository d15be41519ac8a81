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
    down_shots: int
    running_ticks: int  # to run straight from the start to the brake
    ace: bool  # it was meant to be the fastest
    cars: int
    furthest: TrainPosition
    wall_ahead: bool  # of `furthest`
    causes: Counter[str]  # what ended the attempts that got about that far
    culprits: Counter[str]  # the hazards and bad guys that did it, where any did
    unused_switch: str  # or trigger, near `furthest`; empty if there is none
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
        if self.down_shots:
            lines.append(f"It fires {format_count(self.down_shots, 'down-shot')}.")
        if self.ace and self.running_ticks:
            saved = 1 - len(self.inputs) / self.running_ticks
            lines.append(
                f"That is {abs(saved):.0%} {'less' if saved >= 0 else 'more'} time than running "
                f"the train's length, which takes {format_seconds(self.running_ticks)}."
            )
        if self.ace and self.stop is StopReason.INTERRUPTED:
            lines.append(self.stop.value)
        if self.hits:
            lines.append(f"Only a route with hits was found. {self.stop.value}")
            lines.append(f"With no hit it got as far as {self.furthest}.")
            lines += self._culprit_lines()
        return lines

    def _failure_lines(self) -> list[str]:
        unhurt = " with no hit" if self.ace else ""
        lines = [f"Result: no route found{unhurt} in {self.seconds:.1f} s. {self.stop.value}"]
        lines.append(f"Furthest reached: {self.furthest}, of {format_count(self.cars, 'car')}.")
        if self.wall_ahead:
            lines.append("A wall stands just ahead of there.")
        if self.causes:
            lines.append(f"What ended the attempts near there: {_commonest(self.causes)}.")
        lines += self._culprit_lines()
        if self.unused_switch:
            lines.append(f"It got there without firing {self.unused_switch}.")
        lines.append("That does not show that the level cannot be won.")
        return lines

    def _culprit_lines(self) -> list[str]:
        return [f"What stopped it: {_commonest(self.culprits)}."] if self.culprits else []


def _commonest(names: Counter[str]) -> str:
    commonest = names.most_common(CAUSES_REPORTED)
    return ", ".join(f"{name} ({format_count(n, 'time')})" for name, n in commonest)
