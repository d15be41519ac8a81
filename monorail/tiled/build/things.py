"""Puts each thing on its car or mover, and corrects a placement that is a few pixels off."""

from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

from monorail.rules.bad_guys.brawler import Brawler
from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.entities import HERO
from monorail.rules.flood.marker import FLOOD
from monorail.rules.gallop.lineside import LINESIDE
from monorail.rules.gallop.outrider import Outrider
from monorail.rules.gallop.steeds import STEED
from monorail.rules.level.classes import SIGN, THINGS
from monorail.rules.level.declarations import Properties, Property, ThingClass, Value
from monorail.rules.level.plan import Spawn
from monorail.rules.level.terrain import Box, Bucket
from monorail.rules.props.ambush import AMBUSH, COUNT
from monorail.rules.props.arena import ARENA
from monorail.rules.props.bouncer import BOUNCER
from monorail.rules.props.brake import BRAKE
from monorail.rules.props.crate import CRATE
from monorail.rules.props.keg import KEG
from monorail.rules.props.triggers import TARGET
from monorail.rules.props.updraught import UPDRAUGHT
from monorail.rules.rails import BELOW_MOVER
from monorail.rules.rides.hook import HOOK
from monorail.rules.rides.horse import HORSE
from monorail.rules.tubs.boulder import Boulder
from monorail.rules.tubs.ride import TUB
from monorail.rules.tubs.timbers import CROSSBAR, LINTEL
from monorail.rules.tubs.tubman import Tubman
from monorail.rules.units import SUBPIXELS, TILE, VIEW_WIDTH, px
from monorail.tiled import limits
from monorail.tiled.build.cars import CarLayout
from monorail.tiled.build.map_car import MapCar, holder_at
from monorail.tiled.build.map_contents import MapContents, MapEntity
from monorail.tiled.geometry import MapRect, round_half_up
from monorail.tiled.parsed_map import CAR
from monorail.tiled.problems import Location, ProblemReport
from monorail.tiled.properties import PropertyParser

_TOLERANCE = 4  # pixels
MIN_ARENA_WIDTH = 160
_BESIDE_THE_TRAIN = {HORSE.name, STEED.name, Outrider.thing.name, *LINESIDE}  # no wall meets them

_ON_A_TRAMWAY = {each.name for each in (TUB, CROSSBAR, LINTEL, Tubman.thing, Boulder.thing)}

_Spot = tuple[MapCar, int, int]  # a car or a mover, and a place from its corner


class PlacedThing(NamedTuple):
    """A thing on its car or mover."""

    car: MapCar
    spawn: Spawn
    visible: bool
    location: Location
    number: int | None  # as for a MapEntity
    target: str  # as it was written
    cues: tuple[str, ...] = ()  # a boss's or a signal's targets, likewise

    @property
    def is_shown_sign(self) -> bool:
        return self.visible and self.spawn.kind == SIGN.name


def cues_of_class(thing: ThingClass) -> list[Property]:
    """Its properties that each name a set of targets, if it has several."""
    return [one for one in thing.properties if one.names_objects and one is not TARGET]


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
    signs = [thing for thing in things if thing.is_shown_sign]
    crowds = (limits.CROWD, fragile), (limits.CLUTTER, played), (limits.SIGNS, signs)
    for limit, counted in crowds:
        xs = [thing.car.left + thing.spawn.x for thing in counted]
        along = sorted(zip(xs, counted, strict=True), key=itemgetter(0))
        for (left, _first), (right, thing) in zip(along, along[limit.maximum :], strict=False):
            if right - left < VIEW_WIDTH:
                with report.catching(thing.car.location):
                    raise limit.error()


