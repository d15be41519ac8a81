"""The invisible marker that summons a trackside hazard when passed, or when signalled."""

from dataclasses import dataclass

from monorail.rules.entities import Car, Prop
from monorail.rules.hazards.registry import HAZARDS
from monorail.rules.state import WorldState


@dataclass(frozen=True, slots=True)
class HazardMarker(Prop):
    def update(self, world: WorldState, car: Car) -> None:
        if not self.tags and any(hero.middle >= car.left + self.x for hero in world.living_heroes):
            self.on_signal(world, car)

    def on_signal(self, world: WorldState, car: Car) -> None:
        car.replace_prop(self, None)
        if world.living_heroes:
            HAZARDS[self.kind].summon_by_marker(world, car.top + self.y, self.properties)
