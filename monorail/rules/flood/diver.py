"""The diver stands under water, and fires straight up at whoever is coming over."""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules.entities import BadGuy, CommonState, Hero, Shot
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState
from monorail.rules.units import px, px_per_second, seconds


class DiverState(StrEnum):
    AIM = auto()
    FIRE = auto()


AIM_TICKS, RECOIL_TICKS, RELOAD_TICKS = seconds(0.5), seconds(0.2), seconds(0.6)
SHOT_SPEED, SHOT_TICKS = px_per_second(170), seconds(1.3)
MUZZLE = px(40)  # above his feet
NOTICES_WITHIN = px(170)


@dataclass(slots=True)
class Diver(BadGuy):
    thing = ThingClass(
        "diver", "Fires straight up. No flood washes him off.", 16, 30, since_format=2
    )
    points = 200
    dives = True

    state: DiverState | CommonState = CommonState.IDLE

    def update(self, world: WorldState, hero: Hero) -> None:
        if self.timer:
            return
        if self.state is CommonState.IDLE:
            self.face(hero)
            if abs(hero.middle - self.middle) < NOTICES_WITHIN and hero.feet < self.feet:
                self.enter(world, DiverState.AIM, AIM_TICKS)
                world.emit_from(self, EventKind.GUN_COCKED)
        elif self.state is DiverState.AIM and world.camera.sees(self):
            x, y = self.middle, self.feet - MUZZLE
            world.shots.append(Shot(x, y, 0, -SHOT_SPEED, SHOT_TICKS, source=self.kind))
            world.emit(EventKind.BAD_GUY_FIRED, x, y, source=self.kind, bad_guy=self.id)
            self.enter(world, DiverState.FIRE, RECOIL_TICKS)
        else:
            self.enter(world, CommonState.IDLE, RELOAD_TICKS)
