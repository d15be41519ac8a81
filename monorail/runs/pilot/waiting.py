"""What is worth waiting for: a mover or a moving car nearby, or a horse or a flood on its way."""

from monorail.rules.entities import NEVER, Car
from monorail.rules.level.path import Path, Repeat
from monorail.rules.race.wrecking import is_doomed
from monorail.rules.rides.horse import HorseMarker
from monorail.rules.systems import signals
from monorail.rules.systems.motion.paths import is_under_way
from monorail.rules.units import px, seconds
from monorail.rules.world import World

_WITHIN = px(160)  # a long jump
_WAIT_FOR_A_START = seconds(10)  # a player is not told a trigger's delay
_WAIT_FOR_A_HORSE = seconds(4)
_WAIT_FOR_A_TRAIN = seconds(1)  # a rival or a passing one, which is soon somewhere else
_LONGEST_WAIT = seconds(90)


def patience(world: World) -> int:
    """The ticks in which all that moves near the hero will have shown all it does; 0 if nothing."""
    if world.level.classic:
        return 0
    x, waits = world.heroes[0].middle, [0]
    if (flood := world.flood) and flood.level != flood.goal:
        waits.append(abs(flood.goal - flood.level) // flood.speed + 1)
    for car in world.carriers:
        if (path := car.plan.path) and _passes_near(world, car, path):
            waits.append(_ticks_to_watch(world, car, path))
        if any(isinstance(p, HorseMarker) and abs(car.left + p.x - x) < _WITHIN for p in car.props):
            waits.append(_WAIT_FOR_A_HORSE)
    return min(max(waits), _LONGEST_WAIT)


def is_floor_leaving(world: World) -> bool:
    """Whether what the hero stands on is going for good, or has given a sign that it will."""
    hero = world.heroes[0]
    floors = world.carrier_of(hero), world.car(hero.car) if hero.mover > 0 else None
    if hero.wet_ticks or (floors[0] and floors[0].laden and floors[0].plan.sinks):
        return True
    if floors[0] and (floors[0].falls_at != NEVER or floors[0].plan.passes or is_doomed(floors[0])):
        return True
    return any(
        (path := car.plan.path)
        and path.repeat is Repeat.ONCE
        and (is_under_way(car) or car.travelled == NEVER != car.warned_at)
        for car in floors
        if car
    )


def is_riding_a_branch(world: World) -> bool:
    """Whether the hero's car is taking him up the train by another line."""
    car = world.carrier_of(world.heroes[0])
    if car is None or car.warned_at == NEVER or not (branch := car.plan.branch):
        return False
    return bool(branch.gain) and (car.path_x < branch.gain or car.path_y < 0)


def _passes_near(world: World, car: Car, path: Path) -> bool:
    hero, bounds = world.heroes[0], path.bounds
    left, right = car.left - car.path_x + bounds.left, car.right - car.path_x + bounds.right
    top, bottom = car.top - car.path_y + bounds.top, car.bottom - car.path_y + bounds.bottom
    beside = left - _WITHIN < hero.middle < right + _WITHIN
    return beside and top - _WITHIN < hero.feet < bottom + _WITHIN


def _ticks_to_watch(world: World, car: Car, path: Path) -> int:
    cycle = (path.trip_ticks + path.pause) * (2 if path.repeat is Repeat.BOUNCE else 1)
    if car.plan.races:
        return _WAIT_FOR_A_TRAIN if car.vx else 0
    if car.plan.passes:
        return _WAIT_FOR_A_TRAIN if is_under_way(car) else 0
    if is_under_way(car):
        return cycle
    if car.travelled != NEVER:
        return 0
    signalled = signals.due_at(world, car.plan.tags, car.index) != NEVER
    return _WAIT_FOR_A_START + cycle if signalled else 0
