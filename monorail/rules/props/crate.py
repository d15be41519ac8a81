"""The crate: solid terrain until it breaks, when it leaves whatever it held."""

from dataclasses import dataclass, replace

from monorail.rules.entities import Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.props.pickups import PICKUPS
from monorail.rules.state import WorldState
from monorail.rules.units import px

HOLDS = Property("holds", "nothing", "What is left when it breaks.", choices=("nothing", *PICKUPS))
CRATE = ThingClass(
    "crate", "Solid until three shots or a blast break it.", 32, 32, (HOLDS,), takes_signal=True
)
HEALTH = 3
CONTENTS_HOVER = px(6)


@dataclass(frozen=True, slots=True)
class Crate(Prop):
    solid = True

    damage_taken: int = 0

    def on_damage(self, world: WorldState, car: Car, damage: int) -> None:
        if self not in car.props:  # it broke with the one beneath it
            return
        total = self.damage_taken + damage
        if total < HEALTH:
            car.replace_prop(self, replace(self, damage_taken=total, used_at=world.tick))
            world.emit(EventKind.CRATE_HIT, *car.position_of(self), source=self.kind)
        else:
            self._break(world, car)

    def animation(self, tick: int) -> str | None:
        return "cracked" if self.damage_taken else None

    @property
    def destructible(self) -> bool:
        return True

    @property
    def times_used(self) -> int:
        return self.damage_taken

    def _break(self, world: WorldState, car: Car) -> None:
        car.replace_prop(self, self._contents())
        world.emit(EventKind.CRATE_BROKE, *car.position_of(self), source=self.kind)
        lid = self.hitbox.top
        for other in car.props:
            rests_on_it = other.y == lid and abs(other.x - self.x) < px(CRATE.width)
            if rests_on_it and isinstance(other, Crate):
                other.on_damage(world, car, HEALTH)
        for guy in world.live_bad_guys:
            if car.carries(guy) and guy.feet == car.top + lid:
                guy.on_ground = False

    def _contents(self) -> Prop | None:
        holds = str(HOLDS.read(self.properties))
        if holds == HOLDS.default:
            return None
        thing, pickup = PICKUPS[holds]
        return pickup(thing, self.x, self.y - CONTENTS_HOVER)
