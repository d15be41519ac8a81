"""The sergeant charges, and his spiked helmet cannot be bounced on. Jump over, or shoot him."""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules.bad_guys.walking_and_melee import melee_attack, way_is_clear
from monorail.rules.entities import BadGuy, CommonState, Hero, HitResult
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.health import hurt_hero
from monorail.rules.units import px, px_per_second, seconds


class SergeantState(StrEnum):
    MARCH = auto()
    WINDUP = auto()
    CHARGE = auto()
    RECOVER = auto()


MARCH_SPEED, CHARGE_SPEED = px_per_second(45), px_per_second(270)
MARCHES_WITHIN, CHARGES_WITHIN = px(280), px(190)
WINDUP_TICKS = seconds(0.5)
CHARGE_TICKS = seconds(0.55)
RECOVER_TICKS = seconds(0.8)
CHARGE_HEIGHT = px(24)
SPIKE_HALF_WIDTH, SPIKE_HEIGHT = px(8), px(10)


@dataclass(slots=True)
class Sergeant(BadGuy):
    thing = ThingClass(
        "sergeant", "Charges. His spiked helmet turns the down-shot.", 14, 34, since_format=2
    )
    full_health = 5
    points = 400
    flinches_when_hit = False

    state: SergeantState | CommonState = CommonState.IDLE

    def update(self, world: WorldState, hero: Hero) -> None:
        self._spike(world)
        self.vx = 0
        if self.state is SergeantState.CHARGE:
            self._charge(world)
        elif self.timer or not self.on_ground:
            return
        elif self.state is SergeantState.WINDUP and world.camera.sees(self):
            self.enter(world, SergeantState.CHARGE, CHARGE_TICKS)
            world.emit_from(self, EventKind.PUNCHED)
        else:
            self._advance_on(world, hero)

    def meets_down_shot(self) -> HitResult:
        return HitResult.BLOCK

    def _advance_on(self, world: WorldState, hero: Hero) -> None:
        self.face(hero)
        distance = abs(hero.middle - self.middle)
        in_reach = abs(hero.feet - self.feet) < 2 * self.height and world.camera.sees(self)
        if in_reach and distance < CHARGES_WITHIN:
            self.enter(world, SergeantState.WINDUP, WINDUP_TICKS)
            world.emit_from(self, EventKind.WOUND_UP)
        elif in_reach and distance < MARCHES_WITHIN and way_is_clear(world, self):
            self.enter(world, SergeantState.MARCH)
            self.vx = self.facing * MARCH_SPEED
        else:
            self.enter(world, CommonState.IDLE)

    def _charge(self, world: WorldState) -> None:
        if not (self.timer and world.camera.sees(self)) or melee_attack(
            world, self, CHARGE_HEIGHT, 0
        ):
            self.enter(world, SergeantState.RECOVER, RECOVER_TICKS)
        elif way_is_clear(world, self):
            self.vx = self.facing * CHARGE_SPEED

    def _spike(self, world: WorldState) -> None:
        """It hurts only a hero who comes down on it."""
        for hero in world.living_heroes:
            over_him = abs(hero.middle - self.middle) < SPIKE_HALF_WIDTH
            on_it = 0 <= hero.feet - (self.feet - self.height) < SPIKE_HEIGHT
            if over_him and on_it and hero.vy > 0:
                hurt_hero(world, hero, -hero.facing, Outcome.BEATEN, self.kind)
