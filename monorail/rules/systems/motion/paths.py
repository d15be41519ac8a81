"""Moves cars and movers along their paths, and slides loose cars away."""

from collections import defaultdict

from monorail.rules import collision
from monorail.rules.entities import CAMERA_HEIGHT, CAMERA_WIDTH, LINE, NEVER, Car
from monorail.rules.events import EventKind
from monorail.rules.flood import floats
from monorail.rules.level.path import Path, Repeat
from monorail.rules.level.race_plan import RacePlan
from monorail.rules.race import rival
from monorail.rules.state import WorldState
from monorail.rules.systems import signals
from monorail.rules.systems.hero.barriers import limit_move
from monorail.rules.systems.motion import hoisting, rolling
from monorail.rules.systems.motion.moving_solids import Move, move_solids
from monorail.rules.units import SUBPIXELS, px, px_per_second, px_per_second_squared, seconds

DRAG = px_per_second_squared(120)  # on a loose car
STARTS_WITHIN = px(96)  # of the screen, unless it waits for a signal
WARNING_TICKS = seconds(0.6)
MOST_LIFT = px_per_second(300)  # that a rising floor adds to a jump
FALLING = px_per_second_squared(600)  # a mover that has been shot off


def move_train(world: WorldState) -> None:
    if world.level.classic and world.live_cars[0].coupled:
        return
    moves = _move_rival(world, race) if (race := world.level.race) else []
    for car in world.carriers:
        if race and car.plan.races:
            continue
        dx, dy = _follow_path(world, car, car.plan.path) if car.plan.path else (0, 0)
        if car.plan.hoisted:
            dy += hoisting.hoist(world, car)
        if car.plan.floats:
            dy += floats.ride_the_water(world, car)
        if car.falls_at != NEVER:
            dx, dy = _fall(world, car) or (dx, dy)
        if not (car.coupled or car.number):
            dx = car.plan.x * SUBPIXELS + _whole(car.path_x) - _slid(world, car) - car.left
        if dx:
            moves.append(Move(_with_its_movers(world, car), dx, 0))
        if dy:
            moves.append(Move(_with_its_movers(world, car), 0, dy))
    if moves:
        move_solids(world, moves)
    if not world.level.classic:
        _keep_floor_speed(world)


def velocity_of(world: WorldState, carrier: Car) -> tuple[int, int]:
    """Along its own path and its car's. A loose car's slide is left out: no leap inherits it."""
    if carrier.vx and carrier.plan.passes:  # it carries no hero
        return 0, 0
    car = world.car(carrier.index) if carrier.number > 0 else None
    return (carrier.vx + car.vx, carrier.vy + car.vy) if car else (carrier.vx, carrier.vy)


def is_under_way(carrier: Car) -> bool:
    """Whether it has started along its path, and has yet to stop for good."""
    path = carrier.plan.path
    return bool(path and carrier.travelled != NEVER and not path.is_finished(carrier.travelled))


def launcher_of(world: WorldState, mover: Car) -> Car | None:
    """The car whose explosion a mover is waiting for: if it explodes too, and nothing names it."""
    plan = mover.plan
    if not (plan.explodes and mover.travelled == NEVER and mover.number) or plan.tags:
        return None
    x = plan.x + plan.width // 2
    beneath = (car for car in world.live_cars if 0 <= x - car.plan.x < car.width)
    return next((car for car in beneath if car.plan.explodes), None)


def shoot_off(world: WorldState, mover: Car, ticks: int) -> None:
    """It gives its sign for so long, and then falls."""
    mover.falls_at = world.tick + ticks
    warn(world, mover)


def has_fallen(world: WorldState, carrier: Car) -> bool:
    """Whether it has been shot off, or has begun a path that derails it."""
    derailed = carrier.plan.derails and carrier.travelled != NEVER
    return derailed or NEVER < carrier.falls_at <= world.tick


def catch_up(world: WorldState, carrier: Car) -> Car:
    """Put one that has just been spawned as far along its path as an earlier signal has sent it.

    If that is in the screen's columns it starts late instead, since a hero may be there.
    """
    path, due_at = carrier.plan.path, signals.due_at(world, carrier.plan.tags, carrier.index)
    if carrier.plan.races and (race := world.level.race):
        dx, dy = _step_to(carrier, *rival.offset_of(carrier, rival.race_of(world, race).distance))
        carrier.left, carrier.right = carrier.left + dx, carrier.right + dx
        carrier.top += dy
    elif path and NEVER < due_at < world.tick:
        x, y = path.offset(world.tick - due_at)
        left, right = carrier.left + _whole(x), carrier.right + _whole(x)
        if left > world.camera.left + CAMERA_WIDTH or right < world.camera.left:
            carrier.left, carrier.right, carrier.top = left, right, carrier.top + _whole(y)
            carrier.travelled, carrier.path_x, carrier.path_y = world.tick - due_at, x, y
    return carrier


