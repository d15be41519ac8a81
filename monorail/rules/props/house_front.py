"""The house front falls flat on whoever is before it. Only its open window is a safe place."""

from dataclasses import dataclass, replace

from monorail.rules.entities import NEVER, Body, Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.systems.hero import health
from monorail.rules.units import px, seconds

HOUSE_FRONT = ThingClass(
    "house_front",
    "Falls on all before it when a hero comes, but for whoever stands where its window lands.",
    224,
    160,
    takes_signal=True,
    since_format=2,
)
FALL_TICKS = seconds(1.15)  # too soon to run past, without steam
WINDOW_HALF_WIDTH = px(22)


@dataclass(frozen=True, slots=True)
class HouseFront(Prop):
    def update(self, world: WorldState, car: Car) -> None:
        if self.used_at == NEVER:
            if not self.tags and any(self._is_over(car, hero) for hero in world.living_heroes):
                self.on_signal(world, car)
        elif world.tick - self.used_at == FALL_TICKS:
            self._land(world, car)

    def on_signal(self, world: WorldState, car: Car) -> None:
        car.replace_prop(self, replace(self, used_at=world.tick))
        world.emit(EventKind.TEETERED, *car.position_of(self), source=self.kind)

    def is_falling(self, tick: int) -> bool:
        return self.used_at != NEVER and tick - self.used_at < FALL_TICKS

    def strikes(self, car: Car, body: Body) -> bool:
        """Whether it would, if it landed now."""
        return self._is_over(car, body) and abs(body.middle - car.left - self.x) > WINDOW_HALF_WIDTH

    def _is_over(self, car: Car, body: Body) -> bool:
        left, top, right, bottom = car.hitbox_of(self)
        return left < body.middle < right and top < body.feet <= bottom

    def _land(self, world: WorldState, car: Car) -> None:
        world.emit(EventKind.TOPPLED, *car.position_of(self), source=self.kind)
        for hero in world.living_heroes:
            if self.strikes(car, hero):
                health.hurt_hero(world, hero, 0, Outcome.CRUSHED, self.kind)
        for guy in world.live_bad_guys[:]:
            if self.strikes(car, guy) and not guy.is_boss:
                bad_guy_health.kill(world, guy, -guy.facing, points=0)
