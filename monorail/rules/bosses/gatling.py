"""The Gatling gun bars the way, and can be hurt only while it cools.

Two phases strip its armour. After that no shot will stop it: run past, and cut its car loose.
"""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules.bad_guys.gunman import Aim
from monorail.rules.bosses.boss import Boss, BossState, fight_bounds
from monorail.rules.bosses.gatling_on_lift import GATLING, LIFT, GatlingOnLift
from monorail.rules.bosses.volleys import Volley, VolleyBoss, VolleyState
from monorail.rules.entities import NEVER, BadGuy, Car, CommonState, Hero, Prop
from monorail.rules.level.declarations import Properties
from monorail.rules.props.arena import is_in_view
from monorail.rules.props.pin import Pin
from monorail.rules.state import WorldState
from monorail.rules.units import px, seconds


class GatlingState(StrEnum):
    OVERHEAT = auto()
    CLOSE = auto()


UNARMOURED_PHASE = 2  # the last phase, with no armour
ROOM_PAST_THE_PIN = px(16)
OVERHEAT_TICKS = seconds(2)
CLOSE_TICKS = seconds(0.3)
DYING_TICKS = seconds(1.3)

_OVERHEAT = GatlingState.OVERHEAT
_STREAM, _BURST = Volley(Aim.HIGH, 7, 0.9, 170), Volley(Aim.LOW, 2, 0.9, 170)
_QUICK_STREAM, _QUICK_BURST = Volley(Aim.HIGH, 6, 0.7, 190), Volley(Aim.LOW, 2, 0.7, 190)
PATTERNS: tuple[tuple[Volley | GatlingState, ...], ...] = (
    (_STREAM, _BURST, _OVERHEAT, _BURST, _STREAM, _OVERHEAT),
    (
        *(_QUICK_BURST, _QUICK_BURST, _QUICK_STREAM, _OVERHEAT),
        *(_QUICK_STREAM, _QUICK_BURST, _QUICK_STREAM, _QUICK_BURST, _OVERHEAT),
    ),
    (_QUICK_BURST, _BURST, _STREAM, _OVERHEAT),
)


@dataclass(slots=True)
class Gatling(VolleyBoss):
    thing = GATLING
    full_health = 66
    phase_healths = (36, 6)
    points = 3000
    can_block = True
    barrel_length = px(46)
    gone_ticks = seconds(0.9)

    state: GatlingState | VolleyState | BossState | CommonState = CommonState.IDLE

    @classmethod
    def variant(cls, properties: Properties) -> type[BadGuy]:
        return GatlingOnLift if LIFT.read(properties) else cls

    def update(self, world: WorldState, hero: Hero) -> None:
        if self.state in (CommonState.PANIC, BossState.GONE):
            self.finish_dying(world)
        elif world.is_on_loose_car(self) or not self.health:
            self.begin_dying(world, CommonState.PANIC, DYING_TICKS)
        elif self.phase_is_over():
            self.begin_next_phase(world)
        else:
            attack = self.current_attack(PATTERNS)
            if isinstance(attack, Volley) and self.in_volley:
                hero_is_behind = (hero.middle - self.middle) * self.facing < 0
                if self.state is VolleyState.AIM and hero_is_behind:
                    self.begin_volley(world, hero, attack)
                else:
                    self.continue_volley(world, hero, attack)
            if not self.timer:
                self._choose_next_state(world, hero)

    def is_vulnerable(self, direction: int) -> bool:
        return self.state is GatlingState.OVERHEAT

    def blocks_heroes(self) -> bool:
        return self.health > 0 and (self.phase < UNARMOURED_PHASE or self.state is CommonState.HURT)

    def finishing_prop(self, world: WorldState) -> tuple[Car, Prop] | None:
        """Once his armour is gone: the nearest pin ahead that a hero can get past."""
        if self.phase == UNARMOURED_PHASE and self.health:
            furthest = fight_bounds(world).right - ROOM_PAST_THE_PIN
            for car in world.live_cars:
                for prop in car.props:
                    unused = isinstance(prop, Pin) and prop.used_at == NEVER
                    if unused and car.index > self.car and car.left + prop.x <= furthest:
                        return car, prop
        return None

    def attack_zone(self, world: WorldState) -> tuple[int, int]:
        if found := self.finishing_prop(world):
            car, pin = found
            return car.left + pin.x + ROOM_PAST_THE_PIN, car.right
        # Named in full, because super() does not work in a slotted dataclass before Python 3.14.
        return Boss.attack_zone(self, world) if self.health else fight_bounds(world)

    def _choose_next_state(self, world: WorldState, hero: Hero) -> None:
        if self.state is GatlingState.OVERHEAT:
            self.enter(world, GatlingState.CLOSE, CLOSE_TICKS)
        elif not is_in_view(world, self):
            self.enter(world, CommonState.IDLE, CLOSE_TICKS)
        elif isinstance(attack := self.next_attack(PATTERNS), Volley):
            self.begin_volley(world, hero, attack)
        elif not self.finishing_prop(world):  # with no pin, he has to be shot to the end
            self.enter(world, GatlingState.OVERHEAT, OVERHEAT_TICKS)
