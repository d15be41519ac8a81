"""The villain: he neither hurts nor can be hurt, and gets off just before a hero reaches him."""

from dataclasses import dataclass

from monorail.rules.entities import Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState
from monorail.rules.units import px

VILLAIN = ThingClass(
    "villain",
    "Harmless. Leaves by umbrella as a hero nears, or when he is named.",
    14,
    44,
    takes_signal=True,
    since_format=2,
)
LEAVES_WITHIN = px(150)
LAST_MOMENT = px(48)  # one who waits for a signal is still never caught


@dataclass(frozen=True, slots=True)
class Villain(Prop):
    def update(self, world: WorldState, car: Car) -> None:
        (x, y), reach = car.position_of(self), LAST_MOMENT if self.tags else LEAVES_WITHIN
        is_near = any(
            abs(hero.middle - x) < reach and abs(hero.feet - y) < LEAVES_WITHIN
            for hero in world.living_heroes
        )
        if is_near or not car.coupled:
            self.on_signal(world, car)

    def on_car_explodes(self, world: WorldState, car: Car) -> None:
        self.on_signal(world, car)

    def on_signal(self, world: WorldState, car: Car) -> None:
        car.replace_prop(self, None)
        world.emit(EventKind.BAILED_OUT, *car.position_of(self), source=self.kind)
