"""The Gatling on a lift, for an arena with storeys 64 px apart. Each phase asks something else.

1. He rakes the hero's storey. Leave it, and come back while the gun cools.
2. He seldom lets it cool. Get behind him while he rakes.
3. He stays aloft and sweeps the floor. Get up to him while the gun cools.
The later phases open by raking the top storey that is left, for the designer to take away.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from monorail.rules import collision
from monorail.rules.bad_guys.gunman import Aim
from monorail.rules.bosses.boss import BossState, fight_bounds, floor_height_under
from monorail.rules.bosses.volleys import SHOT_TICKS, Volley, VolleyBoss, VolleyState
from monorail.rules.entities import NEVER, CommonState, Hero, HitResult, Shot
from monorail.rules.entities.bad_guy import Sight
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.units import px, px_per_second, seconds

LIFT = Property(
    "lift",
    False,
    "He rides a lift up to 192 px, bars every height, rakes whole storeys and needs no pin.",
    since_format=2,
)
GATLING = ThingClass(
    "gatling", "Boss. Bars the way; a pin on the next car finishes him.", 72, 68, (LIFT,)
)


class LiftState(StrEnum):
    RIDE = auto()
    WARN = auto()
    RAKE = auto()
    SWEEP = auto()
    RELOAD = auto()  # behind his plate
    OVERHEAT = auto()
    CLOSE = auto()
    WHIRL = auto()  # beaten: the crank runs away with him


class Rake(NamedTuple):
    """A stream that fills a storey, and can be neither ducked nor jumped."""

    seconds: float
    storey: int | None = None  # counted from 0; None is the hero's


class Sweep(NamedTuple):
    """A stream from aloft, that walks along the hero's floor."""

    outward: bool


STOREY, TOP_STOREY = px(64), 3
ALOFT = px(96)
LIFT_SPEED = px_per_second(240)
PIVOT_HEIGHT, MUZZLE = px(21), px(32)
RAKE_HEIGHTS = px(7), px(21), px(35), px(21)
TICKS_BETWEEN_SHOTS = 3
STREAM_SPEED = px_per_second(330)  # across and down together
SWEEP_SPEED = px_per_second(250)  # of the place that he aims at
NEAREST_SWEPT = px(36)
TILTS = 75, 170  # run, as a percentage of drop: under each, the barrels are drawn steeper
WARNING_TICKS = seconds(1)
STATE_TICKS = {
    LiftState.RELOAD: seconds(1.2),
    LiftState.OVERHEAT: seconds(3.2),
    LiftState.CLOSE: seconds(0.3),
}
WHIRL_TICKS = seconds(2.5)
WOUNDS_TO_AN_OPENING = 8  # then he closes it early
HAT_DAMAGE = 4  # of a down-shot, which he allows once in each attack
BACK_PHASE, ALOFT_PHASE = 1, 2

_OVERHEAT, _RELOAD = LiftState.OVERHEAT, LiftState.RELOAD
_RAKE, _LONG_RAKE = Rake(0.7), Rake(1.2)
_HIGH, _LOW = Volley(Aim.HIGH, 6, 0.8, 190), Volley(Aim.LOW, 2, 0.8, 190)
_OUT, _IN = Sweep(outward=True), Sweep(outward=False)
_Attack = Rake | Sweep | Volley | LiftState
OPENERS = {BACK_PHASE: Rake(1.1, storey=2), ALOFT_PHASE: Rake(1.1, storey=1)}
PATTERNS: tuple[tuple[_Attack, ...], ...] = (
    (_RAKE, _OVERHEAT, _LOW, _RAKE, _RAKE, _OVERHEAT),
    (_LONG_RAKE, _RELOAD, _LOW, _LONG_RAKE, _RELOAD, _HIGH, _LOW, _LONG_RAKE, _OVERHEAT),
    (_OUT, _OVERHEAT, _IN, _OUT, _OVERHEAT),
)


