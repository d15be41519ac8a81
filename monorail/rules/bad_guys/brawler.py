"""The brawler runs a little faster than the hero and jumps gaps. Turn and fire, or cut his car."""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules import collision
from monorail.rules.bad_guys.walking_and_melee import (
    is_walled_off,
    jump_if_needed,
    melee_attack,
    way_is_clear,
)
from monorail.rules.entities import NEVER, BadGuy, CommonState, Hero, HitResult
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.rides import door
from monorail.rules.state import WorldState
from monorail.rules.units import px, px_per_second, seconds


class BrawlerState(StrEnum):
    EMERGE = auto()  # from an ambush's hatch
    ROAR = auto()
    RUN = auto()
    JUMP = auto()
    FUME = auto()  # at a wall that he cannot pass, or behind another who is
    WINDUP = auto()
    PUNCH = auto()
    RECOVER = auto()
    INDOORS = auto()  # between two doors, after a hero


CHASE_SPEED = px_per_second(195)
LUNGE_SPEED = px_per_second(300)
ACCELERATION = CHASE_SPEED // 8
ROAR_TICKS = seconds(0.4)
WINDUP_TICKS = seconds(0.45)
PUNCH_TICKS = 8
RECOVER_TICKS = seconds(0.55)
WINDS_UP_WITHIN = px(44)
STOPS_WITHIN = px(18)
FIST_TOP, FIST_BOTTOM = px(22), px(14)  # above his feet: a ducking hero is under it
QUEUES_AT = px(26)
AT_A_DOOR, KEEPS_CLEAR = px(8), px(40)  # he does not come out of one this near a hero


@dataclass(slots=True)
class Brawler(BadGuy):
    thing = ThingClass("brawler", "Gives chase, jumps gaps and throws punches.", 14, 28)
    full_health = 2
    points = 150

    state: BrawlerState | CommonState = CommonState.IDLE

    def update(self, world: WorldState, hero: Hero) -> None:
        if not self.on_ground:
            return
        if self.state is CommonState.IDLE:
            self.face(hero)
            self.enter(world, BrawlerState.ROAR, ROAR_TICKS)
            world.emit_from(self, EventKind.ROARED)
        elif self.state is BrawlerState.WINDUP:
            self._wind_up(world, hero)
        elif self.state is BrawlerState.PUNCH:
            self._punch(world)
        elif self.timer:
            return
        elif self.state is BrawlerState.INDOORS:
            self._come_out(world, hero)
        elif not world.level.classic and (doorway := door.door_to_follow(world, self)):
            self._run_to(world, hero, doorway)
        else:
            self._chase(world, hero)

    def meets_shot(self, direction: int) -> HitResult:
        is_hidden = self.state in (BrawlerState.EMERGE, BrawlerState.INDOORS)
        return HitResult.MISS if is_hidden else HitResult.WOUND

    def _run_to(self, world: WorldState, hero: Hero, doorway: door.Doorway) -> None:
        car, near = doorway
        ahead = car.position_of(near)[0] - self.middle
        self.facing = 1 if ahead > 0 else -1
        twin = near.twin(world, car)
        if twin is None or not (abs(ahead) < AT_A_DOOR or way_is_clear(world, self)):
            self._chase(world, hero)
        elif abs(ahead) >= AT_A_DOOR:
            self.enter(world, BrawlerState.RUN)
            self.vx = collision.approach(self.vx, self.facing * CHASE_SPEED, ACCELERATION)
        else:
            world.emit_from(self, EventKind.FOLLOWED)
            near.swing(world, car, near.entered_at)
            self.enter(world, BrawlerState.INDOORS, 2 * door.ticks_between(doorway, twin))
            (self.middle, self.feet), self.vx = twin[0].position_of(twin[1]), 0
            twin[0].take_aboard(self)

    def _come_out(self, world: WorldState, hero: Hero) -> None:
        if max(abs(hero.middle - self.middle), abs(hero.feet - self.feet)) < KEEPS_CLEAR:
            return
        car = world.carrier_of(self)
        if car and (far := door.door_at(car, self.middle - car.left, self.feet - car.top)):
            far.swing(world, car, NEVER)
        self.face(hero)
        self.enter(world, BrawlerState.RUN)
        world.emit_from(self, EventKind.FOLLOWED)

    def _chase(self, world: WorldState, hero: Hero) -> None:
        distance = abs(hero.middle - self.middle)
        same_floor = abs(hero.feet - self.feet) < FIST_TOP
        if same_floor or distance > WINDS_UP_WITHIN:  # otherwise he paces, above or below the hero
            self.face(hero)
        is_in_reach = same_floor and distance < WINDS_UP_WITHIN and world.camera.sees(self)
        if self._is_held_up(world):
            self.vx = 0
            if is_in_reach and self._is_on_this_side(world, hero):
                self._begin_wind_up(world)
            else:
                self.enter(world, BrawlerState.FUME)
            return
        self.enter(world, BrawlerState.RUN)
        self.vx = collision.approach(self.vx, self.facing * CHASE_SPEED, ACCELERATION)
        if way_is_clear(world, self):
            if is_in_reach:
                self._begin_wind_up(world)
        elif jump_if_needed(world, self, CHASE_SPEED, may_drop=hero.feet > self.feet):
            self.enter(world, BrawlerState.JUMP)

    def _is_held_up(self, world: WorldState) -> bool:
        return is_walled_off(world, self) or any(
            other.state is BrawlerState.FUME
            and (other.feet, other.facing) == (self.feet, self.facing)
            and 0 < (other.middle - self.middle) * self.facing < QUEUES_AT
            for other in world.live_bad_guys
        )

    def _is_on_this_side(self, world: WorldState, hero: Hero) -> bool:
        way, top = hero.middle - self.middle, self.feet - FIST_TOP
        return collision.room_across(world, self.middle, top, self.middle, self.feet, way) == way

    def _begin_wind_up(self, world: WorldState) -> None:
        self.enter(world, BrawlerState.WINDUP, WINDUP_TICKS)
        world.emit_from(self, EventKind.WOUND_UP)

    def _wind_up(self, world: WorldState, hero: Hero) -> None:
        """He keeps up with a running hero, but cannot turn: jumping over him makes him miss."""
        behind = (hero.middle - self.middle) * self.facing > STOPS_WITHIN
        self.vx = self.facing * CHASE_SPEED if behind and way_is_clear(world, self) else 0
        if not world.camera.sees(self):
            self.enter(world, BrawlerState.RUN)
        elif not self.timer:
            self.enter(world, BrawlerState.PUNCH, PUNCH_TICKS)
            world.emit_from(self, EventKind.PUNCHED)

    def _punch(self, world: WorldState) -> None:
        landed = melee_attack(world, self, FIST_TOP, FIST_BOTTOM)
        lunging = self.timer and not landed and way_is_clear(world, self)
        self.vx = self.facing * LUNGE_SPEED if lunging else 0
        if not self.timer:
            self.enter(world, BrawlerState.RECOVER, RECOVER_TICKS)
