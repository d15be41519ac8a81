"""Where and how a pilot came to grief."""

from typing import NamedTuple

from monorail.rules.events import Event, EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World

LEFT_BEHIND = "left behind"


class Place(NamedTuple):
    """In map pixels, with every car where the designer put it."""

    car: int  # from 0, as in World
    x: int
    y: int

    def __str__(self) -> str:
        return f"car {self.car + 1}, at x={self.x}, y={self.y}"


class Mishap(NamedTuple):
    place: Place
    cause: str  # an Outcome's value, or the like


def place_of(world: World) -> Place:
    hero = world.heroes[0]
    car = world.car(hero.car)
    carried = car.plan.x - car.left // SUBPIXELS if car and not is_airborne(world) else 0
    return Place(hero.car, hero.middle // SUBPIXELS + carried, hero.feet // SUBPIXELS)


def is_airborne(world: World) -> bool:
    hero = world.heroes[0]
    return not (hero.on_ground or hero.climbing)


def hit_in(events: list[Event]) -> Outcome | None:
    """The cause of the hit that those events report, if they do."""
    return next((event.cause for event in events if event.what is EventKind.HERO_HIT), None)


def mishap_of(world: World, cause: Outcome) -> Mishap:
    if cause in (Outcome.FELL, Outcome.SWEPT) and world.is_adrift(world.heroes[0]):
        # Whether he stayed aboard or leapt and fell short, it was the cut that did it.
        return Mishap(place_of(world), LEFT_BEHIND)
    return Mishap(place_of(world), cause.value)
