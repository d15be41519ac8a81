"""The balloon follows the hero and bombs the roofs. Shoot up into its firebox when it opens.

At half health it blows the arena's rearmost car loose, and starts swooping with its anchor.
Every attack has three steps: move into place, telegraph, attack.
"""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto

from monorail.rules import collision
from monorail.rules.bosses.boss import Boss, BossState, fight_bounds, floor_height_under, roof_at
from monorail.rules.entities import NEVER, Car, CommonState, Hero
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import couplings, dynamite
from monorail.rules.systems.hero.health import hurt_heroes_in
from monorail.rules.units import RUN_SPEED, px, px_per_second, seconds


class BalloonState(StrEnum):
    MOVE = auto()  # into place for an attack
    WINDUP = auto()  # before a throw or a carpet
    THROW = auto()
    CARPET = auto()
    LOWER = auto()  # the anchor, before a swoop
    SWOOP = auto()
    STOKE = auto()
    SABOTAGE = auto()
    BURST = auto()  # dying


class BalloonAttack(Enum):
    STICK = auto()
    CLUSTER = auto()  # three sticks at once
    CARPET = auto()  # a row of sticks along the arena
    SWOOP = auto()
    STOKE = auto()  # opens the firebox, its weak spot


CRUISES_AT = px(148)  # below the top of the screen
SKIMS_AT = px(19)  # above the roof: in the line of a horizontal shot
SPEED, RUN_UP_SPEED, CLIMB_SPEED = px_per_second(210), px_per_second(330), px_per_second(150)
ACCELERATION = px_per_second(15)
HAND = px(36), px(34)  # ahead, and up
FOLLOW_TICKS, SIDESTEP_TICKS = seconds(0.8), seconds(0.45)
WINDUP_TICKS, THROW_TICKS = seconds(0.5), seconds(0.3)
STOKE_TICKS, LOWER_TICKS = seconds(2.2), seconds(0.7)
BURST_TICKS = seconds(0.9)
STICK_FALL_TICKS = seconds(0.7)
CLUSTER_OFFSETS = (px(-28), 0, px(28))  # shooting the one overhead is not enough
CARPET_INTERVAL = 32  # ticks between sticks, which leaves room to stand between two blasts
ROPE, SLACK = px(64), px(52)  # how far behind the anchor trails, and how far below it can hang
ANCHOR_HALF_WIDTH, ANCHOR_HEIGHT = px(9), px(16)
LEAST_FLOOR = px(128)  # to blow a car loose, it needs half this in the arena and this ahead

_STICK, _CLUSTER, _CARPET, _SWOOP, _STOKE = BalloonAttack
PATTERNS = (
    (_STICK, _CLUSTER, _STOKE, _CARPET, _STOKE),
    (_SWOOP, _CLUSTER, _CLUSTER, _SWOOP, _CLUSTER, _STOKE),
)


