"""The bouncer: a bell, lamp or balloon hung up as a target for the down-shot. It comes back."""

from dataclasses import dataclass, replace

from monorail.rules.entities import NEVER, Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.state import WorldState
from monorail.rules.units import seconds

LOOKS = (
    "bell",
    "lamp",
    "balloon",
    "ball",
    "snore",
    "rocket",
    "pulley",
    "wreath",
    "hen",
    "mailbag",
    "buoy",
)
LOOK = Property("look", "bell", "What it is.", choices=LOOKS, cosmetic=True)
BOUNCER = ThingClass(
    "bouncer",
    "A target for the down-shot, which comes back and scores nothing.",
    20,
    20,
    (LOOK,),
    hangs=True,
    since_format=2,
)
HIT_TICKS, RETURN_TICKS, BACK_AFTER = 12, 15, seconds(1.5)


@dataclass(frozen=True, slots=True)
class Bouncer(Prop):
    def takes_down_shot(self, tick: int) -> bool:
        return self.used_at == NEVER or tick - self.used_at >= BACK_AFTER

    def on_down_shot(self, world: WorldState, car: Car) -> None:
        car.replace_prop(self, replace(self, used_at=world.tick))
        x, y = car.position_of(self)
        world.emit(EventKind.BOUNCER_HIT, x, y, source=self.kind, properties=self.properties)

    def animation(self, tick: int) -> str | None:
        if self.takes_down_shot(tick):
            return None
        age = tick - self.used_at
        return "hit" if age < HIT_TICKS else "gone" if age < BACK_AFTER - RETURN_TICKS else "return"
