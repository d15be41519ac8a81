"""The invisible marker that summons a trackside hazard when passed, or when signalled."""

from dataclasses import dataclass

from monorail.rules.entities import Car, Prop
from monorail.rules.entities.hazard import DURATION
from monorail.rules.hazards.registry import HAZARDS
from monorail.rules.state import WorldState
from monorail.rules.units import seconds


@dataclass(frozen=True, slots=True)
class HazardMarker(Prop):
    def update(self, world: WorldState, car: Car) -> None:
        if not self.tags and any(hero.middle >= car.left + self.x for hero in world.living_heroes):
            self.on_signal(world, car)

    def on_signal(self, world: WorldState, car: Car) -> None:
        car.replace_prop(self, None)
        duration = DURATION.read(self.properties) if DURATION in self.thing.properties else 0
        if world.living_heroes:
            HAZARDS[self.kind].summon(world, car.top + self.y, seconds(float(duration)))
