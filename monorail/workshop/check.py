"""The `check` command: the loader's problems and the design warnings, as text or JSON."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from monorail.packs.archive import is_zip, named_after, opened
from monorail.packs.contents import read_contents
from monorail.packs.route_map import check_route_map, pack_of_page
from monorail.packs.story.reader import read_script
from monorail.packs.story.script import is_script
from monorail.runs.report_text import format_count
from monorail.tiled import LevelError, LoadResult, Problem, read_train
from monorail.tiled.pack_scope import PackScope
from monorail.tiled.problems import printable
from monorail.workshop.checks.design_warnings import design_warnings

Results = Mapping[Path, Sequence[Problem]]


def inspect_level(path: Path, scope: PackScope | None = None) -> LoadResult:
    reading = read_train(path, scope)
    if reading.train is None:
        return reading
    return replace(reading, problems=reading.problems + design_warnings(reading.train))


def check_level(path: Path) -> list[Problem]:
    """Errors first. Never raises, whatever the files hold."""
    if is_script(path):
        return list(read_script(path).problems)
    pack = pack_of_page(path)
    return list(check_route_map(pack) if pack else inspect_level(path).problems)


def check_pack(path: Path) -> Results:
    """The problems of its pack.toml and what that names, and then those of each train."""
    try:
        with opened(path) as pack:
            problems = read_contents(pack, inspect_level).problems
            if not is_zip(path):
                return problems
            return {
                path / file.relative_to(pack.folder): [
                    named_after(path, pack.folder, problem) for problem in found
                ]
                for file, found in problems.items()
            }
    except LevelError as error:
        return {path: error.problems}


def as_text(results: Results) -> str:
    """A line for each problem, and one to sum up each level."""
    lines: list[str] = []
    for path, problems in results.items():
        counts = [
            format_count(number, severity)
            for severity in ("error", "warning")
            if (number := _count(problems, severity))
        ]
        lines += [*map(str, problems), printable(f"{path}: {', '.join(counts) or 'no problems'}")]
    return "\n".join(lines)


def as_json(results: Results) -> str:
    """The form is in docs/checking.md."""
    levels = [
        {
            "level": path,
            "errors": _count(problems, "error"),
            "warnings": _count(problems, "warning"),
            "problems": [asdict(problem) for problem in problems],
        }
        for path, problems in results.items()
    ]
    return json.dumps({"levels": levels}, indent=2, default=str)


def has_errors(results: Results) -> bool:
    return any(_count(problems, "error") for problems in results.values())


def _count(problems: Sequence[Problem], severity: str) -> int:
    return sum(problem.severity == severity for problem in problems)
