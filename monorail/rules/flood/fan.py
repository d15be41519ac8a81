"""The ceiling fan: harmless over a dry floor, and a saw to a hero who is running on the ceiling."""

from dataclasses import dataclass

from monorail.rules.collision import sign
from monorail.rules.entities import Car, Hero, Prop
from monorail.rules.level.declarations import ThingClass
from monorail.rules.level.terrain import Box
from monorail.rules.outcome import Outcome
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.health import hurt_hero, hurtbox

FAN = ThingClass("fan", "A ceiling fan, which hurts.", 28, 20, hangs=True, since_format=2)


@dataclass(frozen=True, slots=True)
class Fan(Prop):
    touchable = True

    def on_touch(self, world: WorldState, car: Car, hero: Hero) -> None:
        if car.hitbox_of(self).overlaps(Box(*hurtbox(hero))):
            hurt_hero(world, hero, sign(hero.middle - car.left - self.x), Outcome.STRUCK, self.kind)
