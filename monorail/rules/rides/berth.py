"""The folding berth snaps up, and throws whoever is on it: a hero, or a man asleep."""

from dataclasses import dataclass, replace

from monorail.rules.entities import NEVER, Car, Hero
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.rides.springboard import HEIGHT, Springboard
from monorail.rules.state import WorldState

SLEEPER = Property("sleeper", False, "One of the gang is asleep in it, and is a target.")
BERTH = ThingClass(
    "berth",
    "A bed that throws a hero upward. One that a trigger names is folded away until then.",
    32,
    16,
    (HEIGHT, SLEEPER),
    takes_signal=True,
    since_format=2,
)
SLEEPER_POINTS = 100
SNAP_TICKS, LOWERING_TICKS = 28, 12


@dataclass(frozen=True, slots=True)
class Berth(Springboard):
    shootable = True

    lowered_at: int = NEVER

    def on_touch(self, world: WorldState, car: Car, hero: Hero) -> None:
        if self.tags or hero.vy < 0 or hero.ride:
            return
        # Named in full, because super() does not work in a slotted dataclass before Python 3.14.
        Springboard.on_touch(self, world, car, hero)
        if self.destructible:
            self._throw_sleeper(world, car)

    def on_shot(self, world: WorldState, car: Car, direction: int) -> bool:
        if self.destructible:
            self.on_damage(world, car, 1)
        return self.destructible

    def on_damage(self, world: WorldState, car: Car, damage: int) -> None:
        car.replace_prop(self, replace(self, used_at=world.tick))
        self._throw_sleeper(world, car)

    def on_signal(self, world: WorldState, car: Car) -> None:
        car.replace_prop(self, replace(self, lowered_at=world.tick))
        world.emit(EventKind.UNLOCKED, *car.position_of(self), source=self.kind)

    @property
    def destructible(self) -> bool:
        """While he is in it."""
        return self.used_at == NEVER and not self.tags and bool(SLEEPER.read(self.properties))

    def animation(self, tick: int) -> str | None:
        if self.tags:
            return "folded"
        if self.lowered_at != NEVER and tick - self.lowered_at < LOWERING_TICKS:
            return "lowering" if tick - self.lowered_at < LOWERING_TICKS // 2 else "lowered"
        if self.used_at != NEVER and tick - self.used_at < SNAP_TICKS:
            return "sprung"
        return "asleep" if self.destructible else None

    def _throw_sleeper(self, world: WorldState, car: Car) -> None:
        points = world.with_steam(SLEEPER_POINTS)
        world.score_breakdown.bad_guys += points
        world.emit(EventKind.WOKEN, *car.position_of(self), amount=points, source=self.kind)
