"""The springboard throws a hero who steps or lands on it."""

from dataclasses import dataclass, replace

from monorail.rules.entities import NEVER, Car, Hero, Prop
from monorail.rules.events import EventKind
from monorail.rules.gravity import impulse_for
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.down_shot import launch
from monorail.rules.units import SUBPIXELS

HEIGHT = Property("height", 112, "How many pixels it throws him up.", 32, 640)
LOOK = Property(
    "look", "board", "What it is.", choices=("board", "drum", "elephant", "bull"), cosmetic=True
)
SPRINGBOARD = ThingClass(
    "springboard", "Throws a hero upward.", 28, 10, (HEIGHT, LOOK), since_format=2
)
SPRUNG_TICKS = 20


@dataclass(frozen=True, slots=True)
class Springboard(Prop):
    touchable = True

    def on_touch(self, world: WorldState, car: Car, hero: Hero) -> None:
        if hero.vy < 0 or hero.ride:
            return
        car.replace_prop(self, replace(self, used_at=world.tick))
        car.take_aboard(hero)
        # From its foot, wherever in his fall he touched it.
        above = (car.top + self.y - hero.feet) // SUBPIXELS
        launch(hero, impulse_for(int(HEIGHT.read(self.properties)) - max(above, 0)))
        hero.loaded, hero.ducking = True, False
        world.emit(
            EventKind.SPRUNG,
            *car.position_of(self),
            source=self.kind,
            player=hero.player,
            properties=self.properties,
        )

    def animation(self, tick: int) -> str | None:
        return "sprung" if self.used_at != NEVER and tick - self.used_at < SPRUNG_TICKS else None
