"""The outrider gallops ahead of the hero, and turns to fire. Duck, shoot, or cross on his hat."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Self

from monorail.rules import collision
from monorail.rules.bad_guys import gunman
from monorail.rules.entities import BadGuy, CommonState, Hero, Shot
from monorail.rules.events import EventKind
from monorail.rules.gallop.lineside import Ravine
from monorail.rules.level.declarations import Properties, ThingClass
from monorail.rules.rides import horse
from monorail.rules.state import WorldState
from monorail.rules.units import px, seconds

MUZZLE = px(24), px(51)  # behind, and up: level with a rider's head
NEAREST = px(96)  # he does not begin to aim at a hero who is closer
NOTICES_WITHIN = px(100)  # above him
RELOAD_TICKS, RELOAD_JITTER = seconds(0.9), seconds(0.6)
GONE_BEHIND = px(64)  # the screen


class OutriderState(StrEnum):
    GALLOP = auto()
    AIM = auto()
    FIRE = auto()


@dataclass(slots=True)
class Outrider(BadGuy):
    thing = ThingClass(
        "outrider",
        "Gallops ahead beside the train, at half the hero's pace, and fires back.",
        40,
        58,
        hangs=True,
        since_format=2,
    )
    points = 200
    full_health = down_shot_damage = 3
    flies = True

    state: OutriderState | CommonState = CommonState.IDLE

    @classmethod
    def spawn(cls, id: int, x: int, y: int, car: int, properties: Properties = ()) -> Self:
        guy = super(Outrider, cls).spawn(id, x, y, car, properties)
        guy.facing = 1
        return guy

    def update(self, world: WorldState, hero: Hero) -> None:
        self.vx = max(hero.vx + hero.drift, 0) // 2
        ground = horse.ground_at(world, self.middle)
        self.feet = collision.approach(self.feet, ground, horse.CLIMB_SPEED)
        if self.middle < world.camera.left - GONE_BEHIND:
            world.remove_bad_guy(self)
        elif self.timer:
            return
        elif self.state is OutriderState.AIM and world.camera.sees(self):
            self._fire(world)
        elif self.state is not OutriderState.GALLOP:
            wait = RELOAD_TICKS * (not self.is_idle) + world.rng.below(RELOAD_JITTER)
            self.enter(world, OutriderState.GALLOP, wait)
        elif self.middle - hero.middle > NEAREST and self.feet - hero.feet < NOTICES_WITHIN:
            self.enter(world, OutriderState.AIM, gunman.AIM_TICKS)
            world.emit_from(self, EventKind.GUN_COCKED)

    def on_death(self, world: WorldState) -> None:
        at_a_brink = any(isinstance(each, Ravine) and each.overlaps(self) for each in world.hazards)
        what = EventKind.STEED_BALKED if at_a_brink else EventKind.HORSE_RAN_OFF
        world.emit(what, self.middle, self.feet, source=self.kind)

    def _fire(self, world: WorldState) -> None:
        x, y = self.middle - MUZZLE[0], self.feet - MUZZLE[1]
        shot = Shot(x, y, -gunman.SHOT_SPEED // 2, 0, gunman.SHOT_TICKS, source=self.kind)
        shot.outside = True
        world.shots.append(shot)
        world.emit(EventKind.BAD_GUY_FIRED, x, y, -1, source=self.kind, bad_guy=self.id)
        self.enter(world, OutriderState.FIRE, gunman.RECOIL_TICKS)
