"""Stands each thing on its car, forgiving the few pixels by which a hand misses."""

from collections.abc import Iterable
from typing import NamedTuple

from monorail.rules.level.classes import THINGS
from monorail.rules.level.declarations import ThingClass
from monorail.rules.level.plan import Spawn
from monorail.rules.level.terrain import Box
from monorail.rules.things import BRAKE, HERO, SIGN
from monorail.rules.units import SUBPIXELS, VIEW_WIDTH, px
from monorail.tiled.build.cars import Car, Consist
from monorail.tiled.build.map_contents import Marker, Survey
from monorail.tiled.geometry import rounded
from monorail.tiled.problems import Location, ProblemReport
from monorail.tiled.properties import parse_properties
from monorail.tiled.read.attributes import CAR

_SLACK = 4  # pixels
_NARROWEST_AREA = 160


class Rider(NamedTuple):
    """A thing on its car."""

    car: Car
    spawn: Spawn
    visible: bool


def check_cast(survey: Survey, endless: bool, place: Location, report: ProblemReport) -> None:
    """What no train can do without."""
    kinds = {marker.kind for marker in survey.cars + survey.things}
    for kind, cure in (
        (CAR, "Draw a rectangle round each car's tiles, and give it the class car."),
        (HERO.name, "Put a point on the rear car, and give it the class hero."),
        (BRAKE.name, "Put a point on the locomotive, and give it the class brake."),
    ):
        if kind not in kinds and not (endless and kind == BRAKE.name):
            report.error(place, f"There is no {kind}.", cure)


def board(
    markers: list[Marker], consist: Consist, cars_are_lost: bool, report: ProblemReport
) -> list[Rider]:
    """While `cars_are_lost` to other errors, no thing is blamed for being outside the rest."""
    for extra in [marker for marker in markers if marker.kind == HERO.name][1:]:
        cure = "Keep only one: every player starts from it."
        report.error(extra.place, "There is more than one hero.", cure)
    riders = []
    for marker in markers:
        thing, written = THINGS[marker.kind], marker.properties
        if thing is SIGN and marker.words:
            written = written | {"text": marker.words}
        values = parse_properties(written, thing.properties, marker.place, report)
        x, y = rounded(marker.bounds.centre[0]), rounded(marker.bounds.bottom)
        if thing.is_area:
            riders += _area(marker, thing, consist, report)
        elif car := consist.carrying(x, y):
            x, y = _stand(thing, car, x, y, marker.place, report)
            spawn = Spawn(x, y, thing.name, tuple(values.items()))
            riders.append(Rider(car, spawn, marker.visible))
        elif not cars_are_lost:
            cause = f"This {thing.name} is outside every car, at x={x}, y={y}."
            cure = "Move it into a car's rectangle, or stretch the rectangle."
            report.error(marker.place, cause, cure)
    return riders


def _area(
    marker: Marker, thing: ThingClass, consist: Consist, report: ProblemReport
) -> list[Rider]:
    middle, width = (
        rounded(marker.bounds.centre[0]),
        rounded(marker.bounds.right - marker.bounds.left),
    )
    if not _NARROWEST_AREA <= width <= VIEW_WIDTH:
        cause = f"This {thing.name} is {width} pixels wide."
        cure = f"Draw it as a rectangle from {_NARROWEST_AREA} to {VIEW_WIDTH} pixels wide."
        report.error(marker.place, cause, cure)
    elif car := consist.nearest(middle):
        spawn = Spawn(middle - car.left, 0, thing.name, (("width", width),))
        return [Rider(car, spawn, marker.visible)]
    return []


def _stand(
    thing: ThingClass, car: Car, x: int, y: int, place: Location, report: ProblemReport
) -> tuple[int, int]:
    """From its feet on the map to its feet on the car."""
    width = car.right - car.left
    x, y = min(max(x - car.left, 0), width), y - car.top
    reach = px(thing.width + _SLACK)
    solids, floors, _ = car.terrain.near(px(x) - reach, px(x) + reach)
    y = _lifted(_body(thing, x, y), floors)
    if thing is SIGN:
        return x, y  # a board may well hang on a wall
    for right, down in _nudges(thing):
        if 0 <= x + right <= width and not _hits(_body(thing, x + right, y + down), solids):
            return x + right, y + down
    spine = Box(px(x), px(y - thing.height / 2), px(x) + 1, px(y))
    if thing is HERO or _hits(spine, solids):
        cure = "Move it into the open, with its feet on or above a floor."
        report.error(place, f"This {thing.name} is inside a wall.", cure)
    else:
        cure = f"Leave it a space of {thing.width}x{thing.height} pixels."
        report.warn(place, f"This {thing.name} is partly inside a wall.", cure)
    return x, y


def _body(thing: ThingClass, x: int, y: int) -> Box:
    half = px(thing.width / 2)
    return Box(px(x) - half, px(y - thing.height), px(x) + half, px(y))


def _lifted(body: Box, floors: Iterable[Box]) -> int:
    """The row of its feet, once they are on any floor that they had just sunk into."""
    tops = [
        floor.top
        for floor in floors
        if 0 <= body.bottom - floor.top <= px(_SLACK)
        and floor.left < body.right
        and body.left < floor.right
    ]
    return min(tops, default=body.bottom) // SUBPIXELS


def _nudges(thing: ThingClass) -> Iterable[tuple[int, int]]:
    """Smallest first: none, then sideways out of a wall or down out of a ceiling."""
    yield 0, 0
    for distance in range(1, thing.width // 2 + _SLACK + 1):
        yield distance, 0
        yield -distance, 0
        if distance <= _SLACK:
            yield 0, distance


def _hits(body: Box, solids: Iterable[Box]) -> bool:
    return any(
        box.left < body.right
        and body.left < box.right
        and box.top < body.bottom
        and body.top < box.bottom
        for box in solids
    )
