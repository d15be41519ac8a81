"""The invisible marker that brings a tornado, or changes what it does, when passed or signalled."""

from dataclasses import dataclass

from monorail.rules.entities import Car, Prop
from monorail.rules.entities.tornado import Tornado, TornadoMode
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.state import WorldState
from monorail.rules.units import px, px_per_second

DOES = Property(
    "does",
    TornadoMode.CHASES.value,
    "It comes up from behind, overtakes and surrounds the heroes, or goes away.",
    choices=tuple(each.value for each in TornadoMode),
)
GAINS = Property("gains", 60.0, "Pixels a second by which it nears a hero who stands.", 0, 600)
TORNADO = ThingClass(
    "tornado",
    "Once passed, brings a tornado that whirls away each car that the heroes leave.",
    16,
    16,
    (DOES, GAINS),
    takes_signal=True,
    since_format=2,
)
STARTS_BEHIND = px(260)  # the screen's left edge


@dataclass(frozen=True, slots=True)
class TornadoMarker(Prop):
    def update(self, world: WorldState, car: Car) -> None:
        if not self.tags and any(hero.middle >= car.left + self.x for hero in world.living_heroes):
            self.on_signal(world, car)

    def on_signal(self, world: WorldState, car: Car) -> None:
        car.replace_prop(self, None)
        mode = TornadoMode(str(DOES.read(self.properties)))
        speed = px_per_second(float(GAINS.read(self.properties)))
        world.tornado = Tornado(mode, world.camera.left - STARTS_BEHIND, speed)
        if mode is not TornadoMode.LEAVES:
            x = world.heroes[0].middle
            world.emit(EventKind.TORNADO_CAME, x, car.top + self.y, source=self.kind)
