"""The base class of trackside hazards, which rush left with the land. Each is in hazards/."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from monorail.rules.entities.body import Body, Entity
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Properties, Property, ThingClass
from monorail.rules.units import LAND_SPEED, px, seconds

if TYPE_CHECKING:
    from monorail.rules.state import WorldState

DEFAULT_LENGTH = px(20)  # of one that has no DURATION
DURATION = Property("seconds", 2.0, "How long it takes to pass.", 0.25, 60)


@dataclass(slots=True)
class Hazard(Entity):
    thing: ClassVar[ThingClass]  # the marker in Tiled that summons it
    warning: ClassVar[EventKind]
    # The least time from the warning to the hazard, for a hero who runs to meet it.
    warning_ticks: ClassVar[int] = seconds(1.6)

    left: int
    length: int
    y: int  # the height that its marker was placed at

    @classmethod
    def summon(cls, world: WorldState, y: int, ticks: int = 0) -> None:
        """Warn of one, and start it ahead of the heroes. `ticks` is how long it takes to pass."""
        cls(0, ticks * LAND_SPEED or DEFAULT_LENGTH, y).set_off(world)

    @classmethod
    def summon_by_marker(cls, world: WorldState, y: int, properties: Properties) -> None:
        duration = DURATION.read(properties) if DURATION in cls.thing.properties else 0
        cls.summon(world, y, seconds(float(duration)))

    def set_off(self, world: WorldState) -> None:
        front = max(hero.middle for hero in world.living_heroes)
        self.left = front + self.warning_ticks * (LAND_SPEED + world.top_speed)
        world.hazards.append(self)
        world.emit(self.warning, front, self.y, source=self.kind)

    def update(self, world: WorldState) -> None:
        """Act on whoever is in its way. It has already moved this tick."""
        raise NotImplementedError

    def floor_at(self, x: int, half_width: int = 0) -> int | None:
        """The y of its top, if it has one there that a hero can run on."""
        return None

    def variant(self) -> Properties:
        """Its marker's properties, if they change how it looks."""
        return ()

    @property
    def kind(self) -> str:
        return self.thing.name

    def overlaps(self, body: Body) -> bool:
        """Along the train, at any height."""
        return -body.half_width < body.middle - self.left < self.length + body.half_width
