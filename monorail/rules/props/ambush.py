"""The ambush: a hatch that spawns a pack of brawlers once a hero has gone by."""

from dataclasses import dataclass, replace

from monorail.rules import collision
from monorail.rules.bad_guys.brawler import Brawler, BrawlerState
from monorail.rules.entities import NEVER, Car, Prop
from monorail.rules.entities.bad_guy import SHEET
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.state import WorldState
from monorail.rules.units import px, seconds

COUNT = Property("count", 3, "How many climb out.", 1, 12)
DELAY = Property("delay", 0.0, "Seconds more before it starts.", high=3600, since_format=2)
LOOK = Property(
    "look",
    "hatch",
    "What it is.",
    choices=("hatch", "curtain", "kennel"),
    since_format=2,
    cosmetic=True,
)
GANG = Property(
    "gang",
    "",
    "The sprite sheet that its brawlers are drawn from; empty means their own.",
    asset_folder="sprites",
    since_format=2,
    cosmetic=True,
)
AMBUSH = ThingClass(
    "ambush",
    "A hatch that brawlers climb out of once a hero has passed it.",
    20,
    4,
    (COUNT, DELAY, LOOK, GANG),
    takes_signal=True,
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
        x = car.left + self.x
        if self.used_at == NEVER:
            passed = any(hero.middle > x + TRIGGERS_AFTER for hero in world.living_heroes)
            if passed and x > world.camera.left and not self.tags:
                self.on_signal(world, car)
            return
        if world.tick == self.used_at and DELAY.read(self.properties):
            self._rattle(world, car)
        waited = world.tick - self.used_at - RATTLE_TICKS
        due = waited >= 0 and waited % EMERGE_TICKS == 0
        if not due or self.spawned == COUNT.read(self.properties):
            return
        if all(abs(hero.middle - x) > KEEPS_CLEAR for hero in world.living_heroes):
            self._let_one_out(world, car)

    def on_signal(self, world: WorldState, car: Car) -> None:
        delay = seconds(float(DELAY.read(self.properties)))
        car.replace_prop(self, replace(self, used_at=world.tick + delay))
        if not delay:
            self._rattle(world, car)

    def animation(self, tick: int) -> str | None:
        if self.used_at == NEVER or tick < self.used_at:
            return None
        return "rattle" if tick - self.used_at < RATTLE_TICKS else "open"

    @property
    def times_used(self) -> int:
        return self.spawned

    def _rattle(self, world: WorldState, car: Car) -> None:
        world.emit(EventKind.AMBUSHED, *car.position_of(self), source=self.kind)

    def _let_one_out(self, world: WorldState, car: Car) -> None:
        sheet = ((SHEET.name, gang),) if (gang := GANG.read(self.properties)) else ()
        brawler = Brawler.spawn(world.next_id, *car.position_of(self), car.index, sheet)
        if not world.level.classic and collision.is_in_wall(world, collision.hitbox_of(brawler)):
            return  # something has moved over the hatch
        car.replace_prop(self, replace(self, spawned=self.spawned + 1))
        brawler.id, brawler.facing, brawler.mover = world.new_id(), 1, car.number
        brawler.enter(world, BrawlerState.EMERGE, EMERGE_TICKS)
        world.live_bad_guys.append(brawler)
