"""Blows up a car that has a `blast` as it is cut loose, and such a mover as its path ends."""

from monorail.rules.entities import Car, Hero
from monorail.rules.events import EventKind
from monorail.rules.level.terrain import Terrain
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health, spark
from monorail.rules.systems.hero.health import hurt_hero
from monorail.rules.systems.hero.throwing import throw
from monorail.rules.units import px, px_per_second

CAR_THROW = 96, px_per_second(150)  # how high it throws a hero, in pixels, and its push
MOVER_THROW = 64  # its push is its own speed
# A car's blast catches a hero who is in the air this far ahead of it, or above its roof.
REACH_AHEAD, REACH_ABOVE = px(48), px(120)

_NOTHING = Terrain((), 0)


def blow_up_cars(world: WorldState) -> None:
    for car in () if world.level.classic else world.carriers:
        if car.plan.explodes and not car.exploded and _is_due(car):
            _blow_up(world, car)


def _is_due(car: Car) -> bool:
    if not car.number:
        return not car.coupled
    return car.plan.path is not None and car.plan.path.is_finished(car.travelled)


def _blow_up(world: WorldState, car: Car) -> None:
    what = EventKind.MOVER_BURST if car.number else EventKind.BLEW_UP
    world.emit(what, car.right, car.bottom, amount=car.number, car=car.index)
    parts = [car, *(m for m in world.live_movers if not car.number and m.index == car.index)]
    for part in parts:
        for prop in part.props:
            prop.on_car_explodes(world, part)
    for hero in world.living_heroes:
        if world.tick >= hero.blast_proof_until:
            _catch(world, hero, parts)
    clear_away(world, parts)
    if not car.number:
        spark.pass_spark_on(world, car)


def clear_away(world: WorldState, parts: list[Car]) -> None:
    """As `destroy`, and the bad guys who stood on them go too."""
    for guy in world.live_bad_guys[:]:
        if guy.on_ground and not guy.is_boss and any(part.carries(guy) for part in parts):
            bad_guy_health.kill(world, guy, 1, points=0)
    destroy(world, parts)


def destroy(world: WorldState, parts: list[Car]) -> None:
    """Leave nothing of a car and its movers to see or to stand on."""
    for body in (*world.heroes, *world.live_bad_guys, *world.bombs):
        if any(part.carries(body) for part in parts):
            body.on_ground = body.climbing = False
    for part in parts:
        part.exploded, part.terrain, part.props = True, _NOTHING, ()


def _catch(world: WorldState, hero: Hero, parts: list[Car]) -> None:
    """Only standing on a car hurts. In the air, he rides its blast."""
    car, is_footed = parts[0], hero.on_ground or hero.climbing
    is_aboard = is_footed and any(part.carries(hero) for part in parts)
    if car.number:
        if is_aboard and (path := car.plan.path):
            before, end = (path.offset(path.trip_ticks - ticks)[0] for ticks in (2, 1))
            throw(world, hero, MOVER_THROW, end - before)
    elif is_aboard:
        hurt_hero(world, hero, 1, Outcome.BLOWN_UP)
        if not hero.death:
            throw(world, hero, *CAR_THROW)
    elif not (is_footed or hero.ride) and hero.mover >= 0 and _is_near(hero, car):
        throw(world, hero, *CAR_THROW)


def _is_near(hero: Hero, car: Car) -> bool:
    roof = car.top + min((box.top for box in car.terrain.solids), default=0)
    return car.left <= hero.middle <= car.right + REACH_AHEAD and hero.feet > roof - REACH_ABOVE
