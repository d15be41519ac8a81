"""The dynamiter lobs sticks over his cover. Keep moving, or shoot the stick."""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules.entities import BadGuy, CommonState, Hero
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState
from monorail.rules.systems import dynamite
from monorail.rules.units import px, seconds


class DynamiterState(StrEnum):
    LIGHT = auto()
    THROW = auto()
    RELOAD = auto()


LIGHT_TICKS = seconds(0.5)
THROW_TICKS = seconds(0.2)
RELOAD_TICKS = seconds(0.9)
SHORTEST_THROW, RANGE = px(56), px(340)
LEAD_TICKS = 48  # a hero who keeps running is just past the stick when it goes off


@dataclass(slots=True)
class Dynamiter(BadGuy):
    thing = ThingClass("dynamiter", "Lobs sticks of dynamite in arcs.", 12, 28)
    points = 150

    state: DynamiterState | CommonState = CommonState.IDLE

    def update(self, world: WorldState, hero: Hero) -> None:
        if self.state is DynamiterState.LIGHT and not world.camera.sees(self):
            self.enter(world, CommonState.IDLE)
        elif self.timer:
            return
        elif self.state is CommonState.IDLE:
            self.face(hero)
            if abs(hero.middle - self.middle) <= RANGE:
                self.enter(world, DynamiterState.LIGHT, LIGHT_TICKS)
                world.emit_from(self, EventKind.STICK_LIT)
        elif self.state is DynamiterState.LIGHT:
            distance = (hero.middle + hero.vx * LEAD_TICKS - self.middle) * self.facing
            distance = min(max(distance, SHORTEST_THROW), RANGE)
            dynamite.throw(world, self, self.middle + self.facing * distance, hero.feet)
            self.enter(world, DynamiterState.THROW, THROW_TICKS)
        elif self.state is DynamiterState.THROW:
            self.enter(world, DynamiterState.RELOAD, RELOAD_TICKS)
        else:
            self.enter(world, CommonState.IDLE)
