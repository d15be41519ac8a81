"""The ambush: a hatch that spawns a pack of brawlers once a hero has gone by."""

from dataclasses import dataclass, replace

from monorail.rules.bad_guys.brawler import Brawler, BrawlerState
from monorail.rules.entities import NEVER, Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.state import WorldState
from monorail.rules.units import px

COUNT = Property("count", 3, "How many climb out.", 1, 12)
AMBUSH = ThingClass(
    "ambush", "A hatch that brawlers climb out of once a hero has passed it.", 20, 4, (COUNT,)
)
TRIGGERS_AFTER = px(32)  # how far past the hatch a hero is when it starts to rattle
KEEPS_CLEAR = px(28)  # nobody climbs out this near a hero
RATTLE_TICKS = 18
EMERGE_TICKS = 14


@dataclass(frozen=True, slots=True)
class Ambush(Prop):
    spawned: int = 0

    def update(self, world: WorldState, car: Car) -> None:
        if not car.coupled:
            return
        x, y = car.position_of(self)
        if self.used_at == NEVER:
            passed = any(hero.middle > x + TRIGGERS_AFTER for hero in world.living_heroes)
            if passed and x > world.camera.left:
                car.replace_prop(self, replace(self, used_at=world.tick))
                world.emit(EventKind.AMBUSHED, x, y, source=self.kind)
            return
        waited = world.tick - self.used_at - RATTLE_TICKS
        due = waited >= 0 and waited % EMERGE_TICKS == 0
        if not due or self.spawned == COUNT.read(self.properties):
            return
        if all(abs(hero.middle - x) > KEEPS_CLEAR for hero in world.living_heroes):
            car.replace_prop(self, replace(self, spawned=self.spawned + 1))
            brawler = Brawler.spawn(world.new_id(), x, y, car.index)
            brawler.facing = 1
            brawler.enter(world, BrawlerState.EMERGE, EMERGE_TICKS)
            world.live_bad_guys.append(brawler)

    def animation(self, tick: int) -> str | None:
        if self.used_at == NEVER:
            return None
        return "rattle" if tick - self.used_at < RATTLE_TICKS else "open"

    @property
    def times_used(self) -> int:
        return self.spawned
