"""The balloon bombs the roofs, drops logs and drags its anchor. Its firebox is its weak spot.

As its second phase begins it blows the arena's rearmost car loose. Then, if there are loads for it
to hoist, the fight goes on in balloon_aloft.py, and ends in balloon_flight.py.
Every attack has three steps: move into place, telegraph, attack.
"""

from dataclasses import dataclass, replace

from monorail.rules import collision
from monorail.rules.bad_guys.log import Log, LogState
from monorail.rules.bosses import balloon_aloft as aloft
from monorail.rules.bosses import balloon_anchor as anchor
from monorail.rules.bosses import balloon_envelope as envelope
from monorail.rules.bosses import balloon_flight
from monorail.rules.bosses.balloon_states import BalloonAttack, BalloonState
from monorail.rules.bosses.boss import Boss, BossState, fight_bounds, floor_height_under, roof_at
from monorail.rules.entities import NEVER, BadGuy, Car, CommonState, Hero, HitResult
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState
from monorail.rules.systems import couplings, dynamite
from monorail.rules.systems.motion import paths
from monorail.rules.units import RUN_SPEED, px, px_per_second, seconds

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
LEAST_FLOOR = px(128)  # to blow a car loose, it needs half this in the arena and this ahead

ROOM_TO_ATTACK = px(130)
LOG_HANGS = px(52)
DANGLE_TICKS = seconds(0.55)
OPENINGS = (2, 3, 3)  # with loads to hoist: the fewest that each phase takes
SHOWN_ABOVE, SHOWN_ABOVE_SWOLLEN = px(156), px(290)

_STICK, _CLUSTER, _CARPET, _LOG, _SWOOP, _STOKE = BalloonAttack
OVER_THE_ROOFS = (
    (_STICK, _CLUSTER, _STOKE, _CARPET, _STOKE),
    (_SWOOP, _CLUSTER, _CLUSTER, _SWOOP, _CLUSTER, _STOKE),
    (_LOG, _SWOOP, _CARPET, _STOKE),
)
WITH_LOADS = ((_LOG, _SWOOP, _CLUSTER, _SWOOP, _CARPET, _SWOOP), (_STICK,), (_STICK,))


