"""The base class of trackside hazards, which rush left with the land. Each is in hazards/."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from monorail.rules.entities.body import Body, Entity
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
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
        front = max(hero.middle for hero in world.living_heroes)
        left = front + cls.warning_ticks * (LAND_SPEED + world.top_speed)
        world.hazards.append(cls(left, ticks * LAND_SPEED or DEFAULT_LENGTH, y))
        world.emit(cls.warning, front, y, source=cls.thing.name)

    def update(self, world: WorldState) -> None:
        """Act on whoever is in its way. It has already moved this tick."""
        raise NotImplementedError

    @property
    def kind(self) -> str:
        return self.thing.name

    def overlaps(self, body: Body) -> bool:
        """Along the train, at any height."""
        return -body.half_width < body.middle - self.left < self.length + body.half_width
