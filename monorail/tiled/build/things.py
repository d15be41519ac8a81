"""Puts each thing on its car, and corrects a placement that is a few pixels off."""

from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

from monorail.rules.bad_guys.brawler import Brawler
from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.entities import HERO
from monorail.rules.level.classes import SIGN, THINGS
from monorail.rules.level.declarations import Properties, ThingClass, Value
from monorail.rules.level.plan import Spawn
from monorail.rules.level.terrain import Box
from monorail.rules.props.ambush import AMBUSH, COUNT
from monorail.rules.props.brake import BRAKE
from monorail.rules.props.crate import CRATE
from monorail.rules.props.keg import KEG
from monorail.rules.units import SUBPIXELS, VIEW_WIDTH, px
from monorail.tiled import limits
from monorail.tiled.build.cars import CarLayout, MapCar
from monorail.tiled.build.map_contents import MapContents, MapEntity
from monorail.tiled.geometry import round_half_up
from monorail.tiled.parsed_map import CAR
from monorail.tiled.problems import Location, ProblemReport
from monorail.tiled.properties import PropertyParser

_TOLERANCE = 4  # pixels
_MIN_AREA_WIDTH = 160


class PlacedThing(NamedTuple):
    """A thing on its car."""

    car: MapCar
    spawn: Spawn
    visible: bool
    location: Location


def check_required_objects(
    contents: MapContents, endless: bool, location: Location, report: ProblemReport
) -> None:
    """Every train needs a car, a hero and, unless it is endless, a brake."""
    kinds = {entity.kind for entity in contents.cars + contents.things}
    for kind, cure in (
        (CAR, "Draw a rectangle round each car's tiles, and give it the class car."),
        (HERO.name, "Put a point on the rear car, and give it the class hero."),
        (BRAKE.name, "Put a point on the locomotive, and give it the class brake."),
    ):
        if kind not in kinds and not (endless and kind == BRAKE.name):
            report.error(location, f"There is no {kind}.", cure)


def check_crowding(things: list[PlacedThing], report: ProblemReport) -> None:
    """A tick's cost grows with the square of what one blast or one touch can set off."""
    played = [thing for thing in things if thing.spawn.kind != SIGN.name]
    fragile = [thing for thing in played if thing.spawn.kind in (*BREEDS, CRATE.name, KEG.name)]
    for thing in played:
        if thing.spawn.kind == AMBUSH.name:
            fragile += [thing] * int(COUNT.read(thing.spawn.properties))
    signs = [thing for thing in things if thing.spawn.kind == SIGN.name and thing.visible]
    crowds = (limits.CROWD, fragile), (limits.CLUTTER, played), (limits.SIGNS, signs)
    for limit, counted in crowds:
        xs = [thing.car.left + thing.spawn.x for thing in counted]
        along = sorted(zip(xs, counted, strict=True), key=itemgetter(0))
        for (left, _first), (right, thing) in zip(along, along[limit.maximum :], strict=False):
            if right - left < VIEW_WIDTH:
                with report.catching(thing.car.location):
                    raise limit.error()


def place_things(
    entities: list[MapEntity],
    layout: CarLayout,
    cars_are_missing: bool,
    properties: PropertyParser,
    report: ProblemReport,
) -> list[PlacedThing]:
    """If `cars_are_missing` because of other errors, a thing outside every car is not reported."""
    for extra in [entity for entity in entities if entity.kind == HERO.name][1:]:
        cure = "Keep only one: every player starts from it."
        report.error(extra.location, "There is more than one hero.", cure)
    placed = []
    for entity in entities:
        thing, written = THINGS[entity.kind], entity.properties
        if thing is SIGN and entity.text:
            written = written | {"text": entity.text}
        values = properties.parse(written, thing.properties, entity.location, thing.name)
        x, y = round_half_up(entity.bounds.centre[0]), round_half_up(entity.bounds.bottom)
        if thing.is_area:
            placed += _place_area(entity, thing, layout, report)
        elif car := layout.car_under(x, y):
            x, y = _place_on_car(thing, car, x, y, entity.location, report)
            if thing is AMBUSH:
                _check_room_over_hatch(car, x, y, entity.location, report)
            spawn = Spawn(x, y, thing.name, _spawn_properties(thing, values))
            placed.append(PlacedThing(car, spawn, entity.visible, entity.location))
        elif not cars_are_missing:
            cause = f"This {thing.name} is outside every car, at x={x}, y={y}."
            cure = "Move it into a car's rectangle, or stretch the rectangle."
            report.error(entity.location, cause, cure)
    return placed


