"""The cooper rolls barrels down the train. Jump them, shoot them, or bounce along them."""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules import collision
from monorail.rules.bad_guys.walking_and_melee import is_at_a_hop
from monorail.rules.entities import CAMERA_WIDTH, BadGuy, CommonState, Hero
from monorail.rules.events import EventKind
from monorail.rules.gravity import impulse_for
from monorail.rules.level.declarations import ThingClass
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.systems.hero.health import hurt_heroes_in
from monorail.rules.units import px, px_per_second, seconds


class CooperState(StrEnum):
    LIFT = auto()
    ROLL = auto()
    RELOAD = auto()


class BarrelState(StrEnum):
    ROLL = auto()


LIFT_TICKS = seconds(0.6)
ROLL_TICKS = seconds(0.25)
RELOAD_TICKS = seconds(0.65)
IGNORES_ABOVE = px(96)  # a hero this far over him is out of any barrel's way

BARREL_SPEED = px_per_second(140)
BARREL_HOP = impulse_for(20)
HARMLESS_EDGE = px(3)
GONE_AFTER = px(32)  # past the screen's edge


@dataclass(slots=True)
class Cooper(BadGuy):
    thing = ThingClass("cooper", "Rolls barrels at the hero.", 16, 30, since_format=2)
    full_health = 3
    points = 300

    state: CooperState | CommonState = CommonState.IDLE

    def update(self, world: WorldState, hero: Hero) -> None:
        if self.timer:
            return
        if self.is_idle:
            self.face(hero)
            if self.on_ground and self.feet - hero.feet < IGNORES_ABOVE:
                self.enter(world, CooperState.LIFT, LIFT_TICKS)
                world.emit_from(self, EventKind.WOUND_UP)
        elif self.state is CooperState.LIFT and world.camera.sees(self):
            self._roll(world)
        elif self.state is CooperState.ROLL:
            self.enter(world, CooperState.RELOAD, RELOAD_TICKS)
        else:
            self.enter(world, CommonState.IDLE)

    def _roll(self, world: WorldState) -> None:
        barrel = Barrel.spawn(world.new_id(), self.middle, self.feet, self.car)
        barrel.facing, barrel.mover = self.facing, self.mover
        barrel.enter(world, BarrelState.ROLL)
        collision.slide(world, barrel, self.facing * self.half_width)
        world.live_bad_guys.append(barrel)
        self.enter(world, CooperState.ROLL, ROLL_TICKS)
        world.emit_from(self, EventKind.BARREL_ROLLED)


@dataclass(slots=True)
class Barrel(BadGuy):
    """It scores nothing, so waiting for more never pays."""

    thing = ThingClass("barrel", "Rolls at the hero once it is on screen.", 16, 18, since_format=2)
    points = 0
    flinches = False

    state: BarrelState | CommonState = CommonState.IDLE

    def update(self, world: WorldState, hero: Hero) -> None:
        if self.state is not BarrelState.ROLL:
            self.face(hero)
            self.enter(world, BarrelState.ROLL)
            world.emit_from(self, EventKind.BARREL_ROLLED)
        self.vx = self.facing * BARREL_SPEED
        if not -GONE_AFTER < self.middle - world.camera.left < CAMERA_WIDTH + GONE_AFTER:
            world.remove_bad_guy(self)
        elif self._hits_hero(world) or collision.room_beside(world, self, self.vx) != self.vx:
            bad_guy_health.kill(world, self, -self.facing, points=0)
        elif self.on_ground and is_at_a_hop(world, self):
            self.vy = -BARREL_HOP

    def _hits_hero(self, world: WorldState) -> bool:
        left, top, right, feet = collision.hitbox_of(self)
        hitbox = left + HARMLESS_EDGE, top + HARMLESS_EDGE, right - HARMLESS_EDGE, feet
        return world.camera.sees(self) and hurt_heroes_in(
            world, hitbox, self.facing, Outcome.BEATEN, self.kind
        )
