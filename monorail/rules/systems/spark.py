"""The spark that runs along cars which explode, and lights the charges on them.

It has no state of its own: it is as far from its car's front as the fuse is from running out. It
hurries when it is left behind, so that each car goes up in view however fast the heroes are.
"""

from monorail.rules.entities import LINE, Car, Hero
from monorail.rules.props.charge import Charge
from monorail.rules.state import WorldState
from monorail.rules.systems import couplings
from monorail.rules.systems.motion import paths
from monorail.rules.units import px, px_per_second

LAG = px(88)  # it is never further behind the rear hero
CHASING_SPEED = px_per_second(600)  # more than that of any throw
CLOSING_SPEED = px_per_second(120)  # on top of its own, towards a hero who waits for it
LIGHTS_WITHIN = px(8)


def run_spark(world: WorldState) -> None:
    for car in () if world.level.classic else world.live_cars:
        if car.is_burning:
            _hurry(world, car)
            x = spark_x(world, car)
            for prop in car.props:
                if isinstance(prop, Charge) and abs(car.left + prop.x - x) <= LIGHTS_WITHIN:
                    prop.light(world, car)


def spark_x(world: WorldState, car: Car) -> int:
    """Of a burning car. While it crosses the gap behind that car, it is left of the car."""
    return car.right - (car.cut_at - world.tick) * px(car.width) // _fuse_of(car)


def pass_spark_on(world: WorldState, rear: Car) -> None:
    """To the next car, unless that has no fuse to burn or waits for a signal."""
    car = world.car(rear.index + 1)
    if car and car.coupled and car.plan.explodes and car.plan.fuse and not car.plan.tags:
        car.reached = True
        couplings.light(world, car, _ticks_to_burn(car, car.right - rear.right))


def is_waiting_for_spark(world: WorldState, hero: Hero) -> bool:
    """Whether he stands where a spark that is on its way will throw him."""
    floor = world.carrier_of(hero) if hero.on_ground else None
    if floor is None or not (floor.plan.explodes and any(c.is_burning for c in world.live_cars)):
        return False
    if floor.index == LINE:
        return paths.launcher_of(world, floor) is not None
    return any(
        isinstance(prop, Charge) and prop.is_under(floor, hero) and _will_fire(world, floor, prop)
        for prop in floor.props
    )


def is_flying(carrier: Car) -> bool:
    """Whether it is a mover that has been sent off, and has yet to burst."""
    return carrier.number != 0 and carrier.plan.explodes and paths.is_under_way(carrier)


def _will_fire(world: WorldState, car: Car, charge: Charge) -> bool:
    is_passed = car.is_burning and spark_x(world, car) > car.left + charge.x + LIGHTS_WITHIN
    return charge.lit or not is_passed


def _hurry(world: WorldState, car: Car) -> None:
    x = spark_x(world, car)
    distance = min((_pull(world, hero, x) for hero in world.living_heroes), default=0)
    if distance > 0:
        # A mover that this car will throw must have time to give its sign.
        throws = any(paths.launcher_of(world, mover) is car for mover in world.live_movers)
        earliest = min(car.cut_at, world.tick + (paths.WARNING_TICKS if throws else 0))
        car.cut_at = max(car.cut_at - _ticks_to_burn(car, distance), earliest)


def _pull(world: WorldState, hero: Hero, x: int) -> int:
    """How much further this hero lets a spark at x go in this tick."""
    floor = world.carrier_of(hero) if hero.mover < 0 else None
    goal = hero.middle - LAG
    if floor and is_flying(floor) and floor.left <= hero.middle <= floor.right:
        goal = (floor.left + floor.right) // 2  # so that each car goes up right beneath it
    chase = min(goal - x, CHASING_SPEED)
    return max(chase, CLOSING_SPEED) if is_waiting_for_spark(world, hero) else chase


def _ticks_to_burn(car: Car, distance: int) -> int:
    return (2 * distance * _fuse_of(car) + px(car.width)) // (2 * px(car.width))


def _fuse_of(car: Car) -> int:
    return car.plan.fuse or couplings.WARNING_TICKS
