"""The powder keg: a shot or a blast lights it, and its own blast hurts heroes and bad guys."""

from dataclasses import dataclass, replace

from monorail.rules.entities import NEVER, Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState
from monorail.rules.systems.explosions import explode
from monorail.rules.units import px, seconds

KEG = ThingClass(
    "keg", "A shot or a blast lights it. Its own blast reaches 48 px.", 16, 22, takes_signal=True
)
KEG_RADIUS = px(48)
FUSE_TICKS = seconds(0.4)


@dataclass(frozen=True, slots=True)
class Keg(Prop):
    shootable = True

    def update(self, world: WorldState, car: Car) -> None:
        if self.used_at != NEVER and world.tick - self.used_at >= FUSE_TICKS:
            car.replace_prop(self, None)
            x, foot = car.position_of(self)
            explode(world, x, foot - px(KEG.height) // 2, KEG_RADIUS, source=self.kind)

    def on_shot(self, world: WorldState, car: Car, direction: int) -> bool:
        self._light(world, car)
        return True

    def on_damage(self, world: WorldState, car: Car, damage: int) -> None:
        self._light(world, car)

    @property
    def destructible(self) -> bool:
        return self.used_at == NEVER

    def animation(self, tick: int) -> str | None:
        return None if self.used_at == NEVER else "lit"

    def _light(self, world: WorldState, car: Car) -> None:
        car.replace_prop(self, replace(self, used_at=world.tick))
        world.emit(EventKind.KEG_LIT, *car.position_of(self), source=self.kind)
