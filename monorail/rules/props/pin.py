"""The coupling pin: shot from ahead, it cuts loose the cars behind, and pays for those aboard."""

from dataclasses import dataclass, replace

from monorail.rules.entities import NEVER, Car, Prop
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState
from monorail.rules.systems import uncoupling

PIN = ThingClass("pin", "A shot flying left trips it and drops the cars behind.", 10, 28)


@dataclass(frozen=True, slots=True)
class Pin(Prop):
    shootable = True

    def on_shot(self, world: WorldState, car: Car, direction: int) -> bool:
        if direction >= 0 or not can_trip(world, car, self):
            return False
        car.replace_prop(self, replace(self, used_at=world.tick))
        uncoupling.cut_behind(world, car, *car.position_of(self), source=self.kind)
        return True

    def animation(self, tick: int) -> str | None:
        return None if self.used_at == NEVER else "tripped"


def can_trip(world: WorldState, car: Car, pin: Prop) -> bool:
    """Whether there is a car to cut loose, and every hero is past the pin."""
    if car.number or car.index <= world.first_coupled_car:
        return False
    return all(hero.middle >= car.left + pin.x for hero in world.living_heroes)
