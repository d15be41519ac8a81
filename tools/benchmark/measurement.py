"""The input of a suite (Workload) and its output (Measurement), as a table row or as JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from monorail.profile import level_catalog
from monorail.rules.units import seconds


class Workload(NamedTuple):
    passes: int = 2  # over the whole campaign
    rounds: int = 5  # of anything shorter
    trains: int | None = None  # from the first; None is all of them
    max_ticks: int | None = None  # of each proof; None is all of it
    scene_ticks: int = seconds(5)  # of each scene that is timed
    minutes: float = 2  # of the endless train

    @property
    def campaign(self) -> list[Path]:
        return level_catalog.campaign()[: self.trains]


QUICK = Workload(passes=1, rounds=1, trains=1, max_ticks=30, scene_ticks=10, minutes=0.02)


@dataclass(frozen=True)
class Measurement:
    """Its target is for the ratio if it has one, and otherwise for what was measured."""

    name: str
    measured: float
    unit: str
    ratio: float | None = None
    against: str = ""
    at_most: float | None = None
    at_least: float | None = None
    details: Mapping[str, object] = field(default_factory=dict)  # only in the JSON

    @property
    def target(self) -> str:
        unit = self.unit if self.ratio is None else "x"
        if self.at_most is not None:
            return f"<= {self.at_most:g} {unit}"
        return "" if self.at_least is None else f">= {self.at_least:g} {unit}"

    @property
    def met(self) -> bool | None:
        judged = self.measured if self.ratio is None else self.ratio
        if self.at_most is not None:
            return judged <= self.at_most
        return None if self.at_least is None else judged >= self.at_least

    def as_json(self) -> dict[str, object]:
        entry: dict[str, object] = {"measured": self.measured, "unit": self.unit}
        if self.ratio is not None:
            entry |= {"ratio": self.ratio, "against": self.against}
        if self.target:
            entry |= {"target": self.target, "met": self.met}
        return {**entry, **self.details}

    def as_row(self) -> str:
        number = f"{self.measured:,.0f}" if self.measured >= 100 else f"{self.measured:.3g}"
        ratio = "" if self.ratio is None else f"{self.ratio:6.2f} x {self.against}"
        verdict = {True: "met", False: "MISSED", None: ""}[self.met]
        return _row(self.name, f"{number:>7} {self.unit}", ratio, self.target, verdict)


def _row(figure: str, measured: str, ratio: str, target: str, verdict: str) -> str:
    return f"{figure:30}{measured:16}{ratio:30}{target:14}{verdict}".rstrip()


HEADING = _row("figure", "   measured", "  ratio", "target", "")
