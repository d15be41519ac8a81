"""Timbers across a tramway. A tub passes under both: leap a crossbar, and duck a lintel."""

from dataclasses import dataclass

from monorail.rules.entities import Car, Hero, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.level.terrain import Box
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems.bad_guy_health import bowl_over
from monorail.rules.systems.hero.health import hurt_hero
from monorail.rules.units import px

CROSSBAR = ThingClass(
    "crossbar",
    "Stands on a tub_rail, and hurts a hero who does not jump it.",
    10,
    36,
    hangs=True,
    since_format=2,
)
LINTEL = ThingClass(
    "lintel",
    "Stands on a tub_rail, and hurts a hero who does not duck.",
    10,
    112,
    hangs=True,
    since_format=2,
)


@dataclass(frozen=True, slots=True)
class Timber(Prop):
    """It fells the bad guys who come to it too, and breaks on a hero."""

    touchable = True
    touch_margin = Box(0, 0, 0, -px(12))  # a hero whose head is at its foot passes under

    def update(self, world: WorldState, car: Car) -> None:
        if world.live_bad_guys:
            bowl_over(world, car.hitbox_of(self), -1)

    def on_touch(self, world: WorldState, car: Car, hero: Hero) -> None:
        if not (hero.ducking and self.thing is LINTEL):
            hurt_hero(world, hero, -1, Outcome.STRUCK, self.kind)
            self.smash(world, car)

    def smash(self, world: WorldState, car: Car) -> None:
        if self in car.props:
            car.replace_prop(self, None)
            world.emit(EventKind.CRATE_BROKE, *car.position_of(self), source=self.kind)