@dataclass(slots=True)
class GatlingOnLift(VolleyBoss):
    thing = GATLING
    full_health = 48
    phase_healths = (32, 16)
    points = 3000
    can_block = True
    rides_lift = True
    barrel_length = px(46)
    gone_ticks = seconds(0.3)

    state: LiftState | VolleyState | BossState | CommonState = CommonState.IDLE
    attack: _Attack = LiftState.CLOSE
    ground: int = NEVER  # the y of the lift's lowest stop
    stop: int = 0  # the y that it is going to
    aim_x: int = 0
    swept_floor: int = 0  # its y
    health_at_opening: int = 0
    hat_hit: bool = False

    def update(self, world: WorldState, hero: Hero) -> None:
        if self.ground == NEVER:
            self.ground = self.stop = self.feet
        self.feet = collision.approach(self.feet, self.stop, LIFT_SPEED)
        self.on_ground, self.vy = True, 0  # which keeps gravity off him
        if self.state in (LiftState.WHIRL, BossState.GONE):
            self.finish_dying(world)
            return
        self._notice_hat_hit(world)
        if world.is_on_loose_car(self) or not self.health:
            self.stop = self.ground
            self.begin_dying(world, LiftState.WHIRL, WHIRL_TICKS)
        elif self.phase_is_over():
            self.begin_next_phase(world)
            self._ride_to(OPENERS[self.phase], world, hero)
        else:
            self._go_on(world, self.target(world))

    def is_vulnerable(self, direction: int) -> bool:
        if self.state is LiftState.OVERHEAT:
            return direction != 0
        is_busy = self.state in (LiftState.WARN, LiftState.RAKE, LiftState.RELOAD)
        is_open = is_busy and self.phase == BACK_PHASE and self.attacks_begun > 0
        return is_open and direction == self.facing and not self._has_had_enough

    def meets_down_shot(self) -> HitResult:
        if not self.health:
            return HitResult.MISS
        return HitResult.BLOCK if self.hat_hit else HitResult.WOUND

    def blocks_heroes(self) -> bool:
        return self.state is not BossState.GONE

    def attack_zone(self, world: WorldState) -> tuple[int, int]:
        return self.middle - px(240), self.middle + px(240)

    def sight(self) -> Sight | None:
        if self.state is not LiftState.WARN:
            return None
        y = self.swept_floor if isinstance(self.attack, Sweep) else self.feet - PIVOT_HEIGHT
        return Sight((self.aim_x, y), self.timer)

    @property
    def animation(self) -> str:
        if isinstance(self.attack, Sweep) and self.state in (LiftState.WARN, LiftState.SWEEP):
            across, down = self._line_of_sweep
            tilt = 1 + sum(100 * abs(across) < each * down for each in TILTS)
            return f"{self.state}_{tilt}"
        return f"{self.state}_{self.aim}" if self.in_volley else self.state

    @property
    def _line_of_sweep(self) -> tuple[int, int]:
        return self.aim_x - self.middle, self.swept_floor - self.feet + PIVOT_HEIGHT

    @property
    def _has_had_enough(self) -> bool:
        return self.health_at_opening - self.health >= WOUNDS_TO_AN_OPENING

    def _notice_hat_hit(self, world: WorldState) -> None:
        bounced = any(hero.chain and hero.down_shot_at == world.tick for hero in world.heroes)
        if bounced and self.hit_at == world.tick and not self.hat_hit:
            self.hat_hit = True
            self.health_at_opening -= HAT_DAMAGE
            bad_guy_health.wound(world, self, 0, HAT_DAMAGE - 1)

    def _go_on(self, world: WorldState, hero: Hero) -> None:
        attack = self.attack
        if isinstance(attack, Volley) and self.in_volley:
            self.continue_volley(world, hero, attack)
        elif self.state in (LiftState.RAKE, LiftState.SWEEP):
            self._fire_stream(world)
        elif self.state in (LiftState.OVERHEAT, LiftState.RELOAD) and self._has_had_enough:
            self.timer = 0
        if self.timer or self.feet != self.stop:
            return
        if self.state in (LiftState.RIDE, CommonState.HURT):
            self._take_aim(world, hero)
        elif self.state is LiftState.WARN:
            self._open_fire(world)
        elif self.state is LiftState.OVERHEAT:
            self.enter(world, LiftState.CLOSE, STATE_TICKS[LiftState.CLOSE])
        else:
            self._begin(self.next_attack(PATTERNS), world, hero)

    def _begin(self, attack: _Attack, world: WorldState, hero: Hero) -> None:
        if attack is not LiftState.RELOAD:
            self.health_at_opening = self.health
        if isinstance(attack, LiftState):
            self.attack = attack
            self.enter(world, attack, STATE_TICKS[attack])
        else:
            self.hat_hit = False
            self._ride_to(attack, world, hero)
            self.enter(world, LiftState.RIDE)

    def _ride_to(self, attack: _Attack, world: WorldState, hero: Hero) -> None:
        self.attack = attack
        if isinstance(attack, Sweep):
            self.stop = self.ground - ALOFT
        elif isinstance(attack, Rake) and attack.storey is not None:
            self.stop = self.ground - attack.storey * STOREY
        else:
            floor = floor_height_under(world, hero, self.ground)
            self.stop = min(max(floor, self.ground - TOP_STOREY * STOREY), self.ground)

    def _take_aim(self, world: WorldState, hero: Hero) -> None:
        attack = self.attack
        if isinstance(attack, Volley):
            self.begin_volley(world, hero, attack)
            return
        self.face(hero)
        if isinstance(attack, Sweep):
            self.aim_x = self._sweep_ends(world)[not attack.outward]
            self.swept_floor = min(floor_height_under(world, hero, self.ground), self.ground)
        elif isinstance(attack, Rake) and attack.storey is not None:
            left, right = fight_bounds(world)
            self.facing = 1 if right - self.middle > self.middle - left else -1
            self.aim_x = self._sweep_ends(world)[1]
        else:
            self.aim_x = hero.middle
        self.enter(world, LiftState.WARN, WARNING_TICKS)
        world.emit_from(self, EventKind.BOSS_WARNED)

    def _sweep_ends(self, world: WorldState) -> tuple[int, int]:
        """The near one, and the far."""
        return self.middle + self.facing * NEAREST_SWEPT, fight_bounds(world)[self.facing > 0]

    def _open_fire(self, world: WorldState) -> None:
        if isinstance(self.attack, Rake):
            self.enter(world, LiftState.RAKE, seconds(self.attack.seconds))
        else:
            near, far = self._sweep_ends(world)
            self.enter(world, LiftState.SWEEP, abs(far - near) // SWEEP_SPEED + TICKS_BETWEEN_SHOTS)

    def _fire_stream(self, world: WorldState) -> None:
        number, between = divmod(world.tick - self.state_since - 1, TICKS_BETWEEN_SHOTS)
        if between:
            return
        if isinstance(self.attack, Sweep):
            across, down = self._line_of_sweep
            way = self.facing if self.attack.outward else -self.facing
            self.aim_x += way * SWEEP_SPEED * TICKS_BETWEEN_SHOTS
            height = PIVOT_HEIGHT
        else:
            across, down, height = self.facing, 0, RAKE_HEIGHTS[number % len(RAKE_HEIGHTS)]
        length = abs(across) + abs(down)
        x = self.middle + MUZZLE * across // length
        y = self.feet - height + MUZZLE * down // length
        vx, vy = STREAM_SPEED * across // length, STREAM_SPEED * down // length
        world.shots.append(Shot(x, y, vx, vy, SHOT_TICKS))
        world.emit(EventKind.BAD_GUY_FIRED, x, y, self.facing, source=self.kind, bad_guy=self.id)
