"""The lion follows the hero from his cage to the end of the train, and nothing hurts him.

Jump his pounce, and he bowls over whoever is ahead. He cannot follow onto platforms or ropes.
"""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules import collision
from monorail.rules.bad_guys.bounding import Bounder, landing_from
from monorail.rules.entities import CAMERA_HEIGHT, CAMERA_WIDTH, CommonState, Hero, HitResult
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.outcome import Outcome
from monorail.rules.rides.cannon import Cannonball
from monorail.rules.state import WorldState
from monorail.rules.systems.bad_guy_health import bowl_over, skittles
from monorail.rules.systems.hero.health import hurt_heroes_in
from monorail.rules.units import px, px_per_second, seconds


class LionState(StrEnum):
    ESCAPE = auto()  # his cage is opening
    FOLLOW = auto()
    CROUCH = auto()
    POUNCE = auto()
    SKID = auto()
    SHAKE = auto()  # his mane, before he starts again
    FLAT = auto()  # he has been bounced on
    AWAY = auto()  # off the screen
    FIRED = auto()  # from a cannon, after the hero
    SIT = auto()  # there is nobody left to chase


ESCAPE_TICKS = seconds(0.4)
CROUCH_TICKS = seconds(0.6)
SKID_TICKS, SHAKE_TICKS, FLAT_TICKS = seconds(0.3), seconds(0.5), seconds(0.6)
AWAY_TICKS, LOADING_TICKS = seconds(1), seconds(3)
CALM_AFTER_CHECKPOINT = seconds(1.5)

TRAILS_BY = px(60)
TOP_SPEED, SLOWEST = px_per_second(450), px_per_second(60)
ACCELERATION = px_per_second(24)
TEMPTED_BY_STANDING = 4  # his patience runs out so many times faster
LEVEL_WITHIN = px(20)
POUNCES_WITHIN, POUNCES_HEAD_ON_WITHIN = px(110), px(230)
POUNCE_ARRIVES = seconds(0.4)  # he paces it to take this long, so that its timing can be learnt
SLOWEST_POUNCE, FASTEST_POUNCE = px_per_second(330), px_per_second(480)
LONGEST_POUNCE = seconds(2)
OVERRUN, RUNS_ON_FOR = px(80), px(150)  # past the hero; and for a bad guy this far ahead
JAWS = px(8), px(26), px(22)  # from and to, ahead of his middle; and how high
OUT_OF_SIGHT = px(64)  # past the screen's edge
RETURNS_AT, FIRED_TO = px(40), px(330)  # from the screen's left edge; and ahead of the hero
FIRED_SPEED = px_per_second(720)

PATIENCE = Property(
    "patience", 2.0, "Seconds that he follows a running hero between pounces.", 0, 60
)