@dataclass(slots=True)
class Balloon(Boss):
    thing = ThingClass(
        "balloon",
        "Boss. Bombs the roofs, blows the arena's rear car loose, and lifts any hoisted movers.",
        56,
        120,
        (balloon_flight.FLIES_ON,),
    )
    full_health = 42
    phase_healths = (28, 14)
    points = 5000
    flies = True
    gone_ticks = seconds(0.8)

    state: BalloonState | BossState | CommonState = CommonState.IDLE
    closes_at: int = 0  # the health at which this opening ends
    # The rest are for a fight with loads to hoist.
    ropes: tuple[int, ...] = ()  # their lengths, the shortest first
    roof: int = 0  # the y of the loads at rest
    is_aloft: bool = False
    is_high: bool = False  # every hero has left the train, so he may climb
    stokes: int = 0  # each takes him higher, and turns the order of the loads over
    anchor_x: int = 0
    anchor_drop: int = 0  # below the basket
    is_swollen: bool = False
    is_under_fire: bool = False  # a hero is over the hole
    jabs: int = 0
    hole_at: int = 0  # from his middle
    darted: int = 0  # the side that he last went to
    flight: tuple[int, int, int] = (0, 0, 0)  # how far he is to go, across and down, and the arena

    def update(self, world: WorldState, hero: Hero) -> None:
        self.car = world.live_cars[-1].index  # or it would be unloaded with the car it started on
        if self.is_idle:
            self._find_loads(world)
        if self._is_about_to_hoist(world):
            aloft.shake_loads(world)
        if not self.health:
            self._die(world)
        elif self.phase_is_over():
            self.begin_next_phase(world)
        elif self.is_aloft:
            aloft.update(self, world)
        elif self.state is BalloonState.MOVE:
            self._move_into_place(world, self.current_attack(self._patterns))
        elif self.state is BalloonState.SABOTAGE:
            self._sabotage(world)
        elif self.state in (BalloonState.CARPET, BalloonState.SWOOP):
            self._cross_arena(world)
        else:
            self._steer(world, self.middle, low=self.state is BalloonState.LOWER)
            if not self.timer:
                self._choose_next_state(world)

    def is_vulnerable(self, direction: int) -> bool:
        is_open = self.state in (BalloonState.STOKE, BalloonState.SWOOP, BalloonState.PATCH)
        is_open |= self.state is BalloonState.LOWER and bool(self.ropes)
        return is_open and self.health > self.closes_at

    def meets_shot(self, direction: int) -> HitResult:
        return HitResult.MISS if self.is_swollen else Boss.meets_shot(self, direction)

    def meets_down_shot(self) -> HitResult:
        if not self.is_swollen:
            return self.meets_shot(0)
        return HitResult.WOUND if self.is_under_fire and self.is_vulnerable(0) else HitResult.MISS

    def weak_point(self) -> tuple[int, int] | None:
        return aloft.hole(self) if self.is_swollen and self.is_vulnerable(0) else None

    def rope_to(self, load: Car) -> int | None:
        rope = px(load.plan.rope)
        if not (self.is_aloft and self.health and load.coupled and rope in self.ropes):
            return None
        return self.ropes[-1 - self.ropes.index(rope)] if self.stokes % 2 else rope

    def top_to_show(self) -> int | None:
        if not (self.is_aloft and self.health):
            return None
        return self.feet - (SHOWN_ABOVE_SWOLLEN if self.phase == 2 else SHOWN_ABOVE)

    def attack_height(self, world: WorldState) -> int | None:
        return aloft.attack_place(self, world)[2] if self.is_aloft and self.health else None

    def way_up(self, world: WorldState, hero: Hero) -> tuple[int, int] | None:
        return aloft.way_up(self, world, hero) if self.is_aloft and self.health else None

    def attack_zone(self, world: WorldState) -> tuple[int, int]:
        if self.is_aloft and self.health:
            return aloft.attack_place(self, world)[:2]
        if self.state is BalloonState.STOKE:
            return self.middle - self.half_width, self.middle + self.half_width
        left, right = fight_bounds(world)
        if self.phase and (car := _lit_car(world)):
            left = car.right + px(48)
        return left, right

    def tether_end(self, world: WorldState) -> tuple[int, int]:
        """The anchor's foot swings on as the balloon stops, and so sweeps the far corner."""
        if self.state in (BalloonState.CAST, BalloonState.SWING):
            return self.anchor_x, self.feet + self.anchor_drop
        if self.is_swollen:
            return aloft.hole(self)
        if self.state is BalloonState.DANGLE:
            return self.middle, self.feet + LOG_HANGS
        to_go = (self._limit(world, self.facing) - self.middle) * self.facing
        x = self.middle - self.facing * min(ROPE, to_go - px(22))
        roof = roof_at(world, x)
        return x, self.feet + SLACK if roof is None else min(roof, self.feet + SLACK)

    def open_up(self, world: WorldState, state: BalloonState, ticks: int = STOKE_TICKS) -> None:
        """With loads to hoist, an opening is worth only so much, however hard he is hit."""
        share = -(-self.max_health // (len(OPENINGS) * OPENINGS[self.phase]))
        if not self.phase and self.health < self.max_health:
            share *= OPENINGS[0]  # a second swoop may make up for a poor first one
        self.closes_at = max(self.health - share, 0) if self.ropes else 0
        self.enter(world, state, ticks)

    def wind_up(self, world: WorldState) -> None:
        self.enter(world, BalloonState.WINDUP, WINDUP_TICKS)
        world.emit_from(self, EventKind.STICK_LIT)

    def throw_sticks(self, world: WorldState) -> None:
        hero = self.target(world)
        floor = floor_height_under(world, hero, hero.feet)
        x = hero.middle + hero.drift * STICK_FALL_TICKS  # where his floor is taking him
        for offset in CLUSTER_OFFSETS if self.current_attack(self._patterns) is _CLUSTER else (0,):
            self._drop_stick(world, x + offset, floor)
        if place := aloft.next_step(world, floor, STICK_FALL_TICKS):
            self._drop_stick(world, *place)
        self.enter(world, BalloonState.THROW, THROW_TICKS)

    def fly_to(self, x: int, feet: int, speed: int) -> None:
        """Slowing as it nears."""
        wanted = min(max((x - self.middle) // 10, -speed), speed)
        self.vx = collision.approach(self.vx, wanted, ACCELERATION)
        self.vy = min(max((feet - self.feet) // 6, -CLIMB_SPEED), 2 * CLIMB_SPEED)

    @property
    def _patterns(self) -> tuple[tuple[BalloonAttack, ...], ...]:
        return WITH_LOADS if self.ropes else OVER_THE_ROOFS

    def _find_loads(self, world: WorldState) -> None:
        loads = aloft.loads_in_reach(world)
        self.ropes = tuple(px(load.plan.rope) for load in loads)
        self.roof = max((load.top + load.lifted - load.path_y for load in loads), default=0)

    def _is_about_to_hoist(self, world: WorldState) -> bool:
        """He does so as the rear car goes, or after his stagger if there is none to blow loose."""
        if self.state is BalloonState.SABOTAGE and (car := _lit_car(world)):
            return car.cut_at - world.tick == paths.WARNING_TICKS
        is_first_stagger = self.state is CommonState.HURT and self.phase == 1
        return is_first_stagger and self.timer == paths.WARNING_TICKS and not _rear_car(world)

    def _die(self, world: WorldState) -> None:
        if self.state is BalloonState.CAREEN:
            balloon_flight.careen(self, world)
        elif self.state is BalloonState.BURST and self.is_aloft:
            for hero in world.living_heroes if self.is_swollen else ():
                envelope.meet(world, self, hero)
            if not self.timer:
                balloon_flight.take_off(self, world)
        elif self.state in (BalloonState.BURST, BalloonState.FLOP, BossState.GONE):
            self.finish_dying(world)
        else:
            self.begin_dying(world, BalloonState.BURST, BURST_TICKS)
            self.vy = 0
            world.live_bad_guys = [guy for guy in world.live_bad_guys if not _is_his_log(guy)]

    def _choose_next_state(self, world: WorldState) -> None:
        attack = self.current_attack(self._patterns)
        if self.state is BalloonState.LOWER:
            self.enter(world, BalloonState.SWOOP)
        elif self.state is BalloonState.DANGLE:
            self._drop_log(world)
        elif self.state is BalloonState.WINDUP and attack is _CARPET:
            self.enter(world, BalloonState.CARPET)
        elif self.state is BalloonState.WINDUP:
            self.throw_sticks(world)
        elif self.state is CommonState.HURT and self.phase == 1 and (car := _rear_car(world)):
            running_time = (car.right - fight_bounds(world).left) // RUN_SPEED
            couplings.light(world, car, running_time + couplings.WARNING_TICKS)
            self.enter(world, BalloonState.SABOTAGE)
            world.emit_from(self, EventKind.SABOTAGED)
        else:
            self._begin_next_attack(world)

    def _begin_next_attack(self, world: WorldState) -> None:
        if self.ropes:
            self._find_loads(world)  # some may have gone with the car that he blew loose
        if self.phase and self.ropes:
            self.is_aloft = True
            self.enter(world, BalloonState.HOVER, 2 * aloft.HOVER_TICKS)
            world.emit_from(self, EventKind.BOSS_WARNED)
            return
        attack = self.next_attack(self._patterns)
        hero, middle = self.target(world), sum(fight_bounds(world)) // 2
        if attack is _STOKE:
            self.facing = 1 if self.middle < middle else -1
        elif self.ropes and abs(hero.middle - self.middle) > ROOM_TO_ATTACK:
            self.face(hero)  # from his own end, which saves the wait while he crosses
        elif attack in (_CARPET, _LOG, _SWOOP):  # from the far end, to be seen coming
            self.facing = 1 if hero.middle > middle else -1
        else:
            self.face(hero)
        self.enter(world, BalloonState.MOVE, SIDESTEP_TICKS if attack is _STOKE else FOLLOW_TICKS)

    def _move_into_place(self, world: WorldState, attack: BalloonAttack) -> None:
        if attack is _STOKE:
            self._steer(world, self._limit(world, self.facing))
            if not self.timer:
                self.open_up(world, BalloonState.STOKE)
            return
        if attack in (_CARPET, _LOG, _SWOOP):
            start = self._limit(world, -self.facing) + self.facing * (ROPE - anchor.HALF_WIDTH)
            ready = self._steer(world, start, RUN_UP_SPEED)
        else:
            self._steer(world, self.target(world).middle)
            ready = not self.timer
        if ready and attack is _SWOOP:
            self.open_up(world, BalloonState.LOWER, LOWER_TICKS)
            world.emit_from(self, EventKind.BOSS_WARNED)
        elif ready and attack is _LOG:
            self.enter(world, BalloonState.DANGLE, DANGLE_TICKS)
            world.emit_from(self, EventKind.WOUND_UP)
        elif ready:
            self.wind_up(world)

    def _cross_arena(self, world: WorldState) -> None:
        swooping = self.state is BalloonState.SWOOP
        if swooping:
            anchor.strike(self, world)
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

    def _drop_log(self, world: WorldState) -> None:
        log = Log.spawn(world.new_id(), *self.tether_end(world), self.car)
        log.facing = self.facing
        log.enter(world, LogState.ROLL)
        world.live_bad_guys.append(log)
        self.enter(world, BalloonState.DROP, THROW_TICKS)
        world.emit_from(self, EventKind.BARREL_ROLLED)

    def _limit(self, world: WorldState, direction: int) -> int:
        """The furthest that it can fly that way."""
        left, right = fight_bounds(world)
        return right - self.half_width if direction > 0 else left + self.half_width

    def _steer(self, world: WorldState, x: int, speed: int = SPEED, low: bool = False) -> bool:
        """Towards x, slowing as it nears; True once it is there."""
        x = min(max(x, self._limit(world, -1)), self._limit(world, 1))
        feet = world.camera.top + CRUISES_AT
        if low:
            roof = roof_at(world, self.middle)
            feet = self.feet if roof is None else max(roof - SKIMS_AT, feet)
        self.fly_to(x, feet, speed)
        return abs(x - self.middle) < px(6)


def _is_his_log(guy: BadGuy) -> bool:
    return guy.state is LogState.ROLL


def _lit_car(world: WorldState) -> Car | None:
    """The foremost one whose fuse is burning."""
    lit = [car for car in world.live_cars if car.coupled and car.cut_at != NEVER]
    return lit[-1] if lit else None


def _rear_car(world: WorldState) -> Car | None:
    left, right = fight_bounds(world)
    for car in world.live_cars:
        if car.coupled and left + LEAST_FLOOR // 2 <= car.right <= right - LEAST_FLOOR:
            return car
    return None
