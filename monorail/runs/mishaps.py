"""Where and how a pilot came to grief."""

from typing import NamedTuple

from monorail.rules.events import Event, Happening
from monorail.rules.outcome import Outcome
from monorail.rules.units import SUBPIXELS, px
from monorail.rules.world import World

LEFT_BEHIND = "left behind"

_STRIKING = ("punch", "recover")
_ARMS_LENGTH = px(40)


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


def was_hit(events: list[Event]) -> bool:
    return any(event.what is Happening.HERO_HIT for event in events)


def _hit_of(world: World) -> Mishap:
    """Of a hero who was just hit. The rules name only a fatal blow, so this goes by who is near."""
    hero = world.heroes[0]
    punched = any(
        guy.state in _STRIKING and abs(guy.middle - hero.middle) < _ARMS_LENGTH
        for guy in world.live_bad_guys
    )
    return Mishap(place_of(world), (Outcome.BEATEN if punched else Outcome.SHOT).value)


def mishap_of(world: World) -> Mishap:
    """Of a ride that was just lost, or else of a hero who was just hit."""
    lost = world.outcome
    if lost in (Outcome.FELL, Outcome.SWEPT) and world.is_adrift(world.heroes[0]):
        # Whether he stayed aboard or leapt and fell short, it was the cut that did it.
        return Mishap(place_of(world), LEFT_BEHIND)
    return Mishap(place_of(world), lost.value) if lost else _hit_of(world)