@dataclass(slots=True)
class Lion(Bounder):
    thing = ThingClass(
        "lion",
        "Follows the hero from his cage and pounces. He bowls bad guys over, and cannot be hurt.",
        52,
        30,
        (PATIENCE,),
        since_format=2,
    )
    points = 0
    mortal = False

    state: LionState | CommonState = CommonState.IDLE
    speed: int = 0
    patience: int = 0  # ticks until he may pounce
    stops_at: int = 0  # the x where his pounce ends
    looks_up: bool = False
    saw_cannon: bool = False

    def update(self, world: WorldState, hero: Hero) -> None:
        self.saw_cannon |= isinstance(hero.ride, Cannonball) and not self.is_idle
        if self.state is CommonState.IDLE:
            self.facing = 1
            self.enter(world, LionState.ESCAPE, ESCAPE_TICKS)
            world.emit_from(self, EventKind.UNCAGED)
        elif self.state is LionState.AWAY:
            self._come_back(world, hero)
        elif self._is_out_of_sight(world):
            self.enter(world, LionState.AWAY, LOADING_TICKS if self.saw_cannon else AWAY_TICKS)
            self.vx = self.vy = self.leap_ticks = 0
        else:
            self._act(world, hero)
            if self.vx:
                bowl_over(world, collision.hitbox_of(self), self.facing)

    def update_alone(self, world: WorldState) -> None:
        if self.state not in (CommonState.IDLE, LionState.AWAY):
            self.run(world, 0)
            self.enter(world, self.state if self.leap_ticks else LionState.SIT)

    def on_checkpoint(self, world: WorldState) -> None:
        self.patience = max(self.patience, CALM_AFTER_CHECKPOINT)
        if self.state in (LionState.CROUCH, LionState.POUNCE):
            self.enter(world, LionState.SKID, SKID_TICKS)

    def meets_shot(self, direction: int) -> HitResult:
        return HitResult.MISS if self.is_idle or self.state is LionState.AWAY else HitResult.BLOCK

    @property
    def animation(self) -> str:
        if self.leap_ticks and self.state not in (LionState.POUNCE, LionState.FIRED):
            return "rise" if self.vy < 0 else "fall"
        if self.state is LionState.FOLLOW:
            gait = "run" if abs(self.vx) > 2 * SLOWEST else "walk"
            return gait if self.vx else "rear" if self.looks_up else "stand"
        return self.state

    def _act(self, world: WorldState, hero: Hero) -> None:
        if self.state is LionState.FOLLOW:
            self._follow(world, hero)
        elif self.state is LionState.POUNCE:
            self._pounce(world, hero)
        else:
            self.speed = collision.approach(self.speed, 0, ACCELERATION)
            self.run(world, self.speed if self.state is LionState.SKID else 0, leaps=False)
            if not (self.timer or self.leap_ticks):
                self._move_on(world, hero)

    def _move_on(self, world: WorldState, hero: Hero) -> None:
        """From a state that only takes time."""
        if self.state is LionState.ESCAPE:
            self._crouch(world)
        elif self.state is LionState.CROUCH and world.camera.sees(self):
            gap = (hero.middle - self.middle) * self.facing
            wanted = hero.vx * self.facing + gap // POUNCE_ARRIVES
            self.speed = min(max(wanted, SLOWEST_POUNCE), FASTEST_POUNCE)
            self.stops_at = self.middle + self.facing * RUNS_ON_FOR
            self.enter(world, LionState.POUNCE, LONGEST_POUNCE)
            world.emit_from(self, EventKind.PUNCHED)
        elif self.state in (LionState.SKID, LionState.FIRED):
            self.enter(world, LionState.SHAKE, SHAKE_TICKS)
        else:
            self.enter(world, LionState.FOLLOW)

    def _follow(self, world: WorldState, hero: Hero) -> None:
        self.patience = max(self.patience - (1 if hero.vx else TEMPTED_BY_STANDING), 0)
        if not self.leap_ticks:
            self.face(hero)
        gap, fleeing = abs(hero.middle - self.middle), hero.vx * self.facing
        wanted = min(fleeing + (gap - TRAILS_BY) // 16, TOP_SPEED)
        if wanted < SLOWEST or isinstance(hero.ride, Cannonball):
            wanted = 0
        self.speed = collision.approach(self.speed, wanted, ACCELERATION)
        self.looks_up = hero.feet < self.feet - 2 * self.height
        self.run(world, self.speed)
        if self.leap_ticks:
            return
        is_level = hero.on_ground and abs(hero.feet - self.feet) <= LEVEL_WITHIN
        is_near = gap < (POUNCES_HEAD_ON_WITHIN if fleeing < 0 else POUNCES_WITHIN)
        if self.hit_at == world.tick:
            self.enter(world, LionState.FLAT, FLAT_TICKS)
        elif is_level and is_near and not self.patience and world.camera.sees(self):
            self._crouch(world)

    def _crouch(self, world: WorldState) -> None:
        self.vx, self.patience = 0, seconds(float(PATIENCE.read(self.properties)))
        self.saw_cannon = False  # it did not leave him behind
        self.enter(world, LionState.CROUCH, CROUCH_TICKS)
        world.emit_from(self, EventKind.WOUND_UP)

    def _pounce(self, world: WorldState, hero: Hero) -> None:
        self.run(world, self.speed)
        near, far = sorted(self.middle + self.facing * each for each in JAWS[:2])
        jaws = near, self.feet - JAWS[2], far, self.feet
        if world.camera.sees(self):
            hurt_heroes_in(world, jaws, self.facing, Outcome.BEATEN, self.kind)
        in_view = filter(world.camera.sees, skittles(world))
        prey = [guy for guy in in_view if abs(guy.feet - self.feet) < 3 * self.height]
        for body, within in ((hero, CAMERA_WIDTH), *((guy, RUNS_ON_FOR) for guy in prey)):
            if 0 < (body.middle - self.middle) * self.facing < within:
                furthest = max if self.facing > 0 else min
                self.stops_at = furthest(self.stops_at, body.middle + self.facing * OVERRUN)
        is_over = (self.middle - self.stops_at) * self.facing >= 0 or not (self.timer and self.vx)
        if is_over and not self.leap_ticks:
            self.enter(world, LionState.SKID, SKID_TICKS)

    def _is_out_of_sight(self, world: WorldState) -> bool:
        """Behind the screen, or fallen below it. Ahead of it, he will turn back by himself."""
        behind = self.middle < world.camera.left - OUT_OF_SIGHT
        fallen = self.feet > world.camera.top + 2 * CAMERA_HEIGHT
        return fallen or (behind and not self.leap_ticks)

    def _come_back(self, world: WorldState, hero: Hero) -> None:
        """In one bound from behind the screen. After a cannon he overshoots, and lands ahead."""
        self.middle, self.feet = world.camera.left - OUT_OF_SIGHT, hero.feet
        if self.timer:
            return
        x = hero.middle + FIRED_TO if self.saw_cannon else world.camera.left + RETURNS_AT
        landing = landing_from(world, x, 1, OUT_OF_SIGHT)
        if landing is None or not landing.car.coupled:
            return
        self.facing, self.speed = 1, TOP_SPEED
        if self.saw_cannon:
            self.feet = world.camera.top + CAMERA_HEIGHT // 2
            self.saw_cannon, self.patience = False, 0
            self.leap_to(landing.x, landing.y, FIRED_SPEED)
            self.enter(world, LionState.FIRED)
            world.emit_from(self, EventKind.SPRUNG)
        else:
            self.feet = landing.y
            self.leap_to(landing.x, landing.y, TOP_SPEED)
            self.enter(world, LionState.FOLLOW)
