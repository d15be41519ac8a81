"""The shieldman bars the way and stops every shot from the front. Get behind him, or use a keg."""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules.bad_guys.walking_and_melee import melee_attack, way_is_clear
from monorail.rules.entities import BadGuy, CommonState, Hero, HitResult
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState
from monorail.rules.units import px, px_per_second, seconds


class ShieldmanState(StrEnum):
    MARCH = auto()
    WINDUP = auto()
    BASH = auto()
    RECOVER = auto()  # also while he has yet to notice a hero behind him
    TURN = auto()


MARCH_SPEED = px_per_second(30)
MARCHES_WITHIN = px(96)  # of a hero; otherwise he stays where the designer put him
BASHES_WITHIN = px(34)
NOTICE_TICKS = seconds(0.7)  # until he turns to a hero who is behind him
TURN_TICKS = seconds(0.3)
WINDUP_TICKS = seconds(0.45)
BASH_TICKS = 8
RECOVER_TICKS = seconds(0.5)


@dataclass(slots=True)
class Shieldman(BadGuy):
    thing = ThingClass("shieldman", "Bars the way and stops all shots from the front.", 20, 34)
    points = 250
    can_block = True

    state: ShieldmanState | CommonState = CommonState.IDLE

    def update(self, world: WorldState, hero: Hero) -> None:
        self.vx = 0
        if self.state is ShieldmanState.BASH:
            melee_attack(world, self, self.height, 0)
        if self.timer:
            return
        ahead = (hero.middle - self.middle) * self.facing
        same_floor = abs(hero.feet - self.feet) < self.height
        if self.state is ShieldmanState.WINDUP and world.camera.sees(self):
            self.enter(world, ShieldmanState.BASH, BASH_TICKS)
            world.emit_from(self, EventKind.PUNCHED)
        elif self.state is ShieldmanState.BASH:
            self.enter(world, ShieldmanState.RECOVER, RECOVER_TICKS)
        elif ahead < 0 and self.state is ShieldmanState.RECOVER:
            self.facing = -self.facing
            self.enter(world, ShieldmanState.TURN, TURN_TICKS)
        elif ahead < 0:
            self.enter(world, ShieldmanState.RECOVER, NOTICE_TICKS)
        elif same_floor and ahead < BASHES_WITHIN and world.camera.sees(self):
            self.enter(world, ShieldmanState.WINDUP, WINDUP_TICKS)
            world.emit_from(self, EventKind.WOUND_UP)
        elif same_floor and ahead < MARCHES_WITHIN and way_is_clear(world, self):
            self.enter(world, ShieldmanState.MARCH)
            self.vx = self.facing * MARCH_SPEED
        else:
            self.enter(world, CommonState.IDLE)

    def meets_shot(self, direction: int) -> HitResult:
        shielded = direction == -self.facing and self.blocks_heroes()
        return HitResult.BLOCK if shielded else HitResult.WOUND

    def blocks_heroes(self) -> bool:
        return self.state is not CommonState.PANIC
