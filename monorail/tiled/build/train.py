"""Puts a train together from its chart."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from monorail.rules.level.classes import MAP_PROPERTIES
from monorail.rules.level.endless import Library
from monorail.rules.level.plan import CarPlan, Level
from monorail.rules.things import HERO, SIGN
from monorail.tiled.art import CarArt, PlacedSign, TrainArt
from monorail.tiled.build.art_layers import paint
from monorail.tiled.build.cars import Car, Consist
from monorail.tiled.build.map_contents import Survey
from monorail.tiled.build.things import Rider, board, check_cast
from monorail.tiled.problems import Location, ProblemReport, printable
from monorail.tiled.properties import parse_properties, to_ticks
from monorail.tiled.read.parser import Chart


class CarId(NamedTuple):
    """Where to find a car in Tiled."""

    object_id: int | None
    layer: str | None


@dataclass(frozen=True, slots=True)
class Train:
    level: Level
    art: TrainArt
    path: Path
    car_ids: tuple[CarId, ...]  # one for each car of the level


def assemble(chart: Chart, path: Path, report: ProblemReport) -> Train | None:
    """Goes on after an error, to find the rest, but then gives no train."""
    values = parse_properties(chart.properties, MAP_PROPERTIES, Location(path), report)
    survey = Survey(chart, report)
    if not chart.lost_objects:
        check_cast(survey, bool(values["endless"]), Location(path), report)
    consist = Consist(survey.cars, survey.ground, report)
    cars_are_lost = chart.lost_objects or not 0 < len(consist.cars) == len(survey.cars)
    riders = board(survey.things, consist, cars_are_lost, report)
    if report.failed:
        return None

    aboard: dict[Car, list[Rider]] = {car: [] for car in consist.cars}
    for rider in riders:
        aboard[rider.car].append(rider)
    hero = next(rider for rider in riders if rider.spawn.kind == HERO.name)
    level = (Library if values["endless"] else Level)(
        cars=tuple(_plan(car, aboard[car]) for car in consist.cars),
        start_car=consist.cars.index(hero.car),
        start=(hero.spawn.x, hero.spawn.y),
        time=0 if values["endless"] else to_ticks(values["time"]),
        par=to_ticks(values["par"]),
        intro=str(values["intro"]),
        title=" ".join(str(values["title"]).splitlines()) or printable(path.stem),
    )
    if isinstance(level, Library) and not _can_go_on_for_ever(level, consist, report):
        return None
    coats, drapes = paint(survey.canvases, consist)
    art = TrainArt(
        cars=tuple(CarArt(tuple(coats[car]), _signs(aboard[car])) for car in consist.cars),
        scenery=str(values["scenery"]),
        backgrounds=tuple(drapes),
        parallax_origin=chart.parallax_origin,
    )
    car_ids = tuple(CarId(car.place.object_id, car.place.layer) for car in consist.cars)
    return Train(level, art, path, car_ids)


def _can_go_on_for_ever(library: Library, consist: Consist, report: ProblemReport) -> bool:
    for car, followers in zip(consist.cars, library.followers, strict=True):
        if not followers:
            cure = "Give it a floor at its front end, and add a car whose rear end is no higher."
            report.error(car.place, "No car of this endless library can follow this one.", cure)
    return not report.failed


def _plan(car: Car, riders: list[Rider]) -> CarPlan:
    spawns = sorted(spawn for _, spawn, _ in riders if spawn.kind not in (HERO.name, SIGN.name))
    width, height = car.right - car.left, car.bottom - car.top
    return CarPlan(car.left, car.top, width, height, car.fuse, car.terrain, tuple(spawns), car.tier)


def _signs(riders: list[Rider]) -> tuple[PlacedSign, ...]:
    shown = sorted(spawn for _, spawn, visible in riders if visible and spawn.kind == SIGN.name)
    return tuple(PlacedSign(sign.x, sign.y, str(sign["text"])) for sign in shown)
