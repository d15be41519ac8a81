"""What is wrong with a level, where, and what to do about it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]

RESAVE = "Open it in Tiled and save it again, or go back to an earlier copy."
MOST_OF_A_KIND = 10
_LONGEST_QUOTE = 80


def printable(text: str) -> str:
    """A stranger's text, with all that could steer a terminal spelt out as escapes."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    ellipsis = "..." if len(text) > _LONGEST_QUOTE else ""
    return f'"{printable(text[:_LONGEST_QUOTE])}{ellipsis}"'


class Location(NamedTuple):
    file: Path
    layer: str | None = None
    object_id: int | None = None
    tile: tuple[int, int] | None = None

    def at_tile(self, column: int, row: int) -> "Location":
        return Location(self.file, self.layer, None, (column, row))


@dataclass(frozen=True, slots=True)
class Problem:
    severity: Severity
    file: Path
    layer: str | None
    object_id: int | None
    tile: tuple[int, int] | None  # column and row, as Tiled's status bar shows them
    cause: str
    cure: str

    def __str__(self) -> str:
        where = [str(self.file)]
        if self.layer is not None:
            where.append(f"layer {quoted(self.layer)}")
        if self.object_id is not None:
            where.append(f"object {self.object_id}")
        if self.tile is not None:
            where.append(f"tile {self.tile}")
        return printable(f"{', '.join(where)}: {self.severity}: {self.cause} {self.cure}")


class LevelError(Exception):
    """A level cannot be played. The message lists the errors; `problems` has the warnings too."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(str(problem) for problem in self.problems if problem.severity == "error")


class ReadError(Exception):
    """One part of a level is unusable. `ProblemReport.catching` adds its location."""

    def __init__(self, cause: str, cure: str = RESAVE) -> None:
        super().__init__(cause)
        self.cause = cause
        self.cure = cure


class FatalReadError(ReadError):
    """A flaw after which nothing more should be read."""


class ProblemReport:
    """Gathers problems. Those with one cure are of one kind, so a cure never quotes the level."""

    def __init__(self) -> None:
        self.failed = False
        self._kept: list[Problem] = []
        self._counts: Counter[str] = Counter()

    def error(self, place: Location, cause: str, cure: str) -> None:
        self.failed = True
        self._add("error", place, cause, cure)

    def warn(self, place: Location, cause: str, cure: str) -> None:
        self._add("warning", place, cause, cure)

    @contextmanager
    def catching(self, place: Location) -> Iterator[None]:
        """A flaw abandons the block and becomes an error; a refusal abandons the whole level."""
        try:
            yield
        except ReadError as flaw:
            self.error(place, flaw.cause, flaw.cure)
            if isinstance(flaw, FatalReadError):
                raise LevelError(self.problems) from None

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Errors first. The last of a flood says how many were left out."""
        problems = list(self._kept)
        for index in {problem.cure: index for index, problem in enumerate(problems)}.values():
            last = problems[index]
            if (more := self._counts[last.cure] - MOST_OF_A_KIND) > 0:
                problems[index] = replace(last, cause=f"{last.cause} ({more:,} more like this.)")
        return tuple(sorted(problems, key=lambda problem: problem.severity != "error"))

    def _add(self, severity: Severity, place: Location, cause: str, cure: str) -> None:
        self._counts[cure] += 1
        if self._counts[cure] <= MOST_OF_A_KIND:
            file, layer, object_id, tile = place
            layer = layer and printable(layer)
            problem = Problem(severity, file, layer, object_id, tile, printable(cause), cure)
            self._kept.append(problem)
