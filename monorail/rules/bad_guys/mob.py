"""The mob: men packed so tightly that their heads are the only floor. Only a cut is rid of them."""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules.entities import BadGuy, CommonState, Hero, HitResult
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.health import hurt_hero
from monorail.rules.systems.hero.throwing import throw
from monorail.rules.units import px, seconds


class MobState(StrEnum):
    EMERGE = auto()
    REACH = auto()  # for a hero who is near
    DAZED = auto()
    TOSS = auto()


MOB = ThingClass(
    "mob",
    "Three men who stop shots, and hurt and toss a hero who falls among them. "
    "One that a trigger names climbs out only then.",
    32,
    28,
    since_format=2,
)
MEN = 3
EMERGES_WITHIN = px(340)  # of a hero, so that a long row of them rises as a wave ahead of him
REACHES_WITHIN = px(64)
EMERGE_TICKS = seconds(0.4)
DAZED_TICKS = seconds(0.8)
TOSS_TICKS = seconds(0.3)
TOSS_HEIGHT = 64  # pixels


@dataclass(slots=True)
class Mob(BadGuy):
    thing = MOB
    points = 450  # it cannot be felled, but only those who are worth points count in a cut
    flinches = False
    can_block = True
    mortal = False

    state: MobState | CommonState = CommonState.IDLE
    has_emerged: bool = False

    def update(self, world: WorldState, hero: Hero) -> None:
        distance = abs(hero.middle - self.middle)
        if self.is_hidden:
            if distance < EMERGES_WITHIN:
                self.has_emerged = True
                self.enter(world, MobState.EMERGE, EMERGE_TICKS)
                world.emit_from(self, EventKind.ROARED)
            return
        if world.tick - self.hit_at <= 1:
            self.enter(world, MobState.DAZED, DAZED_TICKS)
        elif not self.timer:
            self.enter(world, MobState.REACH if distance < REACHES_WITHIN else CommonState.IDLE)
        for each in world.living_heroes:
            if abs(each.middle - self.middle) <= self.half_width and self.blocks_heroes():
                self._toss(world, each)

    def meets_shot(self, direction: int) -> HitResult:
        if self.is_hidden:
            return HitResult.MISS
        return HitResult.BLOCK if direction else HitResult.WOUND

    def blocks_heroes(self) -> bool:
        return not (self.is_hidden or self.state in (MobState.EMERGE, CommonState.PANIC))

    @property
    def is_hidden(self) -> bool:
        return bool(self.tags) and not self.has_emerged

    @property
    def men(self) -> int:
        return 0 if self.is_hidden else MEN

    @property
    def animation(self) -> str:
        return "hidden" if self.is_hidden else self.state

    def _toss(self, world: WorldState, hero: Hero) -> None:
        """Only once he has sunk too low for a down-shot. He gets the gun back, and another try."""
        if hero.vy < 0 or not 0 <= self.feet - hero.feet < self.height // 2:
            return
        hurt_hero(world, hero, 0, Outcome.BEATEN, self.kind)
        self.enter(world, MobState.TOSS, TOSS_TICKS)
        if not hero.death:
            throw(world, hero, TOSS_HEIGHT, 0, self.kind)
