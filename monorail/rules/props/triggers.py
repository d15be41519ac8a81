"""The trigger fires when a hero first enters it, and the switch when it is shot.

Each signals what it names, once. One that is itself named fires on that signal too, as a relay.
"""

from dataclasses import dataclass, replace

from monorail.rules import collision
from monorail.rules.entities import NEVER, Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.props.area import Area
from monorail.rules.state import WorldState
from monorail.rules.systems import signals
from monorail.rules.units import seconds

# The loader turns it into `Spawn.targets`.
TARGET = Property(
    "target", "", "What it starts: an object, or the names of any number.", names_objects=True
)
DELAY = Property("delay", 0.0, "Seconds until they start.", high=3600)
TEXT = Property("text", "", "A line of dialogue to show at once.", cosmetic=True)
SCENERY = Property("scenery", "", "The land from here on.", asset_folder="scenery", cosmetic=True)
MUSIC = Property("music", "", "The tune from here on.", asset_folder="music", cosmetic=True)
_PROPERTIES = (TARGET, DELAY, TEXT, SCENERY, MUSIC)

TRIGGER = ThingClass(
    "trigger",
    "A rectangle that starts its targets when a hero first enters it.",
    16,
    16,
    _PROPERTIES,
    is_area=True,
    takes_signal=True,
    hangs=True,
    since_format=2,
)
SWITCH = ThingClass(
    "switch",
    "Starts its targets when it is shot.",
    16,
    24,
    _PROPERTIES,
    takes_signal=True,
    hangs=True,
    since_format=2,
)


@dataclass(frozen=True, slots=True)
class Sender(Prop):
    def on_signal(self, world: WorldState, car: Car) -> None:
        if self.used_at == NEVER:
            self.fire(world, car)

    def fire(self, world: WorldState, car: Car) -> None:
        car.replace_prop(self, replace(self, used_at=world.tick))
        if self.targets:
            signals.send(
                world, self.targets, car.index, seconds(float(DELAY.read(self.properties)))
            )
        world.scenery = str(SCENERY.read(self.properties)) or world.scenery
        world.music = str(MUSIC.read(self.properties)) or world.music
        if text := str(TEXT.read(self.properties)):
            world.dialogue = text
            world.emit(EventKind.SPOKE, *car.position_of(self), source=self.kind)


@dataclass(frozen=True, slots=True)
class Trigger(Sender, Area):
    def update(self, world: WorldState, car: Car) -> None:
        if self.used_at == NEVER:
            left, _, right, _ = self.hitbox
            for hero in world.living_heroes:
                is_near = left - hero.half_width < hero.middle - car.left < right + hero.half_width
                if is_near and car.hitbox_of(self).overlaps(collision.hitbox_of(hero)):
                    self.fire(world, car)
                    return


@dataclass(frozen=True, slots=True)
class Switch(Sender):
    shootable = True

    def fire(self, world: WorldState, car: Car) -> None:
        world.emit(EventKind.SWITCH_THROWN, *car.position_of(self), source=self.kind)
        Sender.fire(self, world, car)

    def on_shot(self, world: WorldState, car: Car, direction: int) -> bool:
        self.fire(world, car)
        return True

    def on_damage(self, world: WorldState, car: Car, damage: int) -> None:
        self.fire(world, car)

    @property
    def destructible(self) -> bool:
        return self.used_at == NEVER

    def animation(self, tick: int) -> str | None:
        return None if self.used_at == NEVER else "thrown"
