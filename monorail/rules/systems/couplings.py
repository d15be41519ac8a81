"""Couplings: their fuses, cutting cars loose, and the bonus for leaping back from one."""

from math import isqrt

from monorail.rules.entities import NEVER, Car, Hero
from monorail.rules.events import EventKind
from monorail.rules.state import WorldState
from monorail.rules.systems import signals
from monorail.rules.units import SUBPIXELS, px, seconds

WARNING_TICKS = seconds(2)
WARNING_BEAT = seconds(0.25)  # from one warning event to the next
COUPLING_HEIGHT = px(26)
LONGEST_COUPLING = 160  # pixels: there is none across a wider gap
MOST_STRETCH, MOST_DERAILED = 240, 32  # pixels by which a coupling lengthens before it parts

LEAP_POINTS = 200
LEAP_POINTS_PER_BEAT = 100  # for every quarter second between the cut and the landing


def light_fuses(world: WorldState) -> None:
    if world.arena:
        return
    for car in world.live_cars:
        if car.reached:
            continue
        plan = car.plan
        if plan.tags and not plan.path:
            car.reached = signals.has_arrived(world, plan.tags, car.index)
        elif plan.fuse and not (plan.explodes and _is_spark_coming(world, car)):
            for hero in world.heroes:
                # A hero on a mover of the line or on a horse lights no fuse beneath him.
                if car.left <= hero.middle <= car.right and hero.mover >= 0 and not hero.death:
                    car.reached |= not _is_on_a_flyover(world, hero)
        if car.reached:
            light(world, car, plan.fuse or WARNING_TICKS)


def _is_on_a_flyover(world: WorldState, hero: Hero) -> bool:
    """A fuse that he lit from up there would cut his own car loose too."""
    car = world.car(hero.car)
    return bool(car and car.path_y and car.plan.branch and not car.exploded)


def _is_spark_coming(world: WorldState, car: Car) -> bool:
    behind = world.car(car.index - 1)
    if behind is None or not behind.plan.explodes:
        return False
    return behind.is_burning or _is_spark_coming(world, behind)


def light(world: WorldState, car: Car, ticks: int) -> None:
    """Cut the car loose that soon, unless it would go sooner anyway or is the locomotive."""
    sooner = car.cut_at == NEVER or world.tick + ticks < car.cut_at
    if sooner and car.index + 1 < len(world.level.cars):
        car.lit_at, car.cut_at = world.tick, world.tick + ticks


def is_sparking(world: WorldState, car: Car) -> bool:
    """Whether the coupling ahead of the car is in the last moments of its fuse."""
    return car.coupled and car.cut_at != NEVER and car.cut_at - world.tick <= WARNING_TICKS


def fuses_skip_tick(world: WorldState) -> bool:
    """Assisted fuses are longer because they skip some ticks, so one already lit is helped too."""
    return world.tick * 100 % world.assists.fuses >= 100


def burn_fuses(world: WorldState) -> None:
    skips = fuses_skip_tick(world)
    for car in world.live_cars:
        if car.coupled and car.cut_at != NEVER:
            ticks_left = car.cut_at - world.tick
            if skips:
                car.cut_at += 1
            elif ticks_left <= 0:
                cut(world, car)
            elif ticks_left <= WARNING_TICKS and ticks_left % WARNING_BEAT == 0:
                x, y = coupling_ahead(world, car)
                world.emit(EventKind.FUSE_WARNING, x, y, car=car.index, amount=ticks_left)


def coupling_ahead(world: WorldState, car: Car) -> tuple[int, int]:
    """Where the coupling between a car and the next one is, or was."""
    front = world.car(car.index + 1)
    if front and car.coupled and not world.level.classic:
        return (car.right + front.left) // 2, (car.wheels + front.wheels) // 2 - COUPLING_HEIGHT
    gap = world.level.cars[car.index + 1].x - (car.plan.x + car.plan.width)
    return car.right + px(gap) // 2, car.wheels - COUPLING_HEIGHT


def has_parted(rear: Car, front: Car | None, stretch: float) -> bool:
    """Whether a coupling that is longer by this many pixels has come apart."""
    if any(car and car.plan.branch and (car.path_x or car.path_y) for car in (rear, front)):
        return True
    derailed = any(car and car.plan.derails and car.path_y for car in (rear, front))
    return stretch > (MOST_DERAILED if derailed else MOST_STRETCH)


def has_whole_coupling(rear: Car, front: Car) -> bool:
    gap = front.plan.x - rear.plan.x - rear.plan.width
    length = isqrt((front.left - rear.right) ** 2 + (front.bottom - rear.bottom) ** 2) // SUBPIXELS
    return gap <= LONGEST_COUPLING and not has_parted(rear, front, length - gap)


def reward_leaps(world: WorldState) -> None:
    """A hero who has just landed on the train from a loose car is paid, once for each cut."""
    for hero in world.heroes:
        if (
            hero.was_on_loose_car
            and not hero.death
            and (hero.on_ground or hero.climbing)
            and not world.is_on_loose_car(hero)
        ):
            hero.was_on_loose_car = False
            loose = [car for car in world.live_cars if not car.coupled]
            if loose and not loose[-1].leapt_from:
                loose[-1].leapt_from = True
                points = LEAP_POINTS
                # Elsewhere a leap is worth one second at the brake, so that waiting never pays.
                if world.level.classic:
                    points += LEAP_POINTS_PER_BEAT * (
                        (world.tick - loose[-1].cut_at) // WARNING_BEAT
                    )
                world.score_breakdown.leaps += points
                world.emit_from(hero, EventKind.LEAPT, points)


def cut(world: WorldState, foremost: Car) -> None:
    """Cut loose a car, and all behind it."""
    place = coupling_ahead(world, foremost)
    for car in world.carriers:
        if car.coupled and 0 <= car.index <= foremost.index:
            car.coupled, car.cut_at = False, world.tick
    cut_unloaded(world, foremost.index)
    world.emit(EventKind.CUT_LOOSE, *place, car=foremost.index)


def cut_unloaded(world: WorldState, foremost: int) -> None:
    """Forget the unloaded cars up to this index. They are out of sight, so there is no event."""
    world.first_coupled_car = max(world.first_coupled_car, foremost + 1)
    world.unloaded_cars = tuple(each for each in world.unloaded_cars if each.car.index > foremost)
