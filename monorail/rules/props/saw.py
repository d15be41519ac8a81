"""The circular saw: always running, and it costs a heart to touch."""

from dataclasses import dataclass

from monorail.rules.collision import sign
from monorail.rules.entities import Car, Hero, Prop
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.health import hurt_hero, hurtbox
from monorail.rules.units import px

BLADE = Property(
    "blade", "half", "Half of it stands out of the floor, or all shows.", choices=("half", "whole")
)
SAW = ThingClass(
    "saw", "A running blade, which hurts.", 32, 32, (BLADE,), hangs=True, since_format=2
)
RADIUS = px(13)  # less than is drawn, so that a near miss is a miss


@dataclass(frozen=True, slots=True)
class Saw(Prop):
    touchable = True

    def on_touch(self, world: WorldState, car: Car, hero: Hero) -> None:
        x, y = car.position_of(self)
        if BLADE.read(self.properties) == "whole":
            y -= px(SAW.height) // 2
        left, top, right, bottom = hurtbox(hero)
        dx, dy = min(max(x, left), right) - x, min(max(y, top), bottom) - y
        if dx * dx + dy * dy < RADIUS * RADIUS:
            hurt_hero(world, hero, sign(hero.middle - x), Outcome.STRUCK, self.kind)