class ThingPlacer:
    """If `cars_are_missing` because of other errors, a thing outside every car is not reported."""

    def __init__(
        self,
        layout: CarLayout,
        endless: bool,
        cars_are_missing: bool,
        properties: PropertyParser,
        report: ProblemReport,
    ) -> None:
        self._layout, self._endless, self._cars_are_missing = layout, endless, cars_are_missing
        self._properties, self._report = properties, report
        self._highest_rails = min((car.bottom for car in layout.cars), default=0)

    def place_all(self, entities: list[MapEntity]) -> list[PlacedThing]:
        for extra in [entity for entity in entities if entity.kind == HERO.name][1:]:
            cure = "Keep only one: every player starts from it."
            self._report.error(extra.location, "There is more than one hero.", cure)
        return [placed for entity in entities if (placed := self._place(entity))]

    def _place(self, entity: MapEntity) -> PlacedThing | None:
        thing, written = THINGS[entity.kind], entity.properties
        if thing is SIGN and entity.text:
            written = written | {"text": entity.text}
        values = self._properties.parse(written, thing.properties, entity.location, thing.name)
        x, y = round_half_up(entity.bounds.centre[0]), round_half_up(entity.bounds.bottom)
        size: Properties = ()
        if thing is ARENA:
            size = (("width", round_half_up(entity.bounds.width)),)
            spot = self._arena_spot(entity, x)
        elif thing.is_area:
            width, height = _size_of_area(thing, entity.bounds)
            size = ("width", width), ("height", height)
            spot = self._area_spot(entity, x, y, width, height)
        else:
            spot = self._spot(entity, thing, x, y)
        if spot is None:
            return None
        car, x, y = spot
        played, cosmetics = _spawn_properties(thing, values)
        spawn = Spawn(x, y, thing.name, size + played, cosmetics=cosmetics)
        target = str(values.get(TARGET.name, ""))
        cues = tuple(str(values[cue.name]) for cue in cues_of_class(thing))
        return PlacedThing(car, spawn, entity.visible, entity.location, entity.number, target, cues)

    def _spot(self, entity: MapEntity, thing: ThingClass, x: int, y: int) -> _Spot | None:
        car = self._layout.movers.under(x, y) or self._layout.car_under(x, y)
        if car is None and thing.hangs:
            return self._held_spot(entity, x, y, thing.width, thing.height)
        if car is None:
            if not self._cars_are_missing:
                cause = f"This {thing.name} is outside every car, at x={x}, y={y}."
                cure = "Move it into a car's rectangle, or stretch the rectangle."
                self._report.error(entity.location, cause, cure)
            return None
        x, y = min(max(x - car.left, 0), car.width), y - car.top
        if thing.name not in _BESIDE_THE_TRAIN and thing is not FLOOD:  # a level may cross a wall
            around = self._terrain_around(thing, car, x, y)
            x, y = _settle(thing, x, y, car.width, around, entity.location, self._report)
        if thing is AMBUSH:
            _check_room_over_hatch(car, x, y, entity.location, self._report)
        return car, x, y

    def _arena_spot(self, entity: MapEntity, middle: int) -> _Spot | None:
        width = round_half_up(entity.bounds.width)
        if not MIN_ARENA_WIDTH <= width <= VIEW_WIDTH:
            cause = f"This {entity.kind} is {width} pixels wide."
            cure = f"Draw it as a rectangle from {MIN_ARENA_WIDTH} to {VIEW_WIDTH} pixels wide."
            self._report.error(entity.location, cause, cure)
        elif car := self._layout.nearest_car(middle):
            return car, middle - car.left, 0
        return None

    def _area_spot(
        self, entity: MapEntity, x: int, y: int, width: int, height: int
    ) -> _Spot | None:
        """It goes with a mover or a car only if it sticks out at neither end."""
        for car in (self._layout.movers.under(x, y), self._layout.car_under(x, y - height)):
            if car and car.spans(x - width // 2, x + width // 2):
                return car, x - car.left, y - car.top
        return self._held_spot(entity, x, y, width, height)

    def _held_spot(
        self, entity: MapEntity, x: int, y: int, width: int, height: int
    ) -> _Spot | None:
        """On a new mover with no terrain, made to hold a thing that hangs outside every car."""
        # A fall is not fatal until it passes the movers nearby. Only some things can break one.
        saves_falls = entity.kind in (BOUNCER.name, HOOK.name, UPDRAUGHT.name)
        saves_falls |= entity.kind in _ON_A_TRAMWAY  # its rails are no higher
        bottom = y if saves_falls else min(y, self._highest_rails - BELOW_MOVER // SUBPIXELS)
        half = (width + 1) // 2
        holder = holder_at(entity.location, x - half, bottom - height, x + half, bottom)
        if self._endless:  # which has no line
            holder.car = self._layout.nearest_car(x)
        self._layout.movers.holders.append(holder)
        return holder, half, y - holder.top

    def _terrain_around(self, thing: ThingClass, car: MapCar, x: int, y: int) -> Bucket:
        """Of its own car or mover and of any other there, from the corner of its own."""
        reach = thing.width + _TOLERANCE
        area = MapRect(x - reach, y - thing.height - TILE, x + reach, y + TILE)
        solids, floors, _ = car.terrain.near(px(x - reach), px(x + reach))
        for other in self._layout.neighbours_of(car, area.moved(car.left, car.top)):
            near = other.terrain_near(x - reach, x + reach, seen_from=car)
            solids, floors = solids + near.solids, floors + near.floors
        return Bucket(solids, floors)


def _spawn_properties(thing: ThingClass, values: dict[str, Value]) -> tuple[Properties, Properties]:
    """Those that change play, and those that do not.

    One that is newer than its class is kept only where it is set, so no identity changes.
    """
    kept = [
        one
        for one in thing.properties
        if not one.names_objects
        and (
            (one.since_format <= thing.since_format and not one.is_addition)
            or values[one.name] != one.default
        )
    ]
    return (
        tuple((one.name, values[one.name]) for one in kept if not one.cosmetic),
        tuple((one.name, values[one.name]) for one in kept if one.cosmetic),
    )


def _size_of_area(thing: ThingClass, bounds: MapRect) -> tuple[int, int]:
    """A point has the size of its class."""
    width, height = round_half_up(bounds.width), round_half_up(bounds.height)
    return (max(width, 1), max(height, 1)) if width or height else (thing.width, thing.height)


def _settle(
    thing: ThingClass,
    x: int,
    y: int,
    width: int,
    around: Bucket,
    location: Location,
    report: ProblemReport,
) -> tuple[int, int]:
    """Its feet, lifted onto a floor and nudged out of a wall, on a car of this width."""
    solids, floors, _ = around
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
