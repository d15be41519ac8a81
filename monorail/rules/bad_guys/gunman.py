"""The gunman stands, aims, and fires high or low. Jump, duck, or shoot first."""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules.entities import BadGuy, CommonState, Hero, Shot
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.shooting import muzzle_of
from monorail.rules.units import px, px_per_second, seconds


class Aim(StrEnum):
    HIGH = auto()  # can be ducked or jumped
    LOW = auto()  # must be jumped


class GunmanState(StrEnum):
    AIM = auto()
    FIRE = auto()
    RELOAD = auto()


AIM_TICKS = seconds(0.6)
RECOIL_TICKS = seconds(0.2)
RELOAD_TICKS = seconds(0.8)
RELOAD_JITTER = seconds(0.3)  # at most this much longer, so two gunmen drift out of step
SHOT_SPEED = px_per_second(150)
SHOT_TICKS = seconds(3)
MUZZLES = {Aim.HIGH: (px(16), px(21)), Aim.LOW: (px(16), px(7))}  # ahead, and up
NOTICES_WITHIN = px(60)  # above or below him

AIM = Property(
    "aim",
    "mixed",
    "Where he fires: a high shot can be ducked or jumped, a low one must be jumped.",
    choices=("mixed", "high", "low"),
)


@dataclass(slots=True)
class Gunman(BadGuy):
    thing = ThingClass("gunman", "Stands, aims and fires.", 12, 28, (AIM,))
    points = 100

    state: GunmanState | CommonState = CommonState.IDLE
    aim: Aim = Aim.HIGH

    def update(self, world: WorldState, hero: Hero) -> None:
        if self.state is GunmanState.AIM and not world.camera.sees(self):
            self.enter(world, CommonState.IDLE)
        elif self.timer:
            return
        elif self.state is CommonState.IDLE:
            self.face(hero)
            if abs(hero.feet - self.feet) <= NOTICES_WITHIN and self.on_ground:
                self._take_aim(world)
        elif self.state is GunmanState.AIM:
            fire_straight(world, self, self.aim)
            self.enter(world, GunmanState.FIRE, RECOIL_TICKS)
        elif self.state is GunmanState.FIRE:
            self.enter(world, GunmanState.RELOAD, RELOAD_TICKS + world.rng.below(RELOAD_JITTER))
        else:
            self.enter(world, CommonState.IDLE)

    @property
    def animation(self) -> str:
        if self.state in (GunmanState.AIM, GunmanState.FIRE):
            return f"{self.state}_{self.aim}"
        return self.state

    def _take_aim(self, world: WorldState) -> None:
        chosen = str(AIM.read(self.properties))
        self.aim = list(Aim)[world.rng.below(2)] if chosen == "mixed" else Aim(chosen)
        self.enter(world, GunmanState.AIM, AIM_TICKS)
        world.emit_from(self, EventKind.GUN_COCKED)


def fire_straight(world: WorldState, guy: BadGuy, aim: Aim) -> None:
    """One horizontal shot, the way he faces."""
    x, y = muzzle_of(world, guy, MUZZLES[aim])
    world.shots.append(Shot(x, y, guy.facing * SHOT_SPEED, 0, SHOT_TICKS, source=guy.kind))
    world.emit(EventKind.BAD_GUY_FIRED, x, y, guy.facing, source=guy.kind, bad_guy=guy.id)
