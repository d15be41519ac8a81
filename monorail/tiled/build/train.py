"""Builds a Train from a ParsedMap, by way of the other modules here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from monorail.rules.entities import HERO
from monorail.rules.level.classes import MAP_PROPERTIES, SIGN
from monorail.rules.level.endless import Library
from monorail.rules.level.plan import CarPlan, Level
from monorail.tiled import limits
from monorail.tiled.art import CarArt, PlacedSign, TrainArt
from monorail.tiled.build.art_layers import build_art_layers
from monorail.tiled.build.cars import CarLayout, MapCar
from monorail.tiled.build.map_contents import MapContents
from monorail.tiled.build.things import (
    PlacedThing,
    check_crowding,
    check_required_objects,
    place_things,
)
from monorail.tiled.overdraw import check_overdraw
from monorail.tiled.parsed_map import ParsedMap
from monorail.tiled.problems import Location, ProblemReport, printable
from monorail.tiled.properties import PropertyParser, to_ticks
from monorail.tiled.read.files import LevelFiles
from monorail.tiled.read.tune_files import find_tune_files


class CarId(NamedTuple):
    """Where to find a car in Tiled."""

    object_id: int | None
    layer: str | None


class MapSign(NamedTuple):
    """A sign that is shown, and where to find it in Tiled."""

    location: Location
    car: int
    sign: PlacedSign


@dataclass(frozen=True, slots=True)
class Train:
    level: Level
    art: TrainArt
    path: Path
    car_ids: tuple[CarId, ...]  # one for each car of the level
    music: str = ""  # a stock tune's name or a key of `tune_files`; if empty, the game chooses
    tune_files: Mapping[str, Path] = field(default_factory=dict, hash=False)  # the level's own
    signs: tuple[MapSign, ...] = ()


def build_train(
    parsed: ParsedMap, path: Path, files: LevelFiles, report: ProblemReport
) -> Train | None:
    """Goes on after an error, to find the rest, but then returns None."""
    properties = PropertyParser(parsed.level_format, report)
    values = properties.parse(parsed.properties, MAP_PROPERTIES, Location(path), "map")
    contents = MapContents(parsed, properties, report)
    if values["endless"]:
        limits.LIBRARY_CARS.check(len(contents.cars))
    if not parsed.has_unreadable_objects:
        check_required_objects(contents, bool(values["endless"]), Location(path), report)
    layout = CarLayout(contents.cars, contents.terrain, properties, report)
    every_car_is_valid = 0 < len(layout.cars) == len(contents.cars)
    cars_are_missing = parsed.has_unreadable_objects or not every_car_is_valid
    things = place_things(contents.things, layout, cars_are_missing, properties, report)
    check_crowding(things, report)
    tune_files = find_tune_files(properties.tune_files, path, files, report)
    if report.failed:
        return None

    things_on: dict[MapCar, list[PlacedThing]] = {car: [] for car in layout.cars}
    for thing in things:
        things_on[thing.car].append(thing)
    hero = next(thing for thing in things if thing.spawn.kind == HERO.name)
    level = (Library if values["endless"] else Level)(
        cars=tuple(_car_plan(car, things_on[car]) for car in layout.cars),
        start_car=layout.cars.index(hero.car),
        start=(hero.spawn.x, hero.spawn.y),
        time=0 if values["endless"] else to_ticks(values["time"]),
        par=to_ticks(values["par"]),
        ace=to_ticks(values["ace"]),
        down_shot=bool(values["down_shot"]),
        classic=not values["down_shot"],
        intro=str(values["intro"]),
        title=" ".join(str(values["title"]).splitlines()) or printable(path.stem),
    )
    if isinstance(level, Library) and not _check_followers(level, layout, report):
        return None
    car_layers, backgrounds = build_art_layers(contents.drawn_layers, layout)
    art = TrainArt(
        cars=tuple(CarArt(tuple(car_layers[car]), _signs(things_on[car])) for car in layout.cars),
        scenery=str(values["scenery"]),
        backgrounds=tuple(backgrounds),
        parallax_origin=parsed.parallax_origin,
    )
    check_overdraw(art, level.cars, Location(path), report)
    car_ids = tuple(CarId(car.location.object_id, car.location.layer) for car in layout.cars)
    signs = tuple(
        MapSign(location, index, sign)
        for index, car in enumerate(layout.cars)
        for sign, location in _shown_signs(things_on[car])
    )
    return Train(level, art, path, car_ids, str(values["music"]), tune_files, signs)


def _check_followers(library: Library, layout: CarLayout, report: ProblemReport) -> bool:
    for car, followers in zip(layout.cars, library.followers, strict=True):
        if not followers:
            cure = "Give it a floor at its front end, and add a car whose rear end is no higher."
            report.error(car.location, "No car of this endless library can follow this one.", cure)
    return not report.failed


def _car_plan(car: MapCar, things: list[PlacedThing]) -> CarPlan:
    spawns = sorted(one.spawn for one in things if one.spawn.kind not in (HERO.name, SIGN.name))
    width, height = car.right - car.left, car.bottom - car.top
    return CarPlan(car.left, car.top, width, height, car.fuse, car.terrain, tuple(spawns), car.tier)


def _signs(things: list[PlacedThing]) -> tuple[PlacedSign, ...]:
    return tuple(sorted(sign for sign, _ in _shown_signs(things)))


def _shown_signs(things: list[PlacedThing]) -> list[tuple[PlacedSign, Location]]:
    return [
        (PlacedSign(spawn.x, spawn.y, str(spawn["text"])), location)
        for _, spawn, visible, location in things
        if visible and spawn.kind == SIGN.name
    ]
