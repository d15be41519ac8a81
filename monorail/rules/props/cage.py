"""The cage: heroes run through it, and it shuts on the first lion who tries to."""

from dataclasses import dataclass, replace

from monorail.rules.bad_guys.lion import Lion
from monorail.rules.entities import NEVER, Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState
from monorail.rules.units import px

CAGE = ThingClass("cage", "Shuts on a lion who runs into it.", 32, 64, since_format=2)
POINTS = 1000


@dataclass(frozen=True, slots=True)
class Cage(Prop):
    def update(self, world: WorldState, car: Car) -> None:
        left, top, right, bottom = car.hitbox_of(self)
        for guy in world.live_bad_guys if self.used_at == NEVER else ():
            is_inside = left < guy.middle < right and top < guy.feet <= bottom + px(1)
            if is_inside and isinstance(guy, Lion) and guy.vx:
                world.remove_bad_guy(guy)
                car.replace_prop(self, replace(self, used_at=world.tick))
                points = world.with_steam(POINTS)
                world.score_breakdown.bad_guys += points
                world.emit(EventKind.CAGED, *car.position_of(self), amount=points, source=self.kind)
                return

    def animation(self, tick: int) -> str | None:
        return None if self.used_at == NEVER else "shut"
