"""The rival train surges ahead and drops back, to wherever the last pace marker sends it.

Its order depends on where the heroes are, and not on the time. So it waits for the slow, and comes
back for one who has been left behind.
"""

from math import isqrt

from monorail.rules.collision import approach, sign
from monorail.rules.entities import Car, Hero
from monorail.rules.entities.race import Race
from monorail.rules.events import EventKind
from monorail.rules.level.race_plan import PACE, RacePlan
from monorail.rules.state import WorldState
from monorail.rules.units import px_per_second_squared, seconds

ACCELERATION = px_per_second_squared(420)
WHISTLE_TICKS = seconds(0.4)  # from its sign until it obeys


def race_of(world: WorldState, plan: RacePlan) -> Race:
    """A ride may begin on any car, and finds the rival at rest where it belongs."""
    if world.race:
        return world.race
    passed = plan.passed_by(min(hero.middle for hero in world.heroes))
    return Race(passed, plan.goal(passed))


def run_race(world: WorldState, plan: RacePlan) -> Race:
    race = race_of(world, plan)
    if world.living_heroes:
        race = _take_order(world, plan, race)
    order = race.passed if world.tick >= race.obeys_at else race.old_order
    to_go = plan.goal(order) - race.distance
    if to_go or race.speed:
        top_speed = _top_speed(plan, order, race.distance)
        can_stop_from = isqrt(2 * ACCELERATION * abs(to_go)) - ACCELERATION // 2
        wanted = sign(to_go) * min(top_speed, max(can_stop_from, ACCELERATION), abs(to_go))
        speed = approach(race.speed, wanted, ACCELERATION)
        race = Race(race.passed, race.distance + speed, speed, race.obeys_at, race.old_order)
    world.race = race
    return race


def offset_of(car: Car, distance: int) -> tuple[int, int]:
    """Of one of its cars, along that car's own path."""
    return car.plan.path.point_at(max(distance, 0)) if car.plan.path else (0, 0)


def cars_of_rival(world: WorldState) -> list[Car]:
    """Those that are live, and not wrecked."""
    return [car for car in world.live_movers if car.plan.races and not car.exploded]


def _top_speed(plan: RacePlan, passed: int, distance: int) -> int:
    """If quick heroes have left it short of its last place, it does not slow down until there."""
    speed = plan.orders[max(passed - 1, 0)].speed
    if passed > 1 and distance < min(plan.goal(passed - 1), plan.goal(passed)):
        return max(speed, plan.orders[passed - 2].speed)
    return speed


def _take_order(world: WorldState, plan: RacePlan, race: Race) -> Race:
    """From the rear hero, so that it leaves no partner behind."""
    hero = min(world.living_heroes, key=lambda each: each.middle)
    passed = plan.passed_by(hero.middle)
    if passed != race.passed and not _has_got_off(world, hero):
        # One whom it has carried back past a marker would otherwise send it to and fro.
        waiting = (n for n in range(race.passed, passed) if plan.orders[n].waits)
        passed = next(waiting, max(passed, race.passed))
    if passed == race.passed:
        return race
    way = sign(plan.goal(passed) - race.distance)
    if way in (0, sign(race.speed)):  # it needs no sign to go on as it is going
        return Race(passed, race.distance, race.speed)
    what = EventKind.SURGED if way > 0 else EventKind.DROPPED_BACK
    world.emit(what, hero.middle, hero.feet, way, source=PACE.name)
    return Race(passed, race.distance, race.speed, world.tick + WHISTLE_TICKS, race.passed)


def _has_got_off(world: WorldState, hero: Hero) -> bool:
    floor = world.carrier_of(hero)
    return hero.on_ground and not (floor and floor.plan.races)