@dataclass(slots=True)
class Balloon(Boss):
    thing = ThingClass(
        "balloon", "Boss. Bombs the roofs, and blows the arena's rear car loose.", 56, 120
    )
    full_health = 40
    phase_healths = (20,)
    points = 5000
    flies = True
    gone_ticks = seconds(1.6)

    state: BalloonState | BossState | CommonState = CommonState.IDLE

    def update(self, world: WorldState, hero: Hero) -> None:
        self.car = world.live_cars[-1].index  # or it would be unloaded with the car it started on
        if self.state in (BalloonState.BURST, BossState.GONE):
            self.finish_dying(world)
        elif not self.health:
            self.begin_dying(world, BalloonState.BURST, BURST_TICKS)
            self.vy = 0
        elif self.phase_is_over():
            self.begin_next_phase(world)
        elif self.state is BalloonState.MOVE:
            self._move_into_place(world, self.current_attack(PATTERNS))
        elif self.state is BalloonState.SABOTAGE:
            self._sabotage(world)
        elif self.state in (BalloonState.CARPET, BalloonState.SWOOP):
            self._cross_arena(world)
        else:
            self._steer(world, self.middle, low=self.state is BalloonState.LOWER)
            if not self.timer:
                self._choose_next_state(world)

    def is_vulnerable(self, direction: int) -> bool:
        return self.state in (BalloonState.STOKE, BalloonState.SWOOP)

    def attack_zone(self, world: WorldState) -> tuple[int, int]:
        if self.state is BalloonState.STOKE:
            return self.middle - self.half_width, self.middle + self.half_width
        left, right = fight_bounds(world)
        if self.phase and (car := _lit_car(world)):
            left = car.right + px(48)
        return left, right

    def tether_end(self, world: WorldState) -> tuple[int, int]:
        """The anchor's foot. It swings on as the balloon stops, and so sweeps the far corner."""
        to_go = (self._limit(world, self.facing) - self.middle) * self.facing
        x = self.middle - self.facing * min(ROPE, to_go - px(22))
        roof = roof_at(world, x)
        return x, self.feet + SLACK if roof is None else min(roof, self.feet + SLACK)

    def _choose_next_state(self, world: WorldState) -> None:
        attack = self.current_attack(PATTERNS)
        if self.state is BalloonState.LOWER:
            self.enter(world, BalloonState.SWOOP)
        elif self.state is BalloonState.WINDUP and attack is _CARPET:
            self.enter(world, BalloonState.CARPET)
        elif self.state is BalloonState.WINDUP:
            hero = self.target(world)
            floor = floor_height_under(world, hero, hero.feet)
            for offset in CLUSTER_OFFSETS if attack is _CLUSTER else (0,):
                self._drop_stick(world, hero.middle + offset, floor)
            self.enter(world, BalloonState.THROW, THROW_TICKS)
        elif self.state is CommonState.HURT and (car := _car_to_sabotage(world)):
            running_time = (car.right - fight_bounds(world).left) // RUN_SPEED
            couplings.light(world, car, running_time + couplings.WARNING_TICKS)
            self.enter(world, BalloonState.SABOTAGE)
            world.emit_from(self, EventKind.SABOTAGED)
        else:
            self._begin_next_attack(world)

    def _begin_next_attack(self, world: WorldState) -> None:
        attack = self.next_attack(PATTERNS)
        hero, middle = self.target(world), sum(fight_bounds(world)) // 2
        if attack is _STOKE:
            self.facing = 1 if self.middle < middle else -1
        elif attack in (_CARPET, _SWOOP):  # from the far end, to be seen coming
            self.facing = 1 if hero.middle > middle else -1
        else:
            self.face(hero)
        self.enter(world, BalloonState.MOVE, SIDESTEP_TICKS if attack is _STOKE else FOLLOW_TICKS)

    def _move_into_place(self, world: WorldState, attack: BalloonAttack) -> None:
        if attack is _STOKE:
            self._steer(world, self._limit(world, self.facing))
            if not self.timer:
                self.enter(world, BalloonState.STOKE, STOKE_TICKS)
            return
        if attack in (_CARPET, _SWOOP):
            start = self._limit(world, -self.facing) + self.facing * (ROPE - ANCHOR_HALF_WIDTH)
            ready = self._steer(world, start, RUN_UP_SPEED)
        else:
            self._steer(world, self.target(world).middle)
            ready = not self.timer
        if ready and attack is _SWOOP:
            self.enter(world, BalloonState.LOWER, LOWER_TICKS)
            world.emit_from(self, EventKind.BOSS_WARNED)
        elif ready:
            self.enter(world, BalloonState.WINDUP, WINDUP_TICKS)
            world.emit_from(self, EventKind.STICK_LIT)

    def _cross_arena(self, world: WorldState) -> None:
        swooping = self.state is BalloonState.SWOOP
        if swooping:
            x, y = self.tether_end(world)
            anchor = (x - ANCHOR_HALF_WIDTH, y - ANCHOR_HEIGHT, x + ANCHOR_HALF_WIDTH, y)
            hurt_heroes_in(world, anchor, self.facing, Outcome.STRUCK)
        elif not self.timer:
            self.timer = CARPET_INTERVAL
            if (roof := roof_at(world, self.middle)) is not None:
                self._drop_stick(world, self.middle, roof)
        if self._steer(world, self._limit(world, self.facing), low=swooping):
            self._begin_next_attack(world)

    def _sabotage(self, world: WorldState) -> None:
        """It hangs over the coupling, and drops a stick to arrive as the fuse runs out."""
        car = _lit_car(world)
        if not car:
            self._begin_next_attack(world)
            return
        x, y = couplings.coupling_ahead(world, car)
        self._steer(world, x - self.facing * HAND[0], RUN_UP_SPEED)
        if car.cut_at - world.tick == STICK_FALL_TICKS and not couplings.fuses_skip_tick(world):
            self._drop_stick(world, x, y)

    def _drop_stick(self, world: WorldState, x: int, y: int) -> None:
        thrower = replace(self, middle=self.middle + self.facing * HAND[0], height=HAND[1])
        dynamite.throw(world, thrower, x, y, STICK_FALL_TICKS)

    def _limit(self, world: WorldState, direction: int) -> int:
        """The furthest that it can fly that way."""
        left, right = fight_bounds(world)
        return right - self.half_width if direction > 0 else left + self.half_width

    def _steer(self, world: WorldState, x: int, speed: int = SPEED, low: bool = False) -> bool:
        """Towards x, slowing as it nears; True once it is there."""
        gap = min(max(x, self._limit(world, -1)), self._limit(world, 1)) - self.middle
        self.vx = collision.approach(self.vx, min(max(gap // 10, -speed), speed), ACCELERATION)
        feet = world.camera.top + CRUISES_AT
        if low:
            roof = roof_at(world, self.middle)
            feet = self.feet if roof is None else max(roof - SKIMS_AT, feet)
        self.vy = min(max((feet - self.feet) // 6, -CLIMB_SPEED), 2 * CLIMB_SPEED)
        return abs(gap) < px(6)


def _lit_car(world: WorldState) -> Car | None:
    """The foremost one whose fuse is burning."""
    lit = [car for car in world.live_cars if car.coupled and car.cut_at != NEVER]
    return lit[-1] if lit else None


def _car_to_sabotage(world: WorldState) -> Car | None:
    left, right = fight_bounds(world)
    for car in world.live_cars:
        if car.coupled and left + LEAST_FLOOR // 2 <= car.right <= right - LEAST_FLOOR:
            return car
    return None
