"""The tubman rides ahead of the heroes' tub and fires back at it. He neither ducks nor jumps."""

from dataclasses import dataclass
from enum import StrEnum, auto
from math import isqrt

from monorail.rules.bad_guys.gunman import AIM_TICKS, RECOIL_TICKS, RELOAD_TICKS
from monorail.rules.entities import CommonState, Hero, Shot
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.level.tramway import Tramway
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.tubs import rolling
from monorail.rules.tubs.pacing import OnRails
from monorail.rules.tubs.ride import CHEST, heroes_tub
from monorail.rules.tubs.rolling import Tub
from monorail.rules.units import px, px_per_second, seconds

LEAD = Property(
    "lead", 200, "Pixels that he keeps ahead of the heroes' tub; with 0 he stays.", 0, 400
)
ARMED = Property("armed", True, "He fires at it.")
SHOT_SPEED, SHOT_TICKS = px_per_second(210), seconds(1)
MUZZLE_HEIGHT = px(36)
AIMS_WITHIN = px(48)  # of his lead, so that one with a short lead can be shot first


class TubmanState(StrEnum):
    ROLL = auto()
    AIM = auto()
    FIRE = auto()


@dataclass(slots=True)
class Tubman(OnRails):
    thing = ThingClass(
        "tubman",
        "Rides a tub_rail ahead of the heroes' tub, and fires back.",
        28,
        46,
        (LEAD, ARMED),
        hangs=True,
        since_format=2,
    )
    points = 150

    state: TubmanState | CommonState = CommonState.IDLE

    def update(self, world: WorldState, hero: Hero) -> None:
        tramway, heroes, lead = world.level.tramway, heroes_tub(world), LEAD.read(self.properties)
        if self.tub is None and heroes and lead:
            self.tub = rolling.set_on_rail(tramway, self.middle, self.feet)
            self.enter(world, TubmanState.ROLL)
        if not (tramway and self.tub):
            return
        speed = self.keep_pace(heroes, px(int(lead)))
        if self.is_at_a_break(tramway, speed):  # he brakes, too late
            speed = rolling.BRAKED
        tub = rolling.roll(tramway, self.tub, speed)
        if tub is None:
            bad_guy_health.kill(world, self, 1, points=0)
        elif self.is_lost(world, tramway):
            world.remove_bad_guy(self)
        else:
            self.move_to(tub)
            if not self.timer:
                self._fight(world, tramway, heroes)

    def _fight(self, world: WorldState, tramway: Tramway, heroes: Tub | None) -> None:
        reach = px(int(LEAD.read(self.properties))) + AIMS_WITHIN
        is_in_place = heroes is not None and self.middle - heroes.x < reach
        may_fire = is_in_place and ARMED.read(self.properties) and world.camera.sees(self)
        shot = self._shot_at(tramway, heroes) if heroes and may_fire else None
        if shot is None or self.state is TubmanState.FIRE:
            self.enter(world, TubmanState.ROLL, RELOAD_TICKS if shot else RECOIL_TICKS)
        elif self.state is TubmanState.ROLL:
            self.enter(world, TubmanState.AIM, AIM_TICKS)
            world.emit_from(self, EventKind.GUN_COCKED)
        else:
            world.shots.append(shot)
            place = shot.x, shot.y, self.facing
            world.emit(EventKind.BAD_GUY_FIRED, *place, source=self.kind, bad_guy=self.id)
            self.enter(world, TubmanState.FIRE, RECOIL_TICKS)

    def _shot_at(self, tramway: Tramway, heroes: Tub) -> Shot | None:
        """At the first place on their way that a shot can get to in time; None if there is none."""
        x, y = self.middle, self.feet - MUZZLE_HEIGHT
        for ticks in range(1, SHOT_TICKS):
            heroes = rolling.roll(tramway, heroes, heroes.speed) or heroes
            chest = heroes.above(CHEST)
            across, down = chest[0] - x, chest[1] - y
            if isqrt(across**2 + down**2) <= ticks * SHOT_SPEED:
                vx, vy = across // ticks, down // ticks
                return Shot(x, y, vx, vy, SHOT_TICKS, outside=True, source=self.kind)
        return None
