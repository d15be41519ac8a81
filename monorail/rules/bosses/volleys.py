"""A boss's string of shots at one height: a long high one to duck, or a short low one to jump."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar, NamedTuple

from monorail.rules.bad_guys.gunman import MUZZLES, Aim
from monorail.rules.bosses.boss import Boss, floor_height_under
from monorail.rules.entities import Hero, Shot
from monorail.rules.events import EventKind
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.shooting import muzzle_of
from monorail.rules.units import px, px_per_second, seconds

TICKS_BETWEEN_SHOTS = 5
SHOT_TICKS = seconds(4)
POINT_BLANK = px(10)  # a shot starts at least this far short of a hero who crowds the muzzle


class Volley(NamedTuple):
    aim: Aim
    shots: int
    telegraph: float  # seconds of aiming
    speed: int  # pixels a second


class VolleyState(StrEnum):
    AIM = auto()
    FIRE = auto()


@dataclass(slots=True)
class VolleyBoss(Boss):
    barrel_length: ClassVar[int]

    aim: Aim = Aim.HIGH

    @property
    def in_volley(self) -> bool:
        return isinstance(self.state, VolleyState)

    @property
    def animation(self) -> str:
        return f"{self.state}_{self.aim}" if self.in_volley else self.state

    def begin_volley(self, world: WorldState, hero: Hero, volley: Volley) -> None:
        self.face(hero)
        self.aim = volley.aim
        self.enter(world, VolleyState.AIM, seconds(volley.telegraph))
        world.emit_from(self, EventKind.GUN_COCKED)

    def continue_volley(self, world: WorldState, hero: Hero, volley: Volley) -> None:
        """Call each tick of it. When it is over, the timer is left at 0."""
        if self.state is VolleyState.AIM:
            if self.timer:
                return
            self.enter(world, VolleyState.FIRE, volley.shots * TICKS_BETWEEN_SHOTS)
        if self.timer and self.timer % TICKS_BETWEEN_SHOTS == 0:
            self._fire(world, hero, volley)

    def _fire(self, world: WorldState, hero: Hero, volley: Volley) -> None:
        """Tilted to reach a hero on another floor at the usual height, so no floor is safe."""
        barrel, speed = self.barrel_length, px_per_second(volley.speed)
        distance = (hero.middle - self.middle) * self.facing
        ahead = min(barrel, max(distance - POINT_BLANK, 0)) if distance >= 0 else barrel
        x, y = muzzle_of(world, self, (ahead, MUZZLES[volley.aim][1]))
        drop = floor_height_under(world, hero, self.feet) - self.feet
        vy = speed * drop // max(distance - ahead, 2 * abs(drop), 1) if distance > 0 else 0
        world.shots.append(Shot(x, y, self.facing * speed, vy, SHOT_TICKS))
        tip = self.middle + self.facing * barrel
        world.emit(EventKind.BAD_GUY_FIRED, tip, y, self.facing, source=self.kind, bad_guy=self.id)
