"""The lurker pops out of a hatch or a window, and can only be hit once he has fired."""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules.bad_guys.gunman import NOTICES_WITHIN, Aim, fire_straight
from monorail.rules.entities import BadGuy, CommonState, Hero, HitResult
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.state import WorldState
from monorail.rules.units import px, seconds


class LurkerState(StrEnum):
    PEEK = auto()
    AIM = auto()
    FIRE = auto()
    GLOAT = auto()  # he stays up after firing, which is the time to shoot him
    SINK = auto()


RANGE = px(260)
KEEPS_CLEAR = px(32)  # he never comes up under a hero
# For each state, the next one and how long that lasts.
TRANSITIONS: dict[StrEnum, tuple[StrEnum, int]] = {
    CommonState.IDLE: (LurkerState.PEEK, seconds(0.3)),
    LurkerState.PEEK: (LurkerState.AIM, seconds(0.25)),
    LurkerState.AIM: (LurkerState.FIRE, seconds(0.15)),
    LurkerState.FIRE: (LurkerState.GLOAT, seconds(0.45)),
    LurkerState.GLOAT: (LurkerState.SINK, seconds(0.15)),
    LurkerState.SINK: (CommonState.IDLE, seconds(0.5)),
    CommonState.HURT: (CommonState.IDLE, 0),
    CommonState.PANIC: (CommonState.IDLE, 0),
}

HIDES_IN = Property(
    "hides_in",
    "hatch",
    "From a hatch he fires low; from a window, high.",
    choices=("hatch", "window"),
)


@dataclass(slots=True)
class Lurker(BadGuy):
    thing = ThingClass("lurker", "Pops up, fires and ducks back.", 14, 22, (HIDES_IN,))
    points = 200

    state: LurkerState | CommonState = CommonState.IDLE

    def update(self, world: WorldState, hero: Hero) -> None:
        if self.timer:
            return
        if self.state is CommonState.IDLE:
            near = KEEPS_CLEAR < abs(hero.middle - self.middle) <= RANGE
            if not near or abs(hero.feet - self.feet) > NOTICES_WITHIN:
                return
            self.face(hero)
            world.emit_from(self, EventKind.GUN_COCKED)
        elif self.state is LurkerState.AIM:
            if not world.camera.sees(self):
                self.enter(world, *TRANSITIONS[LurkerState.GLOAT])
                return
            in_window = HIDES_IN.read(self.properties) == "window"
            fire_straight(world, self, Aim.HIGH if in_window else Aim.LOW)
        self.enter(world, *TRANSITIONS[self.state])

    def meets_shot(self, direction: int) -> HitResult:
        if self.state in (CommonState.IDLE, LurkerState.PEEK):
            return HitResult.MISS
        return HitResult.BLOCK if self.state is LurkerState.AIM else HitResult.WOUND
