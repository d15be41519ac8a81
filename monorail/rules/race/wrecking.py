"""A car of the rival that is named gives its sign, and then jumps the rails."""

from monorail.rules.entities import NEVER, Car
from monorail.rules.events import EventKind
from monorail.rules.level.race_plan import PACE
from monorail.rules.outcome import Outcome
from monorail.rules.race.rival import cars_of_rival
from monorail.rules.state import WorldState
from monorail.rules.systems import demolition, signals
from monorail.rules.systems.hero.health import hurt_hero
from monorail.rules.systems.hero.throwing import throw
from monorail.rules.systems.motion import paths
from monorail.rules.units import seconds

SIGN_TICKS = seconds(1)


def wreck_named_cars(world: WorldState) -> None:
    for car in cars_of_rival(world) if world.signals else ():
        due_at = signals.due_at(world, car.plan.tags, car.index)
        if NEVER < due_at <= world.tick:
            _wreck(world, car)
        elif NEVER < due_at <= world.tick + SIGN_TICKS and car.warned_at == NEVER:
            paths.warn(world, car)


def is_doomed(car: Car) -> bool:
    """Whether it is a car of the rival that is giving its sign."""
    return car.warned_at != NEVER and car.plan.races and not car.exploded


def _wreck(world: WorldState, car: Car) -> None:
    place = (car.left + car.right) // 2, car.bottom
    world.emit(EventKind.JUMPED_THE_RAILS, *place, amount=car.number, car=car.index)
    for prop in car.props:
        prop.on_car_explodes(world, car)
    height, push = demolition.CAR_THROW
    for hero in world.living_heroes:
        if hero.on_ground and car.carries(hero):
            hurt_hero(world, hero, 1, Outcome.STRUCK, PACE.name)
            if not hero.death:
                throw(world, hero, height, push + max(car.vx, 0), PACE.name)
    demolition.clear_away(world, [car])
