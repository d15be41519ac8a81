"""Where and why the hero was hit or killed, as the prover and the pilot report it."""

from typing import NamedTuple

from monorail.rules.events import Event, EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World

LEFT_BEHIND = "left behind"


class TrainPosition(NamedTuple):
    """In map pixels, as if every car were still where the designer put it."""

    car: int  # from 0, as in World
    x: int
    y: int

    def __str__(self) -> str:
        return f"car {self.car + 1}, at x={self.x}, y={self.y}"


class Failure(NamedTuple):
    place: TrainPosition
    cause: str  # an Outcome's value, LEFT_BEHIND, or the pilot's STUCK


def hero_position(world: World) -> TrainPosition:
    hero = world.heroes[0]
    car = world.car(hero.car)
    drift = car.plan.x - car.left // SUBPIXELS if car and not is_airborne(world) else 0
    return TrainPosition(hero.car, hero.middle // SUBPIXELS + drift, hero.feet // SUBPIXELS)


def is_airborne(world: World) -> bool:
    hero = world.heroes[0]
    return not (hero.on_ground or hero.climbing)


def hit_cause(events: list[Event]) -> Outcome | None:
    """What hit the hero, or None if these events hold no hit."""
    return next((event.cause for event in events if event.what is EventKind.HERO_HIT), None)


def describe_failure(world: World, cause: Outcome) -> Failure:
    if cause in (Outcome.FELL, Outcome.SWEPT) and world.is_on_loose_car(world.heroes[0]):
        # Whether he stayed aboard or jumped and fell short, the cause is that his car was cut.
        return Failure(hero_position(world), LEFT_BEHIND)
    return Failure(hero_position(world), cause.value)
