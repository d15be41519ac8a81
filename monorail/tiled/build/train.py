"""Builds a Train from a ParsedMap, by way of the other modules here."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from monorail.rules.entities import HERO, LINE
from monorail.rules.level.classes import MAP_PROPERTIES, MOVER_FORMAT
from monorail.rules.level.endless import Library
from monorail.rules.level.plan import Level
from monorail.rules.props.triggers import TEXT
from monorail.tiled import limits
from monorail.tiled.art import PlacedSign, TrainArt
from monorail.tiled.assets.level_assets import LevelAssets, finish_assets
from monorail.tiled.build.art_layers import build_art_layers
from monorail.tiled.build.cargo import Cargo, needs_format_2
from monorail.tiled.build.cars import CarLayout
from monorail.tiled.build.hidden_terrain import warn_of_hidden_terrain
from monorail.tiled.build.map_car import MapCar, parse_cars
from monorail.tiled.build.map_contents import MapContents
from monorail.tiled.build.movers import check_traffic
from monorail.tiled.build.overlaps import warn_of_overlaps
from monorail.tiled.build.paths import PathBuilder
from monorail.tiled.build.references import ObjectIndex
from monorail.tiled.build.targets import join_targets
from monorail.tiled.build.things import (
    PlacedThing,
    ThingPlacer,
    check_crowding,
    check_required_objects,
)
from monorail.tiled.build.tramway import build_tramway
from monorail.tiled.overdraw import check_overdraw
from monorail.tiled.pack_scope import PackScope
from monorail.tiled.parsed_map import ParsedMap
from monorail.tiled.problems import Location, ProblemReport, printable
from monorail.tiled.properties import PropertyParser, to_ticks
from monorail.tiled.read.context import ReadContext


class CarId(NamedTuple):
    """Where to find a car or a mover in Tiled."""

    object_id: int | None
    layer: str | None


class MapSign(NamedTuple):
    """A sign that is shown, and where to find it in Tiled."""

    location: Location
    car: int  # for one on a mover, the mover's car or else the nearest
    sign: PlacedSign


class MapSpeech(NamedTuple):
    """The text of a trigger or a switch, and where to find it in Tiled."""

    location: Location
    kind: str
    text: str


@dataclass(frozen=True, slots=True)
class Train:
    level: Level
    art: TrainArt
    path: Path
    car_ids: tuple[CarId, ...]  # one for each car of the level
    music: str = ""  # a stock tune's name or a key of `tune_files`; if empty, the game chooses
    tune_files: Mapping[str, Path] = field(default_factory=dict, hash=False)  # the level's own
    signs: tuple[MapSign, ...] = ()
    speeches: tuple[MapSpeech, ...] = ()
    # By `index` and `number`, as a live mover has them.
    mover_ids: Mapping[tuple[int, int], CarId] = field(default_factory=dict, hash=False)
    scope: PackScope | None = None  # of the pack that it is in


def build_train(parsed: ParsedMap, context: ReadContext) -> Train | None:
    """Goes on after an error, to find the rest, but then returns None."""
    path, report, assets = context.path, context.report, LevelAssets(context)
    properties = PropertyParser(parsed.level_format, report, assets.find)
    values = properties.parse(parsed.properties, MAP_PROPERTIES, Location(path), "map")
    contents = MapContents(parsed, properties, report)
    endless = bool(values["endless"])
    if endless:
        limits.LIBRARY_CARS.check(len(contents.cars))
    if not parsed.has_unreadable_objects:
        check_required_objects(contents, endless, Location(path), report)
    objects = ObjectIndex(contents.objects, is_complete=not parsed.has_unreadable_objects)
    layout = _lay_out(contents, objects, properties, report)
    if parsed.level_format < MOVER_FORMAT:
        layout.warn_of_uneven_rails()
    is_all_valid = len(layout.cars) + len(layout.movers.all) == len(contents.cars + contents.movers)
    cars_are_missing = parsed.has_unreadable_objects or not (layout.cars and is_all_valid)
    placer = ThingPlacer(layout, endless, cars_are_missing, properties, report)
    things = placer.place_all(contents.things)
    check_crowding(things, report)
    check_traffic(layout.cars + layout.movers.all + layout.movers.holders, report)
    own_assets = finish_assets(context)
    things = join_targets(things, layout, objects, endless, report)
    tramway = build_tramway(contents.tub_rails, endless, properties, report)
    if underside := int(values["underside"]):
        layout.check_one_rail(underside)
    if report.failed:
        return None
    warn_of_overlaps(layout, report)
    warn_of_hidden_terrain(contents, layout, report)

    cargo = Cargo(layout, things, underside)
    hero = next(thing for thing in things if thing.spawn.kind == HERO.name)
    line = _drop_line(cargo.movers_on(None), hero, report) if endless else cargo.movers_on(None)
    start_car, start = _from_a_car(hero, layout)
    level = (Library if endless else Level)(
        cars=tuple(map(cargo.plan_of, layout.cars)),
        start_car=start_car,
        start=start,
        time=0 if endless else to_ticks(values["time"]),
        par=to_ticks(values["par"]),
        ace=to_ticks(values["ace"]),
        down_shot=bool(values["down_shot"]),
        movers=tuple(map(cargo.plan_of, line)),
        tramway=tramway,
        intro=str(values["intro"]),
        title=" ".join(str(values["title"]).splitlines()) or printable(path.stem),
    )
    if parsed.level_format >= MOVER_FORMAT and needs_format_2(level):
        level = replace(level, classic=False)
    if isinstance(level, Library) and not _check_followers(level, layout, report):
        return None
    car_layers, backgrounds = build_art_layers(contents.drawn_layers, layout)
    art = TrainArt(
        cars=tuple(cargo.art_of(car, car_layers) for car in layout.cars),
        scenery=str(values["scenery"]),
        backgrounds=tuple(backgrounds),
        parallax_origin=parsed.parallax_origin,
        movers=tuple(cargo.art_of(mover, car_layers) for mover in line),
        assets=own_assets,
    )
    check_overdraw(art, level, Location(path), report)
    mover_ids = {(LINE, -n): _id_of(mover) for n, mover in enumerate(line, 1)} | {
        (index, n): _id_of(mover)
        for index, car in enumerate(layout.cars)
        for n, mover in enumerate(cargo.movers_on(car), 1)
    }
    return Train(
        level,
        art,
        path,
        tuple(map(_id_of, layout.cars)),
        str(values["music"]),
        assets.tune_files,
        _signs(things, layout),
        _speeches(things),
        mover_ids,
        context.files.scope,
    )


def _lay_out(
    contents: MapContents, objects: ObjectIndex, properties: PropertyParser, report: ProblemReport
) -> CarLayout:
    limits.MOVERS.check(len(contents.movers))
    paths = PathBuilder(objects, report)
    cars, movers = (
        parse_cars(entities, properties, paths, report)
        for entities in (contents.cars, contents.movers)
    )
    return CarLayout(cars, movers, contents.terrain, report)


def _from_a_car(thing: PlacedThing, layout: CarLayout) -> tuple[int, tuple[int, int]]:
    """The index of a car and the thing's place from its corner, even if it is on a mover."""
    x, y = thing.car.left + thing.spawn.x, thing.car.top + thing.spawn.y
    car = thing.car.train_car or layout.nearest_car(x)
    assert car
    return layout.index_of(car), (x - car.left, y - car.top)


