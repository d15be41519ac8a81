"""The coupling pin: shot from ahead, it cuts loose the cars behind, and pays for those aboard."""

from dataclasses import dataclass, replace

from monorail.rules.entities import NEVER, Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState
from monorail.rules.systems import couplings

PIN = ThingClass("pin", "A shot flying left trips it and drops the cars behind.", 10, 28)
POINTS = 100
POINTS_PER_BAD_GUY = 250  # times 1, 3, 6, 10 ... for 1, 2, 3, 4 ... of them aboard


@dataclass(frozen=True, slots=True)
class Pin(Prop):
    shootable = True

    def on_shot(self, world: WorldState, car: Car, direction: int) -> bool:
        if direction >= 0 or not can_trip(world, car, self):
            return False
        car.replace_prop(self, replace(self, used_at=world.tick))
        aboard = sum(
            guy.middle < car.left and not world.is_on_loose_car(guy) for guy in world.live_bad_guys
        )
        points = POINTS + POINTS_PER_BAD_GUY * aboard * (aboard + 1) // 2
        world.score_breakdown.pins += points
        x, y = car.position_of(self)
        world.emit(EventKind.PIN_TRIPPED, x, y, -1, amount=points, source=self.kind, aboard=aboard)
        if behind := world.car(car.index - 1):
            couplings.cut(world, behind)
        else:
            couplings.cut_unloaded(world, car.index - 1)
        return True

    def animation(self, tick: int) -> str | None:
        return None if self.used_at == NEVER else "tripped"


def can_trip(world: WorldState, car: Car, pin: Prop) -> bool:
    """Whether there is a car to cut loose, and every hero is past the pin."""
    if car.index <= world.first_coupled_car:
        return False
    return all(hero.middle >= car.left + pin.x for hero in world.living_heroes)
