"""Errors and warnings about a level, each with its location, cause and cure."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]

_SAVE_AGAIN = "Open it in Tiled and save it again, or go back to an earlier copy."
_MAX_OF_A_KIND = 10
_MAX_QUOTE_LENGTH = 80


def printable(text: str) -> str:
    """Untrusted text, with every character that could control a terminal escaped."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    ellipsis = "..." if len(text) > _MAX_QUOTE_LENGTH else ""
    return f'"{printable(text[:_MAX_QUOTE_LENGTH])}{ellipsis}"'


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

    def __init__(self, cause: str, cure: str = _SAVE_AGAIN) -> None:
        super().__init__(cause)
        self.cause = cause
        self.cure = cure


class FatalReadError(ReadError):
    """An error after which nothing more should be read."""


class ProblemReport:
    """Collects problems. Those with the same cure count as one kind, so no cure quotes a level."""

    def __init__(self) -> None:
        self.failed = False
        self.error_count = 0
        self._kept: list[Problem] = []
        self._counts: Counter[str] = Counter()
        self._prefix = ""

    def error(self, location: Location, cause: str, cure: str) -> None:
        self.failed = True
        self.error_count += 1
        self._add("error", location, cause, cure)

    def warn(self, location: Location, cause: str, cure: str) -> None:
        self._add("warning", location, cause, cure)

    @contextmanager
    def catching(self, location: Location) -> Iterator[None]:
        """Records a ReadError and goes on after the block. A fatal one raises LevelError."""
        try:
            yield
        except ReadError as error:
            self.error(location, error.cause, error.cure)
            if isinstance(error, FatalReadError):
                raise LevelError(self.problems) from None

    @contextmanager
    def under_key(self, key: str, location: Location) -> Iterator[None]:
        """As `catching`, and the cause of each problem in the block begins with this TOML key."""
        outer, self._prefix = self._prefix, f"{key}: "
        try:
            with self.catching(location):
                yield
        finally:
            self._prefix = outer

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Errors first. Where there are too many of a kind, the last says how many are left out."""
        problems = list(self._kept)
        for index in {problem.cure: index for index, problem in enumerate(problems)}.values():
            last = problems[index]
            if (more := self._counts[last.cure] - _MAX_OF_A_KIND) > 0:
                problems[index] = replace(last, cause=f"{last.cause} ({more:,} more like this.)")
        return tuple(sorted(problems, key=lambda problem: problem.severity != "error"))

    def _add(self, severity: Severity, location: Location, cause: str, cure: str) -> None:
        self._counts[cure] += 1
        if self._counts[cure] <= _MAX_OF_A_KIND:
            file, layer, object_id, tile = location
            layer, cause = layer and printable(layer), self._prefix + cause
            problem = Problem(severity, file, layer, object_id, tile, printable(cause), cure)
            self._kept.append(problem)