def _id_of(car: MapCar) -> CarId:
    return CarId(car.location.object_id, car.location.layer)


def _signs(things: list[PlacedThing], layout: CarLayout) -> tuple[MapSign, ...]:
    signs = []
    for thing in things:
        if thing.is_shown_sign:
            index, (x, y) = _from_a_car(thing, layout)
            signs.append(MapSign(thing.location, index, PlacedSign(x, y, str(thing.spawn["text"]))))
    return tuple(sorted(signs, key=lambda sign: sign.car))


def _speeches(things: list[PlacedThing]) -> tuple[MapSpeech, ...]:
    return tuple(
        MapSpeech(thing.location, thing.spawn.kind, text)
        for thing in things
        if (text := str(TEXT.read(thing.spawn.cosmetics)))
    )


def _drop_line(movers: list[MapCar], hero: PlacedThing, report: ProblemReport) -> list[MapCar]:
    """An endless train is dealt out car by car, so it has no movers of the line."""
    for mover in movers:
        cause = "This mover is outside every car, so an endless train leaves it out."
        complain = report.error if mover is hero.car else report.warn
        complain(mover.location, cause, "Stretch a car's rectangle over its middle.")
    return []


def _check_followers(library: Library, layout: CarLayout, report: ProblemReport) -> bool:
    for car, followers in zip(layout.cars, library.followers, strict=True):
        if not followers:
            cure = "Give it a floor at its front end, and add a car whose rear end is no higher."
            report.error(car.location, "No car of this endless library can follow this one.", cure)
    return not report.failed