def _spawn_properties(thing: ThingClass, values: dict[str, Value]) -> Properties:
    """One that is newer than its class is kept only where it is set, so no identity changes."""
    return tuple(
        (one.name, values[one.name])
        for one in thing.properties
        if one.since_format <= thing.since_format or values[one.name] != one.default
    )


def _place_area(
    entity: MapEntity, thing: ThingClass, layout: CarLayout, report: ProblemReport
) -> list[PlacedThing]:
    middle, width = round_half_up(entity.bounds.centre[0]), round_half_up(entity.bounds.width)
    if not _MIN_AREA_WIDTH <= width <= VIEW_WIDTH:
        cause = f"This {thing.name} is {width} pixels wide."
        cure = f"Draw it as a rectangle from {_MIN_AREA_WIDTH} to {VIEW_WIDTH} pixels wide."
        report.error(entity.location, cause, cure)
    elif car := layout.nearest_car(middle):
        spawn = Spawn(middle - car.left, 0, thing.name, (("width", width),))
        return [PlacedThing(car, spawn, entity.visible, entity.location)]
    return []


def _place_on_car(
    thing: ThingClass, car: MapCar, x: int, y: int, location: Location, report: ProblemReport
) -> tuple[int, int]:
    """From its feet on the map to its feet on the car."""
    width = car.right - car.left
    x, y = min(max(x - car.left, 0), width), y - car.top
    reach = px(thing.width + _TOLERANCE)
    solids, floors, _ = car.terrain.near(px(x) - reach, px(x) + reach)
    y = _lift_onto_floor(_hitbox(thing, x, y), floors)
    if thing is SIGN:
        return x, y  # a sign may hang on a wall
    for right, down in _nudges(thing):
        hitbox = _hitbox(thing, x + right, y + down)
        if 0 <= x + right <= width and not _overlaps_any(hitbox, solids):
            return x + right, y + down
    lower_middle = Box(px(x), px(y - thing.height / 2), px(x) + 1, px(y))
    if thing is HERO or _overlaps_any(lower_middle, solids):
        cure = "Move it into the open, with its feet on or above a floor."
        report.error(location, f"This {thing.name} is inside a wall.", cure)
    else:
        cure = f"Leave it a space of {thing.width}x{thing.height} pixels."
        report.warn(location, f"This {thing.name} is partly inside a wall.", cure)
    return x, y


def _check_room_over_hatch(
    car: MapCar, x: int, y: int, location: Location, report: ProblemReport
) -> None:
    brawler = Brawler.thing
    hitbox = _hitbox(brawler, x, y)
    if _overlaps_any(hitbox, car.terrain.near(hitbox.left, hitbox.right).solids):
        cure = f"Leave them a space of {brawler.width}x{brawler.height} pixels."
        report.warn(location, "The brawlers of this ambush climb out into a wall.", cure)


def _hitbox(thing: ThingClass, x: int, y: int) -> Box:
    half = px(thing.width / 2)
    return Box(px(x) - half, px(y - thing.height), px(x) + half, px(y))


def _lift_onto_floor(hitbox: Box, floors: Iterable[Box]) -> int:
    """The y of its feet in pixels, lifted onto any floor that they are slightly inside."""
    tops = [
        floor.top
        for floor in floors
        if 0 <= hitbox.bottom - floor.top <= px(_TOLERANCE)
        and floor.left < hitbox.right
        and hitbox.left < floor.right
    ]
    return min(tops, default=hitbox.bottom) // SUBPIXELS


def _nudges(thing: ThingClass) -> Iterable[tuple[int, int]]:
    """Smallest first: none, then sideways out of a wall or down out of a ceiling."""
    yield 0, 0
    for distance in range(1, thing.width // 2 + _TOLERANCE + 1):
        yield distance, 0
        yield -distance, 0
        if distance <= _TOLERANCE:
            yield 0, distance


def _overlaps_any(hitbox: Box, solids: Iterable[Box]) -> bool:
    return any(
        box.left < hitbox.right
        and hitbox.left < box.right
        and box.top < hitbox.bottom
        and hitbox.top < box.bottom
        for box in solids
    )
