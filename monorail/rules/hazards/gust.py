"""A headwind that pushes heroes back, and so shortens their jumps."""

from dataclasses import dataclass

from monorail.rules import collision
from monorail.rules.entities import Hazard, Hero
from monorail.rules.entities.hazard import DURATION
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState
from monorail.rules.systems.hero import barriers
from monorail.rules.units import px, px_per_second

GUST_PUSH = px_per_second(60)
SHELTERS_WITHIN = px(48)  # a ceiling this near overhead keeps the wind off

GUST = ThingClass(
    "gust",
    "Once passed, brings a headwind that shortens jumps.",
    16,
    16,
    (DURATION,),
    takes_signal=True,
)


@dataclass(slots=True)
class Gust(Hazard):
    thing = GUST
    warning = EventKind.GUST_AHEAD

    def update(self, world: WorldState) -> None:
        for hero in world.living_heroes:
            if self.pushes(world, hero):
                barriers.push(world, hero, -GUST_PUSH)

    def pushes(self, world: WorldState, hero: Hero) -> bool:
        """Whether he is in it, and not ducking, climbing or under a roof."""
        return (
            self.overlaps(hero)
            and not (hero.ducking or hero.climbing or hero.ride)
            and collision.headroom(world, hero, SHELTERS_WITHIN) >= SHELTERS_WITHIN
        )
