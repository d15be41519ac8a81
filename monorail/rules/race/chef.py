"""The chef lobs pies from one train to the other, at his own side first and then at the hero.

A pie passes through floors. Shoot it, come down on it, or change your pace.
"""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules import collision
from monorail.rules.entities import CAMERA_HEIGHT, BadGuy, Body, CommonState, Hero, HitResult
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.systems.hero.health import hurt_heroes_in
from monorail.rules.units import px, px_per_second_squared, seconds


class ChefState(StrEnum):
    WINDUP = auto()
    THROW = auto()
    RELOAD = auto()


class PieState(StrEnum):
    FLY = auto()


WINDUP_TICKS, THROW_TICKS, RELOAD_TICKS = seconds(0.45), seconds(0.2), seconds(0.5)
FLIGHT_TICKS = seconds(1)
GRAVITY = px_per_second_squared(600)
TOO_NEAR = px(56)  # to throw: a pie never appears on a hero
ANOTHER_TRAIN = px(64)  # higher or lower than himself


@dataclass(slots=True)
class Chef(BadGuy):
    thing = ThingClass(
        "chef", "Lobs pies through floors, at heroes and bad guys alike.", 14, 28, since_format=2
    )
    points = 150
    flinches = False

    state: ChefState | CommonState = CommonState.IDLE
    thrown: int = 0

    def update(self, world: WorldState, hero: Hero) -> None:
        if self.timer:
            return
        if self.is_idle:
            self.facing = collision.sign(self._target(world, hero).middle - self.middle) or -1
            self.enter(world, ChefState.WINDUP, WINDUP_TICKS)
            world.emit_from(self, EventKind.WOUND_UP)
        elif self.state is ChefState.WINDUP and self._has_room(world, hero):
            self._throw(world, self._target(world, hero))
        elif self.state is ChefState.THROW:
            self.enter(world, ChefState.RELOAD, RELOAD_TICKS)
        else:
            self.enter(world, CommonState.IDLE)

    def _has_room(self, world: WorldState, hero: Hero) -> bool:
        apart = max(abs(hero.middle - self.middle), abs(hero.feet - self.feet + self.height))
        return apart > TOO_NEAR and world.camera.sees(self)

    def _target(self, world: WorldState, hero: Hero) -> Body:
        """Every other pie is for the nearest man on another train, if there is one."""
        others = (
            guy
            for guy in (() if self.thrown % 2 else bad_guy_health.skittles(world))
            if guy.on_ground and abs(guy.feet - self.feet) > ANOTHER_TRAIN
            if world.camera.sees(guy) and guy.meets_shot(1) is HitResult.WOUND
        )
        return min(others, key=lambda guy: abs(guy.middle - self.middle), default=hero)

    def _throw(self, world: WorldState, target: Body) -> None:
        """At where his chest will be, if he goes on as he is going."""
        floor = world.carrier_of(target)
        speed = target.vx + (floor.vx if floor and floor.plan.races else 0)
        pie = Pie.spawn(world.new_id(), self.middle, self.feet - self.height, self.car)
        drop = target.feet - target.height // 3 - pie.feet
        pie.vx = (target.middle - self.middle) // FLIGHT_TICKS + speed
        pie.vy = drop // FLIGHT_TICKS - GRAVITY * (FLIGHT_TICKS + 1) // 2
        self.facing = pie.facing = collision.sign(pie.vx) or self.facing
        pie.enter(world, PieState.FLY)
        world.live_bad_guys.append(pie)
        self.thrown += 1
        self.enter(world, ChefState.THROW, THROW_TICKS)
        world.emit_from(self, EventKind.THREW)


@dataclass(slots=True)
class Pie(BadGuy):
    """It scores nothing, and nor does a man whom it fells, so waiting for more never pays."""

    thing = ThingClass("pie", "Is thrown by a chef.", 14, 10, since_format=2)
    points = 0
    flies = True
    flinches = False

    state: PieState | CommonState = CommonState.IDLE

    def update(self, world: WorldState, hero: Hero) -> None:
        box = collision.hitbox_of(self)
        if hurt_heroes_in(world, box, self.facing, Outcome.BEATEN, self.kind):
            bad_guy_health.kill(world, self, -self.facing, points=0)
        elif self.vy > 0 and (victim := self._victim(world)):
            if not isinstance(victim, Chef):  # he has had worse
                bad_guy_health.kill(world, victim, self.facing, points=0)
            bad_guy_health.kill(world, self, -self.facing, points=0)
        else:
            self.update_alone(world)

    def update_alone(self, world: WorldState) -> None:
        self.vy += GRAVITY
        if self.feet > world.camera.top + CAMERA_HEIGHT + self.height:
            world.remove_bad_guy(self)

    def _victim(self, world: WorldState) -> BadGuy | None:
        box = collision.hitbox_of(self)
        struck = (
            guy
            for guy in world.live_bad_guys
            if guy.on_ground and box.overlaps(collision.hitbox_of(guy)) and not guy.is_boss
            if guy.meets_shot(self.facing) is HitResult.WOUND
        )
        return next(struck, None)