def _move_rival(world: WorldState, plan: RacePlan) -> list[Move]:
    """Its cars that go alike are one group, which is swept once."""
    distance = rival.run_race(world, plan).distance
    groups: dict[tuple[int, int], list[Car]] = defaultdict(list)
    for car in rival.cars_of_rival(world):
        x, y = rival.offset_of(car, distance)
        car.vx, car.vy = x - car.path_x, y - car.path_y
        groups[_step_to(car, x, y)].append(car)
    across = [Move(group, dx, 0) for (dx, _), group in groups.items() if dx]
    return across + [Move(group, 0, dy) for (_, dy), group in groups.items() if dy]


def _with_its_movers(world: WorldState, car: Car) -> list[Car]:
    if not car.plan.movers or car.index == LINE:
        return [car]
    return [car, *(mover for mover in world.live_movers if mover.index == car.index)]


def _slid(world: WorldState, car: Car) -> int:
    ticks = world.tick - car.cut_at
    return _whole(DRAG * ticks * ticks // 2 if car.hauled == NEVER else car.hauled)


def _whole(length: int) -> int:
    """Cars move by whole pixels, so that bodies do not shimmer against what they stand on."""
    return length // SUBPIXELS * SUBPIXELS


def _follow_path(world: WorldState, car: Car, path: Path) -> tuple[int, int]:
    """How far it moves in this tick."""
    car.vx = car.vy = 0
    if NEVER < car.falls_at <= world.tick:
        return 0, 0
    if path.repeat is Repeat.ROLL:
        return _step_to(car, *rolling.roll(world, car, path))
    if car.plan.hoisted and not car.lifted:  # it swings only in the air
        return 0, 0
    if car.travelled == NEVER:
        if _is_time_to_start(world, car):
            car.travelled = 0
            _emit(world, car, EventKind.MOVER_STARTED)
        return 0, 0
    if path.is_finished(car.travelled):
        return 0, 0
    car.travelled += 1
    if path.pause or path.is_finished(car.travelled):
        _announce_rest(world, car, path)
    x, y = path.offset(car.travelled)
    car.vx, car.vy = x - car.path_x, y - car.path_y
    return _step_to(car, x, y)


def _step_to(car: Car, x: int, y: int) -> tuple[int, int]:
    dx, dy = _whole(x) - _whole(car.path_x), _whole(y) - _whole(car.path_y)
    car.path_x, car.path_y = x, y
    return dx, dy


def _fall(world: WorldState, mover: Car) -> tuple[int, int] | None:
    """How far it moves in this tick; None while it is still giving its sign."""
    ticks = world.tick - mover.falls_at
    if ticks < 0:
        if ticks % WARNING_TICKS == 0:
            warn(world, mover)
        return None
    if ticks == 0:
        _emit(world, mover, EventKind.MOVER_STARTED)
    is_gone = mover.top > px(world.level.rails) + CAMERA_HEIGHT
    mover.vy = 0 if is_gone else _whole(FALLING * ticks)
    return 0, mover.vy


def _is_time_to_start(world: WorldState, car: Car) -> bool:
    if launcher := launcher_of(world, car):
        due_at = launcher.cut_at + 1 if launcher.cut_at != NEVER else NEVER
    elif car.plan.tags:
        due_at = signals.due_at(world, car.plan.tags, car.index)
    else:
        left, top = world.camera.left - STARTS_WITHIN, world.camera.top - STARTS_WITHIN
        across, down = CAMERA_WIDTH + 2 * STARTS_WITHIN, CAMERA_HEIGHT + 2 * STARTS_WITHIN
        beside = car.right < left or car.left > left + across
        return not (beside or car.bottom < top or car.top > top + down)
    if due_at != NEVER and due_at - world.tick <= WARNING_TICKS and car.warned_at == NEVER:
        warn(world, car)
    if launcher and world.tick - car.warned_at < WARNING_TICKS:
        return False  # a hero has cut the car early
    return NEVER < due_at <= world.tick


def _announce_rest(world: WorldState, car: Car, path: Path) -> None:
    rest = path.ticks_of_rest(car.travelled)
    if rest == path.pause or path.is_finished(car.travelled):
        _emit(world, car, EventKind.MOVER_STOPPED)
    if path.is_finished(car.travelled) and car.plan.plunges:
        _emit(world, car, EventKind.MOVER_LANDED)
    if rest and rest == min(path.pause, WARNING_TICKS):
        warn(world, car)
    if not rest and path.ticks_of_rest(car.travelled - 1):
        _emit(world, car, EventKind.MOVER_STARTED)


def warn(world: WorldState, car: Car) -> None:
    """The sign that a floor gives before it moves."""
    car.warned_at = world.tick
    _emit(world, car, EventKind.MOVER_WARNED)


def _emit(world: WorldState, car: Car, what: EventKind) -> None:
    world.emit(what, (car.left + car.right) // 2, car.bottom, amount=car.number, car=car.index)


def _keep_floor_speed(world: WorldState) -> None:
    """A jump from a moving floor goes along with it, and so comes down where it began."""
    for hero in world.living_heroes:
        if hero.on_ground or hero.climbing or hero.ride:
            floor = world.carrier_of(hero)
            hero.drift, vy = velocity_of(world, floor) if floor else (0, 0)
            hero.lift = min(max(-vy, 0), MOST_LIFT)
        elif hero.drift:
            collision.slide(world, hero, limit_move(world, hero, hero.drift))
