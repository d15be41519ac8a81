"""The balloon shadows the hero and bombs the roofs. Shoot up into its firebox when it opens.

At half health it blows the arena's rearmost car loose, and takes to swooping with its anchor.
Every trick goes the same way: "move" into place, a tell, and then the trick itself.
"""

from dataclasses import replace
from enum import Enum, auto

from monorail.rules import collision
from monorail.rules.bad_guys.breed import Breed, Contact, become, face
from monorail.rules.bombs import lob
from monorail.rules.bosses import repertoire
from monorail.rules.bosses.repertoire import quarry, roof_at, stage
from monorail.rules.entities import NEVER, BadGuy, Car, Hero
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import decoupling
from monorail.rules.systems.health import strike
from monorail.rules.units import RUN_SPEED, px, px_per_second, seconds

HEALTH, POINTS = 40, 5000
THRESHOLDS = (HEALTH // 2,)

CRUISES_AT = px(148)  # below the top of the screen
SKIMS_AT = px(19)  # above the roof: in the line of a level shot
SPEED, RUN_UP_SPEED, CLIMB = px_per_second(210), px_per_second(330), px_per_second(150)
THRUST = px_per_second(15)
HAND = px(36), px(34)  # ahead, and up

SHADOW_TICKS, SIDESTEP_TICKS = seconds(0.8), seconds(0.45)
WINDUP_TICKS, THROW_TICKS = seconds(0.5), seconds(0.3)
STOKE_TICKS, LOWER_TICKS = seconds(2.2), seconds(0.7)
BURST_TICKS, GONE_TICKS = seconds(0.9), seconds(1.6)
FALL_TICKS = seconds(0.7)
CLUSTER = (px(-28), 0, px(28))  # shooting the one overhead is not enough
CARPET_BEAT = 32  # ticks between sticks, which leaves room to stand between two blasts

ROPE, SLACK = px(64), px(52)  # how far behind the anchor trails, and how far below it can hang
ANCHOR_HALF_WIDTH, ANCHOR_HEIGHT = px(9), px(16)
LEAST_FLOOR = px(128)  # a car is blown loose only if it has half this, and leaves all of it


class Trick(Enum):
    STICK = auto()
    CLUSTER = auto()
    CARPET = auto()
    SWOOP = auto()
    STOKE = auto()


PHASES = (
    (Trick.STICK, Trick.CLUSTER, Trick.STOKE, Trick.CARPET, Trick.STOKE),
    (Trick.SWOOP, Trick.CLUSTER, Trick.CLUSTER, Trick.SWOOP, Trick.CLUSTER, Trick.STOKE),
)


def think(world: WorldState, guy: BadGuy, nearest: Hero) -> None:
    guy.car = world.live_cars[-1].index  # or it would be lost with the car that it took off from
    if guy.state in ("burst", "gone"):
        repertoire.bow_out(world, guy, POINTS, GONE_TICKS)
    elif not guy.health:
        repertoire.concede(world, guy, "burst", BURST_TICKS)
        guy.vy = 0
    elif repertoire.is_due_a_phase(guy, THRESHOLDS):
        repertoire.enrage(world, guy)
    elif guy.state == "move":
        _move_into_place(world, guy, repertoire.current(guy, PHASES))
    elif guy.state == "sabotage":
        _sabotage(world, guy)
    elif guy.state in ("carpet", "swoop"):
        _make_a_pass(world, guy)
    else:
        _steer(world, guy, guy.middle, low=guy.state == "lower")
        if not guy.timer:
            _carry_on(world, guy)


def _carry_on(world: WorldState, guy: BadGuy) -> None:
    trick = repertoire.current(guy, PHASES)
    if guy.state == "lower":
        become(world, guy, "swoop")
    elif guy.state == "windup" and trick is Trick.CARPET:
        become(world, guy, "carpet")
    elif guy.state == "windup":
        hero = quarry(world, guy)
        level = repertoire.level_of(world, hero, hero.feet)
        for offset in CLUSTER if trick is Trick.CLUSTER else (0,):
            _drop(world, guy, hero.middle + offset, level)
        become(world, guy, "throw", THROW_TICKS)
    elif guy.state == "hurt" and (car := _rearmost(world)):
        running_time = (car.right - stage(world).left) // RUN_SPEED
        decoupling.light(world, car, running_time + decoupling.WARNING_TICKS)
        become(world, guy, "sabotage")
        world.report_of(guy, EventKind.SABOTAGED)
    else:
        _begin_next_trick(world, guy)


def _begin_next_trick(world: WorldState, guy: BadGuy) -> None:
    trick = repertoire.take_up_next(guy, PHASES)
    hero, middle = quarry(world, guy), sum(stage(world)) // 2
    if trick is Trick.STOKE:
        guy.facing = 1 if guy.middle < middle else -1
    elif trick in (Trick.CARPET, Trick.SWOOP):  # from the far end, to be seen coming
        guy.facing = 1 if hero.middle > middle else -1
    else:
        face(guy, hero)
    become(world, guy, "move", SIDESTEP_TICKS if trick is Trick.STOKE else SHADOW_TICKS)


def _move_into_place(world: WorldState, guy: BadGuy, trick: Trick) -> None:
    if trick is Trick.STOKE:
        _steer(world, guy, _end(world, guy, guy.facing))
        if not guy.timer:
            become(world, guy, "stoke", STOKE_TICKS)
        return
    if trick in (Trick.CARPET, Trick.SWOOP):
        start = _end(world, guy, -guy.facing) + guy.facing * (ROPE - ANCHOR_HALF_WIDTH)
        ready = _steer(world, guy, start, RUN_UP_SPEED)
    else:
        _steer(world, guy, quarry(world, guy).middle)
        ready = not guy.timer
    if ready and trick is Trick.SWOOP:
        become(world, guy, "lower", LOWER_TICKS)
        world.report_of(guy, EventKind.BOSS_WARNED)
    elif ready:
        become(world, guy, "windup", WINDUP_TICKS)
        world.report_of(guy, EventKind.STICK_LIT)


def _make_a_pass(world: WorldState, guy: BadGuy) -> None:
    swooping = guy.state == "swoop"
    if swooping:
        x, y = anchor_of(world, guy)
        box = (x - ANCHOR_HALF_WIDTH, y - ANCHOR_HEIGHT, x + ANCHOR_HALF_WIDTH, y)
        strike(world, box, guy.facing, Outcome.STRUCK)
    elif not guy.timer:
        guy.timer = CARPET_BEAT
        if (roof := roof_at(world, guy.middle)) is not None:
            _drop(world, guy, guy.middle, roof)
    if _steer(world, guy, _end(world, guy, guy.facing), low=swooping):
        _begin_next_trick(world, guy)


def _sabotage(world: WorldState, guy: BadGuy) -> None:
    """It hangs over the coupling, and drops a stick to arrive as the fuse runs out."""
    car = _doomed(world)
    if not car:
        _begin_next_trick(world, guy)
        return
    x, y = decoupling.coupling_ahead(world, car)
    _steer(world, guy, x - guy.facing * HAND[0], RUN_UP_SPEED)
    if car.cut_at - world.tick == FALL_TICKS and not decoupling.fuses_rest(world):
        _drop(world, guy, x, y)


def _doomed(world: WorldState) -> Car | None:
    lit = [car for car in world.live_cars if car.coupled and car.cut_at != NEVER]
    return lit[-1] if lit else None


def _rearmost(world: WorldState) -> Car | None:
    left, right = stage(world)
    for car in world.live_cars:
        if car.coupled and left + LEAST_FLOOR // 2 <= car.right <= right - LEAST_FLOOR:
            return car
    return None


def _drop(world: WorldState, guy: BadGuy, x: int, y: int) -> None:
    pilot = replace(guy, middle=guy.middle + guy.facing * HAND[0], height=HAND[1])
    lob(world, pilot, x, y, FALL_TICKS)


def _end(world: WorldState, guy: BadGuy, way: int) -> int:
    left, right = stage(world)
    return right - guy.half_width if way > 0 else left + guy.half_width


def _steer(world: WorldState, guy: BadGuy, x: int, speed: int = SPEED, low: bool = False) -> bool:
    """Towards x, slowing as it nears; True once it is there."""
    gap = min(max(x, _end(world, guy, -1)), _end(world, guy, 1)) - guy.middle
    guy.vx = collision.approach(guy.vx, min(max(gap // 10, -speed), speed), THRUST)
    feet = world.camera.top + CRUISES_AT
    if low:
        roof = roof_at(world, guy.middle)
        feet = guy.feet if roof is None else max(roof - SKIMS_AT, feet)
    guy.vy = min(max((feet - guy.feet) // 6, -CLIMB), 2 * CLIMB)
    return abs(gap) < px(6)


def anchor_of(world: WorldState, guy: BadGuy) -> tuple[int, int]:
    """Its crown. It swings on as the balloon pulls up, so that it sweeps the far corner too."""
    to_go = (_end(world, guy, guy.facing) - guy.middle) * guy.facing
    x = guy.middle - guy.facing * min(ROPE, to_go - px(22))
    roof = roof_at(world, x)
    return x, guy.feet + SLACK if roof is None else min(roof, guy.feet + SLACK)


def meets_shot(guy: BadGuy, direction: int) -> Contact:
    return repertoire.open_if(guy, guy.state in ("stoke", "swoop"))


def vantage(world: WorldState, guy: BadGuy) -> tuple[int, int]:
    left, right = stage(world)
    if guy.state == "stoke":
        return repertoire.within(guy, guy.half_width)
    return (car.right + px(48), right) if guy.phase and (car := _doomed(world)) else (left, right)


BALLOON = Breed(
    ThingClass("balloon", "Boss. Bombs the roofs, and blows the arena's rear car loose.", 56, 120),
    health=HEALTH,
    points=POINTS,
    think=think,
    meets_shot=meets_shot,
    flinches=False,
    flies=True,
    boss=True,
    vantage=vantage,
)
