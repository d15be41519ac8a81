"""Turns the polyline or polygon that a car or a mover names into its path."""

from collections.abc import Mapping
from itertools import groupby

from monorail.rules.level.branch import BRANCH, GAINS, lay_branch
from monorail.rules.level.classes import MOTION_PROPERTIES, PATH
from monorail.rules.level.declarations import Value
from monorail.rules.level.path import Path, Repeat
from monorail.rules.units import px_per_second
from monorail.tiled import limits
from monorail.tiled.build.map_contents import MapEntity
from monorail.tiled.build.references import ObjectIndex, describe
from monorail.tiled.geometry import rotate_point, round_half_up
from monorail.tiled.parsed_map import MOVER, ParsedObject
from monorail.tiled.problems import ProblemReport, ReadError
from monorail.tiled.properties import to_ticks

_Points = tuple[tuple[int, int], ...]


class PathBuilder:
    def __init__(self, index: ObjectIndex, report: ProblemReport) -> None:
        self._index, self._report = index, report
        self._counter = limits.LimitCounter()
        self._lines: dict[str, list[ParsedObject]] = {}  # by the text that names them

    def build(self, entity: MapEntity, values: Mapping[str, Value]) -> Path | None:
        """None if it has no path, or a bad one, which is reported."""
        if course := str(values.get(BRANCH.name, "")).strip():
            with self._report.catching(entity.location):
                return _branch(entity, course, values)
        elif values.get(GAINS.name):
            cause = f"This {entity.kind} has no branch, so its {GAINS.name} does nothing."
            self._report.warn(entity.location, cause, "Give it a branch, or make that 0.")
        if text := str(values[PATH.name]):
            with self._report.catching(entity.location):
                if values["repeat"] == Repeat.ROLL and entity.kind != MOVER:
                    cause = f"This {entity.kind}'s repeat is roll, and only a mover can be rolled."
                    raise ReadError(cause, "Choose once, loop or bounce.")
                if values["repeat"] in (Repeat.RACE, Repeat.PASS) and entity.kind != MOVER:
                    cause = (
                        f"This {entity.kind}'s repeat is {values['repeat']}, which is a mover's."
                    )
                    raise ReadError(cause, "Choose once, loop or bounce.")
                return self._path(text, values)
        elif idle := [one.name for one in MOTION_PROPERTIES if values[one.name] != one.default]:
            cause = f"This {entity.kind} has no path, so its {idle[0]} does nothing."
            self._report.warn(entity.location, cause, "Draw a polyline, and make it its path.")
        return None

    def _path(self, text: str, values: Mapping[str, Value]) -> Path | None:
        repeat = Repeat(str(values["repeat"]))
        shapes = {self._points(line, repeat) for line in self._lines_called(text)}
        if not shapes:
            return None
        if len(shapes) > 1:
            cause = f"Its path is {describe(text)}, and {len(shapes)} different lines are that."
            raise ReadError(cause, "Give each line a name of its own.")
        (points,) = shapes
        if len(points) < 2:
            cause = f"Its path, {describe(text)}, has no length."
            raise ReadError(cause, "Give the line two points that are at least a pixel apart.")
        speed = px_per_second(float(values["speed"]))
        return Path(points, speed, repeat, to_ticks(values["pause"]), bool(values["ease"]))

    def _lines_called(self, text: str) -> list[ParsedObject]:
        """A mover may well have the same name as its path."""
        if text not in self._lines:
            found = [self._index.objects[n] for n in self._index.find(PATH.name, text)]
            self._lines[text] = [one for one in found if one.outline]
        if not self._lines[text] and self._index.find(PATH.name, text):
            cause = f"Its path is {describe(text)}, which is not a polyline or a polygon."
            raise ReadError(cause, "Draw the path with the Insert Polygon tool.")
        return self._lines[text]

    def _points(self, line: ParsedObject, repeat: Repeat) -> _Points:
        """In whole pixels from the first, with no point twice in a row."""
        self._counter.add(limits.PATH_POINTS, line.outline.count(" ") // 2 + 1)
        numbers = [float(number) for number in line.outline.split()]
        corners = list(zip(numbers[::2], numbers[1::2], strict=False)) or [(0, 0)]
        if line.is_polygon and repeat is not Repeat.LOOP:  # a loop closes by itself
            corners.append(corners[0])
        first_x, first_y = corners[0]
        turned = (rotate_point((x - first_x, y - first_y), line.rotation) for x, y in corners)
        points = [(round_half_up(x), round_half_up(y)) for x, y in turned]
        limits.PATH_EXTENT.check(max(max(abs(x), abs(y)) for x, y in points))
        return tuple(point for point, _ in groupby(points))


def _branch(entity: MapEntity, course: str, values: Mapping[str, Value]) -> Path:
    for other in (PATH, *MOTION_PROPERTIES):
        if values[other.name] != other.default:
            raise ReadError(f"This car has both a branch and a {other.name}.", "Remove one.")
    try:
        return lay_branch(course, int(values[GAINS.name]), round_half_up(entity.bounds.width))
    except ValueError as error:
        cure = "Go up with / or ^, and then back down with \\ or v, or else end with |."
        raise ReadError(f"This car's branch {error}.", cure) from error
