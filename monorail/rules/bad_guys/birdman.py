"""The birdman hovers, then swoops through where the hero will be. Change pace, or bounce on him."""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules import collision
from monorail.rules.entities import BadGuy, CommonState, Hero
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.level.terrain import Box
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.health import hurt_heroes_in
from monorail.rules.units import px, seconds


class BirdmanState(StrEnum):
    WINDUP = auto()
    SWOOP = auto()
    CLIMB = auto()


RANGE, DEEPEST_SWOOP = px(240), px(200)
WINDUP_TICKS = seconds(0.5)
SWOOP_TICKS = seconds(0.5)  # down to the hero; the climb mirrors it
REST_TICKS = seconds(0.9)
LONGEST_SWOOP = px(130)
SKIMS_AT = px(14)  # above the hero's feet: a ducking hero is under him
HARMLESS_EDGE = px(3)


@dataclass(slots=True)
class Birdman(BadGuy):
    thing = ThingClass("birdman", "Hovers, then swoops.", 22, 20, hangs=True, since_format=2)
    points = 250
    flies = True

    state: BirdmanState | CommonState = CommonState.IDLE
    depth: int = 0  # of this swoop

    def update(self, world: WorldState, hero: Hero) -> None:
        if self.state in (BirdmanState.SWOOP, BirdmanState.CLIMB):
            self._fly(world)
        elif self.timer:
            return
        elif self.state is BirdmanState.WINDUP and world.camera.sees(self):
            self._swoop_at(world, hero)
        elif self.is_idle and self._can_reach(world, hero):
            self.face(hero)
            self.enter(world, BirdmanState.WINDUP, WINDUP_TICKS)
            world.emit_from(self, EventKind.WOUND_UP)
        else:
            self.face(hero)
            self.enter(world, CommonState.IDLE)

    def _can_reach(self, world: WorldState, hero: Hero) -> bool:
        """He does not go for a hero who is above him, or under a roof."""
        below = hero.feet - self.feet
        if abs(hero.middle - self.middle) > RANGE or not 0 <= below <= DEEPEST_SWOOP:
            return False
        return collision.headroom(world, hero, below) == below

    def _swoop_at(self, world: WorldState, hero: Hero) -> None:
        ahead = (hero.middle + hero.vx * SWOOP_TICKS - self.middle) * self.facing
        self.vx = self.facing * min(max(ahead, 0), LONGEST_SWOOP) // SWOOP_TICKS
        self.depth = min(max(hero.feet - SKIMS_AT - self.feet, 0), DEEPEST_SWOOP)
        self.car, self.mover = hero.car, max(hero.mover, 0)  # he is unloaded with that car
        self.enter(world, BirdmanState.SWOOP, SWOOP_TICKS)
        world.emit_from(self, EventKind.PUNCHED)

    def _fly(self, world: WorldState) -> None:
        """Along a parabola, whose lowest point is between the swoop and the climb."""
        before = (
            self.timer + 1 if self.state is BirdmanState.SWOOP else self.timer + 1 - SWOOP_TICKS
        )
        self.vy = self._height_at(before) - self._height_at(before - 1)
        if self.state is BirdmanState.SWOOP and not self.timer:
            self.enter(world, BirdmanState.CLIMB, SWOOP_TICKS)
        elif not self.timer:
            self.feet, self.vx, self.vy = self.feet + self.vy, 0, 0
            self.enter(world, CommonState.IDLE, REST_TICKS)
        if world.camera.sees(self):
            left, top, right, feet = collision.hitbox_of(self)
            hitbox = Box(left + HARMLESS_EDGE, top + 2 * HARMLESS_EDGE, right - HARMLESS_EDGE, feet)
            hurt_heroes_in(world, hitbox, self.facing, Outcome.BEATEN, self.kind)

    def _height_at(self, ticks_from_lowest: int) -> int:
        return self.depth * ticks_from_lowest**2 // SWOOP_TICKS**2
