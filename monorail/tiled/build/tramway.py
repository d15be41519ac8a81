"""Turns the polylines of the class tub_rail into a level's tramway."""

import math
from itertools import groupby, pairwise

from monorail.rules.level.tramway import Rail, RailEnd, Tramway
from monorail.rules.tubs.rolling import BOOST, END, RAIL
from monorail.rules.units import px_per_second
from monorail.tiled import limits
from monorail.tiled.geometry import rotate_point, round_half_up
from monorail.tiled.parsed_map import ParsedObject
from monorail.tiled.problems import ProblemReport, ReadError
from monorail.tiled.properties import PropertyParser


def build_tramway(
    lines: list[ParsedObject], endless: bool, properties: PropertyParser, report: ProblemReport
) -> Tramway | None:
    """None if there are no rails. They are sorted, so the order of objects never matters."""
    limits.TUB_RAILS.check(len(lines))
    counter, rails = limits.LimitCounter(), []
    for line in lines:
        if endless:
            cause = f"An endless train is dealt out car by car, so it leaves out this {RAIL}."
            report.warn(line.location, cause, "Remove it, or turn off endless in Map Properties.")
            continue
        values = properties.parse(line.properties, (END, BOOST), line.location, RAIL)
        end, boost = RailEnd(str(values[END.name])), px_per_second(int(values[BOOST.name]))
        with report.catching(line.location):
            rails.append(Rail(_points(line, counter), end, boost))
    rails.sort(key=lambda rail: (rail.points, rail.end, rail.boost))
    return Tramway(tuple(rails)) if rails else None


def _points(line: ParsedObject, counter: limits.LimitCounter) -> tuple[tuple[int, int], ...]:
    """On the map, and towards the locomotive whichever way it was drawn."""
    if line.is_polygon or not line.outline:
        cause = f"This {RAIL} is {'a closed polygon' if line.outline else 'not a polyline'}."
        raise ReadError(cause, "Draw it with the Insert Polygon tool, and end it with Enter.")
    counter.add(limits.TUB_RAIL_POINTS, line.outline.count(" ") // 2 + 1)
    numbers, (left, top) = [float(number) for number in line.outline.split()], line.origin
    corners = zip(numbers[::2], numbers[1::2], strict=False)
    turned = (rotate_point(corner, line.rotation) for corner in corners)
    placed = ((round_half_up(left + x), round_half_up(top + y)) for x, y in turned)
    points = tuple(point for point, _ in groupby(placed))
    if len(points) < 2:
        cure = "Give it two points that are at least a pixel apart."
        raise ReadError(f"This {RAIL} has no length.", cure)
    counter.add(limits.TUB_RAIL_LENGTH, round(sum(math.dist(*side) for side in pairwise(points))))
    return points[::-1] if points[-1][0] < points[0][0] else points
