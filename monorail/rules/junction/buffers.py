"""The buffers at the end of a branch. They wreck the car that meets them, and all who are on it."""

from monorail.rules.entities import NEVER, Car
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health, demolition
from monorail.rules.systems.hero.health import hurt_hero
from monorail.rules.systems.hero.throwing import throw
from monorail.rules.units import px, px_per_second, seconds

SOURCE = "buffers"
WARNING_TICKS = seconds(1.6)
THROW = 72, px_per_second(180)  # how high they throw a hero, in pixels, and the least push
CATCH_ABOVE = px(160)  # the car's wheels: a hero in the air below this is thrown too


def meet_buffers(world: WorldState) -> None:
    for car in world.live_cars if world.signals else ():
        if car.travelled == NEVER:
            continue
        ticks = ticks_to_buffers(car)
        if ticks == 0:
            _wreck(world, car)
        elif ticks == WARNING_TICKS and any(map(car.carries, world.living_heroes)):
            world.emit(EventKind.BUFFERS_AHEAD, car.right, car.bottom, car=car.index)


def ticks_to_buffers(car: Car) -> int | None:
    """None unless it is on its way to some."""
    branch = None if car.travelled == NEVER or car.exploded else car.plan.branch
    return branch.trip_ticks - car.travelled if branch and branch.ends_in_buffers else None


def _wreck(world: WorldState, car: Car) -> None:
    """A hero who has jumped is thrown on unhurt."""
    world.emit(EventKind.HIT_BUFFERS, car.right, car.bottom, car=car.index)
    parts = [car, *(mover for mover in world.live_movers if mover.index == car.index)]
    for hero in world.living_heroes:
        if not any(part.carries(hero) for part in parts):
            continue
        if hero.on_ground or hero.climbing:
            hurt_hero(world, hero, 0, Outcome.STRUCK, SOURCE)
        is_over = car.left <= hero.middle <= car.right and 0 < car.bottom - hero.feet < CATCH_ABOVE
        if is_over and not hero.death:
            throw(world, hero, THROW[0], max(THROW[1], car.vx), SOURCE)
    for guy in world.live_bad_guys[:]:
        if not (guy.flies or guy.is_boss) and any(part.carries(guy) for part in parts):
            bad_guy_health.kill(world, guy, 1, guy.points)
    for part in parts:
        for prop in part.props:
            prop.on_car_explodes(world, part)
    demolition.destroy(world, parts)
