"""The invisible marker that summons a trackside hazard once a hero has passed it."""

from dataclasses import dataclass

from monorail.rules.entities import Car, Prop
from monorail.rules.entities.hazard import DURATION
from monorail.rules.hazards.registry import HAZARDS
from monorail.rules.state import WorldState
from monorail.rules.units import seconds


@dataclass(frozen=True, slots=True)
class HazardMarker(Prop):
    def update(self, world: WorldState, car: Car) -> None:
        x, y = car.position_of(self)
        if any(hero.middle >= x for hero in world.living_heroes):
            car.replace_prop(self, None)
            duration = DURATION.read(self.properties) if DURATION in self.thing.properties else 0
            HAZARDS[self.kind].summon(world, y, seconds(float(duration)))
